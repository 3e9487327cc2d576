# Generated from openapi.yaml by scripts/generate_clients.py. Do not edit.

from collections.abc import Sequence
from urllib.parse import quote

from skerry_client._transport import AsyncTransport, Json, Transport
from skerry_client._waiting import AsyncWaiting, Waiting
from skerry_client.generated import models


class IslandsRoutes:
    """The routes of 1001 Islands."""

    def __init__(self, transport: Transport) -> None:
        self._transport = transport
        self.sealed = IslandsSealedRoutes(transport)
        """The routes of sealed games, whose players hold tickets instead of states."""

    def describe(self, *, language: str | None = None) -> models.IslandsGame:
        """Describe the game. Its player counts, the options of `new`, their presets and the default tiles. With a
        language, how to play it.

        Args:
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
        """
        return self._transport.json(models.IslandsGame, "GET", "/v1/games/1001-islands", {"language": language})

    def new(
        self,
        players: int,
        *,
        seed: str | None = None,
        chance: models.ChanceMode | None = None,
        first_seat: int | None = None,
        options: models.IslandsSetupOptions | Json | None = None,
        views: bool | None = None,
        language: str | None = None,
        names: Sequence[str] | None = None,
    ) -> models.IslandsTurn:
        """Set a game up. Store the `state` that comes back: Skerry keeps nothing. It holds secrets, so send players
        views.

        Args:
            players: How many play.
            seed: Fixes all chance, so keep it from the players. Left out, `new` draws one.
            chance: `seeded`, the default, or `manual`: you apply each outcome.
            first_seat: Who begins. Left out, chance decides.
            views: Also answer `views`: what to forward to each seat, and then to spectators.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            names: Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`.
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
                "language": language,
                "names": names,
            },
        )

    def actions(
        self, state: models.IslandsState | Json, *, language: str | None = None, names: Sequence[str] | None = None
    ) -> models.IslandsTurn:
        """List the legal actions. Where a stored state or a view stands. The answer has no events.

        Args:
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            names: Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`.
        """
        return self._transport.json(
            models.IslandsTurn,
            "POST",
            "/v1/games/1001-islands/actions",
            {"state": state, "language": language, "names": names},
        )

    def validate(
        self,
        state: models.IslandsState | Json,
        action: models.IslandsAction | Json,
        *,
        seat: int | None = None,
        language: str | None = None,
        names: Sequence[str] | None = None,
    ) -> models.Verdict:
        """Judge an action without playing it. A refused action is a 200 here, with the refusal that `apply` would
        give. A view acts as its seat.

        Args:
            seat: Who claims to act. A backend passes the seat of its signed-in user.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            names: Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`.
        """
        return self._transport.json(
            models.Verdict,
            "POST",
            "/v1/games/1001-islands/validate",
            {"state": state, "action": action, "seat": seat, "language": language, "names": names},
        )

    def apply(
        self,
        state: models.IslandsState | Json,
        action: models.IslandsAction | Json,
        *,
        seat: int | None = None,
        views: bool | None = None,
        language: str | None = None,
        names: Sequence[str] | None = None,
    ) -> models.IslandsTurn:
        """Play an action. In a seeded game, all the chance that follows is played too. It takes a full state, never a
        view. The codes of its refusals, so far: `game_over`, `not_your_turn`, `wrong_phase`, `impossible_outcome`,
        `already_resigned`, `pile_exhausted`, `slot_empty`, `cell_occupied`, `not_adjacent`, `no_such_seat`,
        `already_served`.

        Args:
            seat: Who claims to act. A backend passes the seat of its signed-in user.
            views: Also answer `views`: what to forward to each seat, and then to spectators.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            names: Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`.
        """
        return self._transport.json(
            models.IslandsTurn,
            "POST",
            "/v1/games/1001-islands/apply",
            {"state": state, "action": action, "seat": seat, "views": views, "language": language, "names": names},
        )

    def score(
        self, state: models.IslandsState | Json, *, language: str | None = None, names: Sequence[str] | None = None
    ) -> models.Scores:
        """Score a state. Totals and their lines for a state or a view, with the winners if the game is over.

        Args:
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            names: Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`.
        """
        return self._transport.json(
            models.Scores,
            "POST",
            "/v1/games/1001-islands/score",
            {"state": state, "language": language, "names": names},
        )

    def view(
        self,
        state: models.IslandsState | Json,
        *,
        seat: int | None = None,
        language: str | None = None,
        names: Sequence[str] | None = None,
    ) -> models.IslandsViewTurn:
        """Show a state as one seat sees it. The view has the public part of the state and what that seat knows. The
        answer has no events.

        Args:
            seat: Whose view. Left out, a spectator's.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            names: Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`.
        """
        return self._transport.json(
            models.IslandsViewTurn,
            "POST",
            "/v1/games/1001-islands/view",
            {"state": state, "seat": seat, "language": language, "names": names},
        )

    def replay(
        self,
        moves: Sequence[models.IslandsMove | Json],
        *,
        language: str | None = None,
        names: Sequence[str] | None = None,
        setup: models.IslandsSetup | Json | None = None,
        state: models.IslandsState | Json | None = None,
        resigned: Sequence[models.IslandsResignation | Json] | None = None,
        forced: bool | None = None,
        forced_types: Sequence[str] | None = None,
        views: bool | None = None,
        result: models.IslandsClaimedResult | Json | None = None,
    ) -> models.IslandsTurn:
        """Play many moves. Answers what the last `apply` would have. A refusal has the `index` of the first bad move.

        Args:
            moves: In a seeded game, only the seats' moves.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            names: Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`.
            resigned: The last state's `resigned`. Each is played at its `ply`, unless the first state already has it.
            forced: True if `moves` leaves out every move that was its seat's only legal action, or chance's only outcome. Skerry plays those, after the last move too. If that makes more than 5,000, the answer is `too_long`.
            forced_types: With `forced`: `moves` leaves out only the forced moves of these types of action.
            views: Also answer `views`: what to forward to each seat, and then to spectators.
        """
        return self._transport.json(
            models.IslandsTurn,
            "POST",
            "/v1/games/1001-islands/replay",
            {
                "moves": moves,
                "language": language,
                "names": names,
                "setup": setup,
                "state": state,
                "resigned": resigned,
                "forced": forced,
                "forced_types": forced_types,
                "views": views,
                "result": result,
            },
        )

    def advance(
        self,
        state: models.IslandsState | Json,
        *,
        action: models.IslandsAction | Json | None = None,
        seat: int | None = None,
        bots: Sequence[models.IslandsBotSeat | Json] | None = None,
        forced: bool | None = None,
        seed: str | None = None,
        views: bool | None = None,
        language: str | None = None,
        names: Sequence[str] | None = None,
    ) -> models.IslandsTurn:
        """Play an action, and then the bots. It stops when a person must choose, at a manual game's chance, or at the
        end. If `more` is true, call again.

        Args:
            seat: Who claims to act. A backend passes the seat of its signed-in user.
            bots: Each seat at most once.
            forced: Also play any seat's only action.
            seed: Varies the bot's choice. It has nothing to do with the game's seed.
            views: Also answer `views`: what to forward to each seat, and then to spectators.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            names: Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`.
        """
        return self._transport.json(
            models.IslandsTurn,
            "POST",
            "/v1/games/1001-islands/advance",
            {
                "state": state,
                "action": action,
                "seat": seat,
                "bots": bots,
                "forced": forced,
                "seed": seed,
                "views": views,
                "language": language,
                "names": names,
            },
        )

    def history(
        self,
        moves: Sequence[models.IslandsMove | Json],
        *,
        language: str | None = None,
        names: Sequence[str] | None = None,
        setup: models.IslandsSetup | Json | None = None,
        state: models.IslandsState | Json | None = None,
        resigned: Sequence[models.IslandsResignation | Json] | None = None,
        forced: bool | None = None,
        forced_types: Sequence[str] | None = None,
        seat: int | None = None,
        since: int | None = None,
        states: bool | None = None,
    ) -> models.IslandsHistory:
        """List the steps of a game. For a log, a player who reconnects, or a replay viewer. A bad move is refused as
        in `replay`, on any page.

        Args:
            moves: In a seeded game, only the seats' moves.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            names: Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`.
            resigned: The last state's `resigned`. Each is played at its `ply`, unless the first state already has it.
            forced: True if `moves` leaves out every move that was its seat's only legal action, or chance's only outcome. Skerry plays those, after the last move too. If that makes more than 5,000, the answer is `too_long`.
            forced_types: With `forced`: `moves` leaves out only the forced moves of these types of action.
            seat: Whose view. Left out, a spectator's.
            since: Leaves out the steps of a lower `ply`.
            states: Also give each step's view. A page then has 200 steps at most, not 1,000.
        """
        return self._transport.json(
            models.IslandsHistory,
            "POST",
            "/v1/games/1001-islands/history",
            {
                "moves": moves,
                "language": language,
                "names": names,
                "setup": setup,
                "state": state,
                "resigned": resigned,
                "forced": forced,
                "forced_types": forced_types,
                "seat": seat,
                "since": since,
                "states": states,
            },
        )

    def resign(
        self,
        state: models.IslandsState | Json,
        seat: int,
        *,
        views: bool | None = None,
        reason: str | None = None,
        language: str | None = None,
        names: Sequence[str] | None = None,
    ) -> models.IslandsTurn:
        """Give a seat up. While two or more seats stay, the game goes on: call `advance`, which moves for a seat that
        has resigned.

        Args:
            seat: Who resigns.
            views: Also answer `views`: what to forward to each seat, and then to spectators.
            reason: `time` if the seat ran out of time. Left out, it chose to resign.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            names: Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`.
        """
        return self._transport.json(
            models.IslandsTurn,
            "POST",
            "/v1/games/1001-islands/resign",
            {"state": state, "seat": seat, "views": views, "reason": reason, "language": language, "names": names},
        )

    def suggest(
        self,
        state: models.IslandsState | Json,
        *,
        bot: models.Bot | None = None,
        seed: str | None = None,
        top: int | None = None,
    ) -> models.IslandsSuggestion:
        """Ask a bot for an action. The bot decides from the mover's view alone. Its choices may change from one
        release to the next.

        Args:
            bot: `greedy`, the default, `random`, `easy` or `strong`.
            seed: Varies the bot's choice. It has nothing to do with the game's seed.
            top: Also answer `ranked`, with up to so many. For `greedy` and `strong`.
        """
        return self._transport.json(
            models.IslandsSuggestion,
            "POST",
            "/v1/games/1001-islands/suggest",
            {"state": state, "bot": bot, "seed": seed, "top": top},
        )

    def render(
        self,
        state: models.IslandsState | Json,
        *,
        seat: int | None = None,
        format: models.PictureFormat | None = None,
        language: str | None = None,
        names: Sequence[str] | None = None,
    ) -> str:
        """Draw the table. One seat's view, as a self-contained SVG or as text. The artwork may change from one release
        to the next.

        Args:
            seat: Whose view. Left out, a spectator's.
            format: `svg`, the default; `flat_svg`, for small renderers; or `text`.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            names: Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`.
        """
        return self._transport.text(
            "POST",
            "/v1/games/1001-islands/render",
            {"state": state, "seat": seat, "format": format, "language": language, "names": names},
        )

    def score_sheet(
        self,
        players: Sequence[models.IslandsSheet | Json],
        *,
        pairs: models.IslandsPairs | None = None,
        language: str | None = None,
        names: Sequence[str] | None = None,
    ) -> models.Scores:
        """Score a real table. Type in what lies on the table, whatever the tile set, and get the score pad's lines and
        the winners.

        Args:
            players: By seat.
            pairs: What scores 7: two rocs or two eggs (`same_kind`), or one of each, as in the box (`roc_and_egg`).
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            names: Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`.
        """
        return self._transport.json(
            models.Scores,
            "POST",
            "/v1/games/1001-islands/score-sheet",
            {"players": players, "pairs": pairs, "language": language, "names": names},
        )


class IslandsSealedRoutes(Waiting[models.IslandsSealedTurn]):
    """The sealed routes of 1001 Islands."""

    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    def new(
        self,
        players: int,
        *,
        options: models.IslandsSetupOptions | Json | None = None,
        first_seat: int | None = None,
        seed: str | None = None,
        bots: Sequence[models.IslandsBotSeat | Json] | None = None,
        seconds_to_move: int | None = None,
        language: str | None = None,
        forced: bool | None = None,
    ) -> models.IslandsSealedTurn:
        """Set a sealed game up. The answer has a spectator's ticket, which is the invitation. Each person joins with
        it, the creator too.

        Args:
            players: How many play, bots included.
            first_seat: Who begins. Left out, chance decides.
            seed: Fixes all chance, and sets `own_seed`. Left out, Skerry draws one.
            bots: Each seat at most once.
            seconds_to_move: A person who takes longer over a move is timed out. Left out, no clock runs.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            forced: If true, a person's only legal action is played for them.
        """
        return self._transport.json(
            models.IslandsSealedTurn,
            "POST",
            "/v1/games/1001-islands/sealed/new",
            {
                "players": players,
                "options": options,
                "first_seat": first_seat,
                "seed": seed,
                "bots": bots,
                "seconds_to_move": seconds_to_move,
                "language": language,
                "forced": forced,
            },
        )

    def join(
        self, ticket: str, claim: str, *, seat: int | None = None, name: str | None = None, language: str | None = None
    ) -> models.IslandsSealedTurn:
        """Take a seat in a sealed game. The answer has that seat's ticket. Nobody moves until every seat is taken.

        Args:
            ticket: The invitation, which is the `ticket` that `new` answered.
            claim: A random secret that the device makes up and keeps. The same claim gets the same seat again.
            seat: The seat to take. Left out, the lowest free one.
            name: What the others see the player called. It has no control character.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
        """
        return self._transport.json(
            models.IslandsSealedTurn,
            "POST",
            "/v1/games/1001-islands/sealed/join",
            {"ticket": ticket, "claim": claim, "seat": seat, "name": name, "language": language},
        )

    def play(
        self, ticket: str, action: models.IslandsAction | Json, *, language: str | None = None
    ) -> models.IslandsSealedTurn:
        """Play an action in a sealed game, and then the bots. The ticket must be at the game's newest `ply`. A repeat
        of a move that was played is answered as `view` is.

        Args:
            ticket: The `ticket` of the last answer.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
        """
        return self._transport.json(
            models.IslandsSealedTurn,
            "POST",
            "/v1/games/1001-islands/sealed/play",
            {"ticket": ticket, "action": action, "language": language},
        )

    def version(self, id: str, *, after: int | None = None) -> models.SealedVersion:
        """Wait until a sealed game changes. It needs no ticket, and changes nothing. It may answer early, so leave a
        second between calls with no news.

        Args:
            id: The `id` of a `match`.
            after: Your `match.version`. The answer then waits until the version is another, or for 20 seconds at most.
        """
        return self._transport.json(
            models.SealedVersion, "GET", "/v1/games/1001-islands/sealed/version", {"id": id, "after": after}
        )

    def view(self, ticket: str, *, language: str | None = None) -> models.IslandsSealedTurn:
        """Show a sealed game as it stands. Call it when `version` differs from yours, when `seconds_left` runs out,
        and while `more` is true.

        Args:
            ticket: The `ticket` of the last answer.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
        """
        return self._transport.json(
            models.IslandsSealedTurn,
            "POST",
            "/v1/games/1001-islands/sealed/view",
            {"ticket": ticket, "language": language},
        )

    def history(
        self, ticket: str, *, since: int | None = None, states: bool | None = None, language: str | None = None
    ) -> models.IslandsHistory:
        """List the steps of a sealed game. A page of them, as the ticket's seat saw them.

        Args:
            ticket: The `ticket` of the last answer.
            since: Leaves out the steps of a lower `ply`.
            states: Also give each step's view. A page then has 200 steps at most, not 1,000.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
        """
        return self._transport.json(
            models.IslandsHistory,
            "POST",
            "/v1/games/1001-islands/sealed/history",
            {"ticket": ticket, "since": since, "states": states, "language": language},
        )

    def resign(self, ticket: str, *, language: str | None = None) -> models.IslandsSealedTurn:
        """Give the ticket's seat up. Before the game begins, the seat is free again. Later, while two or more seats
        stay, a stand-in moves for it. A repeat is answered as `view` is.

        Args:
            ticket: The `ticket` of the last answer.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
        """
        return self._transport.json(
            models.IslandsSealedTurn,
            "POST",
            "/v1/games/1001-islands/sealed/resign",
            {"ticket": ticket, "language": language},
        )


class EntdeckerRoutes:
    """The routes of Entdecker."""

    def __init__(self, transport: Transport) -> None:
        self._transport = transport
        self.sealed = EntdeckerSealedRoutes(transport)
        """The routes of sealed games, whose players hold tickets instead of states."""

    def describe(self, *, language: str | None = None) -> models.EntdeckerGame:
        """Describe the game. Its player counts, the options of `new`, their presets and the default tiles. With a
        language, how to play it.

        Args:
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
        """
        return self._transport.json(models.EntdeckerGame, "GET", "/v1/games/entdecker", {"language": language})

    def new(
        self,
        players: int,
        *,
        seed: str | None = None,
        chance: models.ChanceMode | None = None,
        first_seat: int | None = None,
        options: models.EntdeckerSetupOptions | Json | None = None,
        views: bool | None = None,
        language: str | None = None,
        names: Sequence[str] | None = None,
    ) -> models.EntdeckerTurn:
        """Set a game up. Store the `state` that comes back: Skerry keeps nothing. It holds secrets, so send players
        views.

        Args:
            players: How many play.
            seed: Fixes all chance, so keep it from the players. Left out, `new` draws one.
            chance: `seeded`, the default, or `manual`: you apply each outcome.
            first_seat: Who begins. Left out, chance decides.
            views: Also answer `views`: what to forward to each seat, and then to spectators.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            names: Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`.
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
                "language": language,
                "names": names,
            },
        )

    def actions(
        self, state: models.EntdeckerState | Json, *, language: str | None = None, names: Sequence[str] | None = None
    ) -> models.EntdeckerTurn:
        """List the legal actions. Where a stored state or a view stands. The answer has no events.

        Args:
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            names: Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`.
        """
        return self._transport.json(
            models.EntdeckerTurn,
            "POST",
            "/v1/games/entdecker/actions",
            {"state": state, "language": language, "names": names},
        )

    def validate(
        self,
        state: models.EntdeckerState | Json,
        action: models.EntdeckerAction | Json,
        *,
        seat: int | None = None,
        language: str | None = None,
        names: Sequence[str] | None = None,
    ) -> models.Verdict:
        """Judge an action without playing it. A refused action is a 200 here, with the refusal that `apply` would
        give. A view acts as its seat.

        Args:
            seat: Who claims to act. A backend passes the seat of its signed-in user.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            names: Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`.
        """
        return self._transport.json(
            models.Verdict,
            "POST",
            "/v1/games/entdecker/validate",
            {"state": state, "action": action, "seat": seat, "language": language, "names": names},
        )

    def apply(
        self,
        state: models.EntdeckerState | Json,
        action: models.EntdeckerAction | Json,
        *,
        seat: int | None = None,
        views: bool | None = None,
        language: str | None = None,
        names: Sequence[str] | None = None,
    ) -> models.EntdeckerTurn:
        """Play an action. In a seeded game, all the chance that follows is played too. It takes a full state, never a
        view. The codes of its refusals, so far: `game_over`, `not_your_turn`, `wrong_phase`, `impossible_outcome`,
        `already_resigned`, `not_a_start`, `no_route`, `no_such_payment`, `not_enough_gold`, `must_sail`,
        `wrong_source`, `no_tiles_left`, `dead_end`, `stack_empty`, `does_not_fit`, `cell_occupied`,
        `not_next_to_ship`, `wrong_tile`, `edge_mismatch`, `must_draw_first`, `no_land_here`, `side_required`,
        `no_unit_left`, `bad_recall`, `path_full`, `no_such_island`.

        Args:
            seat: Who claims to act. A backend passes the seat of its signed-in user.
            views: Also answer `views`: what to forward to each seat, and then to spectators.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            names: Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`.
        """
        return self._transport.json(
            models.EntdeckerTurn,
            "POST",
            "/v1/games/entdecker/apply",
            {"state": state, "action": action, "seat": seat, "views": views, "language": language, "names": names},
        )

    def score(
        self, state: models.EntdeckerState | Json, *, language: str | None = None, names: Sequence[str] | None = None
    ) -> models.Scores:
        """Score a state. Totals and their lines for a state or a view, with the winners if the game is over.

        Args:
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            names: Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`.
        """
        return self._transport.json(
            models.Scores, "POST", "/v1/games/entdecker/score", {"state": state, "language": language, "names": names}
        )

    def view(
        self,
        state: models.EntdeckerState | Json,
        *,
        seat: int | None = None,
        language: str | None = None,
        names: Sequence[str] | None = None,
    ) -> models.EntdeckerViewTurn:
        """Show a state as one seat sees it. The view has the public part of the state and what that seat knows. The
        answer has no events.

        Args:
            seat: Whose view. Left out, a spectator's.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            names: Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`.
        """
        return self._transport.json(
            models.EntdeckerViewTurn,
            "POST",
            "/v1/games/entdecker/view",
            {"state": state, "seat": seat, "language": language, "names": names},
        )

    def replay(
        self,
        moves: Sequence[models.EntdeckerMove | Json],
        *,
        language: str | None = None,
        names: Sequence[str] | None = None,
        setup: models.EntdeckerSetup | Json | None = None,
        state: models.EntdeckerState | Json | None = None,
        resigned: Sequence[models.EntdeckerResignation | Json] | None = None,
        forced: bool | None = None,
        forced_types: Sequence[str] | None = None,
        views: bool | None = None,
        result: models.EntdeckerClaimedResult | Json | None = None,
    ) -> models.EntdeckerTurn:
        """Play many moves. Answers what the last `apply` would have. A refusal has the `index` of the first bad move.

        Args:
            moves: In a seeded game, only the seats' moves.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            names: Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`.
            resigned: The last state's `resigned`. Each is played at its `ply`, unless the first state already has it.
            forced: True if `moves` leaves out every move that was its seat's only legal action, or chance's only outcome. Skerry plays those, after the last move too. If that makes more than 5,000, the answer is `too_long`.
            forced_types: With `forced`: `moves` leaves out only the forced moves of these types of action.
            views: Also answer `views`: what to forward to each seat, and then to spectators.
        """
        return self._transport.json(
            models.EntdeckerTurn,
            "POST",
            "/v1/games/entdecker/replay",
            {
                "moves": moves,
                "language": language,
                "names": names,
                "setup": setup,
                "state": state,
                "resigned": resigned,
                "forced": forced,
                "forced_types": forced_types,
                "views": views,
                "result": result,
            },
        )

    def advance(
        self,
        state: models.EntdeckerState | Json,
        *,
        action: models.EntdeckerAction | Json | None = None,
        seat: int | None = None,
        bots: Sequence[models.EntdeckerBotSeat | Json] | None = None,
        forced: bool | None = None,
        seed: str | None = None,
        views: bool | None = None,
        language: str | None = None,
        names: Sequence[str] | None = None,
    ) -> models.EntdeckerTurn:
        """Play an action, and then the bots. It stops when a person must choose, at a manual game's chance, or at the
        end. If `more` is true, call again.

        Args:
            seat: Who claims to act. A backend passes the seat of its signed-in user.
            bots: Each seat at most once.
            forced: Also play any seat's only action.
            seed: Varies the bot's choice. It has nothing to do with the game's seed.
            views: Also answer `views`: what to forward to each seat, and then to spectators.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            names: Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`.
        """
        return self._transport.json(
            models.EntdeckerTurn,
            "POST",
            "/v1/games/entdecker/advance",
            {
                "state": state,
                "action": action,
                "seat": seat,
                "bots": bots,
                "forced": forced,
                "seed": seed,
                "views": views,
                "language": language,
                "names": names,
            },
        )

    def history(
        self,
        moves: Sequence[models.EntdeckerMove | Json],
        *,
        language: str | None = None,
        names: Sequence[str] | None = None,
        setup: models.EntdeckerSetup | Json | None = None,
        state: models.EntdeckerState | Json | None = None,
        resigned: Sequence[models.EntdeckerResignation | Json] | None = None,
        forced: bool | None = None,
        forced_types: Sequence[str] | None = None,
        seat: int | None = None,
        since: int | None = None,
        states: bool | None = None,
    ) -> models.EntdeckerHistory:
        """List the steps of a game. For a log, a player who reconnects, or a replay viewer. A bad move is refused as
        in `replay`, on any page.

        Args:
            moves: In a seeded game, only the seats' moves.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            names: Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`.
            resigned: The last state's `resigned`. Each is played at its `ply`, unless the first state already has it.
            forced: True if `moves` leaves out every move that was its seat's only legal action, or chance's only outcome. Skerry plays those, after the last move too. If that makes more than 5,000, the answer is `too_long`.
            forced_types: With `forced`: `moves` leaves out only the forced moves of these types of action.
            seat: Whose view. Left out, a spectator's.
            since: Leaves out the steps of a lower `ply`.
            states: Also give each step's view. A page then has 200 steps at most, not 1,000.
        """
        return self._transport.json(
            models.EntdeckerHistory,
            "POST",
            "/v1/games/entdecker/history",
            {
                "moves": moves,
                "language": language,
                "names": names,
                "setup": setup,
                "state": state,
                "resigned": resigned,
                "forced": forced,
                "forced_types": forced_types,
                "seat": seat,
                "since": since,
                "states": states,
            },
        )

    def resign(
        self,
        state: models.EntdeckerState | Json,
        seat: int,
        *,
        views: bool | None = None,
        reason: str | None = None,
        language: str | None = None,
        names: Sequence[str] | None = None,
    ) -> models.EntdeckerTurn:
        """Give a seat up. While two or more seats stay, the game goes on: call `advance`, which moves for a seat that
        has resigned.

        Args:
            seat: Who resigns.
            views: Also answer `views`: what to forward to each seat, and then to spectators.
            reason: `time` if the seat ran out of time. Left out, it chose to resign.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            names: Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`.
        """
        return self._transport.json(
            models.EntdeckerTurn,
            "POST",
            "/v1/games/entdecker/resign",
            {"state": state, "seat": seat, "views": views, "reason": reason, "language": language, "names": names},
        )

    def suggest(
        self,
        state: models.EntdeckerState | Json,
        *,
        bot: models.Bot | None = None,
        seed: str | None = None,
        top: int | None = None,
    ) -> models.EntdeckerSuggestion:
        """Ask a bot for an action. The bot decides from the mover's view alone. Its choices may change from one
        release to the next.

        Args:
            bot: `greedy`, the default, `random`, `easy` or `strong`.
            seed: Varies the bot's choice. It has nothing to do with the game's seed.
            top: Also answer `ranked`, with up to so many. For `greedy` and `strong`.
        """
        return self._transport.json(
            models.EntdeckerSuggestion,
            "POST",
            "/v1/games/entdecker/suggest",
            {"state": state, "bot": bot, "seed": seed, "top": top},
        )

    def render(
        self,
        state: models.EntdeckerState | Json,
        *,
        seat: int | None = None,
        format: models.PictureFormat | None = None,
        language: str | None = None,
        names: Sequence[str] | None = None,
    ) -> str:
        """Draw the table. One seat's view, as a self-contained SVG or as text. The artwork may change from one release
        to the next.

        Args:
            seat: Whose view. Left out, a spectator's.
            format: `svg`, the default; `flat_svg`, for small renderers; or `text`.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            names: Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`.
        """
        return self._transport.text(
            "POST",
            "/v1/games/entdecker/render",
            {"state": state, "seat": seat, "format": format, "language": language, "names": names},
        )


