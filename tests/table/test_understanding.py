"""The page says what a move does before it is played, what the others did, and why the game ended as it did."""

import math
import re

import pytest

from skerry.games import GAMES
from tests.table.positions import ENTDECKER, ISLANDS, phase, position
from tests.table.screen import CHOICES, DESKTOP, PHONE, expect

pytestmark = [pytest.mark.e2e, pytest.mark.slow]
on_both = pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])


def noting(game, words):
    """A position in which some action's note has these words, and that action's index."""

    def indexes(turn):
        labels = GAMES[game].turn(turn.state, language="en").labels
        return [index for index, label in enumerate(labels) if words in (label.note or "") and len(labels) > 1]

    record, turn = position(game, until=indexes)
    return record, indexes(turn)[0]


@pytest.mark.parametrize(
    ("game", "device", "words"),
    [
        (ISLANDS, DESKTOP, "This third lamp flips"),
        (ISLANDS, PHONE, "worth 7"),
        (ENTDECKER, PHONE, "Every other player gets 3 gold"),
        (ENTDECKER, DESKTOP, "does not fit ends the voyage"),
        (ENTDECKER, PHONE, "Landing ends the voyage"),
        (ENTDECKER, DESKTOP, "a fort outranks"),
        (ENTDECKER, DESKTOP, "wins the hut's token"),
    ],
    ids=["third lamp", "pair", "wheel", "misfit", "landing", "fort", "hut"],
)
def test_what_follows_from_a_move_is_told_before_it_is_played(visit, game, device, words):
    record, index = noting(game, words)
    screen = visit(device).resume(record)
    screen.point(f"{CHOICES}[value='{index}']")
    expect(screen["#explanation"]).to_contain_text(words)
    assert screen.in_sight("#explanation")
    assert screen["#explanation"].evaluate("note => note.scrollHeight - note.clientHeight") <= 1
    assert len(screen.moves()) == len(record["moves"])


def test_the_tiles_of_a_voyage_are_not_called_none_left_above_full_stacks(screen):
    screen.resume(position(ENTDECKER, until=phase("place"))[0])
    expect(screen["[data-panel=stacks]"]).to_contain_text("Hidden tiles")
    expect(screen["#stage"]).not_to_contain_text("tiles left")


def test_how_to_play_is_one_tap_away_even_with_the_server_gone(visit, proxy):
    screen = visit(PHONE, proxy.url).resume(position(ENTDECKER, until=phase("buy"))[0])
    proxy.stop()
    assert screen.in_sight("#help")
    screen.click("#help")
    titles = [topic["title"] for topic in GAMES[ENTDECKER].describe("en")["help"]]
    expect(screen["dialog h3"]).to_have_text([*titles, "Using this table"])


@on_both
def test_the_end_gives_the_reason_for_the_win_and_for_each_score(visit, device):
    def tie_broken(turn):
        totals = turn.scores.totals
        return turn.status == "over" and totals.count(max(totals)) > len(turn.scores.winners)

    record, turn = position(ISLANDS, ("human", *["greedy"] * 4), tie_broken)
    screen = visit(device).resume(record)
    expect(screen["#prompt"]).to_contain_text("bandit")
    expect(screen[".ranking .winner"]).to_contain_text(record["names"][turn.scores.winners[0]])
    assert sorted(screen["#choices .score small"].all_inner_texts()) == sorted(line.text for line in turn.scores.lines)
    assert all(map(screen.in_sight, ["#prompt", ".ranking li", "[slot=again]"]))
    expect(screen["#stage :text('Game over')"]).to_have_count(0)
    screen.click("[slot=again]")
    expect(screen["[name=name]"].last).to_have_value("Ed")


@on_both
def test_what_the_others_did_is_beside_the_choices(visit, device):
    record, _ = position(ENTDECKER, until=phase("start", 20))
    screen = visit(device).resume(record)
    recent = screen["#log .recent p"].all_inner_texts()
    assert any(line.startswith("Bo sets sail") for line in recent)
    assert not any(line.startswith("Ada sets sail") for line in recent)
    expect(screen["#recent"]).to_contain_text(str(len(recent)))
    assert screen.in_sight("#log li:last-child > :last-child") and screen.in_sight(CHOICES)
    assert screen["#stage .changed"].count() > 0


def test_the_ranking_gives_places_tells_bots_apart_and_says_who_resigned(screen):
    record, _ = position(ISLANDS, ("human", "greedy", "greedy"))
    screen.resume(record | {"names": ["Rita", "", ""]}).from_menu("#resign")
    screen.answer_yes()
    expect(screen[".ranking .rank"]).to_have_text(["1st", "2nd", "3rd"])
    expect(screen[".ranking li"].last).to_contain_text(re.compile(r"^\s*3rd\s+Rita\s+resigned"))
    assert sorted(screen[".ranking bdi"].all_inner_texts()) == ["Greedy bot (2)", "Greedy bot (3)", "Rita"]
    expect(screen["#prompt"]).to_contain_text(screen[".ranking bdi"].first.inner_text())


def test_a_third_rank_is_told_what_it_scores_half_of(screen):
    screen.resume(position(ENTDECKER, ("human", *["greedy"] * 3), phase("over"))[0])
    lines = [re.findall(r"half of (\d+): (\d+)", line) for line in screen["#log p"].all_text_contents()]
    halves = next(found for found in lines if len(found) > 1)
    (first, second), (above, third) = (map(int, half) for half in halves[:2])
    assert (second, above, third) == (math.ceil(first / 2), second, math.ceil(second / 2))


def test_how_to_play_gives_the_boxed_rule_for_pairs_first(screen):
    screen.resume(position(ISLANDS, pairs="roc_and_egg")[0]).click("#help")
    expect(screen["dialog"]).to_contain_text(re.compile("boxed game, it is one roc.*Otherwise it is two rocs"))
