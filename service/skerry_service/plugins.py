"""Finding the games to serve: Skerry's own, those that installed packages declare, and those in SKERRY_GAMES."""

import hashlib
import os
import sys
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from importlib.metadata import entry_points
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from traceback import extract_tb
from types import ModuleType
from typing import Any, NamedTuple

from skerry import GAMES, Referee, kit
from skerry_schemas.derived import prefix_of
from skerry_service.settings import BadSetting

ENTRY_POINTS = "skerry.games"

AnyReferee = Referee[Any, Any, Any]
GameClass = type[kit.Game[Any]]


class Served(NamedTuple):
    games: dict[str, AnyReferee]
    """Each game's referee by its id, with Skerry's own games first."""

    code_hash: bytes
    """A hash of the other games' code, so that a cache never serves the answers of other rules."""


OWN_GAMES = Served(GAMES, b"")


@cache
def served(listed: str | None) -> Served:
    """Return the games to serve, given the text of SKERRY_GAMES. Raise BadSetting if one cannot be served."""
    sources = sorted(entry.value for entry in entry_points(group=ENTRY_POINTS))
    sources += [source.strip() for source in (listed or "").split(",") if source.strip()]
    before = set(sys.modules)
    classes = list(dict.fromkeys(game for source in sources for game in classes_in(source)))
    modules = (sys.modules.keys() - before) | {base.__module__ for game in classes for base in game.__mro__}
    games, owners = dict(GAMES), {prefix_of(referee.rules).lower(): id for id, referee in GAMES.items()}
    for game in classes:
        referee = referee_of(game)
        id, place = referee.rules.id, f"{game.__name__} in {sys.modules[game.__module__].__file__}"
        if (owner := owners.setdefault(prefix_of(referee.rules).lower(), place)) is not place:
            remedy = 'Remove one, or add `id="another-id"` to its class line.'
            raise BadSetting(f"{id}: Two games have this id, or nearly: {owner}, and {place}. {remedy}")
        games[id] = referee
    return Served(games, _hash_of(modules)) if classes else OWN_GAMES


def referee_of(game: GameClass) -> AnyReferee:
    """Return a game's referee, once its first move has worked. The routes' examples are made of that move."""
    try:
        referee = kit.referee(game)
        players = referee.rules.seats[0]
        for first_seat in (None, 0):
            turn = referee.new(players, seed="example", first_seat=first_seat, language="en")
            if not turn.actions:
                raise kit.GameError(f"{referee.rules.id}: The game is over at its start. List a move in `actions`.")
            referee.render(turn.state, turn.to_move)
            referee.apply(turn.state, turn.actions[0], language="en")
    except kit.GameError as error:
        raise BadSetting(str(error)) from error
    return referee


def classes_in(source: str) -> list[GameClass]:
    """Return the games of a file or a module, or with `:Class` after it that one. Raise BadSetting for none."""
    where, colon, name = source.rpartition(":")
    if not (colon and name.strip().isidentifier()):
        where, name = source, ""
    module = _imported(where.strip())
    if name:
        found = [getattr(module, name.strip(), None)]
    else:
        found = [one for one in vars(module).values() if _is_within(getattr(one, "__module__", None), module)]
    games = [one for one in found if isinstance(one, type) and issubclass(one, kit.Game)]
    is_base = {base for game in games for base in game.__mro__[1:] if getattr(base, "__abstractmethods__", None)}
    if not games:
        raise BadSetting(f"{source}: It has no such game. Define a class there that extends `kit.Game[...]`.")
    return [game for game in games if game not in is_base]


def _is_within(name: object, module: ModuleType) -> bool:
    return isinstance(name, str) and f"{name}.".startswith(f"{module.__name__}.")


def _imported(source: str) -> ModuleType:
    is_file = source.endswith(".py") or not all(part.isidentifier() for part in source.split("."))
    path = Path(source).expanduser().resolve()
    if is_file and not (path.is_file() and path.suffix == ".py"):
        raise BadSetting(
            f"{source}: There is no Python file {path}. Name a file or a module, with commas between them."
        )
    try:
        if is_file:
            return _run_file(path)
        if os.getcwd() not in sys.path:
            sys.path.append(os.getcwd())
        return import_module(source)
    except (Exception, SystemExit) as error:
        lines = [
            f" in {frame.filename}, line {frame.lineno}"
            for frame in extract_tb(error.__traceback__)
            if frame.name == "<module>"
        ]
        cause = " ".join(f"{type(error).__name__}{''.join(lines[-1:])}: {error}".split())
        raise BadSetting(f"{source}: It cannot be imported: {cause}. Mend that, or do not serve it.") from error


@cache
def _run_file(path: Path) -> ModuleType:
    """Import a file under a name of its own, so that one called `random.py` or `chess.py` hides no other module."""
    name = "skerry_game_" + hashlib.sha256(bytes(path)).hexdigest()[:12]
    spec = spec_from_file_location(name, path)
    assert spec and spec.loader
    module = sys.modules[name] = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _hash_of(modules: set[str]) -> bytes:
    """Hash the contents of these modules' files. Their paths are left out, so that all replicas agree."""
    paths = {path for name in modules for path in _files_of(name)}
    return hashlib.sha256(b"".join(sorted(hashlib.sha256(path.read_bytes()).digest() for path in paths))).digest()


def _files_of(name: str) -> Iterator[Path]:
    """Yield a module's file, and for a top-level package all the files in its folder, since its data counts too."""
    module = sys.modules[name]
    if (file := getattr(module, "__file__", None)) and Path(file).is_file():
        yield Path(file)
        if "." not in name and hasattr(module, "__path__"):
            paths = Path(file).parent.rglob("*")
            yield from (path for path in paths if path.is_file() and "__pycache__" not in path.parts)
