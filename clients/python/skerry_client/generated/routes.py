# Generated from openapi.yaml by scripts/generate_clients.py. Do not edit.

from collections.abc import Sequence
from urllib.parse import quote

from skerry_client._transport import AsyncTransport, Json, Transport
from skerry_client.generated import models


class IslandsRoutes:
    """The routes of 1001 Islands."""

    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    def describe(self) -> models.IslandsGame:
        """Describe the game. Its player counts, the options of `new`, and the default tiles."""
        return self._transport.json(models.IslandsGame, "GET", "/v1/games/1001-islands", {})

    def new(
        self,
        players: int,
        *,
        seed: str | None = None,
        chance: models.ChanceMode | None = None,
        first_seat: int | None = None,
        options: models.IslandsSetupOptions | Json | None = None,
        views: bool | None = None,
    ) -> models.IslandsTurn:
        """Set a game up. Store the `state` that comes back: Skerry keeps nothing. It holds secrets, so send players
        views.

        Args:
            players: How many play.
            seed: Fixes all chance, so keep it from the players. Left out, `new` draws one.
            chance: `seeded`, the default, or `manual`: you apply each outcome.
            first_seat: Who begins. Left out, chance decides.
            views: Also answer `views`: what to forward to each seat, and then to spectators.
        """
        return self._transport.json(
            models.IslandsTurn,
            "POST",
            "/v1/games/1001-islands/new",
            {
                "players": players,
                "seed": seed,
                "chance": chance,
                "first_seat": first_seat,
                "options": options,
                "views": views,
            },
        )

    def actions(self, state: models.IslandsState | Json) -> models.IslandsTurn:
        """List the legal actions. Where a stored state or a view stands. The answer has no events."""
        return self._transport.json(models.IslandsTurn, "POST", "/v1/games/1001-islands/actions", {"state": state})

    def validate(
        self, state: models.IslandsState | Json, action: models.IslandsAction | Json, *, seat: int | None = None
    ) -> models.Verdict:
        """Judge an action without playing it. A refused action is a 200 here, with the refusal that `apply` would
        give. A view acts as its seat.

        Args:
            seat: Who claims to act. A backend passes the seat of its signed-in user.
        """
        return self._transport.json(
            models.Verdict, "POST", "/v1/games/1001-islands/validate", {"state": state, "action": action, "seat": seat}
        )

    def apply(
        self,
        state: models.IslandsState | Json,
        action: models.IslandsAction | Json,
        *,
        seat: int | None = None,
        views: bool | None = None,
    ) -> models.IslandsTurn:
        """Play an action. In a seeded game, all the chance that follows is played too. It takes a full state, never a
        view. The codes of its refusals, so far: `game_over`, `not_your_turn`, `wrong_phase`, `impossible_outcome`,
        `pile_exhausted`, `slot_empty`, `cell_occupied`, `not_adjacent`, `no_such_seat`, `already_served`.

        Args:
            seat: Who claims to act. A backend passes the seat of its signed-in user.
            views: Also answer `views`: what to forward to each seat, and then to spectators.
        """
        return self._transport.json(
            models.IslandsTurn,
            "POST",
            "/v1/games/1001-islands/apply",
            {"state": state, "action": action, "seat": seat, "views": views},
        )

    def score(self, state: models.IslandsState | Json) -> models.Scores:
        """Score a state. Totals and their lines for a state or a view, with the winners if the game is over."""
        return self._transport.json(models.Scores, "POST", "/v1/games/1001-islands/score", {"state": state})

    def view(self, state: models.IslandsState | Json, *, seat: int | None = None) -> models.IslandsViewTurn:
        """Show a state as one seat sees it. The view has the public part of the state and what that seat knows. The
        answer has no events.

        Args:
            seat: Whose view. Left out, a spectator's.
        """
        return self._transport.json(
            models.IslandsViewTurn, "POST", "/v1/games/1001-islands/view", {"state": state, "seat": seat}
        )

    def replay(
        self,
        moves: Sequence[models.IslandsMove | Json],
        *,
        setup: models.IslandsSetup | Json | None = None,
        state: models.IslandsState | Json | None = None,
        views: bool | None = None,
    ) -> models.IslandsTurn:
        """Play many moves. Answers what the last `apply` would have. A refusal has the `index` of the first bad move.

        Args:
            moves: In a seeded game, only the seats' moves.
            views: Also answer `views`: what to forward to each seat, and then to spectators.
        """
        return self._transport.json(
            models.IslandsTurn,
            "POST",
            "/v1/games/1001-islands/replay",
            {"moves": moves, "setup": setup, "state": state, "views": views},
        )

    def suggest(
        self, state: models.IslandsState | Json, *, bot: models.Bot | None = None, seed: str | None = None
    ) -> models.IslandsSuggestion:
        """Ask a bot for an action. The bot decides from the mover's view alone. Its choices may change from one
        release to the next.

        Args:
            bot: `greedy`, the default, or `random`.
            seed: Varies the bot's choice. It has nothing to do with the game's seed.
        """
        return self._transport.json(
            models.IslandsSuggestion,
            "POST",
            "/v1/games/1001-islands/suggest",
            {"state": state, "bot": bot, "seed": seed},
        )

    def render(self, state: models.IslandsState | Json, *, seat: int | None = None) -> str:
        """Draw the table. A self-contained SVG of one seat's view. The artwork may change from one release to the
        next.

        Args:
            seat: Whose view. Left out, a spectator's.
        """
        return self._transport.text("POST", "/v1/games/1001-islands/render", {"state": state, "seat": seat})

    def score_sheet(
        self, players: Sequence[models.IslandsSheet | Json], *, pairs: models.IslandsPairs | None = None
    ) -> models.Scores:
        """Score a real table. Type in what lies on the table, whatever the tile set, and get the score pad's lines and
        the winners.

        Args:
            players: By seat.
            pairs: What scores 7: two rocs or two eggs (`same_kind`), or one of each, as in the box (`roc_and_egg`).
        """
        return self._transport.json(
            models.Scores, "POST", "/v1/games/1001-islands/score-sheet", {"players": players, "pairs": pairs}
        )


