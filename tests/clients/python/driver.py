"""The tasks that expected.py describes."""

import asyncio
import json
import logging
import os
import sys
import threading
import time
from concurrent.futures import CancelledError, ThreadPoolExecutor
from typing import Any, TypeVar
from unittest.mock import patch

import httpx
import skerry_client as client
from pydantic import TypeAdapter

T = TypeVar("T")

task, url, key = sys.argv[1:]
skerry = client.Skerry(url, api_key=key)


def show(value: T) -> T:
    print(json.dumps(value, default=lambda model: model.to_dict()), flush=True)
    return value


def read_back(kind: Any, values: list[Any]) -> None:
    """A log that was stored gives the same values, of the same classes."""
    assert [kind.from_dict(json.loads(json.dumps(value.to_dict()))) for value in values] == values
    assert [type(value).from_dict(value.to_dict()) for value in values] == values
    assert [TypeAdapter(kind).validate_python(value.to_dict()) for value in values] == values
    assert all(isinstance(value, kind) for value in values)


def islands() -> None:
    turn = show(skerry.islands.new(3, seed="clients"))
    while turn.status != "over":
        read_back(client.IslandsEvent, turn.events)
        read_back(client.IslandsAction, turn.actions)
        stored = client.IslandsState.from_dict(turn.state.to_dict())
        turn = show(skerry.islands.apply(stored, turn.actions[0], seat=turn.to_move))


async def entdecker() -> None:
    async with client.AsyncSkerry(url, api_key=key) as waiting:
        turn = show(await waiting.entdecker.new(3, seed="clients"))
        while turn.status != "over":
            read_back(client.EntdeckerEvent, turn.events)
            read_back(client.EntdeckerAction, turn.actions)
            turn = show(await waiting.entdecker.apply(turn.state, turn.actions[0], seat=turn.to_move))


def any_game() -> None:
    game = skerry.game(os.environ["GAME"])
    turn = show(game.new(3, seed="clients"))
    while turn.status != "over":
        turn = show(game.apply(turn.state, turn.actions[0], seat=turn.to_move))


class ShowingRetries(logging.Handler):
    def emit(self, _: logging.LogRecord) -> None:
        show("retry")


async def patience() -> None:
    """The plain client, unless ASYNC is set or the call is to be cancelled."""
    logging.getLogger("skerry_client").addHandler(ShowingRetries())
    waits = "ASYNC" in os.environ or "CANCEL_AFTER" in os.environ
    settings: dict[str, Any] = {"api_key": key}
    if "RETRY_FOR" in os.environ:
        settings["retry_for"] = float(os.environ["RETRY_FOR"])
    if "TIMEOUT" in os.environ:
        settings["http"] = (httpx.AsyncClient if waits else httpx.Client)(timeout=float(os.environ["TIMEOUT"]))
    try:
        if waits:
            call = client.AsyncSkerry(url, **settings).entdecker.new(3, seed="clients")
            show((await asyncio.wait_for(call, float(os.environ.get("CANCEL_AFTER", 900)))).status)
        else:
            show(client.Skerry(url, **settings).entdecker.new(3, seed="clients").status)
    except client.SkerryError as error:
        show(error.status)
    except TimeoutError:
        show("cancelled")
    except httpx.TransportError:
        show("no answer")


def events() -> None:
    for event in skerry.entdecker.new(3).events:
        if event.type == "tile_placed":
            show(f"{event.edges} at {event.x}, {event.y}")
        elif isinstance(event, client.EntdeckerGoldMovedEvent):
            show(f"{event.gold} for {event.reason}")
        elif event.type == "unknown":
            show(f"other: {event.data['type']}, {event.text}")


def own_http() -> None:
    http = httpx.Client(event_hooks={"request": [lambda request: show(request.url.path)]})
    with client.Skerry(url, api_key=key, http=http) as own:
        show(own.entdecker.new(3).status)
    assert not http.is_closed


def failure() -> None:
    move = client.IslandsMove(action=client.IslandsChoosePileAction(pile="top"), seat=0)
    http = httpx.Client(follow_redirects=True) if "FOLLOW_REDIRECTS" in os.environ else None
    hasty = client.Skerry(url, api_key=key, http=http, retry_for=0)
    try:
        hasty.islands.replay([move], setup=client.IslandsSetup(players=3, seed="clients", first_seat=1))
    except client.SkerryError as error:
        told = {"status": error.status, "code": error.code, "detail": error.detail, "problem": error.problem}
        show({"refused": isinstance(error, client.RefusedError), **told})


