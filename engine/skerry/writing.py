"""Engine values as JSON."""

from typing import Any

import msgspec

from skerry.referee import Turn
from skerry.values import Listed, replace


def _write_listed(listed: Listed[Any]) -> Any:
    return listed.items


_encode = msgspec.json.Encoder(enc_hook=_write_listed).encode


def write(value: object) -> bytes:
    """An engine value, or plain data that holds some, as JSON."""
    return _encode(_answer(value) if isinstance(value, Turn) else _without_secrets(value))


def _without_secrets(value: Any) -> Any:
    """A view's secrets are empty in the engine. In JSON it has no such block at all."""
    return replace(value, secrets=msgspec.UNSET) if getattr(value, "view", None) else value


def _answer(turn: Turn[Any, Any]) -> dict[str, object]:
    members = {
        "state": _without_secrets(turn.state),
        "status": turn.status,
        "to_move": turn.to_move,
        "actions": turn.actions,
        "probabilities": turn.probabilities,
        "events": turn.events,
        "scores": turn.scores,
        "views": [_answer(view) for view in turn.views] if turn.views else None,
    }
    return {name: member for name, member in members.items() if member is not None}


def to_json(value: object) -> Any:
    """A state, view, action, event, Turn or Scores as the dicts and lists that the service would send."""
    return msgspec.json.decode(write(value))