class EntdeckerRoutes:
    """The routes of Entdecker."""

    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    def describe(self) -> models.EntdeckerGame:
        """Describe the game. Its player counts, the options of `new`, and the default tiles."""
        return self._transport.json(models.EntdeckerGame, "GET", "/v1/games/entdecker", {})

    def new(
        self,
        players: int,
        *,
        seed: str | None = None,
        chance: models.ChanceMode | None = None,
        first_seat: int | None = None,
        options: models.EntdeckerSetupOptions | Json | None = None,
        views: bool | None = None,
    ) -> models.EntdeckerTurn:
        """Set a game up. Store the `state` that comes back: Skerry keeps nothing. It holds secrets, so send players
        views.

        Args:
            players: How many play.
            seed: Fixes all chance, so keep it from the players. Left out, `new` draws one.
            chance: `seeded`, the default, or `manual`: you apply each outcome.
            first_seat: Who begins. Left out, chance decides.
            views: Also answer `views`: what to forward to each seat, and then to spectators.
        """
        return self._transport.json(
            models.EntdeckerTurn,
            "POST",
            "/v1/games/entdecker/new",
            {
                "players": players,
                "seed": seed,
                "chance": chance,
                "first_seat": first_seat,
                "options": options,
                "views": views,
            },
        )

    def actions(self, state: models.EntdeckerState | Json) -> models.EntdeckerTurn:
        """List the legal actions. Where a stored state or a view stands. The answer has no events."""
        return self._transport.json(models.EntdeckerTurn, "POST", "/v1/games/entdecker/actions", {"state": state})

    def validate(
        self, state: models.EntdeckerState | Json, action: models.EntdeckerAction | Json, *, seat: int | None = None
    ) -> models.Verdict:
        """Judge an action without playing it. A refused action is a 200 here, with the refusal that `apply` would
        give. A view acts as its seat.

        Args:
            seat: Who claims to act. A backend passes the seat of its signed-in user.
        """
        return self._transport.json(
            models.Verdict, "POST", "/v1/games/entdecker/validate", {"state": state, "action": action, "seat": seat}
        )

    def apply(
        self,
        state: models.EntdeckerState | Json,
        action: models.EntdeckerAction | Json,
        *,
        seat: int | None = None,
        views: bool | None = None,
    ) -> models.EntdeckerTurn:
        """Play an action. In a seeded game, all the chance that follows is played too. It takes a full state, never a
        view. The codes of its refusals, so far: `game_over`, `not_your_turn`, `wrong_phase`, `impossible_outcome`,
        `not_a_start`, `no_route`, `no_such_payment`, `not_enough_gold`, `must_sail`, `wrong_source`,
        `no_tiles_left`, `dead_end`, `stack_empty`, `does_not_fit`, `cell_occupied`, `not_next_to_ship`,
        `wrong_tile`, `edge_mismatch`, `must_draw_first`, `no_land_here`, `side_required`, `no_unit_left`,
        `bad_recall`, `path_full`, `no_such_island`.

        Args:
            seat: Who claims to act. A backend passes the seat of its signed-in user.
            views: Also answer `views`: what to forward to each seat, and then to spectators.
        """
        return self._transport.json(
            models.EntdeckerTurn,
            "POST",
            "/v1/games/entdecker/apply",
            {"state": state, "action": action, "seat": seat, "views": views},
        )

    def score(self, state: models.EntdeckerState | Json) -> models.Scores:
        """Score a state. Totals and their lines for a state or a view, with the winners if the game is over."""
        return self._transport.json(models.Scores, "POST", "/v1/games/entdecker/score", {"state": state})

    def view(self, state: models.EntdeckerState | Json, *, seat: int | None = None) -> models.EntdeckerViewTurn:
        """Show a state as one seat sees it. The view has the public part of the state and what that seat knows. The
        answer has no events.

        Args:
            seat: Whose view. Left out, a spectator's.
        """
        return self._transport.json(
            models.EntdeckerViewTurn, "POST", "/v1/games/entdecker/view", {"state": state, "seat": seat}
        )

    def replay(
        self,
        moves: Sequence[models.EntdeckerMove | Json],
        *,
        setup: models.EntdeckerSetup | Json | None = None,
        state: models.EntdeckerState | Json | None = None,
        views: bool | None = None,
    ) -> models.EntdeckerTurn:
        """Play many moves. Answers what the last `apply` would have. A refusal has the `index` of the first bad move.

        Args:
            moves: In a seeded game, only the seats' moves.
            views: Also answer `views`: what to forward to each seat, and then to spectators.
        """
        return self._transport.json(
            models.EntdeckerTurn,
            "POST",
            "/v1/games/entdecker/replay",
            {"moves": moves, "setup": setup, "state": state, "views": views},
        )

    def suggest(
        self, state: models.EntdeckerState | Json, *, bot: models.Bot | None = None, seed: str | None = None
    ) -> models.EntdeckerSuggestion:
        """Ask a bot for an action. The bot decides from the mover's view alone. Its choices may change from one
        release to the next.

        Args:
            bot: `greedy`, the default, or `random`.
            seed: Varies the bot's choice. It has nothing to do with the game's seed.
        """
        return self._transport.json(
            models.EntdeckerSuggestion,
            "POST",
            "/v1/games/entdecker/suggest",
            {"state": state, "bot": bot, "seed": seed},
        )

    def render(self, state: models.EntdeckerState | Json, *, seat: int | None = None) -> str:
        """Draw the table. A self-contained SVG of one seat's view. The artwork may change from one release to the
        next.

        Args:
            seat: Whose view. Left out, a spectator's.
        """
        return self._transport.text("POST", "/v1/games/entdecker/render", {"state": state, "seat": seat})


