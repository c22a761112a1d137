"""Who meets whom. Players are numbers, and in a pair the first deals first."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import combinations

Pair = tuple[int, ...]
"""Two players, or one who has a bye."""
Edge = frozenset[int]

_BYE = -1
_BLOCK = 24
_LOOKAHEAD_WORK = 20_000
"""In pairs weighed: enough to plan a small field to its end."""
# Each of these outweighs everything below it, over a whole block.
_REPEAT, _SECOND_BYE, _LOPSIDED_DEALS, _SCORE_GAP = 10**15, 10**12, 10**7, 100


def swiss(
    ranked: Sequence[int], points: Mapping[int, int], past: Sequence[Pair], rounds_left: int = 1
) -> list[Pair]:
    """Players of like score, with no repeat or second bye while one can be avoided.

    `ranked` has the best first, and `rounds_left` counts this round.
    """
    met, lead = Counter(map(_edge, past)), Counter[int]()
    for first, second in (pair for pair in past if len(pair) == 2):
        lead[first] += 1
        lead[second] -= 1
    field = [*ranked, _BYE] if len(ranked) % 2 else list(ranked)
    place = {player: index for index, player in enumerate(field)}
    last = min(points[player] for player in ranked)

    def cost(edge: Edge) -> int:
        a, b = sorted(edge)
        if a == _BYE:
            return _SECOND_BYE * met[edge] + _SCORE_GAP * (points[b] - last + 1) ** 2 - place[b]
        # Of two who are owed the same thing, one must go without.
        clash = min(abs(lead[a]), abs(lead[b])) if lead[a] * lead[b] > 0 else 0
        deals = _LOPSIDED_DEALS if clash > 1 else clash * _SCORE_GAP // 2
        return _REPEAT * met[edge] + deals + _SCORE_GAP * (points[a] - points[b]) ** 2

    # Matching is cubic, so a large field goes in blocks, which grow only if a repeat is forced.
    size = _BLOCK
    while True:
        starts = range(0, max(1, len(field) - size // 2), size)
        ends = [*starts[1:], len(field)]
        blocks = [_edges(field[start:end]) for start, end in zip(starts, ends, strict=True)]
        chosen = [edge for block in blocks for edge in _best({e: -cost(e) for e in block})]
        if len(blocks) == 1 or not any(met[edge] for edge in chosen):
            break
        size *= 2
    if len(field) <= _BLOCK:
        fresh = {edge: -cost(edge) for edge in _edges(field) if not met[edge]}
        budget = iter(range(_LOOKAHEAD_WORK // len(field) ** 2 * 4))
        depth = min(rounds_left, 2 * len(fresh) // len(field))
        chosen = _with_a_future(fresh, len(field), depth, budget) or chosen
    ordered = sorted(chosen, key=lambda edge: (_BYE in edge, min(map(place.__getitem__, edge))))
    return [tuple(sorted(e - {_BYE}, key=lambda p: (lead[p], place[p]))) for e in ordered]


def _with_a_future(
    weights: Mapping[Edge, int], size: int, rounds: int, budget: Iterator[int]
) -> list[Edge] | None:
    """A round after which the other `rounds` need no repeat either.

    Six players paired greedily can fall into two trios who have met everyone else.
    """
    tried: set[frozenset[Edge]] = set()
    bans: list[frozenset[Edge]] = [frozenset()]
    for banned, _ in zip(bans, budget, strict=False):
        chosen = _best({edge: weight for edge, weight in weights.items() if edge not in banned})
        if 2 * len(chosen) < size or frozenset(chosen) in tried:
            continue
        tried.add(frozenset(chosen))
        rest = {edge: weight for edge, weight in weights.items() if edge not in chosen}
        if rounds <= 1 or _with_a_future(rest, size, rounds - 1, budget):
            return chosen
        bans += [banned | {edge} for edge in chosen]
    return None


def round_robin(
    entrants: Sequence[int], starters: int, absent: Collection[int], past: Sequence[Pair], done: int
) -> list[Pair]:
    """The round after `done` others; empty once everyone present has met everyone.

    The first `starters` follow Berger's tables. Latecomers have more to play, and so come first.
    """
    field, owed = _owed(entrants, starters, absent, past)
    index = {player: number for number, player in enumerate(field)}
    left = Counter(player for edge in owed for player in edge)
    last = starters + starters % 2 - 1

    def scheduled(edge: Edge) -> bool:
        i, j = sorted(index[player] for player in edge)
        return j <= last and (i + (i if j == last else j)) % last == done % last

    def weight(edge: Edge) -> int:
        return len(field) * sum(left[p] for p in edge if p in present) + scheduled(edge)

    def oriented(edge: Edge) -> Pair:
        a, b = sorted(edge, key=index.__getitem__)
        return tuple(p for p in ((a, b) if (index[a] + index[b]) % 2 else (b, a)) if p != _BYE)

    present = set(entrants) - set(absent)
    # Two who are both gone keep their place in the tables, so that the others keep theirs.
    idle = [edge for edge in _edges(field) if not edge & present and scheduled(edge)]
    chosen = [edge for edge in _best({e: weight(e) for e in owed + idle}) if edge & present]
    for player in present.difference(*chosen):  # With nobody to play, he takes a point he is owed.
        chosen += [edge for edge in owed if edge & present == {player}][:1]
    return sorted(map(oriented, chosen), key=lambda pair: (len(pair) == 1, index[pair[0]]))


def rounds_owed(
    entrants: Sequence[int], starters: int, absent: Collection[int], past: Sequence[Pair]
) -> int:
    """The fewest rounds that a round robin still needs."""
    _, owed = _owed(entrants, starters, absent, past)
    return max(Counter(player for edge in owed for player in edge).values(), default=0)


def _owed(
    entrants: Sequence[int], starters: int, absent: Collection[int], past: Sequence[Pair]
) -> tuple[list[int], list[Edge]]:
    """A bye, or an opponent who has left, is owed to all alike, so that points stay comparable."""
    field = [*entrants[:starters], *[_BYE] * (starters % 2), *entrants[starters:]]
    met, gone = set(map(_edge, past)), {_BYE, *absent}
    return field, [edge for edge in _edges(field) if edge not in met and not edge <= gone]


def _edge(pair: Pair) -> Edge:
    return frozenset((*pair, _BYE)[:2])


def _edges(field: Iterable[int]) -> list[Edge]:
    return [frozenset(pair) for pair in combinations(field, 2)]


def _best(weights: Mapping[Edge, int]) -> list[Edge]:
    """The heaviest of the matchings that pair the most players."""
    import networkx  # It takes a quarter of a second to load.

    graph = networkx.Graph((*edge, {"weight": weight}) for edge, weight in weights.items())
    matched = networkx.max_weight_matching(graph, maxcardinality=True)
    return sorted(map(frozenset, matched), key=sorted)
