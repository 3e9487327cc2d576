"""Fixtures for every test. In CI, a skipped test is a failed one."""

import os

import pytest
from hypothesis import HealthCheck, settings

from tests.support.api import in_process
from tests.support.processes import serving

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, suppress_health_check=HealthCheck)
settings.register_profile("long", settings.get_profile("seeded"), derandomize=False, max_examples=100_000)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out the tests marked e2e or thorough")
    parser.addoption("--all", action="store_true", help="also run the tests marked slow, as CI does")


def pytest_collection_modifyitems(config, items):
    """Leave tests out by their markers. One that uses the shared server is end to end, marked or not."""
    left_out = set() if config.option.all else {"slow", "e2e", "thorough"} if config.option.quick else {"slow"}
    kept, dropped = [], []
    for item in items:
        markers = {marker.name for marker in item.iter_markers()} | (
            {"e2e"} if "server" in item.fixturenames else set()
        )
        (dropped if markers & left_out else kept).append(item)
    config.hook.pytest_deselected(items=dropped)
    items[:] = kept


@pytest.fixture(scope="session")
def api():
    """The whole service, called in this process."""
    return in_process()


@pytest.fixture(scope="session")
def server():
    """`skerry serve` with its default settings."""
    with serving() as running:
        yield running


def _fail_skip_in_ci(report):
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"No test may be skipped in CI: {report.longrepr}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _fail_skip_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _fail_skip_in_ci((yield))