class AnyRoutes:
    """The routes that every game has."""

    def __init__(self, transport: Transport, game: str) -> None:
        self._transport = transport
        self._game = game

    def describe(self) -> models.AnyGame:
        """Describe the game. Its player counts, the options of `new`, and the default tiles."""
        return self._transport.json(models.AnyGame, "GET", f"/v1/games/{self._game}", {})

    def new(
        self,
        players: int,
        *,
        seed: str | None = None,
        chance: models.ChanceMode | None = None,
        first_seat: int | None = None,
        options: models.AnySetupOptions | Json | None = None,
        views: bool | None = None,
    ) -> models.AnyTurn:
        """Set a game up. Store the `state` that comes back: Skerry keeps nothing. It holds secrets, so send players
        views.

        Args:
            players: How many play.
            seed: Fixes all chance, so keep it from the players. Left out, `new` draws one.
            chance: `seeded`, the default, or `manual`: you apply each outcome.
            first_seat: Who begins. Left out, chance decides.
            views: Also answer `views`: what to forward to each seat, and then to spectators.
        """
        return self._transport.json(
            models.AnyTurn,
            "POST",
            f"/v1/games/{self._game}/new",
            {
                "players": players,
                "seed": seed,
                "chance": chance,
                "first_seat": first_seat,
                "options": options,
                "views": views,
            },
        )

    def actions(self, state: models.AnyState | Json) -> models.AnyTurn:
        """List the legal actions. Where a stored state or a view stands. The answer has no events."""
        return self._transport.json(models.AnyTurn, "POST", f"/v1/games/{self._game}/actions", {"state": state})

    def validate(
        self, state: models.AnyState | Json, action: models.AnyAction | Json, *, seat: int | None = None
    ) -> models.Verdict:
        """Judge an action without playing it. A refused action is a 200 here, with the refusal that `apply` would
        give. A view acts as its seat.

        Args:
            seat: Who claims to act. A backend passes the seat of its signed-in user.
        """
        return self._transport.json(
            models.Verdict, "POST", f"/v1/games/{self._game}/validate", {"state": state, "action": action, "seat": seat}
        )

    def apply(
        self,
        state: models.AnyState | Json,
        action: models.AnyAction | Json,
        *,
        seat: int | None = None,
        views: bool | None = None,
    ) -> models.AnyTurn:
        """Play an action. In a seeded game, all the chance that follows is played too. It takes a full state, never a
        view.

        Args:
            seat: Who claims to act. A backend passes the seat of its signed-in user.
            views: Also answer `views`: what to forward to each seat, and then to spectators.
        """
        return self._transport.json(
            models.AnyTurn,
            "POST",
            f"/v1/games/{self._game}/apply",
            {"state": state, "action": action, "seat": seat, "views": views},
        )

    def score(self, state: models.AnyState | Json) -> models.Scores:
        """Score a state. Totals and their lines for a state or a view, with the winners if the game is over."""
        return self._transport.json(models.Scores, "POST", f"/v1/games/{self._game}/score", {"state": state})

    def view(self, state: models.AnyState | Json, *, seat: int | None = None) -> models.AnyViewTurn:
        """Show a state as one seat sees it. The view has the public part of the state and what that seat knows. The
        answer has no events.

        Args:
            seat: Whose view. Left out, a spectator's.
        """
        return self._transport.json(
            models.AnyViewTurn, "POST", f"/v1/games/{self._game}/view", {"state": state, "seat": seat}
        )

    def replay(
        self,
        moves: Sequence[models.AnyMove | Json],
        *,
        setup: models.AnySetup | Json | None = None,
        state: models.AnyState | Json | None = None,
        views: bool | None = None,
    ) -> models.AnyTurn:
        """Play many moves. Answers what the last `apply` would have. A refusal has the `index` of the first bad move.

        Args:
            moves: In a seeded game, only the seats' moves.
            views: Also answer `views`: what to forward to each seat, and then to spectators.
        """
        return self._transport.json(
            models.AnyTurn,
            "POST",
            f"/v1/games/{self._game}/replay",
            {"moves": moves, "setup": setup, "state": state, "views": views},
        )

    def suggest(
        self, state: models.AnyState | Json, *, bot: models.Bot | None = None, seed: str | None = None
    ) -> models.AnySuggestion:
        """Ask a bot for an action. The bot decides from the mover's view alone. Its choices may change from one
        release to the next.

        Args:
            bot: `greedy`, the default, or `random`.
            seed: Varies the bot's choice. It has nothing to do with the game's seed.
        """
        return self._transport.json(
            models.AnySuggestion, "POST", f"/v1/games/{self._game}/suggest", {"state": state, "bot": bot, "seed": seed}
        )

    def render(self, state: models.AnyState | Json, *, seat: int | None = None) -> str:
        """Draw the table. A self-contained SVG of one seat's view. The artwork may change from one release to the
        next.

        Args:
            seat: Whose view. Left out, a spectator's.
        """
        return self._transport.text("POST", f"/v1/games/{self._game}/render", {"state": state, "seat": seat})


