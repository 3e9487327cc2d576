# Generated from openapi.yaml by scripts/generate_clients.py. Do not edit.


from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import Field
from skerry_client._model import OR_UNKNOWN, Model, OneOf, UnknownEvent
from typing_extensions import TypeAliasType


class Fault(Model):
    """One thing that is wrong with a request."""

    pointer: str
    """Where in the body, as an RFC 6901 pointer."""
    detail: str
    """What is wrong there."""
    code: str | None = None
    """For `invalid_state`, the name of the defect. So far `bad_island`, `bad_tile_set`, `counter_too_high`, `edge_mismatch`, `misplaced_tile`, `misplaced_unit`, `no_route`, `no_such_seat`, `out_of_order`, `phase_contradicted`, `secrets_contradicted`, `tile_twice`, `tiles_dont_add_up`, `units_dont_add_up`, `unknown_tile`; more may come."""


class Problem(Model):
    """An error, as RFC 9457 has it. Act on `code`."""

    title: str
    """The HTTP status in words."""
    status: int
    """The HTTP status."""
    code: str
    """Stable, such as `invalid_request`, or a refusal's `cell_occupied`. More codes may come."""
    detail: str
    """What a player or programmer can do about it. Its wording may change."""
    errors: list[Fault] | None = None
    """The fields at fault, 50 at most."""
    index: int | None = None
    """For a refusal in a replay, the place of the move among `moves`, from 0."""
    line: int | None = None
    """For `malformed_json`, the line, from 1."""
    column: int | None = None
    """For `malformed_json`, the column, from 1."""


class GameSummary(Model):
    """A game that Skerry referees."""

    id: str
    """Its id in routes and states."""
    name: str
    """Its name for people."""
    min_players: int
    """The fewest players."""
    max_players: int
    """The most players."""
    about: str | None = None
    """With a language: the game in a sentence."""
    title: str | None = None
    """With a language: what it is called in a menu."""


class GameList(Model):
    """Every game that Skerry referees."""

    games: list[GameSummary] = Field([], validate_default=True)


class CacheHealth(Model):
    """The cache, as the worker that answered sees it. No answer depends on it."""

    backend: str
    """Where answers are kept. So far `memory`, `redis`; more may come."""
    status: str
    """Whether it is in use. So far `ok`, `down`; more may come."""
    detail: str | None = None
    """Why it is down."""


class StoreHealth(Model):
    """The database of sealed games, as the worker that answered sees it. Left out if no setting asks for one."""

    backend: str
    """Where sealed games are kept. Only release 1.2 says `redis`. So far `sqlite`, `redis`, `postgresql`, `none`; more may come."""
    status: str
    """Whether the last try at a write worked. So far `ok`, `down`; more may come."""
    detail: str | None = None
    """Why it is down, or a warning."""


class Health(Model):
    """The service is up."""

    status: str
    """Always `ok`."""
    version: str
    """The release of Skerry."""
    cache: CacheHealth
    store: StoreHealth | None = None


class GameOption(Model):
    """An option of `new`. One that is a choice of words has `values` and a `default`, from which to build a menu."""

    name: str
    """Its field in `options`."""
    description: str
    """What it does."""
    values: list[str] = []
    """The words to choose from. Empty for any other kind of option."""
    default: str | None = None
    """The word that is used if the option is left out."""
    title: str | None = None
    """With a language: what it is called in a menu."""
    value_titles: list[str] | None = None
    """With a language: what each of `values` is called."""
    json_values: list[str] | None = None
    """For a choice of numbers, or of true and false: each as JSON, the default first."""


class HelpTopic(Model):
    """One step in learning a game."""

    title: str
    """A few words."""
    text: str
    """Plain text. A line feed separates its paragraphs."""


class IslandsSlot(Model):
    """A dealt tile that nobody has taken."""

    slot: int
    """A slot keeps its number all round."""
    tile: str | None = None
    """Left out while the tile lies face down."""


class IslandsKnownSlot(Model):
    """A face-down tile."""

    slot: int
    """A slot keeps its number all round."""
    tile: str
    """A tile's id."""


class IslandsSecrets(Model):
    """What some player may not see. Only a full state has it."""

    key: str | None = None
    """In a seeded game, the SHA-256 of the seed. It decides all chance."""
    draws: int | None = None
    """How many outcomes a seeded game has drawn."""
    slots: list[IslandsKnownSlot] = Field([], validate_default=True)
    """The tiles that only the lookout has seen."""


class IslandsView(Model):
    """Whose view this is, and what they know. Only a view has it."""

    spectator: bool
    """True for a spectator's view, which has no `seat`."""
    seat: int | None = None
    slots: list[IslandsKnownSlot] = Field([], validate_default=True)
    """The face-down tiles that this seat has seen."""


class IslandsResignation(Model):
    """A seat that gave up, or ran out of time."""

    seat: int
    ply: int
    """The `ply` of the state that it resigned in."""
    reason: Literal["time"] | None = None
    """`time` if the seat ran out of time. Left out, it chose to resign."""


class IslandsFirstSeatAction(Model):
    """Chance picks the seat that begins."""

    type: Literal["first_seat"] = "first_seat"
    seat: int


class IslandsDealAction(Model):
    """Chance deals a tile into the next slot. With two players, this is a secret."""

    type: Literal["deal"] = "deal"
    tile: str
    """A tile's id."""


class IslandsHideAction(Model):
    """With two players, the lookout keeps this tile face down and shows the others."""

    type: Literal["hide"] = "hide"
    slot: int
    """A slot keeps its number all round."""


class IslandsTakeAction(Model):
    """Take the tile in a slot."""

    type: Literal["take"] = "take"
    slot: int
    """A slot keeps its number all round."""


class IslandsPlaceAction(Model):
    """Lay the tile in hand, in the row of its pile."""

    type: Literal["place"] = "place"
    column: int
    """Column 0 touches the character board."""


class IslandsNominateAction(Model):
    """Name the player who takes next."""

    type: Literal["nominate"] = "nominate"
    seat: int


class IslandsFirstSeatChosenEvent(Model):
    """The seat that begins is known."""

    type: Literal["first_seat_chosen"] = "first_seat_chosen"
    seat: int
    text: str | None = None
    """With words: its line in a log, if it is worth one."""
    heading: bool | None = None
    """With words: true if that line heads those that follow."""
    part: str | None = None
    """With words: the `data-key` of the picture's part that it changed."""


class IslandsGameOverEvent(Model):
    """The game has ended."""

    type: Literal["game_over"] = "game_over"
    winners: list[int] = []
    text: str | None = None
    """With words: its line in a log, if it is worth one."""
    heading: bool | None = None
    """With words: true if that line heads those that follow."""
    part: str | None = None
    """With words: the `data-key` of the picture's part that it changed."""


class IslandsRoundStartedEvent(Model):
    """A round begins."""

    type: Literal["round_started"] = "round_started"
    round: int
    """The round, from 1."""
    lookout: int
    text: str | None = None
    """With words: its line in a log, if it is worth one."""
    heading: bool | None = None
    """With words: true if that line heads those that follow."""
    part: str | None = None
    """With words: the `data-key` of the picture's part that it changed."""


class IslandsTileDealtEvent(Model):
    """A tile was dealt."""

    type: Literal["tile_dealt"] = "tile_dealt"
    slot: int
    """A slot keeps its number all round."""
    tile: str | None = None
    """Left out if it is face down."""
    text: str | None = None
    """With words: its line in a log, if it is worth one."""
    heading: bool | None = None
    """With words: true if that line heads those that follow."""
    part: str | None = None
    """With words: the `data-key` of the picture's part that it changed."""


class IslandsTileHiddenEvent(Model):
    """The lookout keeps a tile face down."""

    type: Literal["tile_hidden"] = "tile_hidden"
    seat: int
    slot: int
    """A slot keeps its number all round."""
    text: str | None = None
    """With words: its line in a log, if it is worth one."""
    heading: bool | None = None
    """With words: true if that line heads those that follow."""
    part: str | None = None
    """With words: the `data-key` of the picture's part that it changed."""


class IslandsTileShownEvent(Model):
    """A face-down tile was turned up."""

    type: Literal["tile_shown"] = "tile_shown"
    slot: int
    """A slot keeps its number all round."""
    tile: str
    """A tile's id."""
    text: str | None = None
    """With words: its line in a log, if it is worth one."""
    heading: bool | None = None
    """With words: true if that line heads those that follow."""
    part: str | None = None
    """With words: the `data-key` of the picture's part that it changed."""


class IslandsTileTakenEvent(Model):
    """A player took a tile. A dream is theirs at once."""

    type: Literal["tile_taken"] = "tile_taken"
    seat: int
    slot: int
    """A slot keeps its number all round."""
    tile: str
    """A tile's id."""
    text: str | None = None
    """With words: its line in a log, if it is worth one."""
    heading: bool | None = None
    """With words: true if that line heads those that follow."""
    part: str | None = None
    """With words: the `data-key` of the picture's part that it changed."""


class IslandsTilesFlippedEvent(Model):
    """A third face-up lamp flipped the other two lamp tiles."""

    type: Literal["tiles_flipped"] = "tiles_flipped"
    seat: int
    tiles: list[str] = []
    text: str | None = None
    """With words: its line in a log, if it is worth one."""
    heading: bool | None = None
    """With words: true if that line heads those that follow."""
    part: str | None = None
    """With words: the `data-key` of the picture's part that it changed."""


class IslandsSeatNominatedEvent(Model):
    """A player named who takes next."""

    type: Literal["seat_nominated"] = "seat_nominated"
    seat: int
    nominee: int
    text: str | None = None
    """With words: its line in a log, if it is worth one."""
    heading: bool | None = None
    """With words: true if that line heads those that follow."""
    part: str | None = None
    """With words: the `data-key` of the picture's part that it changed."""


class IslandsTileDiscardedEvent(Model):
    """With two players, the tile left over was discarded."""

    type: Literal["tile_discarded"] = "tile_discarded"
    slot: int
    """A slot keeps its number all round."""
    tile: str
    """A tile's id."""
    text: str | None = None
    """With words: its line in a log, if it is worth one."""
    heading: bool | None = None
    """With words: true if that line heads those that follow."""
    part: str | None = None
    """With words: the `data-key` of the picture's part that it changed."""


class IslandsSeatResignedEvent(Model):
    """A seat gave up, or ran out of time. While two or more stay, a stand-in moves for it."""

    type: Literal["seat_resigned"] = "seat_resigned"
    seat: int
    reason: Literal["time"] | None = None
    """`time` if the seat ran out of time. Left out, it chose to resign."""
    text: str | None = None
    """With words: its line in a log, if it is worth one."""
    heading: bool | None = None
    """With words: true if that line heads those that follow."""
    part: str | None = None
    """With words: the `data-key` of the picture's part that it changed."""