class EntdeckerSealedRoutes(Waiting[models.EntdeckerSealedTurn]):
    """The sealed routes of Entdecker."""

    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    def new(
        self,
        players: int,
        *,
        options: models.EntdeckerSetupOptions | Json | None = None,
        first_seat: int | None = None,
        seed: str | None = None,
        bots: Sequence[models.EntdeckerBotSeat | Json] | None = None,
        seconds_to_move: int | None = None,
        language: str | None = None,
        forced: bool | None = None,
    ) -> models.EntdeckerSealedTurn:
        """Set a sealed game up. The answer has a spectator's ticket, which is the invitation. Each person joins with
        it, the creator too.

        Args:
            players: How many play, bots included.
            first_seat: Who begins. Left out, chance decides.
            seed: Fixes all chance, and sets `own_seed`. Left out, Skerry draws one.
            bots: Each seat at most once.
            seconds_to_move: A person who takes longer over a move is timed out. Left out, no clock runs.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            forced: If true, a person's only legal action is played for them.
        """
        return self._transport.json(
            models.EntdeckerSealedTurn,
            "POST",
            "/v1/games/entdecker/sealed/new",
            {
                "players": players,
                "options": options,
                "first_seat": first_seat,
                "seed": seed,
                "bots": bots,
                "seconds_to_move": seconds_to_move,
                "language": language,
                "forced": forced,
            },
        )

    def join(
        self, ticket: str, claim: str, *, seat: int | None = None, name: str | None = None, language: str | None = None
    ) -> models.EntdeckerSealedTurn:
        """Take a seat in a sealed game. The answer has that seat's ticket. Nobody moves until every seat is taken.

        Args:
            ticket: The invitation, which is the `ticket` that `new` answered.
            claim: A random secret that the device makes up and keeps. The same claim gets the same seat again.
            seat: The seat to take. Left out, the lowest free one.
            name: What the others see the player called. It has no control character.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
        """
        return self._transport.json(
            models.EntdeckerSealedTurn,
            "POST",
            "/v1/games/entdecker/sealed/join",
            {"ticket": ticket, "claim": claim, "seat": seat, "name": name, "language": language},
        )

    def play(
        self, ticket: str, action: models.EntdeckerAction | Json, *, language: str | None = None
    ) -> models.EntdeckerSealedTurn:
        """Play an action in a sealed game, and then the bots. The ticket must be at the game's newest `ply`. A repeat
        of a move that was played is answered as `view` is.

        Args:
            ticket: The `ticket` of the last answer.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
        """
        return self._transport.json(
            models.EntdeckerSealedTurn,
            "POST",
            "/v1/games/entdecker/sealed/play",
            {"ticket": ticket, "action": action, "language": language},
        )

    def version(self, id: str, *, after: int | None = None) -> models.SealedVersion:
        """Wait until a sealed game changes. It needs no ticket, and changes nothing. It may answer early, so leave a
        second between calls with no news.

        Args:
            id: The `id` of a `match`.
            after: Your `match.version`. The answer then waits until the version is another, or for 20 seconds at most.
        """
        return self._transport.json(
            models.SealedVersion, "GET", "/v1/games/entdecker/sealed/version", {"id": id, "after": after}
        )

    def view(self, ticket: str, *, language: str | None = None) -> models.EntdeckerSealedTurn:
        """Show a sealed game as it stands. Call it when `version` differs from yours, when `seconds_left` runs out,
        and while `more` is true.

        Args:
            ticket: The `ticket` of the last answer.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
        """
        return self._transport.json(
            models.EntdeckerSealedTurn,
            "POST",
            "/v1/games/entdecker/sealed/view",
            {"ticket": ticket, "language": language},
        )

    def history(
        self, ticket: str, *, since: int | None = None, states: bool | None = None, language: str | None = None
    ) -> models.EntdeckerHistory:
        """List the steps of a sealed game. A page of them, as the ticket's seat saw them.

        Args:
            ticket: The `ticket` of the last answer.
            since: Leaves out the steps of a lower `ply`.
            states: Also give each step's view. A page then has 200 steps at most, not 1,000.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
        """
        return self._transport.json(
            models.EntdeckerHistory,
            "POST",
            "/v1/games/entdecker/sealed/history",
            {"ticket": ticket, "since": since, "states": states, "language": language},
        )

    def resign(self, ticket: str, *, language: str | None = None) -> models.EntdeckerSealedTurn:
        """Give the ticket's seat up. Before the game begins, the seat is free again. Later, while two or more seats
        stay, a stand-in moves for it. A repeat is answered as `view` is.

        Args:
            ticket: The `ticket` of the last answer.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
        """
        return self._transport.json(
            models.EntdeckerSealedTurn,
            "POST",
            "/v1/games/entdecker/sealed/resign",
            {"ticket": ticket, "language": language},
        )


