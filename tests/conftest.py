"""Fixtures for every test. In CI, a skipped test is a failed one."""

import os

import pytest
from hypothesis import HealthCheck, settings

from tests.support.api import in_process
from tests.support.processes import serving

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, suppress_health_check=HealthCheck)
settings.register_profile("long", settings.get_profile("seeded"), derandomize=False, max_examples=100_000)
settings.load_profile("seeded")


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
