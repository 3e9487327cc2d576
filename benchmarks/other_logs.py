"""What it costs to fill in the forced moves that a log leaves out, and the memory of an audit of such logs."""

import tempfile
from pathlib import Path

from benchmarks import engines
from skerry import GAMES
from skerry.writing import write
from tests.service.audit_memory import audit_peak
from tests.support.games import play


def both_logs(game, seed):
    """A whole random game with all its moves, and with only those that somebody chose."""
    *steps, (last, _) = play(game, engines.PLAYERS, seed)
    moves = [({"action": action, "seat": turn.to_move}, len(turn.actions) > 1) for turn, action in steps]
    record = {"setup": {"players": engines.PLAYERS, "seed": str(seed)}, "result": {"totals": last.scores.totals}}
    chosen = [move for move, is_chosen in moves if is_chosen]
    return record | {"moves": [move for move, _ in moves]}, record | {"moves": chosen, "forced": True}


def peak_for(games):
    """The peak memory, in kB, of an audit of so many games without their forced moves."""
    lines = b"".join(
        write({"game": "1001-islands", **both_logs("1001-islands", seed)[1]}) + b"\n" for seed in range(games)
    )
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "games.jsonl")).write_bytes(lines)
        return audit_peak(path)


def rows(size):
    for game, referee in GAMES.items():
        logs, full, forced = [both_logs(game, seed) for seed in range(10 * size)], 0.0, 0.0
        for whole, chosen in logs * 5:
            full += engines.replay_seconds(referee, whole)
            forced += engines.replay_seconds(referee, chosen)
        yield "a replay with `forced` ÷ in full", game, forced / full, "≤", 1.5, f"{forced:.2f} ÷ {full:.2f} s in all"
    long, short = engines.replay_growth(GAMES["entdecker"], rounds=3 * size, forced=True)
    raw = f"{long * 1e6:,.0f} ÷ {short * 1e6:,.0f} µs"
    yield "a move in a replay of 5,000 ÷ of 500, with `forced`", "entdecker", long / short, "≤", 1.2, raw
    many, few = peak_for(2000), peak_for(200)
    yield "an audit's memory, 2,000 such games ÷ 200", "1001-islands", many / few, "≤", 1.1, f"{many:,} ÷ {few:,} kB"
