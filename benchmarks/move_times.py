"""How long each bot thinks, on one core, over the real choices of whole games against `book`."""

import time

import numpy as np
from measuring import parser_for

from ecarte import Action, Rules, View, bots


class Timed:
    def __init__(self, bot: bots.Bot, times: list[float]) -> None:
        self._bot, self._times = bot, times

    def choose(self, view: View) -> Action:
        start = time.thread_time()
        action = self._bot.choose(view)
        if len(view.legal_actions) > 1:
            self._times.append(time.thread_time() - start)
        return action


def think(name: str, rules: list[Rules], games: range) -> list[float]:
    times: list[float] = []
    for seed in games:
        players = [Timed(bots.create(name, seed), times), bots.create("book", seed)]
        bots.play_game(players, rules[seed % len(rules)], seed)
    return times


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("bots", nargs="*", default=["sampler", "expert", "master"])
    parser.add_argument("--games", type=int, default=20)
    options = parser.parse_args()
    for name in options.bots:
        think(name, options.rules, range(-1, 0))  # Loads the weights and the compiled code.
        times = 1000 * np.array(think(name, options.rules, range(options.games)))
        median, slow, worst = np.percentile(times, [50, 99, 100])
        print(
            f"{name}: median {median:.2f} ms, 99th percentile {slow:.2f}, worst {worst:.2f},"
            f" over {len(times)} choices",
            flush=True,
        )


if __name__ == "__main__":
    main()
