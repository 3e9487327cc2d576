"""Play any of Skerry's games by typed commands, in any of its languages, against bots or online."""

from argparse import ArgumentParser, Namespace
from itertools import groupby
from secrets import token_hex

from skerry_client import AnyAction, AnySealedTurn, AnyTurn, RefusedError, Skerry

parser = ArgumentParser(description=__doc__)
parser.add_argument("--names", nargs="+", default=["Ada", "Robot"], help="yours, and then one for each bot")
parser.add_argument("--invite", type=int, metavar="PLAYERS", help="create an online game, and print its link")
parser.add_argument("--join", default="", metavar="INVITATION", help="join an online game by its link or ticket")
parser.add_argument("--claim", default=token_hex(16), help="the secret that gets you your seat back")
for option in ("--game", "--language", "--seed", "--url", "--key"):
    parser.add_argument(option)
args = parser.parse_args(namespace=Namespace(language="en", url="http://127.0.0.1:8000"))
url, _, fragment = args.join.rpartition("#")  # a link is URL#game/ticket, as in the playground
game_id, _, invitation = fragment.rpartition("/")
skerry = Skerry(url := url.partition("?")[0] or args.url, api_key=args.key)
game = skerry.game(game_id := game_id or args.game or skerry.list_games().games[0].id)
words = {"language": args.language, "names": args.names}


def ask(turn: AnyTurn | AnySealedTurn) -> AnyAction:
    print(f"\n{game.render(turn.state, seat=turn.to_move, format='text', **words)}\n{turn.knows or ''}")
    for group, labels in groupby(turn.labels or [], lambda label: label.group):
        menu = [f"  {each.command:16}  {each.text}" + (f"\n{'':20}{each.note}" if each.note else "") for each in labels]
        print(*filter(None, [group, *menu]), sep="\n")
    choices = {label.command: action for label, action in zip(turn.labels or [], turn.actions, strict=True)}
    while (typed := " ".join(input(f"\n{turn.prompt}\n> ").lower().split())) not in choices:
        print(*choices, sep=" | ")
    return choices[typed]


def report(turn: AnyTurn | AnySealedTurn, seat: int | None) -> bool:
    """Print what has happened, and at the end the scores. Return whether the game goes on."""
    print(*(each.text for each in turn.events if each.text), sep="\n")
    if turn.status == "over":
        print(f"\n{game.render(turn.state, seat=seat, format='text', **words)}")
        for line in turn.scores.lines:
            name = words["names"][line.seat].strip() or f"#{line.seat + 1}"
            print(f"{name:12} {line.points:4}  {line.name} — {line.text}")
        print(f"\n{turn.prompt}")
    return turn.status != "over"


def play_bots() -> None:
    bots = [{"seat": seat} for seat in range(1, len(args.names))]
    turn = game.new(len(args.names), seed=args.seed, **words)
    while report(turn, 0):
        turn = game.advance(turn.state, action=ask(turn) if turn.to_move == 0 else None, bots=bots, **words)


def play_online(ticket: str) -> None:
    print(f"Invitation: {url.rstrip('/')}/#{game_id}/{ticket}\nTo come back, --join it with --claim {args.claim}")
    turn = game.sealed.join(ticket, args.claim, name=args.names[0], language=args.language)
    while True:
        words["names"] = [seat.name or " " for seat in turn.match.seats]  # a blank name gets Skerry's default
        if not report(turn, turn.match.seat):
            return
        if not turn.actions:
            print(turn.prompt, flush=True)
            turn = game.sealed.wait_for_change(turn)
            continue
        try:
            turn = game.sealed.play(turn.ticket, ask(turn), language=args.language)
        except RefusedError as refusal:  # somebody resigned meanwhile, or the time ran out
            print(refusal.detail)
            turn = game.sealed.view(turn.ticket, language=args.language)


for topic in game.describe(language=args.language).help or []:
    print(f"{topic.title}\n{topic.text}\n")
if invitation or args.invite:
    play_online(invitation or game.sealed.new(args.invite, seed=args.seed).ticket)
else:
    play_bots()