class Routes:
    """Every route of the service."""

    def __init__(self, transport: Transport) -> None:
        self._transport = transport
        self.islands = IslandsRoutes(transport)
        self.entdecker = EntdeckerRoutes(transport)

    def game(self, id: str) -> AnyRoutes:
        """The routes of the game that has this id, with types that suit any game."""
        return AnyRoutes(self._transport, quote(id, safe=""))

    def list_games(self) -> models.GameList:
        """List the games. Each game has its routes under `/v1/games/{id}`."""
        return self._transport.json(models.GameList, "GET", "/v1/games", {})

    def health(self) -> models.Health:
        """Check the service. It needs no API key, and stays 200 when the cache is down."""
        return self._transport.json(models.Health, "GET", "/healthz", {})


class AsyncIslandsRoutes:
    """The routes of 1001 Islands."""

    def __init__(self, transport: AsyncTransport) -> None:
        self._transport = transport

    async def describe(self) -> models.IslandsGame:
        """Describe the game. Its player counts, the options of `new`, and the default tiles."""
        return await self._transport.json(models.IslandsGame, "GET", "/v1/games/1001-islands", {})

    async def new(
        self,
        players: int,
        *,
        seed: str | None = None,
        chance: models.ChanceMode | None = None,
        first_seat: int | None = None,
        options: models.IslandsSetupOptions | Json | None = None,
        views: bool | None = None,
    ) -> models.IslandsTurn:
        """Set a game up. Store the `state` that comes back: Skerry keeps nothing. It holds secrets, so send players
        views.

        Args:
            players: How many play.
            seed: Fixes all chance, so keep it from the players. Left out, `new` draws one.
            chance: `seeded`, the default, or `manual`: you apply each outcome.
            first_seat: Who begins. Left out, chance decides.
            views: Also answer `views`: what to forward to each seat, and then to spectators.
        """
        return await self._transport.json(
            models.IslandsTurn,
            "POST",
            "/v1/games/1001-islands/new",
            {
                "players": players,
                "seed": seed,
                "chance": chance,
                "first_seat": first_seat,
                "options": options,
                "views": views,
            },
        )

    async def actions(self, state: models.IslandsState | Json) -> models.IslandsTurn:
        """List the legal actions. Where a stored state or a view stands. The answer has no events."""
        return await self._transport.json(
            models.IslandsTurn, "POST", "/v1/games/1001-islands/actions", {"state": state}
        )

    async def validate(
        self, state: models.IslandsState | Json, action: models.IslandsAction | Json, *, seat: int | None = None
    ) -> models.Verdict:
        """Judge an action without playing it. A refused action is a 200 here, with the refusal that `apply` would
        give. A view acts as its seat.

        Args:
            seat: Who claims to act. A backend passes the seat of its signed-in user.
        """
        return await self._transport.json(
            models.Verdict, "POST", "/v1/games/1001-islands/validate", {"state": state, "action": action, "seat": seat}
        )

    async def apply(
        self,
        state: models.IslandsState | Json,
        action: models.IslandsAction | Json,
        *,
        seat: int | None = None,
        views: bool | None = None,
    ) -> models.IslandsTurn:
        """Play an action. In a seeded game, all the chance that follows is played too. It takes a full state, never a
        view. The codes of its refusals, so far: `game_over`, `not_your_turn`, `wrong_phase`, `impossible_outcome`,
        `pile_exhausted`, `slot_empty`, `cell_occupied`, `not_adjacent`, `no_such_seat`, `already_served`.

        Args:
            seat: Who claims to act. A backend passes the seat of its signed-in user.
            views: Also answer `views`: what to forward to each seat, and then to spectators.
        """
        return await self._transport.json(
            models.IslandsTurn,
            "POST",
            "/v1/games/1001-islands/apply",
            {"state": state, "action": action, "seat": seat, "views": views},
        )

    async def score(self, state: models.IslandsState | Json) -> models.Scores:
        """Score a state. Totals and their lines for a state or a view, with the winners if the game is over."""
        return await self._transport.json(models.Scores, "POST", "/v1/games/1001-islands/score", {"state": state})

    async def view(self, state: models.IslandsState | Json, *, seat: int | None = None) -> models.IslandsViewTurn:
        """Show a state as one seat sees it. The view has the public part of the state and what that seat knows. The
        answer has no events.

        Args:
            seat: Whose view. Left out, a spectator's.
        """
        return await self._transport.json(
            models.IslandsViewTurn, "POST", "/v1/games/1001-islands/view", {"state": state, "seat": seat}
        )

    async def replay(
        self,
        moves: Sequence[models.IslandsMove | Json],
        *,
        setup: models.IslandsSetup | Json | None = None,
        state: models.IslandsState | Json | None = None,
        views: bool | None = None,
    ) -> models.IslandsTurn:
        """Play many moves. Answers what the last `apply` would have. A refusal has the `index` of the first bad move.

        Args:
            moves: In a seeded game, only the seats' moves.
            views: Also answer `views`: what to forward to each seat, and then to spectators.
        """
        return await self._transport.json(
            models.IslandsTurn,
            "POST",
            "/v1/games/1001-islands/replay",
            {"moves": moves, "setup": setup, "state": state, "views": views},
        )

    async def suggest(
        self, state: models.IslandsState | Json, *, bot: models.Bot | None = None, seed: str | None = None
    ) -> models.IslandsSuggestion:
        """Ask a bot for an action. The bot decides from the mover's view alone. Its choices may change from one
        release to the next.

        Args:
            bot: `greedy`, the default, or `random`.
            seed: Varies the bot's choice. It has nothing to do with the game's seed.
        """
        return await self._transport.json(
            models.IslandsSuggestion,
            "POST",
            "/v1/games/1001-islands/suggest",
            {"state": state, "bot": bot, "seed": seed},
        )

    async def render(self, state: models.IslandsState | Json, *, seat: int | None = None) -> str:
        """Draw the table. A self-contained SVG of one seat's view. The artwork may change from one release to the
        next.

        Args:
            seat: Whose view. Left out, a spectator's.
        """
        return await self._transport.text("POST", "/v1/games/1001-islands/render", {"state": state, "seat": seat})

    async def score_sheet(
        self, players: Sequence[models.IslandsSheet | Json], *, pairs: models.IslandsPairs | None = None
    ) -> models.Scores:
        """Score a real table. Type in what lies on the table, whatever the tile set, and get the score pad's lines and
        the winners.

        Args:
            players: By seat.
            pairs: What scores 7: two rocs or two eggs (`same_kind`), or one of each, as in the box (`roc_and_egg`).
        """
        return await self._transport.json(
            models.Scores, "POST", "/v1/games/1001-islands/score-sheet", {"players": players, "pairs": pairs}
        )


