"""Why an action is refused, in a player's words."""

from collections.abc import Mapping
from typing import Any

from skerry.errors import Refusal
from skerry.words.speaker import Speaker
from skerry.words.wording import Wording


def detail(wording: Wording[Any, Any], say: Speaker, refusal: Refusal) -> str:
    """A refusal's `detail`, in the speaker's language and with the players' names."""
    facts: Mapping[str, Any] = refusal.facts
    match refusal.code:
        case "game_over":
            return say("The game is over.")
        case "already_resigned":
            return say("{name} has already resigned.", name=say.name(facts["seat"]))
        case "not_your_turn":
            return _not_your_turn(say, facts["to_move"], facts["seat"])
        case "wrong_phase":
            return _wrong_phase(wording, say, facts["action"], facts["expected"])
        case "impossible_outcome":
            return say("That cannot come up now. Choose one of the listed outcomes.")
    return wording.refusal(say, refusal) if wording.refusal else refusal.detail


def _not_your_turn(say: Speaker, mover: int | None, claimant: int | None) -> str:
    """A mover of None is chance, and a claimant of None a spectator."""
    if claimant is None:
        return say("A spectator cannot play.")
    if mover is None:
        return say("It is not {name}'s turn: the game is waiting for chance.", name=say.name(claimant))
    return say("It is {mover}'s turn, not {name}'s.", mover=say.name(mover), name=say.name(claimant))


def _wrong_phase(wording: Wording[Any, Any], say: Speaker, given: str | None, expected: tuple[str, ...]) -> str:
    """What has no verb is an outcome of chance."""
    verbs = wording.verbs
    if not verbs:
        return say("This is not the moment for that.")
    asked = [say(verbs[kind]) for kind in expected if kind in verbs]
    if given and given in verbs and asked:
        return say("You cannot {given} now. It is time to {asked}.", given=say(verbs[given]), asked=say.one_of(asked))
    if asked:
        return say("Chance has nothing to decide now. It is time to {asked}.", asked=say.one_of(asked))
    if given is None or given in verbs:
        return say("Nobody can play yet: the game is waiting for chance.")
    return say("Chance has something else to decide first.")
