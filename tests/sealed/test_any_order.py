"""Players, bots, repeats, old tickets, time-outs and losses of the store, in any order."""

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, precondition, rule, run_state_machine_as_test

from skerry import GAMES, to_json
from skerry_service.sealed.game import Game
from skerry_service.sealed.tickets import Keys
from tests.sealed.players import KEY, begin

KEYS = Keys([KEY])
REFUSALS = {"outdated", "not_your_turn", "already_resigned", "game_over", "wrong_phase"}
ANY = st.integers(0, 1000)


def agree(one, other):
    """Whether two lists of plies have the same wherever both have one."""
    return one[: len(other)] == other[: len(one)]


class Table(RuleBasedStateMachine):
    """Each person keeps every answer that they ever got, and may send any of those tickets."""

    def __init__(self, store, game, wait, rolls_back, met):
        super().__init__()
        self.store, self.game, self.wait, self.rolls_back, self.met = store, game, wait, rolls_back, met
        self.referee, self.answers, self.snapshots, self.last_call = GAMES[game], [], [], None

    @initialize(bots=st.sampled_from([{}, {0: "random"}, {1: "random"}]))
    def begin(self, bots):
        self.store.flush()
        self.setup = {"players": 3, "seed": "any order", "first_seat": 0}
        *people, _ = begin(self.store.api, self.game, bots=bots, seconds_to_move=60, **self.setup)
        self.answers = [[person.turn] for person in people]
        self.unrestored = ()  # the longest game that was shown without `restored`
        self.snapshots.append(self.store.snapshot())

    def plies(self, turn):
        """Return the plies in an answer's ticket, after checking that they lead to the view that it shows."""
        game = Game.unpack(KEYS.open(turn["ticket"]).game)
        state = self.referee.replay(self.referee.new(**self.setup), game.moves(), resigned=game.resigned).state
        assert to_json(self.referee.view(state, turn["match"]["seat"]).state) == turn["state"]
        return game.log

    def send(self, answers, sent, route, **body):
        self.last_call = answers, sent, route, body
        reply = self.store.api.post(self.game, f"sealed/{route}", {"ticket": sent["ticket"], **body})
        if reply.status != 200:
            assert reply.status == 409 and reply.json["code"] in REFUSALS, reply.body
            self.met.add(reply.json["code"])
            return
        answers.append(turn := reply.json)
        plies, held = self.plies(turn), self.plies(sent)
        if turn["match"]["restored"]:
            self.met.add("restored" if agree(plies, held) else "two moves for one ply")
        else:
            assert plies[: len(held)] == held and not sent["match"]["restored"]
            # A store that is rolled back shows that only to a later ticket, as was checked just above.
            assert self.rolls_back or agree(plies, self.unrestored)
            self.unrestored = max(plies, self.unrestored, key=len)
        if record := turn.get("record"):
            last = self.referee.replay(self.referee.new(**self.setup), record["moves"], resigned=record["resigned"])
            assert (last.status, to_json(last.scores)) == ("over", turn["scores"])
            self.met.add("record")

    @rule(choice=ANY, moves=st.integers(1, 4))
    def play_fairly(self, choice, moves):
        for answers in self.answers * moves:
            self.send(answers, answers[-1], "view")
            if actions := answers[-1]["actions"]:
                self.send(answers, answers[-1], "play", action=actions[choice % len(actions)])

    @rule(person=ANY, ticket=ANY, choice=ANY)
    def play_from_any_ticket(self, person, ticket, choice):
        answers = self.answers[person % len(self.answers)]
        sent = answers[ticket % len(answers)]
        actions = sent["actions"] or [{"type": "first_seat", "seat": 0}]
        self.send(answers, sent, "play", action=actions[choice % len(actions)])

    @rule(person=ANY, ticket=ANY, route=st.sampled_from(["view", "view", "view", "resign"]))
    def view_or_resign_from_any_ticket(self, person, ticket, route):
        answers = self.answers[person % len(self.answers)]
        self.send(answers, answers[ticket % len(answers)], route)

    @precondition(lambda self: self.last_call)
    @rule()
    def repeat(self):
        *call, body = self.last_call
        self.send(*call, **body)

    @rule(seconds=st.sampled_from([20, 61]))
    def let_time_pass(self, seconds):
        self.wait(seconds)

    @rule(snapshot=ANY)
    def lose_the_store(self, snapshot):
        self.snapshots.append(self.store.snapshot())
        self.store.roll_back(self.snapshots[snapshot % len(self.snapshots)] if self.rolls_back else {})

    @rule()
    def try_two_moves_across_a_loss_and_show_the_first(self):
        for answers in self.answers:
            self.send(answers, answers[-1], "view")
            sent, before = answers[-1], self.store.snapshot() if self.rolls_back else {}
            for action in sent["actions"][:2]:
                self.store.roll_back(before)
                self.send(answers, sent, "play", action=action)
            if sent["actions"]:
                self.send(answers, answers[-2], "view")
                return

    def teardown(self):
        for answers in self.answers:
            self.send(answers, answers[-1], "resign")


@pytest.mark.slow
@pytest.mark.parametrize("rolls_back", [False, True], ids=["flushed", "rolled back"])
def test_no_two_moves_are_shown_for_one_ply_unless_restored_says_so(store, game, wait, rolls_back):
    met, runs = set(), settings(max_examples=settings().max_examples // 8, stateful_step_count=30)
    run_state_machine_as_test(lambda: Table(store, game, wait, rolls_back, met), settings=runs)
    assert met >= {"outdated", "restored", "two moves for one ply", "record"}
