"""The other players of an online game, who play over plain HTTP."""

from tests.table.screen import expect


class Friend:
    """Creates a game and takes seat 0, which begins. Two play tic-tac-toe, and more play Pig."""

    def __init__(self, server, name, players=2, **settings):
        self.api, self.game = server.api, "tic-tac-toe" if players == 2 else "pig"
        self.invitation = self.api.ok(self.game, "sealed/new", players=players, first_seat=0, **settings)["ticket"]
        self.address = f"{self.game}/{self.invitation}"
        self.ticket = self.api.ok(self.game, "sealed/join", ticket=self.invitation, claim=name * 16, name=name)[
            "ticket"
        ]

    def view(self):
        return self.api.ok(self.game, "sealed/view", ticket=self.ticket)

    def play(self):
        turn = self.view()
        self.api.ok(self.game, "sealed/play", ticket=turn["ticket"], action=turn["actions"][0])

    def resign(self):
        self.api.ok(self.game, "sealed/resign", ticket=self.view()["ticket"])


def seated(screen, friend):
    """Follow a friend's invitation, and join as Ada."""
    screen.page.goto(f"{screen.url}/#{friend.address}")
    expect(screen["#seated"]).to_contain_text(friend.view()["match"]["seats"][0]["name"])
    return screen.join("Ada")
