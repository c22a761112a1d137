"""How often each bot earns each of the coach's marks: `python benchmarks/marks.py [GAMES]`.

Each bot plays whole games against `expert`, on the same packs, and only its own decisions are
graded. Prints the table in docs/coach.md.
"""

import statistics
import sys
from concurrent.futures import ThreadPoolExecutor

from ecarte import CLASSIC, HOUSE, Rules, bots, coach
from ecarte.coach._figures import THRESHOLDS, mark_for
from ecarte.coach._reviewing import Turn, _replay

BOTS = "random", "novice", "book", "expert"
GAMES = 16
GLANCE = 0.06


def grade(turn: Turn) -> coach.Choice:
    """At full effort, unless a glance leaves no doubt of the mark."""
    choice = coach.advise(turn.view, turn.action, seed=1, effort=GLANCE).choice(turn.action)
    loss, error = choice.loss
    least, most = (mark_for(coach.Estimate(loss + 1.5 * side * error)) for side in (-1, 1))
    if least == most == choice.mark:
        return choice
    return coach.advise(turn.view, turn.action).choice(turn.action)


def graded_game(name: str, rules: Rules, seed: int) -> list[coach.Choice]:
    game = bots.play_game([bots.create(name, seed), bots.create("expert", seed)], rules, seed)
    return [grade(turn) for turn in _replay(game)[0] if turn.view.seat == 0]


def rate(totals: list[float], decisions: list[int], places: int) -> str:
    """For each 100 decisions, with the standard error between games."""
    ratio = sum(totals) / sum(decisions)
    spread = statistics.stdev(total - ratio * n for total, n in zip(totals, decisions, strict=True))
    error = spread * len(totals) ** 0.5 / sum(decisions)
    return f"{100 * ratio:.{places}f}% ± {100 * error:.{places}f}" if ratio else "none"


def row(name: str, rules: Rules, games: int) -> str:
    with ThreadPoolExecutor(2) as pool:
        played = list(pool.map(lambda seed: graded_game(name, rules, seed), range(games)))
    decisions = [len(game) for game in played]
    cells = [f"`{rules}`", f"`{name}`", str(sum(decisions))]
    cells.append(rate([sum(each.loss.value for each in game) for game in played], decisions, 2))
    for mark in THRESHOLDS:
        earned = [float(sum(each.mark == mark for each in game)) for game in played]
        cells.append(rate(earned, decisions, 1))
    return f"| {' | '.join(cells)} |"


def main() -> None:
    games = int(sys.argv[1]) if sys.argv[1:] else GAMES
    print("| Rules | Bot | Decisions | Loss per decision | Inaccuracies | Mistakes | Blunders |")
    print("|---|---|--:|--:|--:|--:|--:|")
    for rules in CLASSIC, HOUSE:
        for name in BOTS:
            print(row(name, rules, games), flush=True)


if __name__ == "__main__":
    main()