class ScoreLine(Model):
    """One line of a seat's score."""

    seat: int
    """Whose line it is."""
    kind: str
    """What it scores, such as `palms`, a dream's name, or `islands`. More kinds may come."""
    points: int
    """Zero and negative points are listed too."""
    name: str | None = None
    """With words: what the line is called."""
    text: str | None = None
    """With words: how its points are counted."""


class Scores(Model):
    """The score as it stands. A seat's lines add up to its total."""

    totals: list[int] = []
    """Points, by seat."""
    winners: list[int] = []
    """The seats that won. Empty until the game is over."""
    lines: list[ScoreLine] = Field([], validate_default=True)
    ranks: list[int] | None = None
    """Each seat's place, from 1, by points and then the tie-break. Those who resigned come last."""


class ActionLabel(Model):
    """An action in words. It is for the seat to move alone, as it may name a tile that lies face down."""

    text: str
    """What the action does and what it costs. No two of a list are the same."""
    command: str
    """What a person types for it: up to 40 lower-case ASCII letters, digits and single spaces. It is unique in its list and the same in every language, but may change between releases."""
    note: str | None = None
    """What follows from the action, in whole sentences."""
    group: str | None = None
    """The heading under which it goes, with the labels that have the same."""
    caption: str | None = None
    """A few characters for its button, in place of `text`, which make sense under its `group`, or with no group under the prompt. No two of a group are the same."""
    price: int | None = None
    """For a purchase: what it costs in the game's money, to show on its `part`. It may be 0."""
    part: str | None = None
    """The `data-key` of the part of an SVG picture that the action is about."""
    preview: str | None = None
    """The `data-key` of a part that shows what the action would put on its `part`."""


class Refusal(Model):
    """Why the rules do not allow an action."""

    code: str
    """Stable, such as `not_your_turn` or `cell_occupied`. More codes may come."""
    detail: str
    """A sentence for the player. Its wording may change."""


class Verdict(Model):
    """Whether an action is legal. If not, `refusal` says why."""

    legal: bool
    refusal: Refusal | None = None


class IslandsClaimedResult(Model):
    """How an app says that a game ended: `totals`, `winners` or both. If it did not, the answer is `wrong_result`."""

    totals: list[int] | None = None
    """Points, by seat."""
    winners: list[int] | None = None
    """All the seats that won, in any order."""


class SealedVersion(Model):
    """How far a sealed game has come."""

    version: int
    """Call `view` if it differs from your `match.version`. 0 if there is no such game."""


class EntdeckerCell(Model):
    """A cell of the board."""

    x: int
    """West to east."""
    y: int
    """North to south."""


class EntdeckerWaterfall(Model):
    """An inland tile with a bonus."""

    x: int
    """West to east."""
    y: int
    """North to south."""
    bonus: Literal[5, 10]
    """What a waterfall adds to its island."""


class EntdeckerLayout(Model):
    """The tiles on the board at the start, in place of a `scenario`."""

    sea: list[EntdeckerCell] | None = None
    """Each needs a sea route to the rim."""
    waterfalls: list[EntdeckerWaterfall] | None = None
    """None may touch sea or the rim."""


class EntdeckerSupply(Model):
    """The units that a player has yet to put out."""

    scout: int
    fort: int
    settlement: int


class EntdeckerPlayer(Model):
    """What one player has."""

    seat: int
    gold: int
    points: int
    """From islands. The huts' tokens are added in `scores`, at the end."""
    supply: EntdeckerSupply


class EntdeckerStack(Model):
    """A hidden stack. It has no `marked` if it is empty, or chance has yet to decide its top tile's back."""

    stack: int
    """A hidden stack."""
    height: int
    marked: bool | None = None
    """Whether the back shows a "?", which means an event."""


class EntdeckerScout(Model):
    """A scout on a jungle path."""

    space: int
    """Space 0 is nearest the hut."""
    seat: int


class EntdeckerPath(Model):
    """A jungle path and its hut."""

    path: int
    """A jungle path."""
    scouts: list[EntdeckerScout] = Field([], validate_default=True)
    """By rising space."""
    stocked: bool
    """Whether the hut holds a token."""
    seen_by: list[int] = []
    """Who has seen the token."""
    value: Literal[5, 10, 15] | None = None
    """The token, once the game is over."""


class EntdeckerHut(Model):
    """The token in a hut."""

    path: int
    """A jungle path."""
    value: Literal[5, 10, 15]
    """A produce token's points."""


class EntdeckerSecrets(Model):
    """What some player may not see. Only a full state has it."""

    key: str | None = None
    """In a seeded game, the SHA-256 of the seed. It decides all chance."""
    draws: int | None = None
    """How many outcomes a seeded game has drawn."""
    huts: list[EntdeckerHut] = Field([], validate_default=True)
    """The token in each stocked hut, until the end."""


class EntdeckerView(Model):
    """Whose view this is, and what they know. Only a view has it."""

    spectator: bool
    """True for a spectator's view, which has no `seat`."""
    seat: int | None = None
    huts: list[EntdeckerHut] = Field([], validate_default=True)
    """The tokens that this seat has seen, until the end."""


class EntdeckerResignation(Model):
    """A seat that gave up, or ran out of time."""

    seat: int
    ply: int
    """The `ply` of the state that it resigned in."""
    reason: Literal["time"] | None = None
    """`time` if the seat ran out of time. Left out, it chose to resign."""


class EntdeckerFirstSeatAction(Model):
    """Chance picks the seat that begins."""

    type: Literal["first_seat"] = "first_seat"
    seat: int


class EntdeckerStockHutAction(Model):
    """Chance draws a token into the hut just reached. This is a secret."""

    type: Literal["stock_hut"] = "stock_hut"
    value: Literal[5, 10, 15]
    """A produce token's points."""


class EntdeckerUncoverAction(Model):
    """Chance decides the back of a stack's new top."""

    type: Literal["uncover"] = "uncover"
    stack: int
    """A hidden stack."""
    marked: bool
    """Whether the back shows a "?", which means an event."""


class EntdeckerRollAction(Model):
    """Chance rolls a number for income."""

    type: Literal["roll"] = "roll"
    gold: int
    """The player gets this, and every other player one more."""


class EntdeckerRollWheelAction(Model):
    """Chance rolls the wheel, so the player chooses the income."""

    type: Literal["roll_wheel"] = "roll_wheel"


class EntdeckerChooseIncomeAction(Model):
    """After the wheel, pick the number."""

    type: Literal["choose_income"] = "choose_income"
    gold: int
    """The player gets this, and every other player one more."""


class EntdeckerStartAction(Model):
    """Put the ship on a rim space or a laid tile. Without `fee` and `tolls`, it takes the cheapest route."""

    type: Literal["start"] = "start"
    x: int
    """West to east. The rim is at -1 and 12."""
    y: int
    """North to south. The rim is at -1 and 8."""
    fee: int | None = None
    """Gold to the bank."""
    tolls: list[int] | None = None
    """Gold to each seat."""


class EntdeckerPassAction(Model):
    """End the turn, having no start that can be afforded."""

    type: Literal["pass"] = "pass"


class EntdeckerDrawAction(Model):
    """Take a paid tile from a hidden stack."""

    type: Literal["draw"] = "draw"
    stack: int
    """A hidden stack."""


class EntdeckerEndTurnAction(Model):
    """End the voyage without landing."""

    type: Literal["end_turn"] = "end_turn"


class EntdeckerPathSpace(Model):
    """A space of a jungle path."""

    path: int
    """A jungle path."""
    space: int
    """Space 0 is nearest the hut."""


class EntdeckerSendScoutAction(Model):
    """Send a scout to the jungle, from a scored island or for the natives. If it takes a scout and the supply has none, `from_tile` or `from_path` names one to take back."""

    type: Literal["send_scout"] = "send_scout"
    path: int
    """A jungle path."""
    from_tile: EntdeckerCell | None = None
    from_path: EntdeckerPathSpace | None = None


class EntdeckerDeclineAction(Model):
    """Send no scout for the natives."""

    type: Literal["decline"] = "decline"


class EntdeckerFirstSeatChosenEvent(Model):
    """The seat that begins is known."""

    type: Literal["first_seat_chosen"] = "first_seat_chosen"
    seat: int
    text: str | None = None
    """With words: its line in a log, if it is worth one."""
    heading: bool | None = None
    """With words: true if that line heads those that follow."""
    part: str | None = None
    """With words: the `data-key` of the picture's part that it changed."""


class EntdeckerGameOverEvent(Model):
    """The game has ended."""

    type: Literal["game_over"] = "game_over"
    winners: list[int] = []
    text: str | None = None
    """With words: its line in a log, if it is worth one."""
    heading: bool | None = None
    """With words: true if that line heads those that follow."""
    part: str | None = None
    """With words: the `data-key` of the picture's part that it changed."""


class EntdeckerTurnStartedEvent(Model):
    """A player's turn begins."""

    type: Literal["turn_started"] = "turn_started"
    seat: int
    text: str | None = None
    """With words: its line in a log, if it is worth one."""
    heading: bool | None = None
    """With words: true if that line heads those that follow."""
    part: str | None = None
    """With words: the `data-key` of the picture's part that it changed."""


class EntdeckerIncomeRolledEvent(Model):
    """The die showed a number."""

    type: Literal["income_rolled"] = "income_rolled"
    seat: int
    gold: int
    """The player gets this, and every other player one more."""
    text: str | None = None
    """With words: its line in a log, if it is worth one."""
    heading: bool | None = None
    """With words: true if that line heads those that follow."""
    part: str | None = None
    """With words: the `data-key` of the picture's part that it changed."""


class EntdeckerWheelRolledEvent(Model):
    """The die showed the wheel."""

    type: Literal["wheel_rolled"] = "wheel_rolled"
    seat: int
    text: str | None = None
    """With words: its line in a log, if it is worth one."""
    heading: bool | None = None
    """With words: true if that line heads those that follow."""
    part: str | None = None
    """With words: the `data-key` of the picture's part that it changed."""


class EntdeckerIncomeChosenEvent(Model):
    """After the wheel, the player picked a number."""

    type: Literal["income_chosen"] = "income_chosen"
    seat: int
    gold: int
    """The player gets this, and every other player one more."""
    text: str | None = None
    """With words: its line in a log, if it is worth one."""
    heading: bool | None = None
    """With words: true if that line heads those that follow."""
    part: str | None = None
    """With words: the `data-key` of the picture's part that it changed."""


