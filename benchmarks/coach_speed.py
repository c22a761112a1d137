"""How long the coach takes: `python benchmarks/coach_speed.py [RUNS]`.

Each preset gets so many games between `book` and `expert`, and so many drills of each kind. The
search is loaded before the clock starts. Prints the table in docs/coach.md.
"""

import statistics
import sys
import time
from collections.abc import Callable, Iterable
from functools import partial

from ecarte import CLASSIC, HOUSE, bots, coach
from ecarte.coach.reviewing import _replay
from ecarte.engine.warmup import load_search

RUNS = 3


def row(name: str, jobs: Iterable[Callable[[], object]]) -> None:
    clock, processor = [], []
    for job in jobs:
        began = time.perf_counter(), time.process_time()
        job()
        clock.append(time.perf_counter() - began[0])
        processor.append(time.process_time() - began[1])
    times = [f"{statistics.median(each):.2f} s, {max(each):.2f} s" for each in (clock, processor)]
    print(f"| {name} | {len(clock)} | {' | '.join(times)} |", flush=True)


def main() -> None:
    runs = int(sys.argv[1]) if sys.argv[1:] else RUNS
    load_search()
    games = {
        rules: [
            bots.play_game([bots.create("book", seed), bots.create("expert", seed)], rules, seed)
            for seed in range(runs)
        ]
        for rules in (CLASSIC, HOUSE)
    }
    views = [turn.view for played in games.values() for turn in _replay(played[0])[0]]
    print("| Job | Runs | Clock: median, longest | Processor: median, longest |")
    print("|---|--:|--:|--:|")
    row("A hint", (partial(coach.advise, view) for view in views))
    for rules, played in games.items():
        row(f"Reviewing a `{rules}` game", (partial(coach.review, game) for game in played))
    drills = [(kind, rules) for kind in coach.DRILLS for rules in games]
    row(
        "Finding a drill",
        (partial(coach.drill, *drill, seed=seed) for drill in drills for seed in range(runs)),
    )


if __name__ == "__main__":
    main()