class AnyRoutes:
    """The routes of any game."""

    def __init__(self, transport: Transport, game: str) -> None:
        self._transport = transport
        self._game = game
        self.sealed = AnySealedRoutes(transport, game)
        """The routes of sealed games, whose players hold tickets instead of states."""

    def describe(self, *, language: str | None = None) -> models.AnyGame:
        """Describe the game. Its player counts, the options of `new`, their presets and the default tiles. With a
        language, how to play it.

        Args:
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
        """
        return self._transport.json(models.AnyGame, "GET", f"/v1/games/{self._game}", {"language": language})

    def new(
        self,
        players: int,
        *,
        seed: str | None = None,
        chance: models.ChanceMode | None = None,
        first_seat: int | None = None,
        options: models.AnySetupOptions | Json | None = None,
        views: bool | None = None,
        language: str | None = None,
        names: Sequence[str] | None = None,
    ) -> models.AnyTurn:
        """Set a game up. Store the `state` that comes back: Skerry keeps nothing. It holds secrets, so send players
        views.

        Args:
            players: How many play.
            seed: Fixes all chance, so keep it from the players. Left out, `new` draws one.
            chance: `seeded`, the default, or `manual`: you apply each outcome.
            first_seat: Who begins. Left out, chance decides.
            views: Also answer `views`: what to forward to each seat, and then to spectators.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            names: Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`.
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
                "language": language,
                "names": names,
            },
        )

    def actions(
        self, state: models.AnyState | Json, *, language: str | None = None, names: Sequence[str] | None = None
    ) -> models.AnyTurn:
        """List the legal actions. Where a stored state or a view stands. The answer has no events.

        Args:
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            names: Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`.
        """
        return self._transport.json(
            models.AnyTurn,
            "POST",
            f"/v1/games/{self._game}/actions",
            {"state": state, "language": language, "names": names},
        )

    def validate(
        self,
        state: models.AnyState | Json,
        action: models.AnyAction | Json,
        *,
        seat: int | None = None,
        language: str | None = None,
        names: Sequence[str] | None = None,
    ) -> models.Verdict:
        """Judge an action without playing it. A refused action is a 200 here, with the refusal that `apply` would
        give. A view acts as its seat.

        Args:
            seat: Who claims to act. A backend passes the seat of its signed-in user.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            names: Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`.
        """
        return self._transport.json(
            models.Verdict,
            "POST",
            f"/v1/games/{self._game}/validate",
            {"state": state, "action": action, "seat": seat, "language": language, "names": names},
        )

    def apply(
        self,
        state: models.AnyState | Json,
        action: models.AnyAction | Json,
        *,
        seat: int | None = None,
        views: bool | None = None,
        language: str | None = None,
        names: Sequence[str] | None = None,
    ) -> models.AnyTurn:
        """Play an action. In a seeded game, all the chance that follows is played too. It takes a full state, never a
        view.

        Args:
            seat: Who claims to act. A backend passes the seat of its signed-in user.
            views: Also answer `views`: what to forward to each seat, and then to spectators.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            names: Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`.
        """
        return self._transport.json(
            models.AnyTurn,
            "POST",
            f"/v1/games/{self._game}/apply",
            {"state": state, "action": action, "seat": seat, "views": views, "language": language, "names": names},
        )

    def score(
        self, state: models.AnyState | Json, *, language: str | None = None, names: Sequence[str] | None = None
    ) -> models.Scores:
        """Score a state. Totals and their lines for a state or a view, with the winners if the game is over.

        Args:
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            names: Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`.
        """
        return self._transport.json(
            models.Scores,
            "POST",
            f"/v1/games/{self._game}/score",
            {"state": state, "language": language, "names": names},
        )

    def view(
        self,
        state: models.AnyState | Json,
        *,
        seat: int | None = None,
        language: str | None = None,
        names: Sequence[str] | None = None,
    ) -> models.AnyViewTurn:
        """Show a state as one seat sees it. The view has the public part of the state and what that seat knows. The
        answer has no events.

        Args:
            seat: Whose view. Left out, a spectator's.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            names: Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`.
        """
        return self._transport.json(
            models.AnyViewTurn,
            "POST",
            f"/v1/games/{self._game}/view",
            {"state": state, "seat": seat, "language": language, "names": names},
        )

    def replay(
        self,
        moves: Sequence[models.AnyMove | Json],
        *,
        language: str | None = None,
        names: Sequence[str] | None = None,
        setup: models.AnySetup | Json | None = None,
        state: models.AnyState | Json | None = None,
        resigned: Sequence[models.AnyResignation | Json] | None = None,
        forced: bool | None = None,
        forced_types: Sequence[str] | None = None,
        views: bool | None = None,
        result: models.AnyClaimedResult | Json | None = None,
    ) -> models.AnyTurn:
        """Play many moves. Answers what the last `apply` would have. A refusal has the `index` of the first bad move.

        Args:
            moves: In a seeded game, only the seats' moves.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            names: Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`.
            resigned: The last state's `resigned`. Each is played at its `ply`, unless the first state already has it.
            forced: True if `moves` leaves out every move that was its seat's only legal action, or chance's only outcome. Skerry plays those, after the last move too. If that makes more than 5,000, the answer is `too_long`.
            forced_types: With `forced`: `moves` leaves out only the forced moves of these types of action.
            views: Also answer `views`: what to forward to each seat, and then to spectators.
        """
        return self._transport.json(
            models.AnyTurn,
            "POST",
            f"/v1/games/{self._game}/replay",
            {
                "moves": moves,
                "language": language,
                "names": names,
                "setup": setup,
                "state": state,
                "resigned": resigned,
                "forced": forced,
                "forced_types": forced_types,
                "views": views,
                "result": result,
            },
        )

    def advance(
        self,
        state: models.AnyState | Json,
        *,
        action: models.AnyAction | Json | None = None,
        seat: int | None = None,
        bots: Sequence[models.AnyBotSeat | Json] | None = None,
        forced: bool | None = None,
        seed: str | None = None,
        views: bool | None = None,
        language: str | None = None,
        names: Sequence[str] | None = None,
    ) -> models.AnyTurn:
        """Play an action, and then the bots. It stops when a person must choose, at a manual game's chance, or at the
        end. If `more` is true, call again.

        Args:
            seat: Who claims to act. A backend passes the seat of its signed-in user.
            bots: Each seat at most once.
            forced: Also play any seat's only action.
            seed: Varies the bot's choice. It has nothing to do with the game's seed.
            views: Also answer `views`: what to forward to each seat, and then to spectators.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            names: Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`.
        """
        return self._transport.json(
            models.AnyTurn,
            "POST",
            f"/v1/games/{self._game}/advance",
            {
                "state": state,
                "action": action,
                "seat": seat,
                "bots": bots,
                "forced": forced,
                "seed": seed,
                "views": views,
                "language": language,
                "names": names,
            },
        )

    def history(
        self,
        moves: Sequence[models.AnyMove | Json],
        *,
        language: str | None = None,
        names: Sequence[str] | None = None,
        setup: models.AnySetup | Json | None = None,
        state: models.AnyState | Json | None = None,
        resigned: Sequence[models.AnyResignation | Json] | None = None,
        forced: bool | None = None,
        forced_types: Sequence[str] | None = None,
        seat: int | None = None,
        since: int | None = None,
        states: bool | None = None,
    ) -> models.AnyHistory:
        """List the steps of a game. For a log, a player who reconnects, or a replay viewer. A bad move is refused as
        in `replay`, on any page.

        Args:
            moves: In a seeded game, only the seats' moves.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            names: Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`.
            resigned: The last state's `resigned`. Each is played at its `ply`, unless the first state already has it.
            forced: True if `moves` leaves out every move that was its seat's only legal action, or chance's only outcome. Skerry plays those, after the last move too. If that makes more than 5,000, the answer is `too_long`.
            forced_types: With `forced`: `moves` leaves out only the forced moves of these types of action.
            seat: Whose view. Left out, a spectator's.
            since: Leaves out the steps of a lower `ply`.
            states: Also give each step's view. A page then has 200 steps at most, not 1,000.
        """
        return self._transport.json(
            models.AnyHistory,
            "POST",
            f"/v1/games/{self._game}/history",
            {
                "moves": moves,
                "language": language,
                "names": names,
                "setup": setup,
                "state": state,
                "resigned": resigned,
                "forced": forced,
                "forced_types": forced_types,
                "seat": seat,
                "since": since,
                "states": states,
            },
        )

    def resign(
        self,
        state: models.AnyState | Json,
        seat: int,
        *,
        views: bool | None = None,
        reason: str | None = None,
        language: str | None = None,
        names: Sequence[str] | None = None,
    ) -> models.AnyTurn:
        """Give a seat up. While two or more seats stay, the game goes on: call `advance`, which moves for a seat that
        has resigned.

        Args:
            seat: Who resigns.
            views: Also answer `views`: what to forward to each seat, and then to spectators.
            reason: `time` if the seat ran out of time. Left out, it chose to resign.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            names: Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`.
        """
        return self._transport.json(
            models.AnyTurn,
            "POST",
            f"/v1/games/{self._game}/resign",
            {"state": state, "seat": seat, "views": views, "reason": reason, "language": language, "names": names},
        )

    def suggest(
        self,
        state: models.AnyState | Json,
        *,
        bot: models.Bot | None = None,
        seed: str | None = None,
        top: int | None = None,
    ) -> models.AnySuggestion:
        """Ask a bot for an action. The bot decides from the mover's view alone. Its choices may change from one
        release to the next.

        Args:
            bot: `greedy`, the default, `random`, `easy` or `strong`.
            seed: Varies the bot's choice. It has nothing to do with the game's seed.
            top: Also answer `ranked`, with up to so many. For `greedy` and `strong`.
        """
        return self._transport.json(
            models.AnySuggestion,
            "POST",
            f"/v1/games/{self._game}/suggest",
            {"state": state, "bot": bot, "seed": seed, "top": top},
        )

    def render(
        self,
        state: models.AnyState | Json,
        *,
        seat: int | None = None,
        format: models.PictureFormat | None = None,
        language: str | None = None,
        names: Sequence[str] | None = None,
    ) -> str:
        """Draw the table. One seat's view, as a self-contained SVG or as text. The artwork may change from one release
        to the next.

        Args:
            seat: Whose view. Left out, a spectator's.
            format: `svg`, the default; `flat_svg`, for small renderers; or `text`.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            names: Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`.
        """
        return self._transport.text(
            "POST",
            f"/v1/games/{self._game}/render",
            {"state": state, "seat": seat, "format": format, "language": language, "names": names},
        )


class AnySealedRoutes(Waiting[models.AnySealedTurn]):
    """The sealed routes of any game."""

    def __init__(self, transport: Transport, game: str) -> None:
        self._transport = transport
        self._game = game

    def new(
        self,
        players: int,
        *,
        options: models.AnySetupOptions | Json | None = None,
        first_seat: int | None = None,
        seed: str | None = None,
        bots: Sequence[models.AnyBotSeat | Json] | None = None,
        seconds_to_move: int | None = None,
        language: str | None = None,
        forced: bool | None = None,
    ) -> models.AnySealedTurn:
        """Set a sealed game up. The answer has a spectator's ticket, which is the invitation. Each person joins with
        it, the creator too.

        Args:
            players: How many play, bots included.
            first_seat: Who begins. Left out, chance decides.
            seed: Fixes all chance, and sets `own_seed`. Left out, Skerry draws one.
            bots: Each seat at most once.
            seconds_to_move: A person who takes longer over a move is timed out. Left out, no clock runs.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            forced: If true, a person's only legal action is played for them.
        """
        return self._transport.json(
            models.AnySealedTurn,
            "POST",
            f"/v1/games/{self._game}/sealed/new",
            {
                "players": players,
                "options": options,
                "first_seat": first_seat,
                "seed": seed,
                "bots": bots,
                "seconds_to_move": seconds_to_move,
                "language": language,
                "forced": forced,
            },
        )

    def join(
        self, ticket: str, claim: str, *, seat: int | None = None, name: str | None = None, language: str | None = None
    ) -> models.AnySealedTurn:
        """Take a seat in a sealed game. The answer has that seat's ticket. Nobody moves until every seat is taken.

        Args:
            ticket: The invitation, which is the `ticket` that `new` answered.
            claim: A random secret that the device makes up and keeps. The same claim gets the same seat again.
            seat: The seat to take. Left out, the lowest free one.
            name: What the others see the player called. It has no control character.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
        """
        return self._transport.json(
            models.AnySealedTurn,
            "POST",
            f"/v1/games/{self._game}/sealed/join",
            {"ticket": ticket, "claim": claim, "seat": seat, "name": name, "language": language},
        )

    def play(
        self, ticket: str, action: models.AnyAction | Json, *, language: str | None = None
    ) -> models.AnySealedTurn:
        """Play an action in a sealed game, and then the bots. The ticket must be at the game's newest `ply`. A repeat
        of a move that was played is answered as `view` is.

        Args:
            ticket: The `ticket` of the last answer.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
        """
        return self._transport.json(
            models.AnySealedTurn,
            "POST",
            f"/v1/games/{self._game}/sealed/play",
            {"ticket": ticket, "action": action, "language": language},
        )

    def version(self, id: str, *, after: int | None = None) -> models.SealedVersion:
        """Wait until a sealed game changes. It needs no ticket, and changes nothing. It may answer early, so leave a
        second between calls with no news.

        Args:
            id: The `id` of a `match`.
            after: Your `match.version`. The answer then waits until the version is another, or for 20 seconds at most.
        """
        return self._transport.json(
            models.SealedVersion, "GET", f"/v1/games/{self._game}/sealed/version", {"id": id, "after": after}
        )

    def view(self, ticket: str, *, language: str | None = None) -> models.AnySealedTurn:
        """Show a sealed game as it stands. Call it when `version` differs from yours, when `seconds_left` runs out,
        and while `more` is true.

        Args:
            ticket: The `ticket` of the last answer.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
        """
        return self._transport.json(
            models.AnySealedTurn,
            "POST",
            f"/v1/games/{self._game}/sealed/view",
            {"ticket": ticket, "language": language},
        )

    def history(
        self, ticket: str, *, since: int | None = None, states: bool | None = None, language: str | None = None
    ) -> models.AnyHistory:
        """List the steps of a sealed game. A page of them, as the ticket's seat saw them.

        Args:
            ticket: The `ticket` of the last answer.
            since: Leaves out the steps of a lower `ply`.
            states: Also give each step's view. A page then has 200 steps at most, not 1,000.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
        """
        return self._transport.json(
            models.AnyHistory,
            "POST",
            f"/v1/games/{self._game}/sealed/history",
            {"ticket": ticket, "since": since, "states": states, "language": language},
        )

    def resign(self, ticket: str, *, language: str | None = None) -> models.AnySealedTurn:
        """Give the ticket's seat up. Before the game begins, the seat is free again. Later, while two or more seats
        stay, a stand-in moves for it. A repeat is answered as `view` is.

        Args:
            ticket: The `ticket` of the last answer.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
        """
        return self._transport.json(
            models.AnySealedTurn,
            "POST",
            f"/v1/games/{self._game}/sealed/resign",
            {"ticket": ticket, "language": language},
        )


class Routes:
    """Every route of the service."""

    def __init__(self, transport: Transport) -> None:
        self._transport = transport
        self.islands = IslandsRoutes(transport)
        self.entdecker = EntdeckerRoutes(transport)

    def game(self, id: str) -> AnyRoutes:
        """The routes of the game that has this id, with types that suit any game."""
        return AnyRoutes(self._transport, quote(id, safe=""))

    def list_games(self, *, language: str | None = None) -> models.GameList:
        """List the games. Each game has its routes under `/v1/games/{id}`.

        Args:
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
        """
        return self._transport.json(models.GameList, "GET", "/v1/games", {"language": language})

    def health(self) -> models.Health:
        """Check the service. It needs no API key, and stays 200 when the cache or the store is down."""
        return self._transport.json(models.Health, "GET", "/healthz", {})


class AsyncIslandsRoutes:
    """The routes of 1001 Islands."""

    def __init__(self, transport: AsyncTransport) -> None:
        self._transport = transport
        self.sealed = AsyncIslandsSealedRoutes(transport)
        """The routes of sealed games, whose players hold tickets instead of states."""

    async def describe(self, *, language: str | None = None) -> models.IslandsGame:
        """Describe the game. Its player counts, the options of `new`, their presets and the default tiles. With a
        language, how to play it.

        Args:
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
        """
        return await self._transport.json(models.IslandsGame, "GET", "/v1/games/1001-islands", {"language": language})

    async def new(
        self,
        players: int,
        *,
        seed: str | None = None,
        chance: models.ChanceMode | None = None,
        first_seat: int | None = None,
        options: models.IslandsSetupOptions | Json | None = None,
        views: bool | None = None,
        language: str | None = None,
        names: Sequence[str] | None = None,
    ) -> models.IslandsTurn:
        """Set a game up. Store the `state` that comes back: Skerry keeps nothing. It holds secrets, so send players
        views.

        Args:
            players: How many play.
            seed: Fixes all chance, so keep it from the players. Left out, `new` draws one.
            chance: `seeded`, the default, or `manual`: you apply each outcome.
            first_seat: Who begins. Left out, chance decides.
            views: Also answer `views`: what to forward to each seat, and then to spectators.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            names: Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`.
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
                "language": language,
                "names": names,
            },
        )

    async def actions(
        self, state: models.IslandsState | Json, *, language: str | None = None, names: Sequence[str] | None = None
    ) -> models.IslandsTurn:
        """List the legal actions. Where a stored state or a view stands. The answer has no events.

        Args:
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            names: Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`.
        """
        return await self._transport.json(
            models.IslandsTurn,
            "POST",
            "/v1/games/1001-islands/actions",
            {"state": state, "language": language, "names": names},
        )

    async def validate(
        self,
        state: models.IslandsState | Json,
        action: models.IslandsAction | Json,
        *,
        seat: int | None = None,
        language: str | None = None,
        names: Sequence[str] | None = None,
    ) -> models.Verdict:
        """Judge an action without playing it. A refused action is a 200 here, with the refusal that `apply` would
        give. A view acts as its seat.

        Args:
            seat: Who claims to act. A backend passes the seat of its signed-in user.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            names: Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`.
        """
        return await self._transport.json(
            models.Verdict,
            "POST",
            "/v1/games/1001-islands/validate",
            {"state": state, "action": action, "seat": seat, "language": language, "names": names},
        )

    async def apply(
        self,
        state: models.IslandsState | Json,
        action: models.IslandsAction | Json,
        *,
        seat: int | None = None,
        views: bool | None = None,
        language: str | None = None,
        names: Sequence[str] | None = None,
    ) -> models.IslandsTurn:
        """Play an action. In a seeded game, all the chance that follows is played too. It takes a full state, never a
        view. The codes of its refusals, so far: `game_over`, `not_your_turn`, `wrong_phase`, `impossible_outcome`,
        `already_resigned`, `pile_exhausted`, `slot_empty`, `cell_occupied`, `not_adjacent`, `no_such_seat`,
        `already_served`.

        Args:
            seat: Who claims to act. A backend passes the seat of its signed-in user.
            views: Also answer `views`: what to forward to each seat, and then to spectators.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            names: Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`.
        """
        return await self._transport.json(
            models.IslandsTurn,
            "POST",
            "/v1/games/1001-islands/apply",
            {"state": state, "action": action, "seat": seat, "views": views, "language": language, "names": names},
        )

    async def score(
        self, state: models.IslandsState | Json, *, language: str | None = None, names: Sequence[str] | None = None
    ) -> models.Scores:
        """Score a state. Totals and their lines for a state or a view, with the winners if the game is over.

        Args:
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            names: Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`.
        """
        return await self._transport.json(
            models.Scores,
            "POST",
            "/v1/games/1001-islands/score",
            {"state": state, "language": language, "names": names},
        )

    async def view(
        self,
        state: models.IslandsState | Json,
        *,
        seat: int | None = None,
        language: str | None = None,
        names: Sequence[str] | None = None,
    ) -> models.IslandsViewTurn:
        """Show a state as one seat sees it. The view has the public part of the state and what that seat knows. The
        answer has no events.

        Args:
            seat: Whose view. Left out, a spectator's.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            names: Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`.
        """
        return await self._transport.json(
            models.IslandsViewTurn,
            "POST",
            "/v1/games/1001-islands/view",
            {"state": state, "seat": seat, "language": language, "names": names},
        )

    async def replay(
        self,
        moves: Sequence[models.IslandsMove | Json],
        *,
        language: str | None = None,
        names: Sequence[str] | None = None,
        setup: models.IslandsSetup | Json | None = None,
        state: models.IslandsState | Json | None = None,
        resigned: Sequence[models.IslandsResignation | Json] | None = None,
        forced: bool | None = None,
        forced_types: Sequence[str] | None = None,
        views: bool | None = None,
        result: models.IslandsClaimedResult | Json | None = None,
    ) -> models.IslandsTurn:
        """Play many moves. Answers what the last `apply` would have. A refusal has the `index` of the first bad move.

        Args:
            moves: In a seeded game, only the seats' moves.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            names: Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`.
            resigned: The last state's `resigned`. Each is played at its `ply`, unless the first state already has it.
            forced: True if `moves` leaves out every move that was its seat's only legal action, or chance's only outcome. Skerry plays those, after the last move too. If that makes more than 5,000, the answer is `too_long`.
            forced_types: With `forced`: `moves` leaves out only the forced moves of these types of action.
            views: Also answer `views`: what to forward to each seat, and then to spectators.
        """
        return await self._transport.json(
            models.IslandsTurn,
            "POST",
            "/v1/games/1001-islands/replay",
            {
                "moves": moves,
                "language": language,
                "names": names,
                "setup": setup,
                "state": state,
                "resigned": resigned,
                "forced": forced,
                "forced_types": forced_types,
                "views": views,
                "result": result,
            },
        )

    async def advance(
        self,
        state: models.IslandsState | Json,
        *,
        action: models.IslandsAction | Json | None = None,
        seat: int | None = None,
        bots: Sequence[models.IslandsBotSeat | Json] | None = None,
        forced: bool | None = None,
        seed: str | None = None,
        views: bool | None = None,
        language: str | None = None,
        names: Sequence[str] | None = None,
    ) -> models.IslandsTurn:
        """Play an action, and then the bots. It stops when a person must choose, at a manual game's chance, or at the
        end. If `more` is true, call again.

        Args:
            seat: Who claims to act. A backend passes the seat of its signed-in user.
            bots: Each seat at most once.
            forced: Also play any seat's only action.
            seed: Varies the bot's choice. It has nothing to do with the game's seed.
            views: Also answer `views`: what to forward to each seat, and then to spectators.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            names: Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`.
        """
        return await self._transport.json(
            models.IslandsTurn,
            "POST",
            "/v1/games/1001-islands/advance",
            {
                "state": state,
                "action": action,
                "seat": seat,
                "bots": bots,
                "forced": forced,
                "seed": seed,
                "views": views,
                "language": language,
                "names": names,
            },
        )

    async def history(
        self,
        moves: Sequence[models.IslandsMove | Json],
        *,
        language: str | None = None,
        names: Sequence[str] | None = None,
        setup: models.IslandsSetup | Json | None = None,
        state: models.IslandsState | Json | None = None,
        resigned: Sequence[models.IslandsResignation | Json] | None = None,
        forced: bool | None = None,
        forced_types: Sequence[str] | None = None,
        seat: int | None = None,
        since: int | None = None,
        states: bool | None = None,
    ) -> models.IslandsHistory:
        """List the steps of a game. For a log, a player who reconnects, or a replay viewer. A bad move is refused as
        in `replay`, on any page.

        Args:
            moves: In a seeded game, only the seats' moves.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            names: Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`.
            resigned: The last state's `resigned`. Each is played at its `ply`, unless the first state already has it.
            forced: True if `moves` leaves out every move that was its seat's only legal action, or chance's only outcome. Skerry plays those, after the last move too. If that makes more than 5,000, the answer is `too_long`.
            forced_types: With `forced`: `moves` leaves out only the forced moves of these types of action.
            seat: Whose view. Left out, a spectator's.
            since: Leaves out the steps of a lower `ply`.
            states: Also give each step's view. A page then has 200 steps at most, not 1,000.
        """
        return await self._transport.json(
            models.IslandsHistory,
            "POST",
            "/v1/games/1001-islands/history",
            {
                "moves": moves,
                "language": language,
                "names": names,
                "setup": setup,
                "state": state,
                "resigned": resigned,
                "forced": forced,
                "forced_types": forced_types,
                "seat": seat,
                "since": since,
                "states": states,
            },
        )

    async def resign(
        self,
        state: models.IslandsState | Json,
        seat: int,
        *,
        views: bool | None = None,
        reason: str | None = None,
        language: str | None = None,
        names: Sequence[str] | None = None,
    ) -> models.IslandsTurn:
        """Give a seat up. While two or more seats stay, the game goes on: call `advance`, which moves for a seat that
        has resigned.

        Args:
            seat: Who resigns.
            views: Also answer `views`: what to forward to each seat, and then to spectators.
            reason: `time` if the seat ran out of time. Left out, it chose to resign.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            names: Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`.
        """
        return await self._transport.json(
            models.IslandsTurn,
            "POST",
            "/v1/games/1001-islands/resign",
            {"state": state, "seat": seat, "views": views, "reason": reason, "language": language, "names": names},
        )

    async def suggest(
        self,
        state: models.IslandsState | Json,
        *,
        bot: models.Bot | None = None,
        seed: str | None = None,
        top: int | None = None,
    ) -> models.IslandsSuggestion:
        """Ask a bot for an action. The bot decides from the mover's view alone. Its choices may change from one
        release to the next.

        Args:
            bot: `greedy`, the default, `random`, `easy` or `strong`.
            seed: Varies the bot's choice. It has nothing to do with the game's seed.
            top: Also answer `ranked`, with up to so many. For `greedy` and `strong`.
        """
        return await self._transport.json(
            models.IslandsSuggestion,
            "POST",
            "/v1/games/1001-islands/suggest",
            {"state": state, "bot": bot, "seed": seed, "top": top},
        )

    async def render(
        self,
        state: models.IslandsState | Json,
        *,
        seat: int | None = None,
        format: models.PictureFormat | None = None,
        language: str | None = None,
        names: Sequence[str] | None = None,
    ) -> str:
        """Draw the table. One seat's view, as a self-contained SVG or as text. The artwork may change from one release
        to the next.

        Args:
            seat: Whose view. Left out, a spectator's.
            format: `svg`, the default; `flat_svg`, for small renderers; or `text`.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            names: Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`.
        """
        return await self._transport.text(
            "POST",
            "/v1/games/1001-islands/render",
            {"state": state, "seat": seat, "format": format, "language": language, "names": names},
        )

    async def score_sheet(
        self,
        players: Sequence[models.IslandsSheet | Json],
        *,
        pairs: models.IslandsPairs | None = None,
        language: str | None = None,
        names: Sequence[str] | None = None,
    ) -> models.Scores:
        """Score a real table. Type in what lies on the table, whatever the tile set, and get the score pad's lines and
        the winners.

        Args:
            players: By seat.
            pairs: What scores 7: two rocs or two eggs (`same_kind`), or one of each, as in the box (`roc_and_egg`).
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            names: Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`.
        """
        return await self._transport.json(
            models.Scores,
            "POST",
            "/v1/games/1001-islands/score-sheet",
            {"players": players, "pairs": pairs, "language": language, "names": names},
        )


class AsyncIslandsSealedRoutes(AsyncWaiting[models.IslandsSealedTurn]):
    """The sealed routes of 1001 Islands."""

    def __init__(self, transport: AsyncTransport) -> None:
        self._transport = transport

    async def new(
        self,
        players: int,
        *,
        options: models.IslandsSetupOptions | Json | None = None,
        first_seat: int | None = None,
        seed: str | None = None,
        bots: Sequence[models.IslandsBotSeat | Json] | None = None,
        seconds_to_move: int | None = None,
        language: str | None = None,
        forced: bool | None = None,
    ) -> models.IslandsSealedTurn:
        """Set a sealed game up. The answer has a spectator's ticket, which is the invitation. Each person joins with
        it, the creator too.

        Args:
            players: How many play, bots included.
            first_seat: Who begins. Left out, chance decides.
            seed: Fixes all chance, and sets `own_seed`. Left out, Skerry draws one.
            bots: Each seat at most once.
            seconds_to_move: A person who takes longer over a move is timed out. Left out, no clock runs.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            forced: If true, a person's only legal action is played for them.
        """
        return await self._transport.json(
            models.IslandsSealedTurn,
            "POST",
            "/v1/games/1001-islands/sealed/new",
            {
                "players": players,
                "options": options,
                "first_seat": first_seat,
                "seed": seed,
                "bots": bots,
                "seconds_to_move": seconds_to_move,
                "language": language,
                "forced": forced,
            },
        )

    async def join(
        self, ticket: str, claim: str, *, seat: int | None = None, name: str | None = None, language: str | None = None
    ) -> models.IslandsSealedTurn:
        """Take a seat in a sealed game. The answer has that seat's ticket. Nobody moves until every seat is taken.

        Args:
            ticket: The invitation, which is the `ticket` that `new` answered.
            claim: A random secret that the device makes up and keeps. The same claim gets the same seat again.
            seat: The seat to take. Left out, the lowest free one.
            name: What the others see the player called. It has no control character.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
        """
        return await self._transport.json(
            models.IslandsSealedTurn,
            "POST",
            "/v1/games/1001-islands/sealed/join",
            {"ticket": ticket, "claim": claim, "seat": seat, "name": name, "language": language},
        )

    async def play(
        self, ticket: str, action: models.IslandsAction | Json, *, language: str | None = None
    ) -> models.IslandsSealedTurn:
        """Play an action in a sealed game, and then the bots. The ticket must be at the game's newest `ply`. A repeat
        of a move that was played is answered as `view` is.

        Args:
            ticket: The `ticket` of the last answer.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
        """
        return await self._transport.json(
            models.IslandsSealedTurn,
            "POST",
            "/v1/games/1001-islands/sealed/play",
            {"ticket": ticket, "action": action, "language": language},
        )

    async def version(self, id: str, *, after: int | None = None) -> models.SealedVersion:
        """Wait until a sealed game changes. It needs no ticket, and changes nothing. It may answer early, so leave a
        second between calls with no news.

        Args:
            id: The `id` of a `match`.
            after: Your `match.version`. The answer then waits until the version is another, or for 20 seconds at most.
        """
        return await self._transport.json(
            models.SealedVersion, "GET", "/v1/games/1001-islands/sealed/version", {"id": id, "after": after}
        )

    async def view(self, ticket: str, *, language: str | None = None) -> models.IslandsSealedTurn:
        """Show a sealed game as it stands. Call it when `version` differs from yours, when `seconds_left` runs out,
        and while `more` is true.

        Args:
            ticket: The `ticket` of the last answer.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
        """
        return await self._transport.json(
            models.IslandsSealedTurn,
            "POST",
            "/v1/games/1001-islands/sealed/view",
            {"ticket": ticket, "language": language},
        )

    async def history(
        self, ticket: str, *, since: int | None = None, states: bool | None = None, language: str | None = None
    ) -> models.IslandsHistory:
        """List the steps of a sealed game. A page of them, as the ticket's seat saw them.

        Args:
            ticket: The `ticket` of the last answer.
            since: Leaves out the steps of a lower `ply`.
            states: Also give each step's view. A page then has 200 steps at most, not 1,000.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
        """
        return await self._transport.json(
            models.IslandsHistory,
            "POST",
            "/v1/games/1001-islands/sealed/history",
            {"ticket": ticket, "since": since, "states": states, "language": language},
        )

    async def resign(self, ticket: str, *, language: str | None = None) -> models.IslandsSealedTurn:
        """Give the ticket's seat up. Before the game begins, the seat is free again. Later, while two or more seats
        stay, a stand-in moves for it. A repeat is answered as `view` is.

        Args:
            ticket: The `ticket` of the last answer.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
        """
        return await self._transport.json(
            models.IslandsSealedTurn,
            "POST",
            "/v1/games/1001-islands/sealed/resign",
            {"ticket": ticket, "language": language},
        )


class AsyncEntdeckerRoutes:
    """The routes of Entdecker."""

    def __init__(self, transport: AsyncTransport) -> None:
        self._transport = transport
        self.sealed = AsyncEntdeckerSealedRoutes(transport)
        """The routes of sealed games, whose players hold tickets instead of states."""

    async def describe(self, *, language: str | None = None) -> models.EntdeckerGame:
        """Describe the game. Its player counts, the options of `new`, their presets and the default tiles. With a
        language, how to play it.

        Args:
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
        """
        return await self._transport.json(models.EntdeckerGame, "GET", "/v1/games/entdecker", {"language": language})

    async def new(
        self,
        players: int,
        *,
        seed: str | None = None,
        chance: models.ChanceMode | None = None,
        first_seat: int | None = None,
        options: models.EntdeckerSetupOptions | Json | None = None,
        views: bool | None = None,
        language: str | None = None,
        names: Sequence[str] | None = None,
    ) -> models.EntdeckerTurn:
        """Set a game up. Store the `state` that comes back: Skerry keeps nothing. It holds secrets, so send players
        views.

        Args:
            players: How many play.
            seed: Fixes all chance, so keep it from the players. Left out, `new` draws one.
            chance: `seeded`, the default, or `manual`: you apply each outcome.
            first_seat: Who begins. Left out, chance decides.
            views: Also answer `views`: what to forward to each seat, and then to spectators.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            names: Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`.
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
                "language": language,
                "names": names,
            },
        )

    async def actions(
        self, state: models.EntdeckerState | Json, *, language: str | None = None, names: Sequence[str] | None = None
    ) -> models.EntdeckerTurn:
        """List the legal actions. Where a stored state or a view stands. The answer has no events.

        Args:
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            names: Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`.
        """
        return await self._transport.json(
            models.EntdeckerTurn,
            "POST",
            "/v1/games/entdecker/actions",
            {"state": state, "language": language, "names": names},
        )

    async def validate(
        self,
        state: models.EntdeckerState | Json,
        action: models.EntdeckerAction | Json,
        *,
        seat: int | None = None,
        language: str | None = None,
        names: Sequence[str] | None = None,
    ) -> models.Verdict:
        """Judge an action without playing it. A refused action is a 200 here, with the refusal that `apply` would
        give. A view acts as its seat.

        Args:
            seat: Who claims to act. A backend passes the seat of its signed-in user.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            names: Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`.
        """
        return await self._transport.json(
            models.Verdict,
            "POST",
            "/v1/games/entdecker/validate",
            {"state": state, "action": action, "seat": seat, "language": language, "names": names},
        )

    async def apply(
        self,
        state: models.EntdeckerState | Json,
        action: models.EntdeckerAction | Json,
        *,
        seat: int | None = None,
        views: bool | None = None,
        language: str | None = None,
        names: Sequence[str] | None = None,
    ) -> models.EntdeckerTurn:
        """Play an action. In a seeded game, all the chance that follows is played too. It takes a full state, never a
        view. The codes of its refusals, so far: `game_over`, `not_your_turn`, `wrong_phase`, `impossible_outcome`,
        `already_resigned`, `not_a_start`, `no_route`, `no_such_payment`, `not_enough_gold`, `must_sail`,
        `wrong_source`, `no_tiles_left`, `dead_end`, `stack_empty`, `does_not_fit`, `cell_occupied`,
        `not_next_to_ship`, `wrong_tile`, `edge_mismatch`, `must_draw_first`, `no_land_here`, `side_required`,
        `no_unit_left`, `bad_recall`, `path_full`, `no_such_island`.

        Args:
            seat: Who claims to act. A backend passes the seat of its signed-in user.
            views: Also answer `views`: what to forward to each seat, and then to spectators.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            names: Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`.
        """
        return await self._transport.json(
            models.EntdeckerTurn,
            "POST",
            "/v1/games/entdecker/apply",
            {"state": state, "action": action, "seat": seat, "views": views, "language": language, "names": names},
        )

    async def score(
        self, state: models.EntdeckerState | Json, *, language: str | None = None, names: Sequence[str] | None = None
    ) -> models.Scores:
        """Score a state. Totals and their lines for a state or a view, with the winners if the game is over.

        Args:
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            names: Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`.
        """
        return await self._transport.json(
            models.Scores, "POST", "/v1/games/entdecker/score", {"state": state, "language": language, "names": names}
        )

    async def view(
        self,
        state: models.EntdeckerState | Json,
        *,
        seat: int | None = None,
        language: str | None = None,
        names: Sequence[str] | None = None,
    ) -> models.EntdeckerViewTurn:
        """Show a state as one seat sees it. The view has the public part of the state and what that seat knows. The
        answer has no events.

        Args:
            seat: Whose view. Left out, a spectator's.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            names: Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`.
        """
        return await self._transport.json(
            models.EntdeckerViewTurn,
            "POST",
            "/v1/games/entdecker/view",
            {"state": state, "seat": seat, "language": language, "names": names},
        )

    async def replay(
        self,
        moves: Sequence[models.EntdeckerMove | Json],
        *,
        language: str | None = None,
        names: Sequence[str] | None = None,
        setup: models.EntdeckerSetup | Json | None = None,
        state: models.EntdeckerState | Json | None = None,
        resigned: Sequence[models.EntdeckerResignation | Json] | None = None,
        forced: bool | None = None,
        forced_types: Sequence[str] | None = None,
        views: bool | None = None,
        result: models.EntdeckerClaimedResult | Json | None = None,
    ) -> models.EntdeckerTurn:
        """Play many moves. Answers what the last `apply` would have. A refusal has the `index` of the first bad move.

        Args:
            moves: In a seeded game, only the seats' moves.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            names: Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`.
            resigned: The last state's `resigned`. Each is played at its `ply`, unless the first state already has it.
            forced: True if `moves` leaves out every move that was its seat's only legal action, or chance's only outcome. Skerry plays those, after the last move too. If that makes more than 5,000, the answer is `too_long`.
            forced_types: With `forced`: `moves` leaves out only the forced moves of these types of action.
            views: Also answer `views`: what to forward to each seat, and then to spectators.
        """
        return await self._transport.json(
            models.EntdeckerTurn,
            "POST",
            "/v1/games/entdecker/replay",
            {
                "moves": moves,
                "language": language,
                "names": names,
                "setup": setup,
                "state": state,
                "resigned": resigned,
                "forced": forced,
                "forced_types": forced_types,
                "views": views,
                "result": result,
            },
        )

    async def advance(
        self,
        state: models.EntdeckerState | Json,
        *,
        action: models.EntdeckerAction | Json | None = None,
        seat: int | None = None,
        bots: Sequence[models.EntdeckerBotSeat | Json] | None = None,
        forced: bool | None = None,
        seed: str | None = None,
        views: bool | None = None,
        language: str | None = None,
        names: Sequence[str] | None = None,
    ) -> models.EntdeckerTurn:
        """Play an action, and then the bots. It stops when a person must choose, at a manual game's chance, or at the
        end. If `more` is true, call again.

        Args:
            seat: Who claims to act. A backend passes the seat of its signed-in user.
            bots: Each seat at most once.
            forced: Also play any seat's only action.
            seed: Varies the bot's choice. It has nothing to do with the game's seed.
            views: Also answer `views`: what to forward to each seat, and then to spectators.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            names: Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`.
        """
        return await self._transport.json(
            models.EntdeckerTurn,
            "POST",
            "/v1/games/entdecker/advance",
            {
                "state": state,
                "action": action,
                "seat": seat,
                "bots": bots,
                "forced": forced,
                "seed": seed,
                "views": views,
                "language": language,
                "names": names,
            },
        )

    async def history(
        self,
        moves: Sequence[models.EntdeckerMove | Json],
        *,
        language: str | None = None,
        names: Sequence[str] | None = None,
        setup: models.EntdeckerSetup | Json | None = None,
        state: models.EntdeckerState | Json | None = None,
        resigned: Sequence[models.EntdeckerResignation | Json] | None = None,
        forced: bool | None = None,
        forced_types: Sequence[str] | None = None,
        seat: int | None = None,
        since: int | None = None,
        states: bool | None = None,
    ) -> models.EntdeckerHistory:
        """List the steps of a game. For a log, a player who reconnects, or a replay viewer. A bad move is refused as
        in `replay`, on any page.

        Args:
            moves: In a seeded game, only the seats' moves.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            names: Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`.
            resigned: The last state's `resigned`. Each is played at its `ply`, unless the first state already has it.
            forced: True if `moves` leaves out every move that was its seat's only legal action, or chance's only outcome. Skerry plays those, after the last move too. If that makes more than 5,000, the answer is `too_long`.
            forced_types: With `forced`: `moves` leaves out only the forced moves of these types of action.
            seat: Whose view. Left out, a spectator's.
            since: Leaves out the steps of a lower `ply`.
            states: Also give each step's view. A page then has 200 steps at most, not 1,000.
        """
        return await self._transport.json(
            models.EntdeckerHistory,
            "POST",
            "/v1/games/entdecker/history",
            {
                "moves": moves,
                "language": language,
                "names": names,
                "setup": setup,
                "state": state,
                "resigned": resigned,
                "forced": forced,
                "forced_types": forced_types,
                "seat": seat,
                "since": since,
                "states": states,
            },
        )

    async def resign(
        self,
        state: models.EntdeckerState | Json,
        seat: int,
        *,
        views: bool | None = None,
        reason: str | None = None,
        language: str | None = None,
        names: Sequence[str] | None = None,
    ) -> models.EntdeckerTurn:
        """Give a seat up. While two or more seats stay, the game goes on: call `advance`, which moves for a seat that
        has resigned.

        Args:
            seat: Who resigns.
            views: Also answer `views`: what to forward to each seat, and then to spectators.
            reason: `time` if the seat ran out of time. Left out, it chose to resign.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            names: Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`.
        """
        return await self._transport.json(
            models.EntdeckerTurn,
            "POST",
            "/v1/games/entdecker/resign",
            {"state": state, "seat": seat, "views": views, "reason": reason, "language": language, "names": names},
        )

    async def suggest(
        self,
        state: models.EntdeckerState | Json,
        *,
        bot: models.Bot | None = None,
        seed: str | None = None,
        top: int | None = None,
    ) -> models.EntdeckerSuggestion:
        """Ask a bot for an action. The bot decides from the mover's view alone. Its choices may change from one
        release to the next.

        Args:
            bot: `greedy`, the default, `random`, `easy` or `strong`.
            seed: Varies the bot's choice. It has nothing to do with the game's seed.
            top: Also answer `ranked`, with up to so many. For `greedy` and `strong`.
        """
        return await self._transport.json(
            models.EntdeckerSuggestion,
            "POST",
            "/v1/games/entdecker/suggest",
            {"state": state, "bot": bot, "seed": seed, "top": top},
        )

    async def render(
        self,
        state: models.EntdeckerState | Json,
        *,
        seat: int | None = None,
        format: models.PictureFormat | None = None,
        language: str | None = None,
        names: Sequence[str] | None = None,
    ) -> str:
        """Draw the table. One seat's view, as a self-contained SVG or as text. The artwork may change from one release
        to the next.

        Args:
            seat: Whose view. Left out, a spectator's.
            format: `svg`, the default; `flat_svg`, for small renderers; or `text`.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            names: Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`.
        """
        return await self._transport.text(
            "POST",
            "/v1/games/entdecker/render",
            {"state": state, "seat": seat, "format": format, "language": language, "names": names},
        )


