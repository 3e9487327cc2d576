"""Players, bots, repeats, old tickets, time-outs and rollbacks of the database, in any order."""

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, precondition, rule, run_state_machine_as_test

from skerry import GAMES, to_json
from skerry_service.sealed.game import moves_of
from tests.sealed.players import begin

REFUSALS = {"outdated", "not_your_turn", "already_resigned", "game_over", "wrong_phase"}
ANY = st.integers(0, 1000)


def agree(one, other):
    """Whether two lists of plies have the same wherever both have one."""
    return one[: len(other)] == other[: len(one)]


class Table(RuleBasedStateMachine):
    """Each person keeps every answer that they ever got, and may send any of those tickets."""

    def __init__(self, api, database, game, wait, rolls_back, met):
        super().__init__()
        self.api, self.database, self.game, self.wait, self.rolls_back, self.met = (
            api,
            database,
            game,
            wait,
            rolls_back,
            met,
        )
        self.referee, self.answers, self.snapshots, self.last_call = GAMES[game], [], [], None

    @initialize(bots=st.sampled_from([{}, {0: "random"}, {1: "random"}]))
    def begin(self, bots):
        self.database.flush()
        self.setup = {"players": 3, "seed": "any order", "first_seat": 0}
        *people, _ = begin(self.api, self.game, bots=bots, seconds_to_move=60, **self.setup)
        self.answers = [[person.turn] for person in people]
        self.shown = {}  # the plies of each ticket
        self.longest, self.results = [], set()
        self.snapshots.append(self.database.snapshot())
        for answers in self.answers:
            self.shown[answers[0]["ticket"]] = self.plies(answers[0])

    def plies(self, turn):
        """Return the plies that a new answer stands for, after checking that they lead to the view that it shows."""
        stored = self.api.sealed.repository.load(self.game, turn["match"]["id"])
        plies = list(self.api.sealed.repository.log_from(stored, 0).plies)
        start, resigned = self.referee.new(**self.setup), turn["state"].get("resigned", ())
        state = self.referee.replay(start, moves_of(plies), resigned=resigned).state
        assert to_json(self.referee.view(state, turn["match"]["seat"]).state) == turn["state"]
        return plies

    def send(self, answers, sent, route, **body):
        self.last_call = answers, sent, route, body
        reply = self.api.post(self.game, f"sealed/{route}", {"ticket": sent["ticket"], **body})
        if reply.status != 200:
            assert reply.status == 409 and reply.json["code"] in REFUSALS, reply.body
            self.met.add(reply.json["code"])
            return
        answers.append(turn := reply.json)
        plies = self.shown[turn["ticket"]] = self.plies(turn)
        held = self.shown[sent["ticket"]]
        if turn["match"]["restored"]:
            assert self.rolls_back
            self.met.add("restored" if agree(plies, held) else "two moves for one ply")
        else:
            assert plies[: len(held)] == held and not sent["match"]["restored"]
        if not self.rolls_back:
            assert plies[: len(self.longest)] == self.longest
            self.longest = plies
        if record := turn.get("record"):
            last = self.referee.replay(self.referee.new(**self.setup), record["moves"], resigned=record["resigned"])
            assert (last.status, to_json(last.scores)) == ("over", turn["scores"])
            self.results.add(str(record))
            assert self.rolls_back or len(self.results) == 1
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

    @precondition(lambda self: self.rolls_back)
    @rule(snapshot=ANY)
    def roll_back(self, snapshot):
        self.snapshots.append(self.database.snapshot())
        self.database.roll_back(self.snapshots[snapshot % len(self.snapshots)])

    @rule()
    def try_two_moves_from_one_ticket_and_show_the_first(self):
        for answers in self.answers:
            self.send(answers, answers[-1], "view")
            sent, before = answers[-1], self.database.snapshot()
            for action in sent["actions"][:2]:
                if self.rolls_back:
                    self.database.roll_back(before)
                self.send(answers, sent, "play", action=action)
            if sent["actions"]:
                self.send(answers, answers[-2], "view")
                return

    def teardown(self):
        for answers in self.answers:
            self.send(answers, answers[-1], "resign")


@pytest.mark.slow
@pytest.mark.parametrize("rolls_back", [False, True], ids=["kept", "rolled back"])
def test_no_ply_shows_two_moves_and_no_game_two_results_unless_it_was_rolled_back(
    api, database, game, wait, rolls_back
):
    met, runs = set(), settings(max_examples=settings().max_examples // 8, stateful_step_count=30)
    run_state_machine_as_test(lambda: Table(api, database, game, wait, rolls_back, met), settings=runs)
    assert met >= {"outdated", "record", *(["restored", "two moves for one ply"] if rolls_back else [])}