class EntdeckerGoldMovedEvent(Model):
    """Gold changed hands."""

    type: Literal["gold_moved"] = "gold_moved"
    gold: int
    reason: str
    """Why. So far `income`, `fee`, `toll`, `tiles`, `unit`, `gold_mine`, `pirates`; more may come."""
    from_seat: int | None = None
    """Who paid. Left out, the bank."""
    to_seat: int | None = None
    """Who was paid. Left out, the bank."""
    text: str | None = None
    """With words: its line in a log, if it is worth one."""
    heading: bool | None = None
    """With words: true if that line heads those that follow."""
    part: str | None = None
    """With words: the `data-key` of the picture's part that it changed."""


class EntdeckerTurnPassedEvent(Model):
    """A player could afford no start."""

    type: Literal["turn_passed"] = "turn_passed"
    seat: int
    text: str | None = None
    """With words: its line in a log, if it is worth one."""
    heading: bool | None = None
    """With words: true if that line heads those that follow."""
    part: str | None = None
    """With words: the `data-key` of the picture's part that it changed."""


class EntdeckerVoyageStartedEvent(Model):
    """The ship was put at its start."""

    type: Literal["voyage_started"] = "voyage_started"
    seat: int
    x: int
    """West to east. The rim is at -1 and 12."""
    y: int
    """North to south. The rim is at -1 and 8."""
    text: str | None = None
    """With words: its line in a log, if it is worth one."""
    heading: bool | None = None
    """With words: true if that line heads those that follow."""
    part: str | None = None
    """With words: the `data-key` of the picture's part that it changed."""


class EntdeckerTileDrawnEvent(Model):
    """A player took a stack's top tile."""

    type: Literal["tile_drawn"] = "tile_drawn"
    seat: int
    stack: int
    """A hidden stack."""
    marked: bool
    """Whether the back shows a "?", which means an event."""
    text: str | None = None
    """With words: its line in a log, if it is worth one."""
    heading: bool | None = None
    """With words: true if that line heads those that follow."""
    part: str | None = None
    """With words: the `data-key` of the picture's part that it changed."""


class EntdeckerStacksDealtEvent(Model):
    """Tiles were shuffled into the hidden stacks, so each top is new."""

    type: Literal["stacks_dealt"] = "stacks_dealt"
    origin: str
    """Which tiles. So far `hidden`, `discards`; more may come."""
    heights: list[int] = []
    """By stack."""
    text: str | None = None
    """With words: its line in a log, if it is worth one."""
    heading: bool | None = None
    """With words: true if that line heads those that follow."""
    part: str | None = None
    """With words: the `data-key` of the picture's part that it changed."""


class EntdeckerStackUncoveredEvent(Model):
    """A stack's new top shows its back."""

    type: Literal["stack_uncovered"] = "stack_uncovered"
    stack: int
    """A hidden stack."""
    marked: bool
    """Whether the back shows a "?", which means an event."""
    text: str | None = None
    """With words: its line in a log, if it is worth one."""
    heading: bool | None = None
    """With words: true if that line heads those that follow."""
    part: str | None = None
    """With words: the `data-key` of the picture's part that it changed."""


class EntdeckerNativesDeclinedEvent(Model):
    """A player sent no scout for the natives."""

    type: Literal["natives_declined"] = "natives_declined"
    seat: int
    text: str | None = None
    """With words: its line in a log, if it is worth one."""
    heading: bool | None = None
    """With words: true if that line heads those that follow."""
    part: str | None = None
    """With words: the `data-key` of the picture's part that it changed."""


class EntdeckerScoutRecalledEvent(Model):
    """A player took a scout back, to put it elsewhere at once."""

    type: Literal["scout_recalled"] = "scout_recalled"
    seat: int
    from_tile: EntdeckerCell | None = None
    from_path: EntdeckerPathSpace | None = None
    text: str | None = None
    """With words: its line in a log, if it is worth one."""
    heading: bool | None = None
    """With words: true if that line heads those that follow."""
    part: str | None = None
    """With words: the `data-key` of the picture's part that it changed."""


class EntdeckerVoyageEndedEvent(Model):
    """The ship left the board."""

    type: Literal["voyage_ended"] = "voyage_ended"
    seat: int
    reason: str
    """Why. So far `stopped`, `landed`, `misfit`, `storm`; more may come."""
    text: str | None = None
    """With words: its line in a log, if it is worth one."""
    heading: bool | None = None
    """With words: true if that line heads those that follow."""
    part: str | None = None
    """With words: the `data-key` of the picture's part that it changed."""


class EntdeckerAward(Model):
    """What one seat got for an island."""

    seat: int
    points: int


class EntdeckerScoutSentEvent(Model):
    """A scout took a space in the jungle."""

    type: Literal["scout_sent"] = "scout_sent"
    seat: int
    path: int
    """A jungle path."""
    space: int
    """Space 0 is nearest the hut."""
    text: str | None = None
    """With words: its line in a log, if it is worth one."""
    heading: bool | None = None
    """With words: true if that line heads those that follow."""
    part: str | None = None
    """With words: the `data-key` of the picture's part that it changed."""


class EntdeckerHutStockedEvent(Model):
    """A token was drawn into a hut, face down."""

    type: Literal["hut_stocked"] = "hut_stocked"
    path: int
    """A jungle path."""
    text: str | None = None
    """With words: its line in a log, if it is worth one."""
    heading: bool | None = None
    """With words: true if that line heads those that follow."""
    part: str | None = None
    """With words: the `data-key` of the picture's part that it changed."""


class EntdeckerHutSeenEvent(Model):
    """A player looked at a hut's token."""

    type: Literal["hut_seen"] = "hut_seen"
    seat: int
    path: int
    """A jungle path."""
    text: str | None = None
    """With words: its line in a log, if it is worth one."""
    heading: bool | None = None
    """With words: true if that line heads those that follow."""
    part: str | None = None
    """With words: the `data-key` of the picture's part that it changed."""


class EntdeckerHutOpenedEvent(Model):
    """At the end, a hut's token was shown to all."""

    type: Literal["hut_opened"] = "hut_opened"
    path: int
    """A jungle path."""
    value: Literal[5, 10, 15]
    """A produce token's points."""
    seat: int | None = None
    """Who gets it. Left out, nobody."""
    text: str | None = None
    """With words: its line in a log, if it is worth one."""
    heading: bool | None = None
    """With words: true if that line heads those that follow."""
    part: str | None = None
    """With words: the `data-key` of the picture's part that it changed."""


class EntdeckerSeatResignedEvent(Model):
    """A seat gave up, or ran out of time. While two or more stay, a stand-in moves for it."""

    type: Literal["seat_resigned"] = "seat_resigned"
    seat: int
    reason: Literal["time"] | None = None
    """`time` if the seat ran out of time. Left out, it chose to resign."""
    text: str | None = None
    """With words: its line in a log, if it is worth one."""
    heading: bool | None = None
    """With words: true if that line heads those that follow."""
    part: str | None = None
    """With words: the `data-key` of the picture's part that it changed."""


class EntdeckerClaimedResult(Model):
    """How an app says that a game ended: `totals`, `winners` or both. If it did not, the answer is `wrong_result`."""

    totals: list[int] | None = None
    """Points, by seat."""
    winners: list[int] | None = None
    """All the seats that won, in any order."""


Bot = TypeAliasType("Bot", Literal["greedy", "random", "easy", "strong"])


ChanceMode = TypeAliasType("ChanceMode", Literal["seeded", "manual"])


PictureFormat = TypeAliasType("PictureFormat", Literal["svg", "flat_svg", "text"])


TurnStatus = TypeAliasType("TurnStatus", Literal["playing", "chance", "over"])


IslandsDream = TypeAliasType(
    "IslandsDream",
    Literal[
        "rocs", "monkeys", "fennecs", "dromedaries", "elephants", "gem_columns", "gem_rows", "lamps", "snakes", "genies"
    ],
)


IslandsPairs = TypeAliasType("IslandsPairs", Literal["same_kind", "roc_and_egg"])


IslandsPhase = TypeAliasType(
    "IslandsPhase", Literal["first_seat", "choose_pile", "deal", "hide", "take", "place", "nominate", "over"]
)


IslandsPile = TypeAliasType("IslandsPile", Literal["top", "middle", "bottom", "dream"])


IslandsRow = TypeAliasType("IslandsRow", Literal["top", "middle", "bottom"])


IslandsSymbol = TypeAliasType(
    "IslandsSymbol",
    Literal[
        "palm",
        "roc",
        "egg",
        "monkey",
        "fennec",
        "dromedary",
        "elephant",
        "snake",
        "bandit",
        "lamp",
        "ruby",
        "emerald",
        "sapphire",
    ],
)


EntdeckerEdges = TypeAliasType(
    "EntdeckerEdges",
    Literal[
        "SSSS",
        "LSSS",
        "SLSS",
        "SSLS",
        "SSSL",
        "LLSS",
        "SLLS",
        "SSLL",
        "LSSL",
        "LSLS",
        "SLSL",
        "LLLS",
        "SLLL",
        "LSLL",
        "LLSL",
        "LLLL",
    ],
)


EntdeckerFirstTile = TypeAliasType("EntdeckerFirstTile", Literal["optional", "required"])


EntdeckerMisfit = TypeAliasType("EntdeckerMisfit", Literal["ends_turn", "discards_tile"])


EntdeckerPattern = TypeAliasType("EntdeckerPattern", Literal["sea", "cape", "coast", "strait", "bay", "inland"])


EntdeckerPhase = TypeAliasType(
    "EntdeckerPhase",
    Literal[
        "first_seat",
        "roll",
        "choose_income",
        "start",
        "buy",
        "sail",
        "reveal",
        "place",
        "natives",
        "score_island",
        "send_scout",
        "last_hut",
        "over",
    ],
)


EntdeckerScenario = TypeAliasType("EntdeckerScenario", Literal["three_falls", "great_divide", "four_falls", "open_sea"])


EntdeckerSide = TypeAliasType("EntdeckerSide", Literal["north", "east", "south", "west"])


EntdeckerSource = TypeAliasType("EntdeckerSource", Literal["hidden", "open"])


EntdeckerTileEvent = TypeAliasType("EntdeckerTileEvent", Literal["gold_mine", "natives", "pirates", "storm"])


EntdeckerUnitKind = TypeAliasType("EntdeckerUnitKind", Literal["scout", "fort", "settlement"])


class AnySetupOptions(Model):
    """The options of any game, by the names that `describe` lists."""


class AnyPreset(Model):
    """Options that go together. `boxed` gives the game as it is sold."""

    name: str
    """Stable. More may come."""
    options: AnySetupOptions
    title: str | None = None
    """With a language: what it is called in a menu."""


