"""People who play sealed games, each with what a device keeps: a claim and the last answer."""

import json
from dataclasses import dataclass, field


@dataclass
class Player:
    """With no claim, a spectator."""

    api: object
    game: str
    turn: dict
    claim: str | None = None
    events: list = field(default_factory=list)

    @property
    def ticket(self):
        return self.turn["ticket"]

    @property
    def match(self):
        return self.turn["match"]

    @property
    def ply(self):
        return self.turn["state"]["ply"]

    def send(self, route, **body):
        """Post the ticket, and return the reply without keeping it."""
        return self.api.post(self.game, f"sealed/{route}", {"ticket": self.ticket, **body})

    def call(self, route, **body):
        """Post the ticket, and keep the answer, which must be a 200."""
        self.turn = self.api.ok(self.game, f"sealed/{route}", **{"ticket": self.ticket, **body})
        self.events = self.events + self.turn["events"]
        return self.turn

    def play(self, index=0, **body):
        return self.call("play", action=self.turn["actions"][index], **body)

    def copy(self, api=None):
        """Return a second device with what this one has now, which may call another server."""
        return Player(api or self.api, self.game, self.turn, self.claim, self.events)

    def join(self, claim, **body):
        """Return the player that a claim makes of this ticket's holder."""
        player = Player(self.api, self.game, self.turn, claim.ljust(16, "."), self.events)
        player.call("join", claim=player.claim, **body)
        return player

    def version(self):
        reply = self.api.get(f"/v1/games/{self.game}/sealed/version?id={self.match['id']}")
        assert reply.status == 200, reply.body
        return reply.json["version"]


def invite(api, game, players=2, bots=None, **setup):
    """Set a game up, and return the spectator who holds its invitation. Seat 0 begins, unless `first_seat` is given."""
    seats = [{"seat": seat, "bot": bot} for seat, bot in (bots or {}).items()]
    turn = api.ok(game, "sealed/new", **{"players": players, "bots": seats, "first_seat": 0, **setup})
    return Player(api, game, turn, events=turn["events"])


def begin(api, game, players=2, bots=None, **setup):
    """Return the people of a game that has just begun, in the order of their seats, and last a spectator."""
    invitation = invite(api, game, players, bots, **setup)
    people = [invitation.join(f"claim {seat}") for seat in range(players - len(bots or ()))]
    for person in people[:-1]:
        person.call("view")
    return [*people, invitation]


def mover(people):
    """Bring everybody up to date, and return the one who is to move, or None at the end."""
    for person in people:
        while person.call("view")["more"]:
            pass
    return next((person for person in people if person.turn["actions"]), None)


def play_on(people, moves=5000, dice=None):
    """Play so many of the people's moves, or to the end: the first action each time, or with dice any."""
    for _ in range(moves):
        if not (person := next((one for one in people if one.turn["actions"]), None) or mover(people)):
            return
        person.play(dice.randrange(len(person.turn["actions"])) if dice else 0)


def shown(turn):
    """Return an answer without its ticket."""
    return json.loads(json.dumps(turn | {"ticket": None}))