class AsyncEntdeckerRoutes:
    """The routes of Entdecker."""

    def __init__(self, transport: AsyncTransport) -> None:
        self._transport = transport

    async def describe(self) -> models.EntdeckerGame:
        """Describe the game. Its player counts, the options of `new`, and the default tiles."""
        return await self._transport.json(models.EntdeckerGame, "GET", "/v1/games/entdecker", {})

    async def new(
        self,
        players: int,
        *,
        seed: str | None = None,
        chance: models.ChanceMode | None = None,
        first_seat: int | None = None,
        options: models.EntdeckerSetupOptions | Json | None = None,
        views: bool | None = None,
    ) -> models.EntdeckerTurn:
        """Set a game up. Store the `state` that comes back: Skerry keeps nothing. It holds secrets, so send players
        views.

        Args:
            players: How many play.
            seed: Fixes all chance, so keep it from the players. Left out, `new` draws one.
            chance: `seeded`, the default, or `manual`: you apply each outcome.
            first_seat: Who begins. Left out, chance decides.
            views: Also answer `views`: what to forward to each seat, and then to spectators.
        """
        return await self._transport.json(
            models.EntdeckerTurn,
            "POST",
            "/v1/games/entdecker/new",
            {
                "players": players,
                "seed": seed,
                "chance": chance,
                "first_seat": first_seat,
                "options": options,
                "views": views,
            },
        )

    async def actions(self, state: models.EntdeckerState | Json) -> models.EntdeckerTurn:
        """List the legal actions. Where a stored state or a view stands. The answer has no events."""
        return await self._transport.json(models.EntdeckerTurn, "POST", "/v1/games/entdecker/actions", {"state": state})

    async def validate(
        self, state: models.EntdeckerState | Json, action: models.EntdeckerAction | Json, *, seat: int | None = None
    ) -> models.Verdict:
        """Judge an action without playing it. A refused action is a 200 here, with the refusal that `apply` would
        give. A view acts as its seat.

        Args:
            seat: Who claims to act. A backend passes the seat of its signed-in user.
        """
        return await self._transport.json(
            models.Verdict, "POST", "/v1/games/entdecker/validate", {"state": state, "action": action, "seat": seat}
        )

    async def apply(
        self,
        state: models.EntdeckerState | Json,
        action: models.EntdeckerAction | Json,
        *,
        seat: int | None = None,
        views: bool | None = None,
    ) -> models.EntdeckerTurn:
        """Play an action. In a seeded game, all the chance that follows is played too. It takes a full state, never a
        view. The codes of its refusals, so far: `game_over`, `not_your_turn`, `wrong_phase`, `impossible_outcome`,
        `not_a_start`, `no_route`, `no_such_payment`, `not_enough_gold`, `must_sail`, `wrong_source`,
        `no_tiles_left`, `dead_end`, `stack_empty`, `does_not_fit`, `cell_occupied`, `not_next_to_ship`,
        `wrong_tile`, `edge_mismatch`, `must_draw_first`, `no_land_here`, `side_required`, `no_unit_left`,
        `bad_recall`, `path_full`, `no_such_island`.

        Args:
            seat: Who claims to act. A backend passes the seat of its signed-in user.
            views: Also answer `views`: what to forward to each seat, and then to spectators.
        """
        return await self._transport.json(
            models.EntdeckerTurn,
            "POST",
            "/v1/games/entdecker/apply",
            {"state": state, "action": action, "seat": seat, "views": views},
        )

    async def score(self, state: models.EntdeckerState | Json) -> models.Scores:
        """Score a state. Totals and their lines for a state or a view, with the winners if the game is over."""
        return await self._transport.json(models.Scores, "POST", "/v1/games/entdecker/score", {"state": state})

    async def view(self, state: models.EntdeckerState | Json, *, seat: int | None = None) -> models.EntdeckerViewTurn:
        """Show a state as one seat sees it. The view has the public part of the state and what that seat knows. The
        answer has no events.

        Args:
            seat: Whose view. Left out, a spectator's.
        """
        return await self._transport.json(
            models.EntdeckerViewTurn, "POST", "/v1/games/entdecker/view", {"state": state, "seat": seat}
        )

    async def replay(
        self,
        moves: Sequence[models.EntdeckerMove | Json],
        *,
        setup: models.EntdeckerSetup | Json | None = None,
        state: models.EntdeckerState | Json | None = None,
        views: bool | None = None,
    ) -> models.EntdeckerTurn:
        """Play many moves. Answers what the last `apply` would have. A refusal has the `index` of the first bad move.

        Args:
            moves: In a seeded game, only the seats' moves.
            views: Also answer `views`: what to forward to each seat, and then to spectators.
        """
        return await self._transport.json(
            models.EntdeckerTurn,
            "POST",
            "/v1/games/entdecker/replay",
            {"moves": moves, "setup": setup, "state": state, "views": views},
        )

    async def suggest(
        self, state: models.EntdeckerState | Json, *, bot: models.Bot | None = None, seed: str | None = None
    ) -> models.EntdeckerSuggestion:
        """Ask a bot for an action. The bot decides from the mover's view alone. Its choices may change from one
        release to the next.

        Args:
            bot: `greedy`, the default, or `random`.
            seed: Varies the bot's choice. It has nothing to do with the game's seed.
        """
        return await self._transport.json(
            models.EntdeckerSuggestion,
            "POST",
            "/v1/games/entdecker/suggest",
            {"state": state, "bot": bot, "seed": seed},
        )

    async def render(self, state: models.EntdeckerState | Json, *, seat: int | None = None) -> str:
        """Draw the table. A self-contained SVG of one seat's view. The artwork may change from one release to the
        next.

        Args:
            seat: Whose view. Left out, a spectator's.
        """
        return await self._transport.text("POST", "/v1/games/entdecker/render", {"state": state, "seat": seat})


