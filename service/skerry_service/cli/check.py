"""`skerry check`: play a game at random, and name the first invariant that it breaks."""

import json
import os
import signal
import subprocess
import sys
import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from typing import Any

from skerry import GAMES, kit
from skerry.kit.errors import Misuse
from skerry_service.cli.invariants import Broken, Trial, digest
from skerry_service.plugins import AnyReferee, classes_in, served
from skerry_service.settings import BadSetting

SECONDS_FOR_A_MOVE = 10  # of CPU, with all its checks
_HASH_SEEDS = ("1", "2", "3", "4")  # with one alone, a set of two would keep its order half the time
_GAMES_ELSEWHERE = 40  # that each other process replays


def check(game: str, games: int, seconds: int) -> int:
    """Check each game that `game` names, print what was found, and return the exit status."""
    try:
        referees = _referees(game)
    except (BadSetting, kit.GameError) as error:
        print(error)
        return 1
    passed = [_check(game, referee, games, seconds / len(referees)) for referee in referees]
    return 0 if all(passed) else 1


def _referees(game: str) -> list[AnyReferee]:
    """Return the referee of a served game's id, or those of a file or a module."""
    if game in GAMES:
        return [GAMES[game]]
    if all(part.isalnum() for part in game.split("-")):
        known = served(os.environ.get("SKERRY_GAMES")).games
        if game in known:
            return [known[game]]
        if not game.isidentifier():
            raise BadSetting(f"{game}: No game has this id. Give one of {', '.join(known)}, a file or a module.")
    return [kit.referee(one) for one in classes_in(game)]


def _check(source: str, referee: AnyReferee, games: int, seconds: float) -> bool:
    id, trials, deadline = referee.rules.id, list[Trial](), time.monotonic() + seconds
    while not trials or (len(trials) < games and time.monotonic() < deadline):
        trials.append(trial := Trial(referee, len(trials)))
        try:
            with _watchdog() as rewind:
                for _ in trial.play():
                    rewind()
                    if len(trial.moves) % 100 == 0:
                        _progress(f"{id}: game {len(trials):,}, move {len(trial.moves):,}")
        except Exception as error:
            return _fail(id, trial, _explained(id, error))
    _progress(f"{id}: replaying in other processes")
    if unrepeatable := _first_unrepeatable(source, id, trials):
        remedy = "Sort a set before you use its order, and do not use `hash` or `id`."
        return _fail(id, unrepeatable, f"{id}: A rule is not deterministic: another process played otherwise. {remedy}")
    _progress("")
    print(f"{id}: no fault found in {len(trials):,} games, of {sum(len(one.moves) for one in trials):,} moves in all.")
    return True


def _explained(id: str, error: Exception) -> str:
    """Return a line that names the fault, and for a crash the traceback of the game's own code."""
    if isinstance(error, Broken):
        return f"{id}: {error}"
    crash = error.__cause__ if isinstance(error, kit.GameError) else error
    if crash is None or isinstance(crash, Misuse):
        return str(error)
    details = traceback.TracebackException.from_exception(crash)
    if isinstance(error, kit.GameError):
        details.stack[:] = [frame for frame in details.stack if f"skerry{os.sep}kit{os.sep}" not in frame.filename]
    return f"{id}: The game crashed.\n" + "".join(details.format(chain=False)).rstrip()


def _fail(id: str, trial: Trial, fault: str) -> bool:
    _progress("")
    print(fault)
    leads = "A bot met it as it searched on from this game" if trial.is_searching else "This game leads to it"
    print(f"{leads}, in {len(trial.moves):,} moves. `replay` and `skerry audit` take it:")
    print(json.dumps({"game": id, "setup": trial.setup, "moves": trial.moves}))
    return False


def _progress(text: str) -> None:
    """Replace the current line of a terminal. Anything else gets no progress."""
    if sys.stderr.isatty():
        print(f"\r\033[K{text}", end="", file=sys.stderr, flush=True)


@contextmanager
def _watchdog() -> Iterator[Any]:
    """Interrupt a move that never returns, where the system has such timers. Yield the function that rewinds it."""

    def interrupt(*_: object) -> None:
        raise Misuse(
            f"The game does not end: one move has taken {SECONDS_FOR_A_MOVE} seconds. Look for an endless loop."
        )

    if not hasattr(signal, "setitimer"):
        yield lambda: None
        return
    signal.signal(signal.SIGVTALRM, interrupt)
    try:
        signal.setitimer(signal.ITIMER_VIRTUAL, SECONDS_FOR_A_MOVE)
        yield lambda: signal.setitimer(signal.ITIMER_VIRTUAL, SECONDS_FOR_A_MOVE)
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)


def _first_unrepeatable(source: str, id: str, trials: list[Trial]) -> Trial | None:
    """Replay games in processes whose sets have other orders. Return one that differs, cut off after that move."""
    for index, hash_seed in enumerate(_HASH_SEEDS):
        some = trials[index % len(trials) :: len(_HASH_SEEDS)][:_GAMES_ELSEWHERE]
        done = subprocess.run(
            [sys.executable, "-P", "-m", __name__, source, id],
            input=json.dumps([[trial.setup, trial.moves] for trial in some]),
            env=os.environ | {"PYTHONHASHSEED": hash_seed},
            stdout=subprocess.PIPE,
            text=True,
            check=True,
        )
        for trial, theirs in zip(some, json.loads(done.stdout), strict=True):
            if theirs != trial.digests:
                same = next(ply for ply, ours in enumerate(trial.digests) if [ours] != theirs[ply : ply + 1])
                del trial.moves[same:]
                return trial
    return None


def _replay(source: str, id: str) -> list[list[int]]:
    """Return the digests of the games on standard input, each up to its end or its first error."""
    [referee] = [one for one in _referees(source) if one.rules.id == id]
    games: list[list[int]] = []
    for setup, moves in json.load(sys.stdin):
        games.append(digests := [])
        with suppress(Exception):
            digests.append(digest(referee, turn := referee.new(**setup)))
            for move in moves:
                turn = referee.apply(turn.state, referee.load_action(move["action"]))
                digests.append(digest(referee, turn))
    return games


if __name__ == "__main__":
    with open(os.devnull, "w") as nowhere, redirect_stdout(nowhere):  # a game's own `print` would spoil the answer
        replayed = _replay(*sys.argv[1:])
    json.dump(replayed, sys.stdout)
