"""How often each bot earns each of the coach's marks: `python benchmarks/marks.py [GAMES]`.

Every bot faces the same decisions: both seats' in games between `book` and `expert`. Prints the
table in docs/coach.md.
"""

import statistics
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from ecarte import CLASSIC, HOUSE, Rules, bots, coach
from ecarte.coach.figures import THRESHOLDS
from ecarte.coach.reviewing import _replay

BOTS = "random", "novice", "book", "expert"
GAMES = 12


def graded_game(rules: Rules, seed: int) -> dict[str, list[coach.Choice]]:
    game = bots.play_game([bots.create("book", seed), bots.create("expert", seed)], rules, seed)
    players = {name: bots.create(name, seed + 1) for name in BOTS}
    graded: dict[str, list[coach.Choice]] = {name: [] for name in BOTS}
    for turn in _replay(game)[0]:
        verdicts = {}
        for name, player in players.items():
            action = player.choose(turn.view)
            # Only among discards does it matter which choice the coach is told to consider.
            asked = action if action.kind == "discard" else None
            if asked not in verdicts:
                verdicts[asked] = coach.advise(turn.view, asked)
            graded[name].append(verdicts[asked].choice(action))
    return graded


def rate(totals: list[float], decisions: list[int], places: int) -> str:
    """For each 100 decisions, with the standard error between games."""
    ratio = sum(totals) / sum(decisions)
    spread = statistics.stdev(total - ratio * n for total, n in zip(totals, decisions, strict=True))
    error = spread * len(totals) ** 0.5 / sum(decisions)
    return f"{100 * ratio:.{places}f}% ± {100 * error:.{places}f}" if ratio else "none"


def row(name: str, rules: Rules, played: list[list[coach.Choice]]) -> str:
    decisions = [len(game) for game in played]
    cells = [f"`{rules}`", f"`{name}`", str(sum(decisions))]
    cells.append(rate([sum(each.loss.value for each in game) for game in played], decisions, 2))
    for mark in THRESHOLDS:
        earned = [float(sum(each.mark == mark for each in game)) for game in played]
        cells.append(rate(earned, decisions, 1))
    return f"| {' | '.join(cells)} |"


def main() -> None:
    games = max(2, int(sys.argv[1])) if sys.argv[1:] else GAMES
    print("| Rules | Bot | Decisions | Loss per decision | Inaccuracies | Mistakes | Blunders |")
    print("|---|---|--:|--:|--:|--:|--:|")
    for rules in CLASSIC, HOUSE:
        with ThreadPoolExecutor(2) as pool:
            played = list(pool.map(partial(graded_game, rules), range(games)))
        for name in BOTS:
            print(row(name, rules, [game[name] for game in played]), flush=True)


if __name__ == "__main__":
    main()