class AnyGame(Model):
    """The description of any game."""

    id: str
    """Its id in routes and states."""
    name: str
    """Its name for people."""
    min_players: int
    """The fewest players."""
    max_players: int
    """The most players."""
    about: str | None = None
    """With a language: the game in a sentence."""
    title: str | None = None
    """With a language: what it is called in a menu."""
    options: list[GameOption] = Field([], validate_default=True)
    presets: list[AnyPreset] | None = None
    languages: list[str] | None = None
    """The tag of each language that the game has."""
    language: str | None = None
    """With words: the language that they are in."""
    help: list[HelpTopic] | None = None
    """With a language: how to play, in five minutes."""


class AnyView(Model):
    """Whose view this is, and what they know. Only a view has it."""

    spectator: bool
    """True for a spectator's view, which has no `seat`."""
    seat: int | None = None


class AnyResignation(Model):
    """A seat that gave up, or ran out of time."""

    seat: int
    ply: int
    """The `ply` of the state that it resigned in."""
    reason: Literal["time"] | None = None
    """`time` if the seat ran out of time. Left out, it chose to resign."""


class AnyState(Model):
    """A state of any game, or a view of one. Post it back as it came."""

    game: str
    format: int
    """The version of the state's format."""
    ply: int
    """How many actions callers have applied, manual outcomes included. Compare it to detect a stale move."""
    chance: ChanceMode
    """Who plays chance: the service, from the seed, or the caller."""
    view: AnyView | None = None
    resigned: list[AnyResignation] | None = None
    """The seats that resigned, in order. A state with no resignation has no such field."""


class AnyAction(Model):
    """An action of any game. Post it back as it came."""

    type: str


class AnyEvent(Model):
    """An event of any game."""

    type: str
    text: str | None = None
    """With words: its line in a log, if it is worth one."""
    heading: bool | None = None
    """With words: true if that line heads those that follow."""
    part: str | None = None
    """With words: the `data-key` of the picture's part that it changed."""


class AnyViewTurn(Model):
    """A Turn as one seat or a spectator sees it: safe to forward."""

    state: AnyState
    status: TurnStatus
    """Whether a seat is to move, chance is, or the game is over."""
    to_move: int | None = None
    """The seat to move, if one is."""
    actions: list[AnyAction] = Field([], validate_default=True)
    """Each can be posted back as it is. A view has them on its own turn only."""
    events: list[AnyEvent] = Field([], validate_default=True)
    """What a spectator saw happen, in order. They hold no secret."""
    scores: Scores
    reveals: bool | None = None
    """After a move: whether it drew chance or showed a seat a secret. If not, taking it back is fair."""
    language: str | None = None
    """With words: the language that they are in."""
    prompt: str | None = None
    """With words: who is to do what, or who won."""
    labels: list[ActionLabel] | None = None
    """With words: one for each of `actions`, for the mover alone."""
    knows: str | None = None
    """With words: the secrets that the view's seat, or the mover, has seen."""


class AnyMove(Model):
    """An action, and who claims to take it."""

    action: AnyAction
    seat: int | None = None
    """Who claims to act. A backend passes the seat of its signed-in user."""


class AnyTurn(Model):
    """Where a game stands."""

    state: AnyState
    status: TurnStatus
    """Whether a seat is to move, chance is, or the game is over."""
    to_move: int | None = None
    """The seat to move, if one is."""
    actions: list[AnyAction] = Field([], validate_default=True)
    """Each can be posted back as it is. A view has them on its own turn only."""
    events: list[AnyEvent] = Field([], validate_default=True)
    """What a spectator saw happen, in order. They hold no secret."""
    scores: Scores
    reveals: bool | None = None
    """After a move: whether it drew chance or showed a seat a secret. If not, taking it back is fair."""
    language: str | None = None
    """With words: the language that they are in."""
    prompt: str | None = None
    """With words: who is to do what, or who won."""
    labels: list[ActionLabel] | None = None
    """With words: one for each of `actions`, for the mover alone."""
    knows: str | None = None
    """With words: the secrets that the view's seat, or the mover, has seen."""
    probabilities: list[float] | None = None
    """At `chance`, the odds of each of `actions`."""
    views: list[AnyViewTurn] | None = None
    """If asked for: each seat's view, then a spectator's."""
    weights: list[int] | None = None
    """At `chance`, those odds as the whole numbers that a seed uses."""
    moves: list[AnyMove] | None = None
    """From `advance`, and from `replay` with `forced`: all that it played, in order."""
    more: bool | None = None
    """From `advance`: true if the bots have more to play. Call it again."""


class AnySetup(Model):
    """How a game began. A seeded one needs its seed."""

    players: int
    """How many play."""
    seed: str | None = None
    """Fixes all chance, so keep it from the players. Left out, `new` draws one."""
    chance: ChanceMode | None = None
    """`seeded`, the default, or `manual`: you apply each outcome."""
    first_seat: int | None = None
    """Who begins. Left out, chance decides."""
    options: AnySetupOptions | None = None


class AnyClaimedResult(Model):
    """How an app says that a game ended: `totals`, `winners` or both. If it did not, the answer is `wrong_result`."""

    totals: list[int] | None = None
    """Points, by seat."""
    winners: list[int] | None = None
    """All the seats that won, in any order."""


class AnyBotSeat(Model):
    """A seat that a bot plays."""

    seat: int
    bot: Bot | None = None
    """`greedy`, the default, `random`, `easy` or `strong`."""


class AnyHistoryStep(Model):
    """The start of a game, or one move or resignation. A seat's move has its `action`, as `actions` listed it."""

    ply: int
    """The state's `ply` after it."""
    seat: int | None = None
    """Who acted. Left out for the start, and for chance."""
    events: list[AnyEvent] = Field([], validate_default=True)
    totals: list[int] = []
    """Points after it, by seat."""
    state: AnyState | None = None
    action: AnyAction | None = None


class AnyHistory(Model):
    """A page of a game's steps. It is safe to forward to the seat that it was asked for."""

    steps: list[AnyHistoryStep] = Field([], validate_default=True)
    next: int | None = None
    """The `since` of the next page, if there is one."""
    language: str | None = None
    """With words: the language that they are in."""


class AnyRankedAction(Model):
    """One of a bot's best actions."""

    index: int
    """Its place in `actions`."""
    action: AnyAction
    worth: float
    """0 for the best, then lower. For `strong`, about the points given away; for `greedy`, only an order."""


class AnySuggestion(Model):
    """A bot's choice."""

    action: AnyAction
    ranked: list[AnyRankedAction] | None = None
    """If `top` was given: best first, `action` leading."""
    unit: str | None = None
    """What `worth` is counted in, unless it is points or an order. So far `wins`; more may come."""


class AnySealedRecord(Model):
    """A finished game, as a line for `skerry audit`. With `own_seed`, its `setup` lacks the seed."""

    game: str
    """The id of the game that was played, such as `entdecker`."""
    setup: AnySetup
    moves: list[AnyMove] = Field([], validate_default=True)
    resigned: list[AnyResignation] = Field([], validate_default=True)


class IslandsTile(Model):
    """An island tile, with its `symbols` (one lamp at most), or a tile of the dream pile, with its `dream`."""

    id: str
    """Unique in its set."""
    pile: IslandsPile
    symbols: list[IslandsSymbol] | None = None
    """What an island tile shows, with repeats."""
    dream: IslandsDream | None = None
    """What a dream tile scores."""


class IslandsSetupOptions(Model):
    """Options for a new game. Each has a default."""

    pairs: IslandsPairs | None = None
    """What scores 7: two rocs or two eggs (`same_kind`), or one of each, as in the box (`roc_and_egg`)."""
    tiles: list[IslandsTile] | None = None
    """Tiles in place of Skerry's own. Each pile has 12 to 40, and at least 4 per player."""


class IslandsPreset(Model):
    """Options that go together. `boxed` gives the game as it is sold."""

    name: str
    """Stable. More may come."""
    options: IslandsSetupOptions
    title: str | None = None
    """With a language: what it is called in a menu."""


class IslandsGame(Model):
    """A game's player counts, options and default tiles."""

    id: str
    """Its id in routes and states."""
    name: str
    """Its name for people."""
    min_players: int
    """The fewest players."""
    max_players: int
    """The most players."""
    about: str | None = None
    """With a language: the game in a sentence."""
    title: str | None = None
    """With a language: what it is called in a menu."""
    options: list[GameOption] = Field([], validate_default=True)
    tiles: list[IslandsTile] = Field([], validate_default=True)
    """Skerry's own tile set, in the form of the option `tiles`. A state names tiles by `id`."""
    presets: list[IslandsPreset] | None = None
    languages: list[str] | None = None
    """The tag of each language that the game has."""
    language: str | None = None
    """With words: the language that they are in."""
    help: list[HelpTopic] | None = None
    """With a language: how to play, in five minutes."""


class IslandsOptions(Model):
    """The options that still matter after the set-up."""

    pairs: IslandsPairs
    """What scores 7: two rocs or two eggs (`same_kind`), or one of each, as in the box (`roc_and_egg`)."""
    tiles: list[IslandsTile] | None = None
    """The tile set, unless it is Skerry's own."""


class IslandsLaidTile(Model):
    """A tile on an island."""

    row: IslandsRow
    column: int
    """Column 0 touches the character board."""
    tile: str
    """A tile's id."""
    flipped: bool
    """On its genie side, where none of its symbols count."""


class IslandsPlayer(Model):
    """What lies in front of one player."""

    seat: int
    island: list[IslandsLaidTile] = Field([], validate_default=True)
    """In the order in which they were laid."""
    dreams: list[str] = []
    """The dream tiles held."""


class IslandsState(Model):
    """A game of 1001 Islands: a full state, with `secrets`, or one seat's view of it, with `view`."""

    game: Literal["1001-islands"] = "1001-islands"
    format: int
    """The version of the state's format."""
    ply: int
    """How many actions callers have applied, manual outcomes included. Compare it to detect a stale move."""
    chance: ChanceMode
    """Who plays chance: the service, from the seed, or the caller."""
    options: IslandsOptions
    round: int
    """The round, from 1."""
    phase: IslandsPhase
    """The type of action that is due, or `over`."""
    lookout: int | None = None
    """Who leads this round, once the first seat is known."""
    turn: int | None = None
    """Who takes, places or nominates, in those phases."""
    pile: IslandsPile | None = None
    """This round's pile, once it is chosen."""
    hand: str | None = None
    """The tile just taken, in the phase `place`."""
    slots: list[IslandsSlot] = Field([], validate_default=True)
    discards: list[str] = []
    """With two players, the tile left over in each round."""
    players: list[IslandsPlayer]
    """By seat."""
    secrets: IslandsSecrets | None = None
    view: IslandsView | None = None
    resigned: list[IslandsResignation] | None = None
    """The seats that resigned, in order. A state with no resignation has no such field."""


