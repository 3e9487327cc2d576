"""Entdecker on the wire."""

from skerry.games import ENTDECKER, entdecker
from skerry.games.entdecker.refusals import Code
from skerry.games.entdecker.setup import DEFAULT_SCENARIO
from skerry.games.entdecker.state import Options
from skerry.games.entdecker.tiles import DEFAULT_TILES
from skerry_schemas.contract import Contract
from skerry_schemas.fields import Block
from skerry_schemas.games.entdecker import actions, events, options, state

CONTRACT = Contract(
    referee=ENTDECKER,
    prefix="Entdecker",
    state=state.EntdeckerState,
    action=actions.ACTION,
    action_type=entdecker.Action,
    event=events.EVENT,
    refusals=Code,
    options=options.EntdeckerSetupOptions,
    default_words={"misfit": Options().misfit, "first_tile": Options().first_tile, "scenario": DEFAULT_SCENARIO},
    tiles=Block(options.EntdeckerTileSet),
    default_tiles=DEFAULT_TILES,
)