class AsyncAnyRoutes:
    """The routes that every game has."""

    def __init__(self, transport: AsyncTransport, game: str) -> None:
        self._transport = transport
        self._game = game

    async def describe(self) -> models.AnyGame:
        """Describe the game. Its player counts, the options of `new`, and the default tiles."""
        return await self._transport.json(models.AnyGame, "GET", f"/v1/games/{self._game}", {})

    async def new(
        self,
        players: int,
        *,
        seed: str | None = None,
        chance: models.ChanceMode | None = None,
        first_seat: int | None = None,
        options: models.AnySetupOptions | Json | None = None,
        views: bool | None = None,
    ) -> models.AnyTurn:
        """Set a game up. Store the `state` that comes back: Skerry keeps nothing. It holds secrets, so send players
        views.

        Args:
            players: How many play.
            seed: Fixes all chance, so keep it from the players. Left out, `new` draws one.
            chance: `seeded`, the default, or `manual`: you apply each outcome.
            first_seat: Who begins. Left out, chance decides.
            views: Also answer `views`: what to forward to each seat, and then to spectators.
        """
        return await self._transport.json(
            models.AnyTurn,
            "POST",
            f"/v1/games/{self._game}/new",
            {
                "players": players,
                "seed": seed,
                "chance": chance,
                "first_seat": first_seat,
                "options": options,
                "views": views,
            },
        )

    async def actions(self, state: models.AnyState | Json) -> models.AnyTurn:
        """List the legal actions. Where a stored state or a view stands. The answer has no events."""
        return await self._transport.json(models.AnyTurn, "POST", f"/v1/games/{self._game}/actions", {"state": state})

    async def validate(
        self, state: models.AnyState | Json, action: models.AnyAction | Json, *, seat: int | None = None
    ) -> models.Verdict:
        """Judge an action without playing it. A refused action is a 200 here, with the refusal that `apply` would
        give. A view acts as its seat.

        Args:
            seat: Who claims to act. A backend passes the seat of its signed-in user.
        """
        return await self._transport.json(
            models.Verdict, "POST", f"/v1/games/{self._game}/validate", {"state": state, "action": action, "seat": seat}
        )

    async def apply(
        self,
        state: models.AnyState | Json,
        action: models.AnyAction | Json,
        *,
        seat: int | None = None,
        views: bool | None = None,
    ) -> models.AnyTurn:
        """Play an action. In a seeded game, all the chance that follows is played too. It takes a full state, never a
        view.

        Args:
            seat: Who claims to act. A backend passes the seat of its signed-in user.
            views: Also answer `views`: what to forward to each seat, and then to spectators.
        """
        return await self._transport.json(
            models.AnyTurn,
            "POST",
            f"/v1/games/{self._game}/apply",
            {"state": state, "action": action, "seat": seat, "views": views},
        )

    async def score(self, state: models.AnyState | Json) -> models.Scores:
        """Score a state. Totals and their lines for a state or a view, with the winners if the game is over."""
        return await self._transport.json(models.Scores, "POST", f"/v1/games/{self._game}/score", {"state": state})

    async def view(self, state: models.AnyState | Json, *, seat: int | None = None) -> models.AnyViewTurn:
        """Show a state as one seat sees it. The view has the public part of the state and what that seat knows. The
        answer has no events.

        Args:
            seat: Whose view. Left out, a spectator's.
        """
        return await self._transport.json(
            models.AnyViewTurn, "POST", f"/v1/games/{self._game}/view", {"state": state, "seat": seat}
        )

    async def replay(
        self,
        moves: Sequence[models.AnyMove | Json],
        *,
        setup: models.AnySetup | Json | None = None,
        state: models.AnyState | Json | None = None,
        views: bool | None = None,
    ) -> models.AnyTurn:
        """Play many moves. Answers what the last `apply` would have. A refusal has the `index` of the first bad move.

        Args:
            moves: In a seeded game, only the seats' moves.
            views: Also answer `views`: what to forward to each seat, and then to spectators.
        """
        return await self._transport.json(
            models.AnyTurn,
            "POST",
            f"/v1/games/{self._game}/replay",
            {"moves": moves, "setup": setup, "state": state, "views": views},
        )

    async def suggest(
        self, state: models.AnyState | Json, *, bot: models.Bot | None = None, seed: str | None = None
    ) -> models.AnySuggestion:
        """Ask a bot for an action. The bot decides from the mover's view alone. Its choices may change from one
        release to the next.

        Args:
            bot: `greedy`, the default, or `random`.
            seed: Varies the bot's choice. It has nothing to do with the game's seed.
        """
        return await self._transport.json(
            models.AnySuggestion, "POST", f"/v1/games/{self._game}/suggest", {"state": state, "bot": bot, "seed": seed}
        )

    async def render(self, state: models.AnyState | Json, *, seat: int | None = None) -> str:
        """Draw the table. A self-contained SVG of one seat's view. The artwork may change from one release to the
        next.

        Args:
            seat: Whose view. Left out, a spectator's.
        """
        return await self._transport.text("POST", f"/v1/games/{self._game}/render", {"state": state, "seat": seat})


class AsyncRoutes:
    """Every route of the service."""

    def __init__(self, transport: AsyncTransport) -> None:
        self._transport = transport
        self.islands = AsyncIslandsRoutes(transport)
        self.entdecker = AsyncEntdeckerRoutes(transport)

    def game(self, id: str) -> AsyncAnyRoutes:
        """The routes of the game that has this id, with types that suit any game."""
        return AsyncAnyRoutes(self._transport, quote(id, safe=""))

    async def list_games(self) -> models.GameList:
        """List the games. Each game has its routes under `/v1/games/{id}`."""
        return await self._transport.json(models.GameList, "GET", "/v1/games", {})

    async def health(self) -> models.Health:
        """Check the service. It needs no API key, and stays 200 when the cache is down."""
        return await self._transport.json(models.Health, "GET", "/healthz", {})
