"""What a newcomer reads first: what the game is, how to play it, and what its options are called."""

from typing import get_args

from skerry.games.islands.scoring import PAIR_POINTS
from skerry.games.islands.tiles import ROWS, Dream, slot_count
from skerry.games.islands.types import COLUMNS, ROUNDS, ROUNDS_PER_PILE
from skerry.games.islands.words import things
from skerry.words import N_, HelpTopic, Speaker, capital

NAME = N_("1001 Islands")
ABOUT = N_("Build an island tile by tile, and collect dreams that say what on it will score.")

TITLES = {
    "pairs": N_("What makes a pair"),
    "pairs=same_kind": N_("Two rocs, or two eggs"),
    "pairs=roc_and_egg": N_("A roc and an egg, as in the box"),
    "tiles": N_("Your own set of tiles"),
    "boxed": N_("The rules of the boxed game"),
}


def topics(say: Speaker) -> list[HelpTopic]:
    dreams = [
        say("{dream}: {rule}", dream=capital(things.dream(say, dream)), rule=things.dream_rule(say, dream, yours=True))
        for dream in get_args(Dream)
    ]
    return [
        HelpTopic(
            say("The aim"),
            say(
                "In each of {rounds} rounds, every player gets one tile. By the end you have an island of {rows} rows "
                "by {columns} columns, and {dreams} dreams. The symbols on your island score points, and your dreams "
                "make more of them score. The most points win.",
                rounds=ROUNDS,
                rows=len(ROWS),
                columns=len(COLUMNS),
                dreams=ROUNDS_PER_PILE,
            ),
        ),
        HelpTopic(
            say("A round"),
            say(
                "One player, the lookout, chooses a pile: tiles for the top, middle or bottom row, or dreams. Each "
                "pile can be chosen {times} times in a game. One tile for each player is dealt face up. The lookout "
                "takes one and chooses who takes next, and that player does the same. Whoever is left with the last "
                "tile is the next lookout.",
                times=ROUNDS_PER_PILE,
            ),
        ),
        HelpTopic(
            say("A round for two players"),
            say(
                "The lookout looks at {tiles} tiles in secret, keeps one face down, and shows the others. The "
                "opponent takes first, and may take the face-down tile unseen. Then the lookout takes one, and the "
                "tile left over is discarded. The players take turns as lookout.",
                tiles=slot_count(2),
            ),
        ),
        HelpTopic(
            say("Placing a tile"),
            say(
                "An island tile goes in the row of its pile: in column 1, or sharing a side with a tile that you have "
                "already placed. It never moves again. Its column matters only for the dream of gem columns, and for "
                "where your later tiles can go. A dream needs no place."
            ),
        ),
        HelpTopic(
            say("What every island scores"),
            say(
                "Each palm scores 1 point. Whoever has the most bandits loses 1 point for each of them, and players "
                "tied for the most all do.\nEach pair scores {pair}, wherever its halves lie. What makes a pair is "
                "chosen when the game is set up. With the rules of the boxed game, it is one roc (the giant bird) and "
                "one egg. Otherwise it is two rocs, or two eggs.\nOther animals, gems and lamps score only through "
                "dreams.",
                pair=PAIR_POINTS,
            ),
        ),
        HelpTopic(
            say("Magic lamps"),
            say(
                "When you place a lamp while two of yours are face up, those two tiles are flipped to their genie "
                "side. Nothing on them counts any more: you lose their palms and animals, but their bandits too. The "
                "new lamp stays face up, and the count starts again from it."
            ),
        ),
        HelpTopic(
            say("Dreams"),
            "\n".join([say("A dream scores for your own island, and two of a kind both score."), *dreams]),
        ),
        HelpTopic(
            say("The end"),
            say(
                "The game ends after round {rounds}. Until then, the scores show what everyone would have if it ended "
                "now. A tie on points goes to whoever has the fewest bandits, and players still tied share the win.",
                rounds=ROUNDS,
            ),
        ),
    ]
