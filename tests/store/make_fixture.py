"""Write the fixture of the newest schema: `python -m tests.store.make_fixture`.

Once a release has shipped a schema, its fixture is never written again.
"""

import json
import random
from pathlib import Path

from ecarte import CLASSIC, HOUSE, record
from ecarte.store import FRIEND, LOCAL, Store, Tables
from ecarte.store.migrate import REVISIONS

FIXTURES = Path(__file__).parents[1] / "fixtures" / "databases"


def play(store, saved, moves, rng):
    while moves and saved.winner is None:
        saved = store.act(saved, rng.choice(saved.game.legal_actions()))
        moves -= 1
    return saved


def contents(store):
    """What every later release must still find in the database."""
    games = [store.load(summary.number) for summary in store.summaries()]
    return [
        {
            "number": saved.number,
            "table": saved.table_id,
            "opponent": saved.opponent,
            "seed": saved.seed,
            "tokens": list(saved.token_hashes),
            "tally": list(saved.tally),
            "salts": list(saved.salts),
            "hinted": sorted(map(list, store.record(saved).hinted)),
            "record": record.dumps(record.Record(saved.game, saved.players)),
        }
        for saved in games
    ]


def main():
    path = FIXTURES / f"{REVISIONS[-1]}.db"
    FIXTURES.mkdir(parents=True, exist_ok=True)
    path.unlink(missing_ok=True)
    rng = random.Random(1)
    with Store(path) as store:
        finished = store.create(CLASSIC, ("Zoë", "Club player"), "book", seed=1)
        store.mark_hint(finished)
        play(store, finished, 1000, rng)
        play(store, store.create(HOUSE, ("A", "B"), LOCAL, seed=-(10**30)), 5, rng)
        tables = Tables(store)
        table = tables.take_seat(tables.create(CLASSIC, ("A", ""), FRIEND, "a", "i"), 1, "B", "b")
        ended = tables.offer_rematch(store.resign(play(store, table, 3, rng), 0), 0)
        tables.take_seat(tables.load(ended.rematch), 1, "B", "b")
        expected = json.dumps(contents(store), indent=1, ensure_ascii=False)
    path.with_suffix(".json").write_text(expected + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
