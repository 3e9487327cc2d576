"""The three example games, for any test: `serving(SKERRY_GAMES=LISTED)`, or `in_process(Settings(games=LISTED))`."""

from skerry import GAMES
from skerry_service.plugins import served
from tests.support.processes import ROOT

FILES = {
    name: ROOT / "examples" / name / f"{name.replace('-', '_')}.py" for name in ("tic-tac-toe", "pig", "liars-dice")
}
LISTED = ",".join(map(str, FILES.values()))
EXAMPLES = {id: referee for id, referee in served(LISTED).games.items() if id not in GAMES}
