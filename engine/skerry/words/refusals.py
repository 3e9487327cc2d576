"""The sentences of the refusals that all games share."""

from collections.abc import Sequence
from typing import Any

from skerry.errors import Code, Refusal, ReplayCode
from skerry.scores import Scores
from skerry.words.speaker import JSON_SPEAKER, Speaker, capital
from skerry.words.wording import Wording

_FORCED_MOVES_NAMED = 5


def worded(wording: Wording[Any, Any], say: Speaker | None, refusal: Refusal) -> Refusal:
    """Return the refusal with its `detail`.

    Without a speaker, it has the JSON's numbers and names the fields or action types in the fact `send`.
    """
    if say:
        detail = _sentence(wording, say, refusal)
    else:
        detail = capital(_sentence(wording, JSON_SPEAKER, refusal))
        if names := refusal.facts.get("send"):
            detail += f" Send {' or '.join(f'`{name}`' for name in names)}."
    return Refusal(refusal.reason, detail, **refusal.facts)


def after_forced_moves(say: Speaker | None, refusal: Refusal, filled: Sequence[tuple[int | None, str]]) -> Refusal:
    """Return a worded refusal that also names the forced moves that were filled in just before, by seat and type.

    Such a move may be why an honest log is refused. Its type says enough, and gives away no secret of chance.
    """
    say = say or JSON_SPEAKER
    named = [
        say("`{type}` by chance", type=kind)
        if seat is None
        else say("`{type}` by {name}", type=kind, name=say.name(seat))
        for seat, kind in filled[-_FORCED_MOVES_NAMED:]
    ]
    if earlier := len(filled) - len(named):
        named.insert(0, say.plural("{n} other", "{n} others", earlier))
    note = say.plural(
        "Just before it, a forced move was filled in: {moves}.",
        "Just before it, forced moves were filled in: {moves}.",
        len(filled),
        moves=say.all_of(named),
    )
    return Refusal(refusal.reason, f"{refusal.detail} {note}", **refusal.facts)


def _sentence(wording: Wording[Any, Any], say: Speaker, refusal: Refusal) -> str:
    facts = refusal.facts
    match refusal.reason:
        case Code.GAME_OVER:
            return say("The game is over.")
        case Code.ALREADY_RESIGNED if facts["timed_out"]:
            return say("{name} has already run out of time.", name=say.name(facts["seat"]))
        case Code.ALREADY_RESIGNED:
            return say("{name} has already resigned.", name=say.name(facts["seat"]))
        case Code.NOT_YOUR_TURN if facts["seat"] is None:
            return say("A spectator cannot play.")
        case Code.NOT_YOUR_TURN if facts["mover"] == "chance":
            return say("It is not {name}'s turn: the game is waiting for chance.", name=say.name(facts["seat"]))
        case Code.NOT_YOUR_TURN:
            mover, name = say.name(facts["mover"]), say.name(facts["seat"])
            return say("It is {mover}'s turn, not {name}'s.", mover=mover, name=name)
        case Code.WRONG_PHASE:
            return _wrong_phase(wording, say, facts["given"], facts["send"])
        case Code.IMPOSSIBLE_OUTCOME:
            return say("That cannot come up now. Choose one of the listed outcomes.")
        case ReplayCode.TOO_LONG:
            return say("With its forced moves, the game has more than {limit} moves.", limit=facts["limit"])
        case ReplayCode.WRONG_RESULT:
            return _true_result(say, facts["is_over"], facts["scores"])
    return wording.refusal(say, refusal)


def _true_result(say: Speaker, is_over: bool, scores: Scores) -> str:
    """Give the result as `result` would have it, so that it can be compared with the claim."""
    totals, winners = list(scores.totals), list(scores.winners)
    if is_over:
        return say(
            "The true result has the `totals` {totals} and the `winners` {winners}.", totals=totals, winners=winners
        )
    return say("The game is not over, so it has no result. The `totals` so far are {totals}.", totals=totals)


def _wrong_phase(wording: Wording[Any, Any], say: Speaker, given: str | None, expected: tuple[str, ...]) -> str:
    """Say what was expected instead of an action type, or of a suggestion (None). Only seats' actions have verbs."""
    verbs = wording.verbs
    asked = [say(verbs[kind]) for kind in expected if kind in verbs]
    if given and given in verbs and asked:
        return say("You cannot {given} now. It is time to {asked}.", given=say(verbs[given]), asked=say.one_of(asked))
    if asked:
        return say("Chance has nothing to decide now. It is time to {asked}.", asked=say.one_of(asked))
    if given is None or given in verbs:
        return say("Nobody can play yet: the game is waiting for chance.")
    return say("Chance has something else to decide first.")
