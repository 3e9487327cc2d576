"""The CSV example of docs/validating.md, on its own log and on logs that an app could send instead."""

import pytest

from tests.support import pages
from tests.support.processes import ROOT

pytestmark = pytest.mark.e2e

EXAMPLES = [code for code, _ in pages.examples("docs/validating.md", "python")]
LOG = (ROOT / "docs/other-app.csv").read_text(encoding="utf-8")
ROWS = LOG.splitlines(keepends=True)


@pytest.fixture
def verdict(server, tmp_path, monkeypatch, capsys):
    """What the example prints of a log's own claim."""

    def verdict(text):
        (tmp_path / "docs").mkdir()
        (tmp_path / "docs/other-app.csv").write_bytes(text.encode())
        monkeypatch.chdir(tmp_path)
        exec(pages.calling(server, "".join(EXAMPLES[:2])), {})
        return capsys.readouterr().out.splitlines()[-2]

    return verdict


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (LOG, "The result is true."),
        ("\ufeff" + LOG.replace("\n", "\r\n"), "The result is true."),
        (LOG.replace("Ada,score,", "Ada,score,1"), "The true result has the `totals` "),
        ("".join(ROWS[:60] + ROWS[-3:]), "The game is not over"),
        (LOG.replace("Ada,next,Bo", "Ada,next,Cy", 1), "It is seat 2's turn, not seat 1's."),
    ],
    ids=["honest", "from a spreadsheet", "a better score", "cut short", "out of turn"],
)
def test_the_verdict(verdict, text, said):
    assert verdict(text).startswith(said)


def test_the_log_lacks_its_forced_moves():
    """Three players take 48 tiles in a game, and the last of each round's three is forced."""
    assert LOG.count(",take,") == 32
