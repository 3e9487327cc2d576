"""Every refusal, and each of its causes, in English and in French."""

import pytest

from skerry import ENTDECKER, errors
from skerry.games.entdecker import refusals as entdecker_refusals
from skerry.games.entdecker.actions import Start
from skerry.games.islands import refusals as islands_refusals
from tests.entdecker import test_refusals as at
from tests.entdecker.table import Table, a, engine_state, position
from tests.islands.table import Table as Islands
from tests.words.asking import Words


def placing():
    return Islands().rounds("top").deal("top").first()


def nominating():
    return Islands().deal("dream").first()


def sailing(drawing=at.CHANNEL, **details):
    return lambda: Table(drawing, **{"paid": 1} | details)


def holding_a_cape():
    return Table(at.CHANNEL, paid=1).draw("cape")


def buying():
    return Table(gold=7, hidden={}).do("start", x=0, y=8)


def recall(**origin):
    return a("land", unit="scout", side="east", **origin)


# A position, an action, and part of the detail in English and in French.
ISLANDS = [
    (lambda: Islands().rounds(*["top"] * 4), a("choose_pile", pile="top"), "chosen 4 times", "La pioche haute a été"),
    (lambda: Islands().deal("top"), a("take", slot=4), "no tile 5", "pas de tuile 5"),
    (placing, a("place", column=0), "Column 1 of the top row already", "en colonne 1 de la rangée haute"),
    (placing, a("place", column=3), "column 4 of the top row touches none", "la colonne 4 de la rangée haute"),
    (nominating, a("nominate", seat=0), "Ada has already taken", "Ada a déjà pris"),
    (nominating, a("nominate", seat=4), "no player 5", "pas de place"),
    (placing, a("take", slot=0), "You cannot take a tile now. It is time to place", "Il faut poser une tuile."),
    (placing, a("deal", tile="t9"), "Chance has nothing to decide now.", "Le hasard n'a rien à décider"),
]
ENTDECKER_CASES = [
    (Table, a("start", x=-1, y=8), "from a place off the map", "depuis un point hors de la carte"),
    (lambda: Table(at.HARBOUR), a("start", x=5, y=8), "from the rim south of F8", "au sud de la case F8"),
    (lambda: Table(at.HARBOUR), a("start", x=5, y=6, fee=1, tolls=[0, 0]), "toll of 2 to Bo", "2 de redevance à Bo"),
    (lambda: Table(at.HARBOUR, gold=2), a("start", x=5, y=6), "cost 3 gold, and you have 2", "coûtent 3 pièces d'or"),
    (Table, a("pass"), "you may not pass", "ne pouvez donc pas passer"),
    (buying, a("buy", source="open", count=2), "That purchase costs 8 gold", "Cet achat coûte 8 pièces"),
    (buying, a("buy", source="hidden", count=1), "The hidden stacks are empty.", "Les piles cachées sont vides."),
    (sailing(), a("pick", pattern="sea"), "You paid for hidden tiles", "payé des tuiles cachées"),
    (sailing(source="open"), a("draw", stack=0), "You paid for open tiles", "payé des tuiles visibles"),
    (sailing(paid=0), a("draw", stack=0), "every tile that you paid for", "toutes les tuiles payées"),
    (sailing(at.DEAD_END), a("draw", stack=0), "dead end", "impasse"),
    (sailing(hidden={"sea": 1}), a("draw", stack=1), "Stack 2 is empty.", "La pile 2 est vide."),
    (sailing(source="open"), a("pick", pattern="coast"), "no way to fit a coast", "Impossible de poser une côte"),
    (holding_a_cape, a("place", x=4, y=7, edges="LSSS"), "E8 already holds a tile.", "déjà une tuile en E8"),
    (holding_a_cape, a("place", x=5, y=5, edges="LSSS"), "leads to F6", "ne donne sur F6"),
    (holding_a_cape, a("place", x=5, y=6, edges="LLLL"), "Your tile is a cape", "Vous avez un cap à poser"),
    (holding_a_cape, a("place", x=5, y=6, edges="SLSS"), "on the east edge of F7", "le côté est de la case F7"),
    (lambda: Table(options={"first_tile": "required"}).set_sail(0, 8), a("end_turn"), "take one tile", "une tuile"),
    (sailing(gold=0), a("land", unit="scout"), "A scout costs 1 gold", "Un éclaireur coûte 1 pièce d'or"),
    (sailing(gold=2), a("land", unit="fort"), "A fort costs 3 gold", "Un camp coûte 3 pièces"),
    (sailing(gold=5), a("land", unit="settlement"), "A settlement costs 6 gold", "Une colonie coûte 6 pièces"),
    (lambda: Table().set_sail(0, 8), a("land", unit="scout"), "laid this turn", "posée pendant ce tour"),
    (sailing("5\n7 ~*"), a("land", unit="scout"), "all sea", "que de la mer"),
    (sailing(), a("land", unit="fort", side="north"), "The north edge", "Au nord,"),
    (sailing(), a("land", unit="fort", side="south"), "The south edge", "Au sud,"),
    (sailing("5\n7 LSSS*"), a("land", unit="fort", side="east"), "The east edge", "À l'est,"),
    (sailing("5\n7 LSSS*"), a("land", unit="fort", side="west"), "The west edge", "À l'ouest,"),
    (sailing(), a("land", unit="fort"), "two shores", "deux rives"),
    (sailing(at.NO_FORT_LEFT.format("LSSS")), a("land", unit="fort"), "no fort left", "plus de camp"),
    (sailing(), recall(**at.MY_TILE), "no need to take a scout back", "pas d'éclaireur à reprendre"),
    (at.out_of_scouts, recall(), "Choose one to take back", "Choisissez-en un à reprendre"),
    (at.out_of_scouts, recall(**at.MY_TILE, **at.MY_SPACE), "one scout only", "qu'un éclaireur"),
    (at.out_of_scouts, recall(from_tile={"x": 2, "y": 7}), "No scout of yours", "Aucun de vos éclaireurs"),
    (at.island_scouts, a("send_scout", path=0), "path 1 has no free space", "Le chemin 1 n'a plus de case"),
    (at.MOMENTS["score_island"], a("score_island", x=0, y=0, side="east"), "east edge of A1", "de la case A1"),
    (at.MOMENTS["reveal"], a("reveal", pattern="inland"), "cannot come up now", "Ce résultat est impossible"),
    (at.MOMENTS["reveal"], a("roll_wheel"), "something else to decide", "décider d'autre chose"),
    (at.MOMENTS["reveal"], a("end_turn"), "Nobody can play yet", "Personne ne peut jouer"),
    (lambda: Table("5\n7 ~*", rest="~").do("end_turn"), a("pass"), "The game is over.", "La partie est terminée."),
]


