from tests.released.test_release_1_2 import old_server  # noqa: F401
from tests.table.fixtures import *  # noqa: F403
