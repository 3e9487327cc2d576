"""Sealed games for the table's tests, and players who make their moves through the API."""

GRID = "tic-tac-toe"
HIDE = """Object.defineProperty(document, "hidden", {value: true});
document.dispatchEvent(new Event("visibilitychange"))"""


def tag(ticket, game=GRID, more=""):
    return f'<skerry-table game="{game}" ticket="{ticket}" {more}></skerry-table>'


def invitation(server, game=GRID, **fields):
    return server.api.ok(game, "sealed/new", **{"players": 2, "first_seat": 0, **fields})["ticket"]


class Remote:
    """A player with a seat."""

    def __init__(self, server, invitation, name, game=GRID):
        self.api, self.game = server.api, game
        self.ticket = self.api.ok(game, "sealed/join", ticket=invitation, claim=name.ljust(16, "-"), name=name)[
            "ticket"
        ]

    def view(self):
        return self.api.ok(self.game, "sealed/view", ticket=self.ticket)

    def play(self):
        """Play the first legal move."""
        turn = self.view()
        return self.api.ok(self.game, "sealed/play", ticket=turn["ticket"], action=turn["actions"][0])


def begun(server, game=GRID, **fields):
    """Return the invitation of a game that has begun, and its two players. The first is to move."""
    ticket = invitation(server, game, **fields)
    return ticket, Remote(server, ticket, "Ada", game), Remote(server, ticket, "Bo", game)


def mark(screen, cell):
    """Play a cell of the grid, counted from 0 along its rows, by a click on the picture."""
    part = f"[data-key='cell:{cell % 3}:{cell // 3}'][data-actions]"
    screen[f"[data-status=choosing] {part}"].wait_for()
    screen.click_part(part)
    if screen.touch:
        screen.click("#play")
    screen[part].wait_for(state="detached")
