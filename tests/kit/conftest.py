import pytest

from skerry_service.settings import Settings
from tests.kit.playing import WITH_SAMPLER
from tests.support.api import in_process


@pytest.fixture(scope="session")
def kit_api(tmp_path_factory):
    """The service with the examples and the sampler, and with sealed games."""
    store = tmp_path_factory.mktemp("kit") / "games.sqlite3"
    return in_process(Settings.read({"SKERRY_GAMES": WITH_SAMPLER, "SKERRY_STORE_FILE": str(store)}))
