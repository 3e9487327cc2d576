"""The installed clients, and a server for them."""

import fcntl
import os
import pickle
from functools import partial

import pytest

from skerry_service.settings import Settings
from tests.clients import installing
from tests.clients.installing import KEY, LANGUAGES
from tests.kit.examples import LISTED
from tests.support.api import in_process
from tests.support.processes import serving


@pytest.fixture(scope="session")
def installed(tmp_path_factory):
    """Gives a language's client, with its driver.

    An install takes long, so each is made once for all of xdist's workers, in the folder that they share.
    """
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own

    def install(language):
        root = shared / f"installed-{language}"
        root.mkdir(exist_ok=True)
        with open(root / "lock", "w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not (made := root / "app.pickle").exists():
                folder = tmp_path_factory.mktemp(language)
                made.write_bytes(pickle.dumps(getattr(installing, language)(folder)))
        return pickle.loads(made.read_bytes())

    return install


@pytest.fixture(params=LANGUAGES)
def app(request, installed):
    return installed(request.param)


@pytest.fixture(params=[*LANGUAGES, "python, async"])
def drive(request, installed):
    """Runs a task that Python's driver can do with either of its clients."""
    language, _, is_async = request.param.partition(", ")
    return partial(installed(language).drive, **({"ASYNC": 1} if is_async else {}))


@pytest.fixture(scope="session")
def locked():
    with serving(SKERRY_API_KEYS=KEY, SKERRY_STORE_FILE="games.sqlite3", SKERRY_GAMES=LISTED) as server:
        yield server


@pytest.fixture(scope="session")
def open_api():
    """The games that `locked` serves, in this process and with no key."""
    return in_process(Settings(games=LISTED))
