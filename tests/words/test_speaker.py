"""Languages, plurals, lists and the players' names."""

import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from skerry import InvalidInput
from skerry.games.entdecker.words import WORDING
from skerry.words import catalogues

ISOLATE, END_ISOLATE = "\u2068", "\u2069"


def shown(*names, language=None):
    say = WORDING.speaker(language, names, len(names))
    return [say.name(seat) for seat in range(len(names))]


def pointers(language, names, players=2):
    with pytest.raises(InvalidInput) as caught:
        WORDING.speaker(language, names, players)
    assert caught.value.code == "invalid_request"
    return [fault.pointer for fault in caught.value.faults]


@pytest.mark.parametrize(
    ("tag", "language"),
    [
        *[(tag, "fr") for tag in ("fr", "FR", "fr-CA", "fr_FR", "fr-Latn-BE-x-test")],
        *[(tag, "fr") for tag in ("fr_FR.UTF-8", "fr_FR@euro", "fr_BE.ISO-8859-15@euro", "fr_FR_#Latn", "fr.utf8")],
        *[(tag, "fr") for tag in ("fr_FR@calendar=gregorian;currency=EUR", "fr-FR-u-ca-gregory-fw-mon-mu-celsius")],
        *[(tag, "en") for tag in ("C", "C.UTF-8", "POSIX", "de_DE.UTF-8", "es-419")],
        *[(tag, "en") for tag in (None, "en", "en-US", "tlh", "zh-Hant", "fry")],
    ],
)
def test_a_tag_means_its_language_and_one_that_is_lacking_gets_english(tag, language):
    assert WORDING.speaker(tag).language == language


@pytest.mark.parametrize(
    "tag", ["French", "", "f", "fr-", "fr CA", "fr\n", "fr,en", "../fr", "é", "fr" + "-a" * 50, "fr.", 7]
)
def test_what_is_no_tag_is_invalid(tag):
    assert pointers(tag, None) == ["/language"]


@pytest.mark.parametrize(
    ("offered", "tag", "expected"),
    [
        *[("zh_CN", tag, "zh_CN") for tag in ("zh-CN", "zh", "zh-Hans-CN", "zh_CN.UTF-8", "zh-TW")],
        *[("zh_CN zh_TW", tag, "zh_TW") for tag in ("zh-TW", "zh-Hant", "zh-HK", "zh_TW_#Hant")],
        *[("zh_Hans_CN zh_Hant_TW", tag, "zh_Hans_CN") for tag in ("zh-CN", "zh", "zh-SG")],
        *[("pt_BR", tag, "pt_BR") for tag in ("pt", "pt-BR", "pt-PT")],
        ("pt_BR pt_PT", "pt-pt", "pt_PT"),
        ("pt_BR pt_PT", "pt", "pt_BR"),
        ("fr fr_CA", "fr-CA", "fr_CA"),
        ("fr_CA fr", "fr-BE", "fr"),
        ("pt pt_BR", "pt-BR", "pt_BR"),
        ("pt pt_BR", "pt", "pt"),
        ("pt_BR", "es", "en"),
    ],
)
def test_a_tag_gets_the_catalogue_nearest_in_script_and_region(monkeypatch, offered, tag, expected):
    monkeypatch.setattr(catalogues, "languages", lambda package: ("en", *package.split()))
    assert catalogues.best_match(offered, tag) == expected


@pytest.mark.parametrize(
    "name", ["", "a" * 41, "a\nb", "\t", "\x00", "\x1b[2J", "\x7f", "\x85", "\u2028", "\ud800", "\uffff", 7, None, []]
)
def test_a_bad_name_is_invalid_at_its_pointer(name):
    assert pointers("en", ["Ada", "Bo", name], 3) == ["/names/2"]


@pytest.mark.parametrize("names", [[], ["Ada"], ["Ada", "Bo", "Cy"], "AB", {"Ada": 0, "Bo": 1}])
def test_names_are_a_list_with_one_for_each_seat(names):
    assert pointers("en", names) == ["/names"]


def test_all_faults_are_told_at_once():
    assert pointers("French", ["", "\n"]) == ["/language", "/names/0", "/names/1"]


@pytest.mark.parametrize(("language", "default"), [("en", "Player 2"), ("fr", "Joueur 2")])
def test_a_seat_without_a_name_that_shows_counts_from_one(language, default):
    assert WORDING.speaker(language).name(1) == default
    assert shown("Ada", " \u200b", language=language) == ["Ada", default]


@pytest.mark.parametrize("blank", "\u3164\uffa0\u115f\u1160\u2800\u034f\u17b4\u180b\ufe0f\u2065\U000e0100\u00ad\u3000")
def test_a_character_that_shows_nothing_makes_no_name_and_no_difference(blank):
    assert shown(blank, blank * 3) == ["Player 1", "Player 2"]
    assert shown("Ada" + blank, "Ada") == [f"Ada{blank} (1)", "Ada (2)"]


@pytest.mark.parametrize("name", ["<b>", "{name}", "{0.__class__}", "100%s", "島" * 40, "👩\u200d🚀", "de la Mer"])
def test_a_name_stays_as_it_is(name):
    say = WORDING.speaker("en", [name, "Bo"], 2)
    assert say("{name} resigns.", name=say.name(0)) == f"{name} resigns."
    assert say.all_of([say.name(0), "{1}", "Bo"]) == f"{name}, {{1}} and Bo"


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (["Ada", "Bo", "Ada"], ["Ada (1)", "Bo", "Ada (3)"]),
        (["Zoé", "Zoe\u0301"], ["Zoé (1)", "Zoe\u0301 (2)"]),
        (["Ada", "Ada\u200b"], ["Ada (1)", "Ada\u200b (2)"]),
        (["Ada", "Ada", "Ada (1)"], ["Ada (1)", "Ada (2)", "Ada (1) (3)"]),
        (["Player 2", " "], ["Player 2 (1)", "Player 2 (2)"]),
    ],
)
def test_names_that_look_alike_are_told_apart_by_number(names, expected):
    assert shown(*names) == expected


@pytest.mark.parametrize("name", ["שרה", "ليلى", "Ada\u200f", "\u202eAda"])
def test_a_right_to_left_name_is_isolated(name):
    assert shown(name, "Bo") == [ISOLATE + name + END_ISOLATE, "Bo"]


@given(st.text("aש\u200f\u202e\u202c\u2066\u2067\u2068\u2069", min_size=1, max_size=8))
def test_no_name_gets_out_of_its_isolation_or_leaves_it_open(name):
    depth = 0
    for character in shown(name, "Bo")[0]:
        kind = unicodedata.bidirectional(character)
        depth += (kind in ("LRI", "RLI", "FSI")) - (kind == "PDI")
        assert depth >= (kind in ("R", "RLO", "PDF"))
    assert depth == 0


@pytest.mark.parametrize(
    ("language", "expected"),
    [("en", ["0 points", "1 point", "2 points", "-1 point"]), ("fr", ["0 point", "1 point", "2 points", "-1 point"])],
)
def test_plurals_follow_the_language(language, expected):
    assert [WORDING.speaker(language).points(n) for n in (0, 1, 2, -1)] == expected


@pytest.mark.parametrize(("language", "both", "either"), [("en", "and", "or"), ("fr", "et", "ou")])
def test_lists_follow_the_language(language, both, either):
    say = WORDING.speaker(language)
    assert [say.all_of("abc"[:size]) for size in range(4)] == ["", "a", f"a {both} b", f"a, b {both} c"]
    assert say.one_of("abc") == f"a, b {either} c"
