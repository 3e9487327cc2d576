"""These tests pin released behaviour: from 2.0 on, each release's tickets and databases open, and games go on."""

import time

import pytest

from tests.released.opening import assert_all_open
from tests.released.pin import RELEASES, read_lines, write_lines
from tests.released.sealed import FILE, sealed_games
from tests.sealed.databases import KINDS, new_database
from tests.sealed.players import Player

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module", params=[*sorted(path.parent.name for path in RELEASES.glob(f"*/{FILE}")), "next"])
def pinned(request, tmp_path_factory):
    """The lines of a release, by database. Those of the next release are pinned now, in a temporary folder."""
    path = RELEASES / request.param / FILE
    if request.param == "next":
        write_lines(path := tmp_path_factory.mktemp("next") / FILE, sealed_games())
    return {line["database"]: line for line in read_lines(path)}


@pytest.fixture(params=KINDS)
def opened(request, pinned, monkeypatch):
    """The release's database and its players, on today's service, with the clock at the time of the pin."""
    line = pinned[request.param]
    monkeypatch.setattr(time, "time", lambda: line["time"])
    with new_database(request.param) as database:
        database.load(line["dump"])
        api = database.service()
        players = [Player(api, one["game"], one["turn"], one["claim"]) for one in line["players"]]
        yield players, [one["older_ticket"] for one in line["players"]]


def test_every_ticket_and_claim_finds_its_game_and_every_game_goes_on(opened):
    assert_all_open(*opened)
