"""The reference tables of docs/entdecker.md leave nothing out. tests/test_docs.py runs its examples."""

import re
from typing import get_args

import pytest

from skerry.games.entdecker.refusals import Code
from skerry.games.entdecker.state import Phase
from tests.entdecker.table import GAME
from tests.support import pages
from tests.support.schemas import field_of

WORDS = {"text", "part", "heading"}


def sections(*titles):
    return "".join(pages.section("docs/entdecker.md", title) for title in titles)


def names(text):
    return set(re.findall(r"`([a-z_]+)`", text))


@pytest.mark.parametrize(("union", "titles"), [("action", ["Chance", "Actions"]), ("event", ["Events"])])
def test_each_action_and_event_has_a_row_with_just_its_fields(union, titles):
    rows = re.findall(r"^\| `(\w+)` \|([^|]*)\|", sections(*titles), re.MULTILINE)
    variants = field_of(GAME, union).variants
    assert {kind: names(fields) - {"natives"} for kind, fields in rows} == {
        kind: set(schema.fields) - {"type"} - WORDS for kind, schema in variants.items()
    }


def test_each_option_state_field_phase_and_refusal_code_is_named():
    assert names(sections("Options")) >= set(field_of(GAME, "options").schema.fields)
    assert names(sections("State")) >= set(field_of(GAME, "state").schema.fields)
    assert names(sections("Actions", "State")) >= set(get_args(Phase))
    assert names(sections("Refusals")) >= {code.name.lower() for code in Code}
