"""What a newcomer reads first: what the game is, how to play it, and what its options are called."""

from skerry.games.entdecker import gold, scoring
from skerry.games.entdecker.board import Unit
from skerry.games.entdecker.sailing import GOLD_MINE
from skerry.games.entdecker.setup import GOLD
from skerry.games.entdecker.tiles import SIDES
from skerry.games.entdecker.types import BAG, FEES, INCOMES, PATHS, TILE_PRICES, TOLL, UNIT_PRICES
from skerry.games.entdecker.words import things
from skerry.words import N_, HelpTopic, Speaker

NAME = N_("Entdecker")
ABOUT = N_("Sail into a blank map, claim the islands that you discover, and send scouts into the jungle.")

TITLES = {
    "misfit": N_("A hidden tile that does not fit"),
    "misfit=ends_turn": N_("Ends the voyage"),
    "misfit=discards_tile": N_("Is only lost, as in the box"),
    "first_tile": N_("Stopping before the first tile"),
    "first_tile=optional": N_("Allowed"),
    "first_tile=required": N_("Not allowed, as in the box"),
    "scenario": N_("The map at the start"),
    "scenario=three_falls": N_("Three waterfalls"),
    "scenario=great_divide": N_("The great divide"),
    "scenario=four_falls": N_("Four waterfalls"),
    "scenario=open_sea": N_("Open sea"),
    "layout": N_("Your own starting map"),
    "eye_spaces": N_("The jungle spaces with an eye"),
    "tiles": N_("Your own set of tiles"),
    "boxed": N_("The rules of the boxed game"),
}

_EXAMPLE = 9
"""What the island in the example is worth."""


def topics(say: Speaker) -> list[HelpTopic]:
    fees = [
        say(
            "{gold} {direction}",
            gold=things.gold(say, fee) if fee else say("nothing"),
            direction=things.towards(say, side),
        )
        for side, fee in zip(SIDES, FEES, strict=True)
    ]
    one_each = [Unit(seat, kind, "north") for seat, kind in enumerate(scoring.UNITS_BY_RANK)]
    return [
        HelpTopic(
            say("The aim"),
            say(
                "The map starts almost empty. On each turn you make one voyage: you choose a start, buy tiles, lay "
                "them as your ship sails, and may land one unit. Units score when their island is finished, and "
                "scouts then go on to the jungle, to win the tokens in its huts. When the map is full, the most "
                "points win."
            ),
        ),
        HelpTopic(
            say("Gold"),
            say(
                "Gold pays for everything, but scores nothing. You begin with {gold}. If you have less than {below} "
                "when your turn begins, you roll a die and get {least} to {most}, and every other player gets 1 more "
                "than you. One face of the die is a ship's wheel, which lets you choose the number. You also roll if "
                "everyone has just passed.",
                gold=GOLD,
                below=gold.INCOME_BELOW,
                least=INCOMES[0],
                most=INCOMES[-1],
            ),
        ),
        HelpTopic(
            say("Starting a voyage"),
            say(
                "Your ship starts beside an empty cell: on the rim round the map, or on a laid tile that it can reach "
                "from the rim by sea. You pay the fee of that part of the rim: {fees}. For each rival fort or "
                "settlement on the way, you also pay its owner a toll of {toll}. If you cannot pay for any start and "
                "one tile, you pass.",
                fees=say.all_of(fees),
                toll=things.gold(say, TOLL),
            ),
        ),
        HelpTopic(
            say("Buying tiles"),
            say(
                "Before you sail, you pay for all the tiles of this voyage: either hidden tiles at {hidden} each, "
                "which you draw blind, or open tiles at {open} each, which you choose. Tiles that you do not use are "
                "not refunded. Keep some gold if you want to land.",
                hidden=things.gold(say, TILE_PRICES["hidden"]),
                open=things.gold(say, TILE_PRICES["open"]),
            ),
        ),
        HelpTopic(
            say("Sailing"),
            say(
                "Take your tiles one by one. Each goes on an empty cell across a sea edge from your ship, turned so "
                "that land meets land and sea meets sea, and the ship moves onto it. The rim counts as sea. You may "
                "stop after any tile.\nA hidden tile that does not fit is discarded. With the rules of the boxed game, "
                "you then sail on, and you may not stop before your first tile. Otherwise, a discard also ends the "
                "voyage, with no landing."
            ),
        ),
        HelpTopic(
            say("Tiles marked “?”"),
            say(
                "A hidden tile with “?” on its back has an event, which happens when it is laid. A gold mine gives "
                "you {gold}. Natives let you send a scout to the jungle for free. Pirates take half your gold, "
                "rounded down. A storm ends the voyage, with no landing.",
                gold=things.gold(say, GOLD_MINE),
            ),
        ),
        HelpTopic(
            say("Landing"),
            say(
                "If the tile that you have just laid has land, you may put one unit on it, which ends the voyage. A "
                "scout costs {scout}, a fort {fort} and a settlement {settlement}. Forts and settlements rank higher "
                "when the island is scored, and earn tolls until then, but only scouts go on to the jungle. Once "
                "all your scouts are out, you take one back from the map or the jungle to use it again.",
                scout=things.gold(say, UNIT_PRICES["scout"]),
                fort=UNIT_PRICES["fort"],
                settlement=UNIT_PRICES["settlement"],
            ),
        ),
        HelpTopic(
            say("Scoring an island"),
            say(
                "After each voyage, empty cells that are closed in are filled, and finished islands are scored. An "
                "island is worth 1 point for each of its tiles, plus the bonus on any waterfall. The players on it "
                "rank by settlements, then forts, then scouts. The first rank scores its full worth, and each next "
                "rank half as much, rounded up: {example}, for example. Equal players share a rank. Forts and "
                "settlements then return to their owners.",
                example=say.all_of(map(str, scoring.island_points(_EXAMPLE, one_each).values())),
            ),
        ),
        HelpTopic(
            say("The jungle"),
            say(
                "Each scout from a scored island goes to one of {paths} jungle paths, onto the free space nearest the "
                "hut. The first scout on a path puts a secret token worth {values} points in the hut, and its player "
                "sees it. So does a player whose scout stops on a space marked with an eye. At the end, each token "
                "goes to whoever leads on its path: the player with the most scouts there or, in a tie, the one "
                "nearest the hut.",
                paths=PATHS,
                values=say.one_of(map(str, BAG)),
            ),
        ),
        HelpTopic(
            say("The end"),
            say(
                "The game ends with the turn that fills the map. The huts are opened, and their tokens are added to "
                "the points from islands. A tie on points goes to whoever has the most gold, and players still tied "
                "share the win."
            ),
        ),
    ]
