"""The catalogues are whole and up to date, and a new language takes no code."""

import re
import shutil
import subprocess
import sys
from functools import cache
from string import Formatter

import pytest
from babel.messages.pofile import write_po

from scripts.update_catalogues import ENGINE, SEALED, is_translated, messages_by_folder, read, updated
from skerry.words import catalogues
from tests.support.games import REFEREES
from tests.support.processes import ROOT

LANGUAGES = sorted({path.stem for path in ENGINE.rglob("*.po")})
PATHS = sorted([*ENGINE.rglob("*.po"), *SEALED.rglob("*.po")])
WORDINGS = [referee.rules.wording for referee in REFEREES.values()]

each_catalogue = pytest.mark.parametrize("path", PATHS, ids=lambda path: str(path.relative_to(ROOT)))


@cache
def messages(path):
    return [message for message in read(path) if message.id]


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def placeholders(text):
    return {field for _, field, _, _ in Formatter().parse(text) if field is not None}


def test_each_folder_with_messages_has_each_language_up_to_date():
    """If this fails, run scripts/update_catalogues.py and translate what it adds."""
    wanted = {
        folder / "locales" / f"{language}.po": found
        for folder, found in messages_by_folder().items()
        for language in LANGUAGES
    }
    assert sorted(wanted) == PATHS
    assert [path for path in PATHS if path.read_bytes() != updated(path, wanted[path])] == []


@pytest.mark.parametrize("wording", WORDINGS, ids=REFEREES)
def test_each_game_has_every_language(wording):
    assert "fr" in LANGUAGES
    assert wording.languages == ("en", *(language.replace("_", "-") for language in LANGUAGES))


@each_catalogue
def test_every_message_is_translated(path):
    assert [message.id for message in messages(path) if not is_translated(message)] == []


@each_catalogue
def test_a_translation_has_the_placeholders_of_its_message(path):
    """A plural's form may leave out its number, as in "a tile"."""
    for message in messages(path):
        optional = {"n"} if message.pluralizable else set()
        wanted = placeholders(forms(message.id)[-1]) | optional
        for text in forms(message.id) + forms(message.string):
            assert placeholders(text) | optional == wanted, text


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("wording", WORDINGS, ids=REFEREES)
def test_the_catalogues_that_a_game_merges_agree(wording, language):
    """Where one English message would need two translations, reword one of its uses."""
    known = {}
    for folder in catalogues.folders_of(wording.package):
        for message in messages(folder / f"{language}.po"):
            key = forms(message.id)[0], message.pluralizable
            assert known.setdefault(key, message.string) == message.string, message.id


@each_catalogue
def test_no_message_holds_a_figure_that_the_rules_keep_in_a_table(path):
    """Figures come in as facts. The rules have no table for 1 (a palm, column 1), nor for counting gems."""
    for message in messages(path):
        for text in forms(message.id) + forms(message.string):
            assert set(re.findall(r"\d+", re.sub(r"1, 2 \w+ 3|1001", "", text))) <= {"1"}, text


@pytest.mark.parametrize("path", [path for path in PATHS if path.stem == "fr"], ids=lambda path: path.parts[-4])
def test_french_elides_nothing_before_a_name_and_has_its_own_punctuation(path):
    for message in messages(path):
        for text in forms(message.string):
            assert not re.search(r"\b(de|que|le|la) \{(name|names|mover|other|others|owner|rival|gone)\}", text), text
            assert not re.search(r"'| [:;!?»]|« ", text), text


@pytest.mark.e2e
def test_a_language_is_added_by_catalogues_alone(tmp_path):
    """Polish has more plural forms than English, and what is left untranslated shows in English."""
    engine = shutil.copytree(ENGINE, tmp_path / "engine" / "skerry")
    (tmp_path / "scripts").mkdir()
    script = shutil.copy(ROOT / "scripts" / "update_catalogues.py", tmp_path / "scripts")
    subprocess.run([sys.executable, script, "--add", "pl", "--add", "zh-cn"], check=True, capture_output=True)
    path = engine / "words" / "locales" / "pl.po"
    polish = read(path)
    polish["Player {number}"].string = "Gracz {number}"
    polish["{n} point"].string = ("{n} punkt", "{n} punkty", "{n} punktów", "{n} punktu")[: polish.num_plurals]
    with path.open("wb") as file:
        write_po(file, polish)
    code = """
from skerry import ISLANDS
say = ISLANDS.rules.wording.speaker("pl-PL")
print(say.language, say.name(0), say.all_of(map(say.points, (1, 2, 5))), say("The game is over."), sep="|")
print(ISLANDS.describe("zh_CN.UTF-8")["language"], ISLANDS.rules.wording.speaker("zh").all_of("ab"))
"""
    done = subprocess.run([sys.executable, "-X", "utf8", "-c", code], cwd=engine.parent, capture_output=True)
    assert done.returncode == 0, done.stderr
    assert done.stdout.decode().splitlines() == [
        "pl|Gracz 1|1 punkt, 2 punkty i 5 punktów|The game is over.",
        "zh-CN a和b",
    ]