class AsyncEntdeckerSealedRoutes(AsyncWaiting[models.EntdeckerSealedTurn]):
    """The sealed routes of Entdecker."""

    def __init__(self, transport: AsyncTransport) -> None:
        self._transport = transport

    async def new(
        self,
        players: int,
        *,
        options: models.EntdeckerSetupOptions | Json | None = None,
        first_seat: int | None = None,
        seed: str | None = None,
        bots: Sequence[models.EntdeckerBotSeat | Json] | None = None,
        seconds_to_move: int | None = None,
        language: str | None = None,
        forced: bool | None = None,
    ) -> models.EntdeckerSealedTurn:
        """Set a sealed game up. The answer has a spectator's ticket, which is the invitation. Each person joins with
        it, the creator too.

        Args:
            players: How many play, bots included.
            first_seat: Who begins. Left out, chance decides.
            seed: Fixes all chance, and sets `own_seed`. Left out, Skerry draws one.
            bots: Each seat at most once.
            seconds_to_move: A person who takes longer over a move is timed out. Left out, no clock runs.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            forced: If true, a person's only legal action is played for them.
        """
        return await self._transport.json(
            models.EntdeckerSealedTurn,
            "POST",
            "/v1/games/entdecker/sealed/new",
            {
                "players": players,
                "options": options,
                "first_seat": first_seat,
                "seed": seed,
                "bots": bots,
                "seconds_to_move": seconds_to_move,
                "language": language,
                "forced": forced,
            },
        )

    async def join(
        self, ticket: str, claim: str, *, seat: int | None = None, name: str | None = None, language: str | None = None
    ) -> models.EntdeckerSealedTurn:
        """Take a seat in a sealed game. The answer has that seat's ticket. Nobody moves until every seat is taken.

        Args:
            ticket: The invitation, which is the `ticket` that `new` answered.
            claim: A random secret that the device makes up and keeps. The same claim gets the same seat again.
            seat: The seat to take. Left out, the lowest free one.
            name: What the others see the player called. It has no control character.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
        """
        return await self._transport.json(
            models.EntdeckerSealedTurn,
            "POST",
            "/v1/games/entdecker/sealed/join",
            {"ticket": ticket, "claim": claim, "seat": seat, "name": name, "language": language},
        )

    async def play(
        self, ticket: str, action: models.EntdeckerAction | Json, *, language: str | None = None
    ) -> models.EntdeckerSealedTurn:
        """Play an action in a sealed game, and then the bots. The ticket must be at the game's newest `ply`. A repeat
        of a move that was played is answered as `view` is.

        Args:
            ticket: The `ticket` of the last answer.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
        """
        return await self._transport.json(
            models.EntdeckerSealedTurn,
            "POST",
            "/v1/games/entdecker/sealed/play",
            {"ticket": ticket, "action": action, "language": language},
        )

    async def version(self, id: str, *, after: int | None = None) -> models.SealedVersion:
        """Wait until a sealed game changes. It needs no ticket, and changes nothing. It may answer early, so leave a
        second between calls with no news.

        Args:
            id: The `id` of a `match`.
            after: Your `match.version`. The answer then waits until the version is another, or for 20 seconds at most.
        """
        return await self._transport.json(
            models.SealedVersion, "GET", "/v1/games/entdecker/sealed/version", {"id": id, "after": after}
        )

    async def view(self, ticket: str, *, language: str | None = None) -> models.EntdeckerSealedTurn:
        """Show a sealed game as it stands. Call it when `version` differs from yours, when `seconds_left` runs out,
        and while `more` is true.

        Args:
            ticket: The `ticket` of the last answer.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
        """
        return await self._transport.json(
            models.EntdeckerSealedTurn,
            "POST",
            "/v1/games/entdecker/sealed/view",
            {"ticket": ticket, "language": language},
        )

    async def history(
        self, ticket: str, *, since: int | None = None, states: bool | None = None, language: str | None = None
    ) -> models.EntdeckerHistory:
        """List the steps of a sealed game. A page of them, as the ticket's seat saw them.

        Args:
            ticket: The `ticket` of the last answer.
            since: Leaves out the steps of a lower `ply`.
            states: Also give each step's view. A page then has 200 steps at most, not 1,000.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
        """
        return await self._transport.json(
            models.EntdeckerHistory,
            "POST",
            "/v1/games/entdecker/sealed/history",
            {"ticket": ticket, "since": since, "states": states, "language": language},
        )

    async def resign(self, ticket: str, *, language: str | None = None) -> models.EntdeckerSealedTurn:
        """Give the ticket's seat up. Before the game begins, the seat is free again. Later, while two or more seats
        stay, a stand-in moves for it. A repeat is answered as `view` is.

        Args:
            ticket: The `ticket` of the last answer.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
        """
        return await self._transport.json(
            models.EntdeckerSealedTurn,
            "POST",
            "/v1/games/entdecker/sealed/resign",
            {"ticket": ticket, "language": language},
        )