@pytest.mark.thorough
def test_each_refusal_of_a_move_says_its_cause_in_both_languages():
    """The tests of requests have the refusals of a seat: `not_your_turn` and `already_resigned`."""
    met = set()
    for game, cases in [("1001-islands", ISLANDS), ("entdecker", ENTDECKER_CASES)]:
        for table, action, english, french in cases:
            state = table().state
            assert english in Words(game, state).refusal(action)
            said = Words(game, state, "fr")
            assert french.replace("'", "\u2019") in said.refusal(action)
            met.add(said.ask("validate", action=action)["refusal"]["code"])
    codes = {code.name.lower() for module in (errors, islands_refusals, entdecker_refusals) for code in module.Code}
    assert codes - met == {"not_your_turn", "already_resigned", "no_route"}


@pytest.mark.parametrize(
    ("language", "detail"),
    [("en", "No sea route leads from the rim to F5."), ("fr", "Aucune route maritime ne mène de la bordure à F5.")],
)
def test_no_route_which_only_a_defective_position_gives(language, detail):
    assert ENTDECKER.validate(engine_state(position("5\n4 ~")), Start(5, 4), language=language).detail == detail


@pytest.mark.parametrize(
    ("game", "table", "action", "detail"),
    [
        ("1001-islands", placing, a("place", column=0), "Column 0 of the top row already holds a tile."),
        ("1001-islands", placing, a("place", column=3), "go in column 0 or touch another, and column 3 of"),
        ("1001-islands", lambda: Islands().deal("top"), a("take", slot=4), "There is no tile 4 on"),
        ("1001-islands", nominating, a("nominate", seat=0), "Seat 0 has already taken"),
        ("1001-islands", nominating, a("nominate", seat=4), "no player 4."),
        ("1001-islands", placing, a("take", slot=0), "It is time to place a tile. Send `place`."),
        ("entdecker", Table, a("start", x=-1, y=8), "cannot start from (-1, 8)."),
        ("entdecker", lambda: Table(at.HARBOUR), a("start", x=5, y=6, fee=1, tolls=[0, 0]), "toll of 2 to seat 1"),
        ("entdecker", holding_a_cape, a("place", x=4, y=7, edges="LSSS"), "(4, 7) already holds a tile."),
        ("entdecker", sailing(hidden={"sea": 1}), a("draw", stack=1), "Stack 1 is empty."),
        ("entdecker", at.island_scouts, a("send_scout", path=0), "path 0 has no free space"),
        ("entdecker", sailing(), a("land", unit="fort"), "Send `side`."),
        ("entdecker", at.out_of_scouts, recall(), "Send `from_tile` or `from_path`."),
        ("entdecker", at.MOMENTS["reveal"], a("roll_wheel"), "Send `reveal`."),
    ],
)
def test_without_words_a_refusal_has_the_numbers_and_names_of_the_json(api, game, table, action, detail):
    assert detail in api.ok(game, "validate", state=table().state, action=action)["refusal"]["detail"]
