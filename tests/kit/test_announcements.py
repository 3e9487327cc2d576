"""Rules that rely on an announced fact are sound, though a guess at the secrets may contradict it."""

import pytest

from skerry import InvalidInput, kit, to_json
from skerry_service.cli.check import check


class Ask(kit.Action):
    rank: int


class Give(kit.Action):
    card: kit.Secret[int]


class Fishing(kit.Game[Ask | Give]):
    """Ask for a rank, hear how many the other has, and get them one by one."""

    hands: list[list[kit.Secret[int]]]
    rank: int = 0
    owed: int = 0
    asks: int = 4

    def start(self):
        cards = self.deal([1, 2, 3] * 4, to=[0, 1] * 3)
        self.hands = [cards[0::2], cards[1::2]]

    def actions(self):
        if self.owed:
            return [Give(next(card for card in self.hands[self.turn] if self.look(card) == self.rank))]
        return [Ask(rank) for rank in (1, 2, 3) if self.asks]

    def play(self, action):
        if isinstance(action, Ask):
            self.pass_turn()
            self.rank, self.asks = action.rank, self.asks - 1
            self.owed = self.announce("How many?", lambda ranks: ranks.count(action.rank), self.hands[self.turn])
        else:
            self.hands[self.turn].remove(action.card)
            self.hands[1 - self.turn].append(action.card)
            self.show(action.card, to=1 - self.turn)
            self.owed -= 1

    def points(self):
        return [len(hand) for hand in self.hands]

    def picture(self):
        return f"{self.hands[0]}"


FISHING = kit.referee(Fishing)


def owing():
    """Seat 0 holds three ones, and seat 1 holds a two that it has been asked for, and two threes."""
    deal = [{"type": "outcome", "value": value, "to": index % 2} for index, value in enumerate("121313")]
    moves = [{"action": action} for action in (*deal, {"type": "ask", "rank": 2})]
    return FISHING.replay(FISHING.new(2, chance="manual", first_seat=0), moves).state


@pytest.mark.slow
def test_the_check_passes(capsys):
    assert check(__file__, 40, 60) == 0, capsys.readouterr().out


@pytest.mark.parametrize("bot", ["easy", "greedy", "strong"])
def test_bots_play_to_the_end(bot):
    for seed in range(5):
        assert FISHING.advance(FISHING.new(2, seed=seed).state, bots={0: bot, 1: bot}).status == "over"


def test_every_sample_has_the_card_that_is_owed():
    view = FISHING.view(owing(), 0).state
    assert all(len(FISHING.turn(FISHING.sample(view, seed)).actions) == 1 for seed in range(30))


@pytest.mark.parametrize("block", ["secrets", "view"])
def test_a_crash_on_changed_secrets_is_the_callers_fault(block):
    data = to_json(owing() if block == "secrets" else FISHING.view(owing(), 1).state)
    next(known for known in data[block]["values"] if known["value"] == 2)["value"] = 3
    with pytest.raises(InvalidInput, match="changed after Skerry wrote it"):
        FISHING.load_state(data)


def test_a_list_of_secrets_in_a_text_shows_their_values_to_their_owner_alone():
    assert "[1, 1, 1]" in FISHING.render(owing(), 0, format="text")
    assert "[?, ?, ?]" in FISHING.render(owing(), 1, format="text")
