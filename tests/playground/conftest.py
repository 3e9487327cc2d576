import pytest

from tests.kit.examples import LISTED
from tests.released.test_release_1_2 import old_server  # noqa: F401
from tests.support.processes import serving
from tests.table.fixtures import *  # noqa: F403


@pytest.fixture(scope="session")
def sealing():
    """A server with sealed games and the example games."""
    with serving(SKERRY_STORE_FILE="games.sqlite3", SKERRY_GAMES=LISTED) as running:
        yield running