class IslandsChoosePileAction(Model):
    """The lookout chooses this round's pile."""

    type: Literal["choose_pile"] = "choose_pile"
    pile: IslandsPile


IslandsAction = TypeAliasType(
    "IslandsAction",
    Annotated[
        IslandsFirstSeatAction
        | IslandsChoosePileAction
        | IslandsDealAction
        | IslandsHideAction
        | IslandsTakeAction
        | IslandsPlaceAction
        | IslandsNominateAction,
        Field(..., discriminator="type"),
    ],
)
"""What a seat, or chance, can do in 1001 Islands."""
if not TYPE_CHECKING:
    IslandsAction = OneOf("IslandsAction", (), {"__value__": IslandsAction.__value__, "__module__": __name__})


class IslandsPileChosenEvent(Model):
    """The lookout chose a pile."""

    type: Literal["pile_chosen"] = "pile_chosen"
    seat: int
    pile: IslandsPile
    text: str | None = None
    """With words: its line in a log, if it is worth one."""
    heading: bool | None = None
    """With words: true if that line heads those that follow."""
    part: str | None = None
    """With words: the `data-key` of the picture's part that it changed."""


class IslandsTilePlacedEvent(Model):
    """A player laid a tile."""

    type: Literal["tile_placed"] = "tile_placed"
    seat: int
    row: IslandsRow
    column: int
    """Column 0 touches the character board."""
    tile: str
    """A tile's id."""
    text: str | None = None
    """With words: its line in a log, if it is worth one."""
    heading: bool | None = None
    """With words: true if that line heads those that follow."""
    part: str | None = None
    """With words: the `data-key` of the picture's part that it changed."""


IslandsEvent = TypeAliasType(
    "IslandsEvent",
    Annotated[
        IslandsFirstSeatChosenEvent
        | IslandsGameOverEvent
        | IslandsRoundStartedEvent
        | IslandsPileChosenEvent
        | IslandsTileDealtEvent
        | IslandsTileHiddenEvent
        | IslandsTileShownEvent
        | IslandsTileTakenEvent
        | IslandsTilePlacedEvent
        | IslandsTilesFlippedEvent
        | IslandsSeatNominatedEvent
        | IslandsTileDiscardedEvent
        | IslandsSeatResignedEvent
        | UnknownEvent,
        Field(..., discriminator="type"),
        OR_UNKNOWN,
    ],
)
"""Something that a spectator saw happen in 1001 Islands. More types may come: ignore those you don't know."""
if not TYPE_CHECKING:
    IslandsEvent = OneOf("IslandsEvent", (), {"__value__": IslandsEvent.__value__, "__module__": __name__})


class IslandsViewTurn(Model):
    """A Turn as one seat or a spectator sees it: safe to forward."""

    state: IslandsState
    status: TurnStatus
    """Whether a seat is to move, chance is, or the game is over."""
    to_move: int | None = None
    """The seat to move, if one is."""
    actions: list[IslandsAction] = Field([], validate_default=True)
    """Each can be posted back as it is. A view has them on its own turn only."""
    events: list[IslandsEvent] = Field([], validate_default=True)
    """What a spectator saw happen, in order. They hold no secret."""
    scores: Scores
    reveals: bool | None = None
    """After a move: whether it drew chance or showed a seat a secret. If not, taking it back is fair."""
    language: str | None = None
    """With words: the language that they are in."""
    prompt: str | None = None
    """With words: who is to do what, or who won."""
    labels: list[ActionLabel] | None = None
    """With words: one for each of `actions`, for the mover alone."""
    knows: str | None = None
    """With words: the secrets that the view's seat, or the mover, has seen."""


class IslandsMove(Model):
    """An action, and who claims to take it."""

    action: IslandsAction
    seat: int | None = None
    """Who claims to act. A backend passes the seat of its signed-in user."""


class IslandsTurn(Model):
    """Where a game stands."""

    state: IslandsState
    status: TurnStatus
    """Whether a seat is to move, chance is, or the game is over."""
    to_move: int | None = None
    """The seat to move, if one is."""
    actions: list[IslandsAction] = Field([], validate_default=True)
    """Each can be posted back as it is. A view has them on its own turn only."""
    events: list[IslandsEvent] = Field([], validate_default=True)
    """What a spectator saw happen, in order. They hold no secret."""
    scores: Scores
    reveals: bool | None = None
    """After a move: whether it drew chance or showed a seat a secret. If not, taking it back is fair."""
    language: str | None = None
    """With words: the language that they are in."""
    prompt: str | None = None
    """With words: who is to do what, or who won."""
    labels: list[ActionLabel] | None = None
    """With words: one for each of `actions`, for the mover alone."""
    knows: str | None = None
    """With words: the secrets that the view's seat, or the mover, has seen."""
    probabilities: list[float] | None = None
    """At `chance`, the odds of each of `actions`."""
    views: list[IslandsViewTurn] | None = None
    """If asked for: each seat's view, then a spectator's."""
    weights: list[int] | None = None
    """At `chance`, those odds as the whole numbers that a seed uses."""
    moves: list[IslandsMove] | None = None
    """From `advance`, and from `replay` with `forced`: all that it played, in order."""
    more: bool | None = None
    """From `advance`: true if the bots have more to play. Call it again."""


class IslandsSetup(Model):
    """How a game began. A seeded one needs its seed."""

    players: int
    """How many play."""
    seed: str | None = None
    """Fixes all chance, so keep it from the players. Left out, `new` draws one."""
    chance: ChanceMode | None = None
    """`seeded`, the default, or `manual`: you apply each outcome."""
    first_seat: int | None = None
    """Who begins. Left out, chance decides."""
    options: IslandsSetupOptions | None = None


class IslandsBotSeat(Model):
    """A seat that a bot plays."""

    seat: int
    bot: Bot | None = None
    """`greedy`, the default, `random`, `easy` or `strong`."""


class IslandsHistoryStep(Model):
    """The start of a game, or one move or resignation. A seat's move has its `action`, as `actions` listed it."""

    ply: int
    """The state's `ply` after it."""
    seat: int | None = None
    """Who acted. Left out for the start, and for chance."""
    events: list[IslandsEvent] = Field([], validate_default=True)
    totals: list[int] = []
    """Points after it, by seat."""
    state: IslandsState | None = None
    action: IslandsAction | None = None


class IslandsHistory(Model):
    """A page of a game's steps. It is safe to forward to the seat that it was asked for."""

    steps: list[IslandsHistoryStep] = Field([], validate_default=True)
    next: int | None = None
    """The `since` of the next page, if there is one."""
    language: str | None = None
    """With words: the language that they are in."""


class IslandsRankedAction(Model):
    """One of a bot's best actions."""

    index: int
    """Its place in `actions`."""
    action: IslandsAction
    worth: float
    """0 for the best, then lower. For `strong`, about the points given away; for `greedy`, only an order."""


class IslandsSuggestion(Model):
    """A bot's choice."""

    action: IslandsAction
    ranked: list[IslandsRankedAction] | None = None
    """If `top` was given: best first, `action` leading."""
    unit: str | None = None
    """What `worth` is counted in, unless it is points or an order. So far `wins`; more may come."""


class IslandsSheetTile(Model):
    """A tile on a real table."""

    row: IslandsRow
    column: int
    """Column 0 touches the character board."""
    symbols: list[IslandsSymbol] | None = None
    """What an island tile shows, with repeats."""
    flipped: bool | None = None
    """True if it lies on its genie side."""


class IslandsSheet(Model):
    """What lies in front of one player at a real table."""

    island: list[IslandsSheetTile] | None = None
    dreams: list[IslandsDream] | None = None
    """The kind of each dream held."""


class SealedSeat(Model):
    """Who sits in a seat of a sealed game. A seat with neither `free` nor `bot` is a person's."""

    seat: int
    name: str | None = None
    """The name that the person joined with, if any."""
    free: bool | None = None
    """True while nobody has taken the seat."""
    bot: Bot | None = None
    """The bot that plays the seat."""


class SealedMatch(Model):
    """What a sealed game has beside its state."""

    id: str
    """Names the game for good. It is no secret, and opens nothing."""
    version: int
    """Rises with each change of the game, from 1. A restore makes it jump."""
    seat: int | None = None
    """The ticket's seat. Left out for a spectator."""
    seats: list[SealedSeat] = Field([], validate_default=True)
    own_seed: bool
    """True if the creator chose the seed, and so may know all chance."""
    restored: bool
    """True for good once the database has lost a change: a move may have been tried twice."""
    seconds_to_move: int | None = None
    """The time for each move, if the game has a clock."""
    seconds_left: int | None = None
    """While the clock runs, the time that the mover has left."""
    forced: bool | None = None
    """True if a person's only legal action is played for them."""


class IslandsSealedRecord(Model):
    """A finished game, as a line for `skerry audit`. With `own_seed`, its `setup` lacks the seed."""

    game: str
    """The id of the game that was played, such as `entdecker`."""
    setup: IslandsSetup
    moves: list[IslandsMove] = Field([], validate_default=True)
    resigned: list[IslandsResignation] = Field([], validate_default=True)


class IslandsSealedTurn(Model):
    """A sealed game as the ticket's seat sees it. Its `events` are all that happened since the ticket that was sent."""

    state: IslandsState
    status: TurnStatus
    """Whether a seat is to move, chance is, or the game is over."""
    to_move: int | None = None
    """The seat to move, if one is."""
    actions: list[IslandsAction] = Field([], validate_default=True)
    """Each can be posted back as it is. A view has them on its own turn only."""
    events: list[IslandsEvent] = Field([], validate_default=True)
    """What a spectator saw happen, in order. They hold no secret."""
    scores: Scores
    reveals: bool | None = None
    """After a move: whether it drew chance or showed a seat a secret. If not, taking it back is fair."""
    language: str | None = None
    """With words: the language that they are in."""
    prompt: str | None = None
    """With words: who is to do what, or who won."""
    labels: list[ActionLabel] | None = None
    """With words: one for each of `actions`, for the mover alone."""
    knows: str | None = None
    """With words: the secrets that the view's seat, or the mover, has seen."""
    ticket: str
    """Keep it, and send it with the next call. Whoever has a seat's ticket has the seat."""
    more: bool
    """True if there are more moves for bots to play, or forced ones. Call `view`."""
    match: SealedMatch
    record: IslandsSealedRecord | None = None


class EntdeckerOpenLot(Model):
    """Some face-up tiles of one pattern."""

    pattern: EntdeckerPattern
    """A tile's edges, in any rotation: `sea` SSSS, `cape` LSSS, `coast` LLSS, `strait` LSLS, `bay` LLLS, `inland` LLLL."""
    count: int