class AsyncAnyRoutes:
    """The routes of any game."""

    def __init__(self, transport: AsyncTransport, game: str) -> None:
        self._transport = transport
        self._game = game
        self.sealed = AsyncAnySealedRoutes(transport, game)
        """The routes of sealed games, whose players hold tickets instead of states."""

    async def describe(self, *, language: str | None = None) -> models.AnyGame:
        """Describe the game. Its player counts, the options of `new`, their presets and the default tiles. With a
        language, how to play it.

        Args:
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
        """
        return await self._transport.json(models.AnyGame, "GET", f"/v1/games/{self._game}", {"language": language})

    async def new(
        self,
        players: int,
        *,
        seed: str | None = None,
        chance: models.ChanceMode | None = None,
        first_seat: int | None = None,
        options: models.AnySetupOptions | Json | None = None,
        views: bool | None = None,
        language: str | None = None,
        names: Sequence[str] | None = None,
    ) -> models.AnyTurn:
        """Set a game up. Store the `state` that comes back: Skerry keeps nothing. It holds secrets, so send players
        views.

        Args:
            players: How many play.
            seed: Fixes all chance, so keep it from the players. Left out, `new` draws one.
            chance: `seeded`, the default, or `manual`: you apply each outcome.
            first_seat: Who begins. Left out, chance decides.
            views: Also answer `views`: what to forward to each seat, and then to spectators.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            names: Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`.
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
                "language": language,
                "names": names,
            },
        )

    async def actions(
        self, state: models.AnyState | Json, *, language: str | None = None, names: Sequence[str] | None = None
    ) -> models.AnyTurn:
        """List the legal actions. Where a stored state or a view stands. The answer has no events.

        Args:
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            names: Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`.
        """
        return await self._transport.json(
            models.AnyTurn,
            "POST",
            f"/v1/games/{self._game}/actions",
            {"state": state, "language": language, "names": names},
        )

    async def validate(
        self,
        state: models.AnyState | Json,
        action: models.AnyAction | Json,
        *,
        seat: int | None = None,
        language: str | None = None,
        names: Sequence[str] | None = None,
    ) -> models.Verdict:
        """Judge an action without playing it. A refused action is a 200 here, with the refusal that `apply` would
        give. A view acts as its seat.

        Args:
            seat: Who claims to act. A backend passes the seat of its signed-in user.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            names: Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`.
        """
        return await self._transport.json(
            models.Verdict,
            "POST",
            f"/v1/games/{self._game}/validate",
            {"state": state, "action": action, "seat": seat, "language": language, "names": names},
        )

    async def apply(
        self,
        state: models.AnyState | Json,
        action: models.AnyAction | Json,
        *,
        seat: int | None = None,
        views: bool | None = None,
        language: str | None = None,
        names: Sequence[str] | None = None,
    ) -> models.AnyTurn:
        """Play an action. In a seeded game, all the chance that follows is played too. It takes a full state, never a
        view.

        Args:
            seat: Who claims to act. A backend passes the seat of its signed-in user.
            views: Also answer `views`: what to forward to each seat, and then to spectators.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            names: Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`.
        """
        return await self._transport.json(
            models.AnyTurn,
            "POST",
            f"/v1/games/{self._game}/apply",
            {"state": state, "action": action, "seat": seat, "views": views, "language": language, "names": names},
        )

    async def score(
        self, state: models.AnyState | Json, *, language: str | None = None, names: Sequence[str] | None = None
    ) -> models.Scores:
        """Score a state. Totals and their lines for a state or a view, with the winners if the game is over.

        Args:
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            names: Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`.
        """
        return await self._transport.json(
            models.Scores,
            "POST",
            f"/v1/games/{self._game}/score",
            {"state": state, "language": language, "names": names},
        )

    async def view(
        self,
        state: models.AnyState | Json,
        *,
        seat: int | None = None,
        language: str | None = None,
        names: Sequence[str] | None = None,
    ) -> models.AnyViewTurn:
        """Show a state as one seat sees it. The view has the public part of the state and what that seat knows. The
        answer has no events.

        Args:
            seat: Whose view. Left out, a spectator's.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            names: Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`.
        """
        return await self._transport.json(
            models.AnyViewTurn,
            "POST",
            f"/v1/games/{self._game}/view",
            {"state": state, "seat": seat, "language": language, "names": names},
        )

    async def replay(
        self,
        moves: Sequence[models.AnyMove | Json],
        *,
        language: str | None = None,
        names: Sequence[str] | None = None,
        setup: models.AnySetup | Json | None = None,
        state: models.AnyState | Json | None = None,
        resigned: Sequence[models.AnyResignation | Json] | None = None,
        forced: bool | None = None,
        forced_types: Sequence[str] | None = None,
        views: bool | None = None,
        result: models.AnyClaimedResult | Json | None = None,
    ) -> models.AnyTurn:
        """Play many moves. Answers what the last `apply` would have. A refusal has the `index` of the first bad move.

        Args:
            moves: In a seeded game, only the seats' moves.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            names: Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`.
            resigned: The last state's `resigned`. Each is played at its `ply`, unless the first state already has it.
            forced: True if `moves` leaves out every move that was its seat's only legal action, or chance's only outcome. Skerry plays those, after the last move too. If that makes more than 5,000, the answer is `too_long`.
            forced_types: With `forced`: `moves` leaves out only the forced moves of these types of action.
            views: Also answer `views`: what to forward to each seat, and then to spectators.
        """
        return await self._transport.json(
            models.AnyTurn,
            "POST",
            f"/v1/games/{self._game}/replay",
            {
                "moves": moves,
                "language": language,
                "names": names,
                "setup": setup,
                "state": state,
                "resigned": resigned,
                "forced": forced,
                "forced_types": forced_types,
                "views": views,
                "result": result,
            },
        )

    async def advance(
        self,
        state: models.AnyState | Json,
        *,
        action: models.AnyAction | Json | None = None,
        seat: int | None = None,
        bots: Sequence[models.AnyBotSeat | Json] | None = None,
        forced: bool | None = None,
        seed: str | None = None,
        views: bool | None = None,
        language: str | None = None,
        names: Sequence[str] | None = None,
    ) -> models.AnyTurn:
        """Play an action, and then the bots. It stops when a person must choose, at a manual game's chance, or at the
        end. If `more` is true, call again.

        Args:
            seat: Who claims to act. A backend passes the seat of its signed-in user.
            bots: Each seat at most once.
            forced: Also play any seat's only action.
            seed: Varies the bot's choice. It has nothing to do with the game's seed.
            views: Also answer `views`: what to forward to each seat, and then to spectators.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            names: Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`.
        """
        return await self._transport.json(
            models.AnyTurn,
            "POST",
            f"/v1/games/{self._game}/advance",
            {
                "state": state,
                "action": action,
                "seat": seat,
                "bots": bots,
                "forced": forced,
                "seed": seed,
                "views": views,
                "language": language,
                "names": names,
            },
        )

    async def history(
        self,
        moves: Sequence[models.AnyMove | Json],
        *,
        language: str | None = None,
        names: Sequence[str] | None = None,
        setup: models.AnySetup | Json | None = None,
        state: models.AnyState | Json | None = None,
        resigned: Sequence[models.AnyResignation | Json] | None = None,
        forced: bool | None = None,
        forced_types: Sequence[str] | None = None,
        seat: int | None = None,
        since: int | None = None,
        states: bool | None = None,
    ) -> models.AnyHistory:
        """List the steps of a game. For a log, a player who reconnects, or a replay viewer. A bad move is refused as
        in `replay`, on any page.

        Args:
            moves: In a seeded game, only the seats' moves.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            names: Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`.
            resigned: The last state's `resigned`. Each is played at its `ply`, unless the first state already has it.
            forced: True if `moves` leaves out every move that was its seat's only legal action, or chance's only outcome. Skerry plays those, after the last move too. If that makes more than 5,000, the answer is `too_long`.
            forced_types: With `forced`: `moves` leaves out only the forced moves of these types of action.
            seat: Whose view. Left out, a spectator's.
            since: Leaves out the steps of a lower `ply`.
            states: Also give each step's view. A page then has 200 steps at most, not 1,000.
        """
        return await self._transport.json(
            models.AnyHistory,
            "POST",
            f"/v1/games/{self._game}/history",
            {
                "moves": moves,
                "language": language,
                "names": names,
                "setup": setup,
                "state": state,
                "resigned": resigned,
                "forced": forced,
                "forced_types": forced_types,
                "seat": seat,
                "since": since,
                "states": states,
            },
        )

    async def resign(
        self,
        state: models.AnyState | Json,
        seat: int,
        *,
        views: bool | None = None,
        reason: str | None = None,
        language: str | None = None,
        names: Sequence[str] | None = None,
    ) -> models.AnyTurn:
        """Give a seat up. While two or more seats stay, the game goes on: call `advance`, which moves for a seat that
        has resigned.

        Args:
            seat: Who resigns.
            views: Also answer `views`: what to forward to each seat, and then to spectators.
            reason: `time` if the seat ran out of time. Left out, it chose to resign.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            names: Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`.
        """
        return await self._transport.json(
            models.AnyTurn,
            "POST",
            f"/v1/games/{self._game}/resign",
            {"state": state, "seat": seat, "views": views, "reason": reason, "language": language, "names": names},
        )

    async def suggest(
        self,
        state: models.AnyState | Json,
        *,
        bot: models.Bot | None = None,
        seed: str | None = None,
        top: int | None = None,
    ) -> models.AnySuggestion:
        """Ask a bot for an action. The bot decides from the mover's view alone. Its choices may change from one
        release to the next.

        Args:
            bot: `greedy`, the default, `random`, `easy` or `strong`.
            seed: Varies the bot's choice. It has nothing to do with the game's seed.
            top: Also answer `ranked`, with up to so many. For `greedy` and `strong`.
        """
        return await self._transport.json(
            models.AnySuggestion,
            "POST",
            f"/v1/games/{self._game}/suggest",
            {"state": state, "bot": bot, "seed": seed, "top": top},
        )

    async def render(
        self,
        state: models.AnyState | Json,
        *,
        seat: int | None = None,
        format: models.PictureFormat | None = None,
        language: str | None = None,
        names: Sequence[str] | None = None,
    ) -> str:
        """Draw the table. One seat's view, as a self-contained SVG or as text. The artwork may change from one release
        to the next.

        Args:
            seat: Whose view. Left out, a spectator's.
            format: `svg`, the default; `flat_svg`, for small renderers; or `text`.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            names: Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`.
        """
        return await self._transport.text(
            "POST",
            f"/v1/games/{self._game}/render",
            {"state": state, "seat": seat, "format": format, "language": language, "names": names},
        )


class AsyncAnySealedRoutes(AsyncWaiting[models.AnySealedTurn]):
    """The sealed routes of any game."""

    def __init__(self, transport: AsyncTransport, game: str) -> None:
        self._transport = transport
        self._game = game

    async def new(
        self,
        players: int,
        *,
        options: models.AnySetupOptions | Json | None = None,
        first_seat: int | None = None,
        seed: str | None = None,
        bots: Sequence[models.AnyBotSeat | Json] | None = None,
        seconds_to_move: int | None = None,
        language: str | None = None,
        forced: bool | None = None,
    ) -> models.AnySealedTurn:
        """Set a sealed game up. The answer has a spectator's ticket, which is the invitation. Each person joins with
        it, the creator too.

        Args:
            players: How many play, bots included.
            first_seat: Who begins. Left out, chance decides.
            seed: Fixes all chance, and sets `own_seed`. Left out, Skerry draws one.
            bots: Each seat at most once.
            seconds_to_move: A person who takes longer over a move is timed out. Left out, no clock runs.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
            forced: If true, a person's only legal action is played for them.
        """
        return await self._transport.json(
            models.AnySealedTurn,
            "POST",
            f"/v1/games/{self._game}/sealed/new",
            {
                "players": players,
                "options": options,
                "first_seat": first_seat,
                "seed": seed,
                "bots": bots,
                "seconds_to_move": seconds_to_move,
                "language": language,
                "forced": forced,
            },
        )

    async def join(
        self, ticket: str, claim: str, *, seat: int | None = None, name: str | None = None, language: str | None = None
    ) -> models.AnySealedTurn:
        """Take a seat in a sealed game. The answer has that seat's ticket. Nobody moves until every seat is taken.

        Args:
            ticket: The invitation, which is the `ticket` that `new` answered.
            claim: A random secret that the device makes up and keeps. The same claim gets the same seat again.
            seat: The seat to take. Left out, the lowest free one.
            name: What the others see the player called. It has no control character.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
        """
        return await self._transport.json(
            models.AnySealedTurn,
            "POST",
            f"/v1/games/{self._game}/sealed/join",
            {"ticket": ticket, "claim": claim, "seat": seat, "name": name, "language": language},
        )

    async def play(
        self, ticket: str, action: models.AnyAction | Json, *, language: str | None = None
    ) -> models.AnySealedTurn:
        """Play an action in a sealed game, and then the bots. The ticket must be at the game's newest `ply`. A repeat
        of a move that was played is answered as `view` is.

        Args:
            ticket: The `ticket` of the last answer.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
        """
        return await self._transport.json(
            models.AnySealedTurn,
            "POST",
            f"/v1/games/{self._game}/sealed/play",
            {"ticket": ticket, "action": action, "language": language},
        )

    async def version(self, id: str, *, after: int | None = None) -> models.SealedVersion:
        """Wait until a sealed game changes. It needs no ticket, and changes nothing. It may answer early, so leave a
        second between calls with no news.

        Args:
            id: The `id` of a `match`.
            after: Your `match.version`. The answer then waits until the version is another, or for 20 seconds at most.
        """
        return await self._transport.json(
            models.SealedVersion, "GET", f"/v1/games/{self._game}/sealed/version", {"id": id, "after": after}
        )

    async def view(self, ticket: str, *, language: str | None = None) -> models.AnySealedTurn:
        """Show a sealed game as it stands. Call it when `version` differs from yours, when `seconds_left` runs out,
        and while `more` is true.

        Args:
            ticket: The `ticket` of the last answer.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
        """
        return await self._transport.json(
            models.AnySealedTurn,
            "POST",
            f"/v1/games/{self._game}/sealed/view",
            {"ticket": ticket, "language": language},
        )

    async def history(
        self, ticket: str, *, since: int | None = None, states: bool | None = None, language: str | None = None
    ) -> models.AnyHistory:
        """List the steps of a sealed game. A page of them, as the ticket's seat saw them.

        Args:
            ticket: The `ticket` of the last answer.
            since: Leaves out the steps of a lower `ply`.
            states: Also give each step's view. A page then has 200 steps at most, not 1,000.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
        """
        return await self._transport.json(
            models.AnyHistory,
            "POST",
            f"/v1/games/{self._game}/sealed/history",
            {"ticket": ticket, "since": since, "states": states, "language": language},
        )

    async def resign(self, ticket: str, *, language: str | None = None) -> models.AnySealedTurn:
        """Give the ticket's seat up. Before the game begins, the seat is free again. Later, while two or more seats
        stay, a stand-in moves for it. A repeat is answered as `view` is.

        Args:
            ticket: The `ticket` of the last answer.
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
        """
        return await self._transport.json(
            models.AnySealedTurn,
            "POST",
            f"/v1/games/{self._game}/sealed/resign",
            {"ticket": ticket, "language": language},
        )


class AsyncRoutes:
    """Every route of the service."""

    def __init__(self, transport: AsyncTransport) -> None:
        self._transport = transport
        self.islands = AsyncIslandsRoutes(transport)
        self.entdecker = AsyncEntdeckerRoutes(transport)

    def game(self, id: str) -> AsyncAnyRoutes:
        """The routes of the game that has this id, with types that suit any game."""
        return AsyncAnyRoutes(self._transport, quote(id, safe=""))

    async def list_games(self, *, language: str | None = None) -> models.GameList:
        """List the games. Each game has its routes under `/v1/games/{id}`.

        Args:
            language: Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`.
        """
        return await self._transport.json(models.GameList, "GET", "/v1/games", {"language": language})

    async def health(self) -> models.Health:
        """Check the service. It needs no API key, and stays 200 when the cache or the store is down."""
        return await self._transport.json(models.Health, "GET", "/healthz", {})
