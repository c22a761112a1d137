"""What an opponent who knows `expert` gains against it, in points of winning chance a deal."""

import argparse
from functools import cache, partial
from pathlib import Path

from measuring import in_points, over_deals, parser_for

from ecarte import Rules
from ecarte.engine import network
from ecarte.research.leaks import Informed, gain_in_deal


@cache
def weights(path: Path, looseness: float) -> network.Network:
    loaded = network.load(path)
    return loaded._replace(temperatures=loaded.temperatures * looseness)


def measure(options: argparse.Namespace, rules: Rules, seed: int) -> tuple[float, float]:
    target = weights(options.weights, options.looseness)
    return gain_in_deal(Informed, target, rules, options.first_seed + seed)


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--deals", type=int, default=600)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--weights", type=Path, default=network.SHIPPED)
    parser.add_argument(
        "--looseness", type=float, default=1.0, help="multiplies the temperature: 20 is a flaw"
    )
    parser.add_argument("--workers", type=int)
    options = parser.parse_args()
    for rules in options.rules:
        gains = over_deals(partial(measure, options, rules), options.deals, options.workers)
        print(
            f"{rules}: {in_points(gains.sum(axis=1))}"
            f" (exchange {in_points(gains[:, 0])}, play {in_points(gains[:, 1])})",
            flush=True,
        )


if __name__ == "__main__":
    main()