class EntdeckerLot(Model):
    """Some tiles of one pattern and event."""

    pattern: EntdeckerPattern
    """A tile's edges, in any rotation: `sea` SSSS, `cape` LSSS, `coast` LLSS, `strait` LSLS, `bay` LLLS, `inland` LLLL."""
    event: EntdeckerTileEvent | None = None
    """Left out for a plain tile."""
    count: int


class EntdeckerTileSet(Model):
    """The tiles in the stacks at the start, 400 at most. Entries of one kind add up; what is not listed has none."""

    open: list[EntdeckerOpenLot] = Field([], validate_default=True)
    hidden: list[EntdeckerLot] = Field([], validate_default=True)


class EntdeckerSetupOptions(Model):
    """Options for a new game. Each has a default."""

    misfit: EntdeckerMisfit | None = None
    """A tile that does not fit ends the voyage (`ends_turn`), or is just lost, as in the box (`discards_tile`)."""
    first_tile: EntdeckerFirstTile | None = None
    """Whether one tile must be taken before `end_turn`: `optional` or, as in Mayfair's box, `required`."""
    scenario: EntdeckerScenario | None = None
    """The sea tiles and waterfalls on the board at the start."""
    layout: EntdeckerLayout | None = None
    eye_spaces: list[int] | None = None
    """The spaces of a jungle path from which a scout sees the hut's token. By default 2 and 5."""
    tiles: EntdeckerTileSet | None = None


class EntdeckerPreset(Model):
    """Options that go together. `boxed` gives the game as it is sold."""

    name: str
    """Stable. More may come."""
    options: EntdeckerSetupOptions
    title: str | None = None
    """With a language: what it is called in a menu."""


class EntdeckerGame(Model):
    """A game's player counts, options and default tiles."""

    id: str
    """Its id in routes and states."""
    name: str
    """Its name for people."""
    min_players: int
    """The fewest players."""
    max_players: int
    """The most players."""
    about: str | None = None
    """With a language: the game in a sentence."""
    title: str | None = None
    """With a language: what it is called in a menu."""
    options: list[GameOption] = Field([], validate_default=True)
    tiles: EntdeckerTileSet
    presets: list[EntdeckerPreset] | None = None
    languages: list[str] | None = None
    """The tag of each language that the game has."""
    language: str | None = None
    """With words: the language that they are in."""
    help: list[HelpTopic] | None = None
    """With a language: how to play, in five minutes."""


class EntdeckerOptions(Model):
    """The options that still matter after the set-up."""

    misfit: EntdeckerMisfit
    """A tile that does not fit ends the voyage (`ends_turn`), or is just lost, as in the box (`discards_tile`)."""
    first_tile: EntdeckerFirstTile
    """Whether one tile must be taken before `end_turn`: `optional` or, as in Mayfair's box, `required`."""
    eye_spaces: list[int]
    """The spaces of a jungle path from which a scout sees the hut's token. By default 2 and 5."""


class EntdeckerUnit(Model):
    """A unit on a tile."""

    seat: int
    kind: EntdeckerUnitKind
    side: EntdeckerSide
    """A piece of land, by its first land edge from the north, clockwise."""


class EntdeckerLaidTile(Model):
    """A tile on the board."""

    x: int
    """West to east."""
    y: int
    """North to south."""
    edges: EntdeckerEdges
    """The north, east, south and west edge: L for land, S for sea."""
    bonus: Literal[5, 10] | None = None
    """What a waterfall adds to its island."""
    unit: EntdeckerUnit | None = None


class EntdeckerVoyage(Model):
    """The ship, from a `start` until the voyage ends."""

    x: int
    """West to east. The rim is at -1 and 12."""
    y: int
    """North to south. The rim is at -1 and 8."""
    source: EntdeckerSource | None = None
    """Hidden tiles cost 1 gold each, and open ones 4."""
    paid: int
    """The tiles bought and still to take."""
    drawn: bool
    """Whether a tile has been drawn or picked this turn."""
    laid: bool
    """Whether the ship's tile was laid this turn, so that a unit may land on it."""


class EntdeckerHand(Model):
    """The tile just taken. In the phase `reveal` only its back is known."""

    marked: bool
    """Whether the back shows a "?", which means an event."""
    pattern: EntdeckerPattern | None = None
    """A tile's edges, in any rotation: `sea` SSSS, `cape` LSSS, `coast` LLSS, `strait` LSLS, `bay` LLLS, `inland` LLLL."""
    event: EntdeckerTileEvent | None = None
    """Left out for a plain tile."""


class EntdeckerState(Model):
    """A game of Entdecker: a full state, with `secrets`, or one seat's view of it, with `view`."""

    game: Literal["entdecker"] = "entdecker"
    format: int
    """The version of the state's format."""
    ply: int
    """How many actions callers have applied, manual outcomes included. Compare it to detect a stale move."""
    chance: ChanceMode
    """Who plays chance: the service, from the seed, or the caller."""
    options: EntdeckerOptions
    phase: EntdeckerPhase
    """The step that the turn has reached. Chance may have to act first: see `status`."""
    turn: int | None = None
    """Whose turn it is, once the first seat is known. Others move in it to send their scouts."""
    passes: int
    """The passes since the last start."""
    players: list[EntdeckerPlayer]
    """By seat."""
    board: list[EntdeckerLaidTile] = Field([], validate_default=True)
    """In the order laid."""
    voyage: EntdeckerVoyage | None = None
    hand: EntdeckerHand | None = None
    scouts_to_send: list[int] = []
    """The seat of each scout that waits for the jungle, the next first."""
    stacks: list[EntdeckerStack]
    """By number."""
    open: list[EntdeckerOpenLot] = Field([], validate_default=True)
    """The open stacks."""
    hidden: list[EntdeckerLot] = Field([], validate_default=True)
    """What the hidden stacks hold, by kind."""
    discards: list[EntdeckerLot] = Field([], validate_default=True)
    """The tiles that did not fit, by kind."""
    paths: list[EntdeckerPath]
    """By number."""
    secrets: EntdeckerSecrets | None = None
    view: EntdeckerView | None = None
    resigned: list[EntdeckerResignation] | None = None
    """The seats that resigned, in order. A state with no resignation has no such field."""


class EntdeckerRevealAction(Model):
    """Chance turns the drawn tile up."""

    type: Literal["reveal"] = "reveal"
    pattern: EntdeckerPattern
    """A tile's edges, in any rotation: `sea` SSSS, `cape` LSSS, `coast` LLSS, `strait` LSLS, `bay` LLLS, `inland` LLLL."""
    event: EntdeckerTileEvent | None = None
    """Left out for a plain tile."""


class EntdeckerBuyAction(Model):
    """Pay for this turn's tiles."""

    type: Literal["buy"] = "buy"
    source: EntdeckerSource
    """Hidden tiles cost 1 gold each, and open ones 4."""
    count: int


class EntdeckerPickAction(Model):
    """Take a paid tile from the open stacks."""

    type: Literal["pick"] = "pick"
    pattern: EntdeckerPattern
    """A tile's edges, in any rotation: `sea` SSSS, `cape` LSSS, `coast` LLSS, `strait` LSLS, `bay` LLLS, `inland` LLLL."""


class EntdeckerPlaceAction(Model):
    """Lay the tile in hand, and sail onto it."""

    type: Literal["place"] = "place"
    x: int
    """West to east."""
    y: int
    """North to south."""
    edges: EntdeckerEdges
    """The north, east, south and west edge: L for land, S for sea."""


class EntdeckerLandAction(Model):
    """Put a unit on the ship's tile, which ends the voyage. If it takes a scout and the supply has none, `from_tile` or `from_path` names one to take back."""

    type: Literal["land"] = "land"
    unit: EntdeckerUnitKind
    side: EntdeckerSide | None = None
    """Any land edge of the piece to land on. Only a strait needs it."""
    from_tile: EntdeckerCell | None = None
    from_path: EntdeckerPathSpace | None = None


class EntdeckerScoreIslandAction(Model):
    """Choose which of the waiting islands is scored next."""

    type: Literal["score_island"] = "score_island"
    x: int
    """West to east."""
    y: int
    """North to south."""
    side: EntdeckerSide
    """Any land edge of that tile which belongs to the island."""


EntdeckerAction = TypeAliasType(
    "EntdeckerAction",
    Annotated[
        EntdeckerFirstSeatAction
        | EntdeckerRevealAction
        | EntdeckerStockHutAction
        | EntdeckerUncoverAction
        | EntdeckerRollAction
        | EntdeckerRollWheelAction
        | EntdeckerChooseIncomeAction
        | EntdeckerStartAction
        | EntdeckerPassAction
        | EntdeckerBuyAction
        | EntdeckerDrawAction
        | EntdeckerPickAction
        | EntdeckerPlaceAction
        | EntdeckerEndTurnAction
        | EntdeckerLandAction
        | EntdeckerSendScoutAction
        | EntdeckerDeclineAction
        | EntdeckerScoreIslandAction,
        Field(..., discriminator="type"),
    ],
)
"""What a seat, or chance, can do in Entdecker."""
if not TYPE_CHECKING:
    EntdeckerAction = OneOf("EntdeckerAction", (), {"__value__": EntdeckerAction.__value__, "__module__": __name__})


class EntdeckerTilesBoughtEvent(Model):
    """A player paid for tiles."""

    type: Literal["tiles_bought"] = "tiles_bought"
    seat: int
    source: EntdeckerSource
    """Hidden tiles cost 1 gold each, and open ones 4."""
    count: int
    text: str | None = None
    """With words: its line in a log, if it is worth one."""
    heading: bool | None = None
    """With words: true if that line heads those that follow."""
    part: str | None = None
    """With words: the `data-key` of the picture's part that it changed."""


class EntdeckerTileRevealedEvent(Model):
    """The drawn tile was turned up."""

    type: Literal["tile_revealed"] = "tile_revealed"
    seat: int
    pattern: EntdeckerPattern
    """A tile's edges, in any rotation: `sea` SSSS, `cape` LSSS, `coast` LLSS, `strait` LSLS, `bay` LLLS, `inland` LLLL."""
    event: EntdeckerTileEvent | None = None
    """Left out for a plain tile."""
    text: str | None = None
    """With words: its line in a log, if it is worth one."""
    heading: bool | None = None
    """With words: true if that line heads those that follow."""
    part: str | None = None
    """With words: the `data-key` of the picture's part that it changed."""


