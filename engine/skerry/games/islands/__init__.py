"""1001 Islands, by Antoine Bauza and Bruno Cathala. docs/1001-islands.md has the rules as refereed here."""

from typing import Annotated, get_args

from skerry.games.islands import defects, play, scoring, setup, tiles, types, views
from skerry.games.islands.actions import Action
from skerry.games.islands.bots import BOTS
from skerry.games.islands.drawing import DRAWING
from skerry.games.islands.events import AnyEvent
from skerry.games.islands.refusals import Code
from skerry.games.islands.score_pad import SCORE_PAD
from skerry.games.islands.state import State
from skerry.games.islands.words import NAME, WORDING
from skerry.rules import Rules
from skerry.types import doc

RULES: Rules[State, Action, setup.SetupOptions] = Rules(
    id=types.ID,
    name=NAME,
    schema_prefix="Islands",
    seats=types.SEATS,
    format=types.FORMAT,
    state=State,
    options=setup.SetupOptions,
    action=Action,
    event=AnyEvent,
    refusals=Code,
    defect_names=get_args(defects.Defect),
    tiles=Annotated[
        tiles.Tiles, doc("Skerry's own tile set, in the form of the option `tiles`. A state names tiles by `id`.")
    ],
    default_tiles=tiles.DEFAULT_TILES,
    presets={"boxed": setup.SetupOptions(pairs="roc_and_egg")},
    set_up=setup.set_up,
    mover=play.mover,
    actions=play.actions,
    outcomes=play.outcomes,
    action_types=play.action_types,
    check=play.check,
    play=play.play,
    score=scoring.score,
    view=views.view,
    shows_a_secret=play.shows_a_secret,
    defects=defects.CHECKS,
    sample=views.sample,
    bots=BOTS,
    drawing=DRAWING,
    wording=WORDING,
    score_pad=SCORE_PAD,
)
