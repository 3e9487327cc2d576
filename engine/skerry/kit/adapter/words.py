"""The words of a game on the kit: English sentences around the author's labels and lines."""

import inspect
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import Any

from msgspec import structs

from skerry.kit.adapter import secrets
from skerry.kit.adapter.state import Outcome, State
from skerry.kit.adapter.table import Guard, Table
from skerry.kit.dealer import Dealer, with_secrets
from skerry.kit.events import Announced, Drawn, Logged, Played, Revealed, Shown
from skerry.kit.values import Action, Secret
from skerry.values import Tagged, Value
from skerry.words import HelpTopic, Label, LineWords, Speaker, Wording, capital

_SEAT = re.compile(r"\{seat (\d)\}")
_MAX_COMMAND = 40


def wording(table: Table) -> Wording[State, Any]:
    definition = table.definition
    about, _, rules = inspect.cleandoc(definition.game.__doc__ or f"A game of {definition.name}.").partition("\n\n")
    paragraphs = "\n".join(" ".join(paragraph.split()) for paragraph in [about, *rules.split("\n\n")] if paragraph)
    return Wording(
        package="skerry.kit",  # which has no catalogue, so no answer mixes two languages
        about=_literal(" ".join(about.split())),
        help=lambda say: [HelpTopic("How to play", paragraphs)],
        ask=lambda say, view, name, actions: f"{name}, it is your turn.",
        task=lambda say, view: {"first_seat": "pick who begins", "chance": "draw or deal"}.get(view.kit.stage, "move"),
        labels=lambda say, view, actions: _labels(table, say, view, actions),
        knows=lambda say, view: _knows(table, say, view),
        event=lambda say, view, event, later: _event(table, say, view, event, later),
        lines=lambda say, view, lines: [LineWords("Points", "As the game counts them.") for _ in lines],
        refusal=lambda say, refusal: f"{definition.name} does not allow that now. Choose one of the listed actions.",
        verbs={tag: _spaced(tag) for tag in (str(action.__struct_config__.tag) for action in definition.actions)},
        titles={field.name: capital(_spaced(field.name)) for field in structs.fields(definition.options)},
        draw="It is a draw.",
    )


def filled(text: str, say: Speaker, dealer: Dealer) -> str:
    """Fill in a text's placeholders: the secrets that the dealer's viewer has seen, and the players' names."""
    return _with_names(dealer.with_values(text), say)


def _with_names(text: str, say: Speaker) -> str:
    return _SEAT.sub(lambda found: say.name(int(found[1])), text)


def _literal(text: str) -> str:
    """Escape a text that a speaker will take for a message with placeholders."""
    return text.replace("{", "{{").replace("}", "}}")


def _spaced(name: str) -> str:
    return name.replace("_", " ")


def _labels(table: Table, say: Speaker, view: State, actions: Sequence[Tagged]) -> list[Label]:
    """Label the actions. Those of a type that has several go in a group, so that a long list stays short."""
    dealer = secrets.dealer_of(view, view.view.seat if view.view else None)
    with Guard(table, view):
        texts = [filled(_outcome(one) if isinstance(one, Outcome) else str(one), say, dealer) for one in actions]
    texts = _numbered([text.strip() or capital(_spaced(one.type)) for text, one in zip(texts, actions, strict=True)])
    commands = [_command(action, dealer) for action in actions]
    if len(set(commands)) < len(commands) or not all(commands):
        commands = [f"choose {number}" for number in range(1, len(actions) + 1)]
    counts, labels = Counter(action.type for action in actions), []
    for action, text, command in zip(actions, texts, commands, strict=True):
        group = capital(_spaced(action.type)) if counts[action.type] > 1 and isinstance(action, Action) else None
        labels.append(Label(text, command, group=group))
    return _with_captions(labels)


def _outcome(outcome: Outcome) -> str:
    return outcome.value if outcome.to is None else f"{outcome.value} for {{seat {outcome.to}}}"


def _numbered(texts: list[str]) -> list[str]:
    """Tell equal texts apart, by their places in the list."""
    counts = Counter(texts)
    return [text if counts[text] == 1 else f"{text} ({number})" for number, text in enumerate(texts, 1)]


def _with_captions(labels: list[Label]) -> list[Label]:
    """Where all of a group's texts begin with its heading, give each the rest as its caption."""
    unfit = {label.group for label in labels if not label.text.startswith(f"{label.group} ")}
    return [
        label if label.group in unfit else structs.replace(label, caption=label.text.removeprefix(f"{label.group} "))
        for label in labels
    ]


def _command(action: Tagged, dealer: Dealer) -> str:
    """Return an action's type and values as plain words, or nothing if they are too long."""

    def plain(value: object) -> str:
        if isinstance(value, Secret):
            return plain(dealer.look(value, f"secret {value.id}") if value.id in dealer.seen_by else value.id)
        if isinstance(value, Value | tuple):
            return " ".join(map(plain, structs.astuple(value) if isinstance(value, Value) else value))
        return "" if value is None else str(value)

    command = " ".join(re.findall("[a-z0-9]+", f"{action.type} {plain(action)}".lower()))
    return command if len(command) <= _MAX_COMMAND else ""


def _knows(table: Table, say: Speaker, view: State) -> list[str]:
    """Name the face-down secrets that the view's seat has seen, of those that are still in a field."""
    if not (view.view and view.view.values):
        return []
    held = table.runner.secrets_held(table.fields(view))
    with Guard(table, view):
        values = [_with_names(str(known.value), say) for known in view.view.values if known.id in held]
    return [f"You have seen {say.all_of(values)}."] if values else []


def _event(table: Table, say: Speaker, view: State, event: Tagged, later: Iterator[Tagged]) -> str | None:
    with Guard(table, view):
        line = _line(say, event, later)
    return line and _with_names(line, say)


def _line(say: Speaker, event: Tagged, later: Iterator[Tagged]) -> str | None:
    """Return an event's line, with placeholders for the names. An action names the secrets that its move reveals."""
    match event:
        case Played(seat, action):
            move = takewhile(lambda one: not isinstance(one, Played), later)
            values = {known.id: known.value for one in move if isinstance(one, Revealed) for known in one.secrets}
            return _sentence(f"{{seat {seat}}}: {with_secrets(str(action), lambda id: values.get(id, '?'))}")
        case Drawn(values):
            return f"Chance gives {say.all_of(values)}."
        case Shown(seat, ids):
            return f"{{seat {seat}}} sees " + ("a secret." if len(ids) == 1 else f"{len(ids)} secrets.")
        case Revealed(known):
            return f"Revealed: {say.all_of(str(one.value) for one in known)}."
        case Announced(_, question, answer):
            return _sentence(f"{question} {capital(answer)}")
        case Logged(line):
            return line or None
    return None


def _sentence(text: str) -> str:
    return text if text.endswith((".", "!")) else f"{text}."
