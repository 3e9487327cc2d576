"""Entdecker, by Klaus Teuber. docs/entdecker.md has the rules as refereed here."""

from typing import get_args

from skerry.games.entdecker import defects, jungle, play, scoring, setup, tiles, types, views
from skerry.games.entdecker.actions import Action
from skerry.games.entdecker.bots import BOTS
from skerry.games.entdecker.drawing import DRAWING
from skerry.games.entdecker.events import AnyEvent
from skerry.games.entdecker.refusals import Code
from skerry.games.entdecker.state import State
from skerry.games.entdecker.words import NAME, WORDING
from skerry.rules import Rules

RULES: Rules[State, Action, setup.SetupOptions] = Rules(
    id=types.ID,
    name=NAME,
    schema_prefix="Entdecker",
    seats=types.SEATS,
    format=types.FORMAT,
    state=State,
    options=setup.SetupOptions,
    action=Action,
    event=AnyEvent,
    refusals=Code,
    defect_names=get_args(defects.Defect),
    tiles=tiles.TileSet,
    default_tiles=tiles.DEFAULT_TILES,
    presets={"boxed": setup.SetupOptions(misfit="discards_tile", first_tile="required")},
    set_up=setup.set_up,
    mover=play.mover,
    actions=play.actions,
    outcomes=play.outcomes,
    action_types=play.action_types,
    check=play.check,
    play=play.play,
    score=scoring.score,
    view=views.view,
    shows_a_secret=jungle.shows_a_secret,
    defects=defects.CHECKS,
    sample=views.sample,
    bots=BOTS,
    drawing=DRAWING,
    wording=WORDING,
)