def tour() -> None:
    show(skerry.list_games())
    show(skerry.health().status)
    options = client.EntdeckerSetupOptions(misfit="discards_tile")
    start = show(skerry.entdecker.new(2, seed="é🌴", first_seat=0, options=options))
    show(skerry.entdecker.validate(start.state, client.EntdeckerStartAction(x=0, y=-1), seat=1))
    laid = client.IslandsSheetTile(row="top", column=0, symbols=["roc", "egg"], flipped=False)
    show(skerry.islands.score_sheet([client.IslandsSheet(island=[laid])], pairs="roc_and_egg"))
    games: list[Any] = [skerry.islands, skerry.entdecker]
    for game in games:
        show(game.describe())
        turn = show(game.new(3, seed="clients", views=True))
        show(game.actions(turn.state.to_dict()))
        show(game.validate(turn.state, turn.actions[0].to_dict()))
        show(game.apply(turn.state, turn.actions[0], views=False))
        show(game.score(turn.state))
        show(game.view(turn.state, seat=0))
        show(game.replay([{"action": turn.actions[0]}], state=turn.state))
        show(game.suggest(turn.state, bot="random"))
        show(game.render(turn.state))


def match() -> None:
    show(skerry.list_games(language="fr"))
    words = {"language": "fr", "names": ("Zoé", "Bo", "<b>")}
    games: list[Any] = [skerry.islands, skerry.entdecker, skerry.game("1001-islands"), skerry.game("liars-dice")]
    for game in games:
        show(game.describe(language="fr"))
        turn = show(game.new(3, seed="clients", **words))
        bots = [{"seat": 0, "bot": "easy"}, client.AnyBotSeat(seat=1)]
        advanced = show(game.advance(turn.state, action=turn.actions[0], bots=bots, forced=True, **words))
        left = show(game.resign(advanced.state, 0, **words))
        record = {"state": turn.state, "moves": advanced.moves, "resigned": left.state.resigned}
        show(game.history(**record, seat=0, since=1, states=True, language="fr"))
        show(game.suggest(turn.state, top=2))
        show(game.render(turn.state, format="text", **words))
        show(game.render(turn.state, format="flat_svg"))


def sealed() -> None:
    games: list[Any] = [skerry.islands, skerry.entdecker, skerry.game("1001-islands"), skerry.game("liars-dice")]
    for routes in (game.sealed for game in games):
        bots = [{"seat": 2, "bot": "easy"}]
        invitation = show(routes.new(3, seed="clients", first_seat=0, bots=bots, seconds_to_move=600))
        ada = routes.join(invitation.ticket, "the claim of Ada", name="Ada", language="fr")
        with ThreadPoolExecutor() as threads:
            waiting = threads.submit(routes.wait_for_change, ada)
            bo = routes.join(invitation.ticket, "the claim of Bob", seat=1)
        ada = show(waiting.result())
        ada = show(routes.play(ada.ticket, ada.actions[0]))
        show(routes.wait_for_change(bo))
        show(routes.version(invitation.match.id))
        show(routes.history(bo.ticket, since=1))
        routes.resign(bo.ticket)
        routes.resign(ada.ticket)
        show(routes.view(invitation.ticket))


def log() -> None:
    setup, moves, winner = {"players": 3, "seed": "clients"}, json.loads(os.environ["LOG"]), int(os.environ["WINNER"])
    games: list[Any] = [
        (skerry.islands, client.IslandsClaimedResult),
        (skerry.game("1001-islands"), client.AnyClaimedResult),
    ]
    for game, result in games:
        show(game.replay(moves, setup=setup, forced=True, result=result(winners=[winner])))
        try:
            game.replay(moves, setup=setup, forced=True, result=result(winners=[(winner + 1) % 3]))
        except client.RefusedError as error:
            show(error.code)
        state = game.resign(game.new(**setup).state, 0, reason="time").state
        show(game.replay([], setup=setup, resigned=state.resigned).state)


async def wait() -> None:
    """The plain client, unless ASYNC is set."""
    options: dict[str, Any] = {"interval": int(os.environ["INTERVAL"]) / 1000} if "INTERVAL" in os.environ else {}
    seconds = float(os.environ.get("CANCEL_AFTER", 900))
    timeout, wall_clock = float(os.environ.get("TIMEOUT", 30)), time.time
    logging.getLogger("skerry_client").addHandler(ShowingRetries())
    turn = skerry.entdecker.sealed.view(os.environ.get("TICKET", "first"))
    if "SLEEP" in os.environ:
        threading.Timer(1, patch("time.time", lambda: wall_clock() + 3600).start).start()
    try:
        if "ASYNC" in os.environ:
            waiting = client.AsyncSkerry(url, http=httpx.AsyncClient(timeout=timeout))
            call = waiting.entdecker.sealed.wait_for_change(turn, **options)
            show((await asyncio.wait_for(call, seconds)).ticket)
        else:
            cancel = threading.Event()
            timer = threading.Timer(seconds, cancel.set)
            timer.daemon = True
            timer.start()
            plain = client.Skerry(url, http=httpx.Client(timeout=timeout))
            show(plain.entdecker.sealed.wait_for_change(turn, cancel=cancel, **options).ticket)
    except client.SkerryError as error:
        show(error.code)
    except (TimeoutError, CancelledError):
        show("cancelled")


running = globals()["any_game" if task == "any" else task.replace("-", "_")]()
if running:
    asyncio.run(running)