class EntdeckerTilePickedEvent(Model):
    """A player chose an open tile."""

    type: Literal["tile_picked"] = "tile_picked"
    seat: int
    pattern: EntdeckerPattern
    """A tile's edges, in any rotation: `sea` SSSS, `cape` LSSS, `coast` LLSS, `strait` LSLS, `bay` LLLS, `inland` LLLL."""
    text: str | None = None
    """With words: its line in a log, if it is worth one."""
    heading: bool | None = None
    """With words: true if that line heads those that follow."""
    part: str | None = None
    """With words: the `data-key` of the picture's part that it changed."""


class EntdeckerTileFetchedEvent(Model):
    """A tile was taken from the stock, for `pick` or to fill a cell. Its event, if it has one, never happens."""

    type: Literal["tile_fetched"] = "tile_fetched"
    origin: str
    """Where it came from. So far `open`, `discards`, `hidden`, `spare`; more may come."""
    pattern: EntdeckerPattern
    """A tile's edges, in any rotation: `sea` SSSS, `cape` LSSS, `coast` LLSS, `strait` LSLS, `bay` LLLS, `inland` LLLL."""
    event: EntdeckerTileEvent | None = None
    """Left out for a plain tile."""
    text: str | None = None
    """With words: its line in a log, if it is worth one."""
    heading: bool | None = None
    """With words: true if that line heads those that follow."""
    part: str | None = None
    """With words: the `data-key` of the picture's part that it changed."""


class EntdeckerTileDiscardedEvent(Model):
    """The drawn tile fits nowhere."""

    type: Literal["tile_discarded"] = "tile_discarded"
    pattern: EntdeckerPattern
    """A tile's edges, in any rotation: `sea` SSSS, `cape` LSSS, `coast` LLSS, `strait` LSLS, `bay` LLLS, `inland` LLLL."""
    event: EntdeckerTileEvent | None = None
    """Left out for a plain tile."""
    text: str | None = None
    """With words: its line in a log, if it is worth one."""
    heading: bool | None = None
    """With words: true if that line heads those that follow."""
    part: str | None = None
    """With words: the `data-key` of the picture's part that it changed."""


class EntdeckerTilePlacedEvent(Model):
    """A player laid a tile, and the ship sailed onto it."""

    type: Literal["tile_placed"] = "tile_placed"
    seat: int
    x: int
    """West to east."""
    y: int
    """North to south."""
    edges: EntdeckerEdges
    """The north, east, south and west edge: L for land, S for sea."""
    text: str | None = None
    """With words: its line in a log, if it is worth one."""
    heading: bool | None = None
    """With words: true if that line heads those that follow."""
    part: str | None = None
    """With words: the `data-key` of the picture's part that it changed."""


class EntdeckerEventTriggeredEvent(Model):
    """The event on the tile just laid happens."""

    type: Literal["event_triggered"] = "event_triggered"
    seat: int
    event: EntdeckerTileEvent
    text: str | None = None
    """With words: its line in a log, if it is worth one."""
    heading: bool | None = None
    """With words: true if that line heads those that follow."""
    part: str | None = None
    """With words: the `data-key` of the picture's part that it changed."""


class EntdeckerUnitLandedEvent(Model):
    """A player put a unit on a tile."""

    type: Literal["unit_landed"] = "unit_landed"
    seat: int
    unit: EntdeckerUnitKind
    x: int
    """West to east."""
    y: int
    """North to south."""
    side: EntdeckerSide
    """A piece of land, by its first land edge from the north, clockwise."""
    text: str | None = None
    """With words: its line in a log, if it is worth one."""
    heading: bool | None = None
    """With words: true if that line heads those that follow."""
    part: str | None = None
    """With words: the `data-key` of the picture's part that it changed."""


class EntdeckerCellFilledEvent(Model):
    """An enclosed cell got its tile."""

    type: Literal["cell_filled"] = "cell_filled"
    x: int
    """West to east."""
    y: int
    """North to south."""
    edges: EntdeckerEdges
    """The north, east, south and west edge: L for land, S for sea."""
    text: str | None = None
    """With words: its line in a log, if it is worth one."""
    heading: bool | None = None
    """With words: true if that line heads those that follow."""
    part: str | None = None
    """With words: the `data-key` of the picture's part that it changed."""


class EntdeckerIslandScoredEvent(Model):
    """A finished island was scored."""

    type: Literal["island_scored"] = "island_scored"
    x: int
    """West to east."""
    y: int
    """North to south."""
    side: EntdeckerSide
    """With `x` and `y`, the island's first land edge in reading order."""
    value: int
    """Its tiles, plus its waterfalls' bonuses."""
    cells: list[EntdeckerCell] = Field([], validate_default=True)
    """Its tiles."""
    awards: list[EntdeckerAward] = Field([], validate_default=True)
    text: str | None = None
    """With words: its line in a log, if it is worth one."""
    heading: bool | None = None
    """With words: true if that line heads those that follow."""
    part: str | None = None
    """With words: the `data-key` of the picture's part that it changed."""


class EntdeckerUnitLiftedEvent(Model):
    """A unit left a scored island: a fort or settlement for its supply, a scout for the jungle."""

    type: Literal["unit_lifted"] = "unit_lifted"
    seat: int
    unit: EntdeckerUnitKind
    x: int
    """West to east."""
    y: int
    """North to south."""
    text: str | None = None
    """With words: its line in a log, if it is worth one."""
    heading: bool | None = None
    """With words: true if that line heads those that follow."""
    part: str | None = None
    """With words: the `data-key` of the picture's part that it changed."""


EntdeckerEvent = TypeAliasType(
    "EntdeckerEvent",
    Annotated[
        EntdeckerFirstSeatChosenEvent
        | EntdeckerGameOverEvent
        | EntdeckerTurnStartedEvent
        | EntdeckerIncomeRolledEvent
        | EntdeckerWheelRolledEvent
        | EntdeckerIncomeChosenEvent
        | EntdeckerGoldMovedEvent
        | EntdeckerTurnPassedEvent
        | EntdeckerVoyageStartedEvent
        | EntdeckerTilesBoughtEvent
        | EntdeckerTileDrawnEvent
        | EntdeckerTileRevealedEvent
        | EntdeckerTilePickedEvent
        | EntdeckerTileFetchedEvent
        | EntdeckerTileDiscardedEvent
        | EntdeckerStacksDealtEvent
        | EntdeckerStackUncoveredEvent
        | EntdeckerTilePlacedEvent
        | EntdeckerEventTriggeredEvent
        | EntdeckerNativesDeclinedEvent
        | EntdeckerScoutRecalledEvent
        | EntdeckerUnitLandedEvent
        | EntdeckerVoyageEndedEvent
        | EntdeckerCellFilledEvent
        | EntdeckerIslandScoredEvent
        | EntdeckerUnitLiftedEvent
        | EntdeckerScoutSentEvent
        | EntdeckerHutStockedEvent
        | EntdeckerHutSeenEvent
        | EntdeckerHutOpenedEvent
        | EntdeckerSeatResignedEvent
        | UnknownEvent,
        Field(..., discriminator="type"),
        OR_UNKNOWN,
    ],
)
"""Something that a spectator saw happen in Entdecker. More types may come: ignore those you don't know."""
if not TYPE_CHECKING:
    EntdeckerEvent = OneOf("EntdeckerEvent", (), {"__value__": EntdeckerEvent.__value__, "__module__": __name__})


class EntdeckerViewTurn(Model):
    """A Turn as one seat or a spectator sees it: safe to forward."""

    state: EntdeckerState
    status: TurnStatus
    """Whether a seat is to move, chance is, or the game is over."""
    to_move: int | None = None
    """The seat to move, if one is."""
    actions: list[EntdeckerAction] = Field([], validate_default=True)
    """Each can be posted back as it is. A view has them on its own turn only."""
    events: list[EntdeckerEvent] = Field([], validate_default=True)
    """What a spectator saw happen, in order. They hold no secret."""
    scores: Scores
    reveals: bool | None = None
    """After a move: whether it drew chance or showed a seat a secret. If not, taking it back is fair."""
    language: str | None = None
    """With words: the language that they are in."""
    prompt: str | None = None
    """With words: who is to do what, or who won."""
    labels: list[ActionLabel] | None = None
    """With words: one for each of `actions`, for the mover alone."""
    knows: str | None = None
    """With words: the secrets that the view's seat, or the mover, has seen."""


class EntdeckerMove(Model):
    """An action, and who claims to take it."""

    action: EntdeckerAction
    seat: int | None = None
    """Who claims to act. A backend passes the seat of its signed-in user."""


class EntdeckerTurn(Model):
    """Where a game stands."""

    state: EntdeckerState
    status: TurnStatus
    """Whether a seat is to move, chance is, or the game is over."""
    to_move: int | None = None
    """The seat to move, if one is."""
    actions: list[EntdeckerAction] = Field([], validate_default=True)
    """Each can be posted back as it is. A view has them on its own turn only."""
    events: list[EntdeckerEvent] = Field([], validate_default=True)
    """What a spectator saw happen, in order. They hold no secret."""
    scores: Scores
    reveals: bool | None = None
    """After a move: whether it drew chance or showed a seat a secret. If not, taking it back is fair."""
    language: str | None = None
    """With words: the language that they are in."""
    prompt: str | None = None
    """With words: who is to do what, or who won."""
    labels: list[ActionLabel] | None = None
    """With words: one for each of `actions`, for the mover alone."""
    knows: str | None = None
    """With words: the secrets that the view's seat, or the mover, has seen."""
    probabilities: list[float] | None = None
    """At `chance`, the odds of each of `actions`."""
    views: list[EntdeckerViewTurn] | None = None
    """If asked for: each seat's view, then a spectator's."""
    weights: list[int] | None = None
    """At `chance`, those odds as the whole numbers that a seed uses."""
    moves: list[EntdeckerMove] | None = None
    """From `advance`, and from `replay` with `forced`: all that it played, in order."""
    more: bool | None = None
    """From `advance`: true if the bots have more to play. Call it again."""


class EntdeckerSetup(Model):
    """How a game began. A seeded one needs its seed."""

    players: int
    """How many play."""
    seed: str | None = None
    """Fixes all chance, so keep it from the players. Left out, `new` draws one."""
    chance: ChanceMode | None = None
    """`seeded`, the default, or `manual`: you apply each outcome."""
    first_seat: int | None = None
    """Who begins. Left out, chance decides."""
    options: EntdeckerSetupOptions | None = None


class EntdeckerBotSeat(Model):
    """A seat that a bot plays."""

    seat: int
    bot: Bot | None = None
    """`greedy`, the default, `random`, `easy` or `strong`."""


class EntdeckerHistoryStep(Model):
    """The start of a game, or one move or resignation. A seat's move has its `action`, as `actions` listed it."""

    ply: int
    """The state's `ply` after it."""
    seat: int | None = None
    """Who acted. Left out for the start, and for chance."""
    events: list[EntdeckerEvent] = Field([], validate_default=True)
    totals: list[int] = []
    """Points after it, by seat."""
    state: EntdeckerState | None = None
    action: EntdeckerAction | None = None


