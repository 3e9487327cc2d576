"""Play any of Skerry's games against bots, in any of its languages, by typed commands."""

from argparse import ArgumentParser, Namespace
from itertools import groupby

from skerry_client import AnyAction, AnyTurn, Skerry

parser = ArgumentParser(description=__doc__)
parser.add_argument("--names", nargs="+", default=["Ada", "Robot"], help="yours, and then one for each bot")
for option in ("--game", "--language", "--seed", "--url", "--key"):
    parser.add_argument(option)
args = parser.parse_args(namespace=Namespace(language="en", url="http://127.0.0.1:8000"))
skerry = Skerry(args.url, api_key=args.key)
game = skerry.game(args.game or skerry.list_games().games[0].id)
words, bots = {"language": args.language, "names": args.names}, [{"seat": seat} for seat in range(1, len(args.names))]


def ask(turn: AnyTurn) -> AnyAction:
    print(f"\n{game.render(turn.state, seat=0, format='text', **words)}")
    for group, labels in groupby(turn.labels or [], lambda label: label.group):
        menu = [f"  {each.command:16}  {each.text}" + (f"\n{'':20}{each.note}" if each.note else "") for each in labels]
        print(*filter(None, [group, *menu]), sep="\n")
    choices = {label.command: action for label, action in zip(turn.labels or [], turn.actions, strict=True)}
    while (typed := " ".join(input(f"\n{turn.prompt}\n> ").lower().split())) not in choices:
        print(*choices, sep=" | ")
    return choices[typed]


for topic in game.describe(language=args.language).help or []:
    print(f"{topic.title}\n{topic.text}\n")
turn = game.new(len(args.names), seed=args.seed, **words)
while True:
    print(*(each.text for each in turn.events if each.text), sep="\n")
    if turn.status == "over":
        break
    turn = game.advance(turn.state, action=ask(turn) if turn.to_move == 0 else None, bots=bots, **words)
print(f"\n{game.render(turn.state, seat=0, format='text', **words)}")
for line in turn.scores.lines:
    print(f"{args.names[line.seat]:12} {line.points:4}  {line.name} — {line.text}")
print(f"\n{turn.prompt}")
