"""A round, step by step, with the events of each action."""

import pytest

from tests.islands.table import PILES, Table, event


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_chance_picks_the_first_lookout_evenly_by_rising_seat(players):
    table = Table(players, first_seat=None)
    assert table.listed("first_seat", "seat") == list(range(players))
    assert table.turn["probabilities"] == pytest.approx([1 / players] * players)
    table.do("first_seat", seat=1)
    assert table.events == [event("first_seat_chosen", seat=1), event("round_started", round=1, lookout=1)]
    assert table.to_move == 1


def test_the_set_up_may_name_the_first_lookout():
    table = Table(4, first_seat=3)
    assert (table.to_move, table.state["lookout"], table.state["round"], table.state["ply"]) == (3, 3, 1, 0)


def test_the_lookout_chooses_any_pile():
    table = Table()
    assert table.listed("choose_pile", "pile") == list(PILES)
    assert table.do("choose_pile", pile="bottom").events == [event("pile_chosen", seat=0, pile="bottom")]


@pytest.mark.parametrize("pile", PILES)
def test_a_pile_lasts_four_rounds_however_many_tiles_it_has(pile):
    table = Table(size=40).rounds(pile, pile, pile)
    assert pile in table.listed("choose_pile", "pile")
    assert table.rounds(pile).listed("choose_pile", "pile") == [other for other in PILES if other != pile]


@pytest.mark.parametrize(("players", "slots"), [(2, 3), (3, 3), (4, 4), (5, 5)])
def test_one_slot_per_player_and_three_with_two_players(players, slots):
    assert Table(players).deal("top").until("take").listed("take", "slot") == list(range(slots))


def test_three_players_see_each_tile_dealt():
    table = Table().do("choose_pile", pile="top").do("deal", tile="t7")
    assert table.events == [event("tile_dealt", slot=0, tile="t7")]
    assert table.view(None)["state"]["slots"] == [{"slot": 0, "tile": "t7"}]


@pytest.mark.parametrize("players", [2, 3])
@pytest.mark.parametrize("pile", ["middle", "dream"])
def test_a_deal_is_even_among_the_tiles_not_yet_dealt_in_the_order_of_the_set(players, pile):
    table = Table(players).rounds(pile).do("choose_pile", pile=pile).do("deal", tile=f"{pile[0]}9")
    assert table.listed("deal", "tile") == [f"{pile[0]}{index}" for index in range(3, 20) if index != 9]
    assert table.turn["probabilities"] == pytest.approx([1 / 16] * 16)


def test_with_three_players_the_lookout_takes_first():
    assert Table(first_seat=2).deal("top").to_move == 2


def test_an_island_tile_is_taken_then_placed():
    table = Table().deal("top").do("take", slot=1)
    assert table.events == [event("tile_taken", seat=0, slot=1, tile="t1")]
    assert (table.to_move, table.state["hand"]) == (0, "t1")
    assert table.do("place", column=0).events == [event("tile_placed", seat=0, row="top", column=0, tile="t1")]


def test_a_dream_joins_the_dreams_at_once():
    table = Table().deal("dream").do("take", slot=2)
    assert (table.state["players"][0]["dreams"], table.state["phase"]) == (["d2"], "nominate")


def test_slots_keep_their_numbers():
    table = Table(4).deal("dream").do("take", slot=1).do("nominate", seat=3)
    assert table.listed("take", "slot") == [0, 2, 3]


def test_who_just_took_nominates_anyone_who_has_not():
    table = Table(5, first_seat=1).deal("dream").first().do("nominate", seat=3)
    assert table.events == [event("seat_nominated", seat=1, nominee=3)]
    assert (table.first().to_move, table.listed("nominate", "seat")) == (3, [0, 2, 4])


def test_the_last_player_needs_no_nomination_and_is_the_next_lookout():
    table = Table().deal("dream").first().do("nominate", seat=2).first()
    assert (table.to_move, table.listed("take", "slot")) == (1, [2])  # a sole action is still sent
    table.first()
    assert table.events == [event("tile_taken", seat=1, slot=2, tile="d2"), event("round_started", round=2, lookout=1)]
    assert (table.to_move, table.state["discards"]) == (1, [])


def test_with_two_players_only_the_lookout_sees_the_deal():
    table = Table(2).deal("top")
    assert table.events == [event("tile_dealt", slot=2)]
    assert (table.to_move, table.listed("hide", "slot")) == (0, [0, 1, 2])
    assert [slot["tile"] for slot in table.view(0)["state"]["view"]["slots"]] == ["t0", "t1", "t2"]
    for seat in (1, None):
        seen = table.view(seat)["state"]
        assert (seen["slots"], seen["view"]["slots"]) == ([{"slot": 0}, {"slot": 1}, {"slot": 2}], [])


def test_hiding_one_tile_shows_the_other_two():
    table = Table(2).deal("top").do("hide", slot=1)
    assert table.events == [
        event("tile_hidden", seat=0, slot=1),
        event("tile_shown", slot=0, tile="t0"),
        event("tile_shown", slot=2, tile="t2"),
    ]
    assert table.view(0)["state"]["view"]["slots"] == [{"slot": 1, "tile": "t1"}]
    assert table.view(1)["state"]["view"]["slots"] == []


def test_the_opponent_takes_first_any_of_the_three_and_it_is_shown():
    table = Table(2).deal("top").do("hide", slot=1)
    assert (table.to_move, table.listed("take", "slot")) == (1, [0, 1, 2])
    table.do("take", slot=1)
    assert table.events == [event("tile_shown", slot=1, tile="t1"), event("tile_taken", seat=1, slot=1, tile="t1")]


def test_the_tile_left_is_shown_and_discarded_only_once_the_lookout_has_placed():
    table = Table(2).deal("top").do("hide", slot=1).do("take", slot=0).first().do("take", slot=2)
    assert (table.to_move, table.state["slots"]) == (0, [{"slot": 1}])
    assert table.first().events == [
        event("tile_placed", seat=0, row="top", column=0, tile="t2"),
        event("tile_shown", slot=1, tile="t1"),
        event("tile_discarded", slot=1, tile="t1"),
        event("round_started", round=2, lookout=1),
    ]
    assert (table.state["slots"], table.state["discards"]) == ([], ["t1"])


def test_ruling_two_players_lead_in_turn():
    table = Table(2)
    assert [table.rounds(pile).to_move for pile in PILES] == [1, 0, 1, 0]


@pytest.mark.parametrize(("players", "size"), [(2, 12), (3, 12), (4, 16), (5, 20)])
def test_the_game_is_over_after_round_16_and_the_smallest_piles_last(players, size):
    table = Table(players, size=size).rounds(*(PILES * 4)[:15])
    assert (table.turn["status"], table.state["round"]) == ("playing", 16)
    table.rounds("dream")
    assert (table.turn["status"], table.to_move, table.turn["actions"]) == ("over", None, [])
    assert table.events[-1] == event("game_over", winners=list(range(players)))
    assert {(len(player["island"]), len(player["dreams"])) for player in table.state["players"]} == {(12, 4)}
