"""1001 Islands on the wire."""

from skerry.games import ISLANDS, islands
from skerry.games.islands.refusals import Code
from skerry.games.islands.state import Options
from skerry.games.islands.tiles import DEFAULT_TILES
from skerry_schemas.contract import Contract
from skerry_schemas.games.islands import actions, events, options, score_sheet, state

CONTRACT = Contract(
    referee=ISLANDS,
    prefix="Islands",
    state=state.IslandsState,
    action=actions.ACTION,
    action_type=islands.Action,
    event=events.EVENT,
    refusals=Code,
    options=options.IslandsSetupOptions,
    default_words={"pairs": Options().pairs},
    tiles=options.tiles("Skerry's own tile set, in the form of the option `tiles`. A state names tiles by `id`."),
    default_tiles=DEFAULT_TILES,
    own_operations=(score_sheet.OPERATION,),
)