class EntdeckerHistory(Model):
    """A page of a game's steps. It is safe to forward to the seat that it was asked for."""

    steps: list[EntdeckerHistoryStep] = Field([], validate_default=True)
    next: int | None = None
    """The `since` of the next page, if there is one."""
    language: str | None = None
    """With words: the language that they are in."""


class EntdeckerRankedAction(Model):
    """One of a bot's best actions."""

    index: int
    """Its place in `actions`."""
    action: EntdeckerAction
    worth: float
    """0 for the best, then lower. For `strong`, about the points given away; for `greedy`, only an order."""


class EntdeckerSuggestion(Model):
    """A bot's choice."""

    action: EntdeckerAction
    ranked: list[EntdeckerRankedAction] | None = None
    """If `top` was given: best first, `action` leading."""
    unit: str | None = None
    """What `worth` is counted in, unless it is points or an order. So far `wins`; more may come."""


class EntdeckerSealedRecord(Model):
    """A finished game, as a line for `skerry audit`. With `own_seed`, its `setup` lacks the seed."""

    game: str
    """The id of the game that was played, such as `entdecker`."""
    setup: EntdeckerSetup
    moves: list[EntdeckerMove] = Field([], validate_default=True)
    resigned: list[EntdeckerResignation] = Field([], validate_default=True)


class EntdeckerSealedTurn(Model):
    """A sealed game as the ticket's seat sees it. Its `events` are all that happened since the ticket that was sent."""

    state: EntdeckerState
    status: TurnStatus
    """Whether a seat is to move, chance is, or the game is over."""
    to_move: int | None = None
    """The seat to move, if one is."""
    actions: list[EntdeckerAction] = Field([], validate_default=True)
    """Each can be posted back as it is. A view has them on its own turn only."""
    events: list[EntdeckerEvent] = Field([], validate_default=True)
    """What a spectator saw happen, in order. They hold no secret."""
    scores: Scores
    reveals: bool | None = None
    """After a move: whether it drew chance or showed a seat a secret. If not, taking it back is fair."""
    language: str | None = None
    """With words: the language that they are in."""
    prompt: str | None = None
    """With words: who is to do what, or who won."""
    labels: list[ActionLabel] | None = None
    """With words: one for each of `actions`, for the mover alone."""
    knows: str | None = None
    """With words: the secrets that the view's seat, or the mover, has seen."""
    ticket: str
    """Keep it, and send it with the next call. Whoever has a seat's ticket has the seat."""
    more: bool
    """True if there are more moves for bots to play, or forced ones. Call `view`."""
    match: SealedMatch
    record: EntdeckerSealedRecord | None = None


class AnySealedTurn(Model):
    """A sealed game as the ticket's seat sees it. Its `events` are all that happened since the ticket that was sent."""

    state: AnyState
    status: TurnStatus
    """Whether a seat is to move, chance is, or the game is over."""
    to_move: int | None = None
    """The seat to move, if one is."""
    actions: list[AnyAction] = Field([], validate_default=True)
    """Each can be posted back as it is. A view has them on its own turn only."""
    events: list[AnyEvent] = Field([], validate_default=True)
    """What a spectator saw happen, in order. They hold no secret."""
    scores: Scores
    reveals: bool | None = None
    """After a move: whether it drew chance or showed a seat a secret. If not, taking it back is fair."""
    language: str | None = None
    """With words: the language that they are in."""
    prompt: str | None = None
    """With words: who is to do what, or who won."""
    labels: list[ActionLabel] | None = None
    """With words: one for each of `actions`, for the mover alone."""
    knows: str | None = None
    """With words: the secrets that the view's seat, or the mover, has seen."""
    ticket: str
    """Keep it, and send it with the next call. Whoever has a seat's ticket has the seat."""
    more: bool
    """True if there are more moves for bots to play, or forced ones. Call `view`."""
    match: SealedMatch
    record: AnySealedRecord | None = None


__all__ = [
    "ActionLabel",
    "AnyAction",
    "AnyBotSeat",
    "AnyClaimedResult",
    "AnyEvent",
    "AnyGame",
    "AnyHistory",
    "AnyHistoryStep",
    "AnyMove",
    "AnyPreset",
    "AnyRankedAction",
    "AnyResignation",
    "AnySealedRecord",
    "AnySealedTurn",
    "AnySetup",
    "AnySetupOptions",
    "AnyState",
    "AnySuggestion",
    "AnyTurn",
    "AnyView",
    "AnyViewTurn",
    "Bot",
    "CacheHealth",
    "ChanceMode",
    "EntdeckerAction",
    "EntdeckerAward",
    "EntdeckerBotSeat",
    "EntdeckerBuyAction",
    "EntdeckerCell",
    "EntdeckerCellFilledEvent",
    "EntdeckerChooseIncomeAction",
    "EntdeckerClaimedResult",
    "EntdeckerDeclineAction",
    "EntdeckerDrawAction",
    "EntdeckerEdges",
    "EntdeckerEndTurnAction",
    "EntdeckerEvent",
    "EntdeckerEventTriggeredEvent",
    "EntdeckerFirstSeatAction",
    "EntdeckerFirstSeatChosenEvent",
    "EntdeckerFirstTile",
    "EntdeckerGame",
    "EntdeckerGameOverEvent",
    "EntdeckerGoldMovedEvent",
    "EntdeckerHand",
    "EntdeckerHistory",
    "EntdeckerHistoryStep",
    "EntdeckerHut",
    "EntdeckerHutOpenedEvent",
    "EntdeckerHutSeenEvent",
    "EntdeckerHutStockedEvent",
    "EntdeckerIncomeChosenEvent",
    "EntdeckerIncomeRolledEvent",
    "EntdeckerIslandScoredEvent",
    "EntdeckerLaidTile",
    "EntdeckerLandAction",
    "EntdeckerLayout",
    "EntdeckerLot",
    "EntdeckerMisfit",
    "EntdeckerMove",
    "EntdeckerNativesDeclinedEvent",
    "EntdeckerOpenLot",
    "EntdeckerOptions",
    "EntdeckerPassAction",
    "EntdeckerPath",
    "EntdeckerPathSpace",
    "EntdeckerPattern",
    "EntdeckerPhase",
    "EntdeckerPickAction",
    "EntdeckerPlaceAction",
    "EntdeckerPlayer",
    "EntdeckerPreset",
    "EntdeckerRankedAction",
    "EntdeckerResignation",
    "EntdeckerRevealAction",
    "EntdeckerRollAction",
    "EntdeckerRollWheelAction",
    "EntdeckerScenario",
    "EntdeckerScoreIslandAction",
    "EntdeckerScout",
    "EntdeckerScoutRecalledEvent",
    "EntdeckerScoutSentEvent",
    "EntdeckerSealedRecord",
    "EntdeckerSealedTurn",
    "EntdeckerSeatResignedEvent",
    "EntdeckerSecrets",
    "EntdeckerSendScoutAction",
    "EntdeckerSetup",
    "EntdeckerSetupOptions",
    "EntdeckerSide",
    "EntdeckerSource",
    "EntdeckerStack",
    "EntdeckerStackUncoveredEvent",
    "EntdeckerStacksDealtEvent",
    "EntdeckerStartAction",
    "EntdeckerState",
    "EntdeckerStockHutAction",
    "EntdeckerSuggestion",
    "EntdeckerSupply",
    "EntdeckerTileDiscardedEvent",
    "EntdeckerTileDrawnEvent",
    "EntdeckerTileEvent",
    "EntdeckerTileFetchedEvent",
    "EntdeckerTilePickedEvent",
    "EntdeckerTilePlacedEvent",
    "EntdeckerTileRevealedEvent",
    "EntdeckerTileSet",
    "EntdeckerTilesBoughtEvent",
    "EntdeckerTurn",
    "EntdeckerTurnPassedEvent",
    "EntdeckerTurnStartedEvent",
    "EntdeckerUncoverAction",
    "EntdeckerUnit",
    "EntdeckerUnitKind",
    "EntdeckerUnitLandedEvent",
    "EntdeckerUnitLiftedEvent",
    "EntdeckerView",
    "EntdeckerViewTurn",
    "EntdeckerVoyage",
    "EntdeckerVoyageEndedEvent",
    "EntdeckerVoyageStartedEvent",
    "EntdeckerWaterfall",
    "EntdeckerWheelRolledEvent",
    "Fault",
    "GameList",
    "GameOption",
    "GameSummary",
    "Health",
    "HelpTopic",
    "IslandsAction",
    "IslandsBotSeat",
    "IslandsChoosePileAction",
    "IslandsClaimedResult",
    "IslandsDealAction",
    "IslandsDream",
    "IslandsEvent",
    "IslandsFirstSeatAction",
    "IslandsFirstSeatChosenEvent",
    "IslandsGame",
    "IslandsGameOverEvent",
    "IslandsHideAction",
    "IslandsHistory",
    "IslandsHistoryStep",
    "IslandsKnownSlot",
    "IslandsLaidTile",
    "IslandsMove",
    "IslandsNominateAction",
    "IslandsOptions",
    "IslandsPairs",
    "IslandsPhase",
    "IslandsPile",
    "IslandsPileChosenEvent",
    "IslandsPlaceAction",
    "IslandsPlayer",
    "IslandsPreset",
    "IslandsRankedAction",
    "IslandsResignation",
    "IslandsRoundStartedEvent",
    "IslandsRow",
    "IslandsSealedRecord",
    "IslandsSealedTurn",
    "IslandsSeatNominatedEvent",
    "IslandsSeatResignedEvent",
    "IslandsSecrets",
    "IslandsSetup",
    "IslandsSetupOptions",
    "IslandsSheet",
    "IslandsSheetTile",
    "IslandsSlot",
    "IslandsState",
    "IslandsSuggestion",
    "IslandsSymbol",
    "IslandsTakeAction",
    "IslandsTile",
    "IslandsTileDealtEvent",
    "IslandsTileDiscardedEvent",
    "IslandsTileHiddenEvent",
    "IslandsTilePlacedEvent",
    "IslandsTileShownEvent",
    "IslandsTileTakenEvent",
    "IslandsTilesFlippedEvent",
    "IslandsTurn",
    "IslandsView",
    "IslandsViewTurn",
    "PictureFormat",
    "Problem",
    "Refusal",
    "ScoreLine",
    "Scores",
    "SealedMatch",
    "SealedSeat",
    "SealedVersion",
    "StoreHealth",
    "TurnStatus",
    "Verdict",
]
