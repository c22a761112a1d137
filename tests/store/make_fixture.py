"""Write the fixture of the newest schema: `python -m tests.store.make_fixture`.

Once a release has shipped a schema, its fixture is never written again.
"""

import json
import random
from pathlib import Path

from ecarte import CLASSIC, HOUSE, record
from ecarte.store import Store, new_id
from ecarte.store.migrate import REVISIONS
from ecarte.table import FRIEND, LOCAL, AcceptRematch, Join, OfferRematch, Resign, TakeHint
from tests.tables import opened, play

FIXTURES = Path(__file__).parents[1] / "fixtures" / "databases"


def contents(store):
    """What every later release must still find in the database."""
    return [
        {
            "number": table.number,
            "table": table.id,
            "opponent": table.opponent,
            "seed": table.seed,
            "tokens": [seat.key for seat in table.seats],
            "tally": list(table.tally),
            "salts": list(table.salts),
            "hinted": sorted(map(list, table.record().hinted)),
            "record": record.dumps(record.Record(table.game, table.players)),
        }
        for table in (store.load(summary.number) for summary in store.summaries())
    ]


def main():
    path = FIXTURES / f"{REVISIONS[-1]}.db"
    path.unlink(missing_ok=True)
    rng = random.Random(1)
    with Store(path) as store:
        table = opened(store, CLASSIC, "book", 1, ("Zoë", ""))
        play(store, store.apply(table, TakeHint(table.turn, 1)), 1000, rng)
        play(store, opened(store, HOUSE, LOCAL, -(10**30)), 5, rng)
        table = store.apply(opened(store, CLASSIC, FRIEND, key="a"), Join("i", "B", "b"))
        table = store.apply(play(store, table, 3, rng), Resign(0))
        offer = store.apply(table, OfferRematch(0, new_id())).rematch
        store.apply(store.find(offer.table), AcceptRematch(1))
        expected = json.dumps(contents(store), indent=1, ensure_ascii=False)
    path.with_suffix(".json").write_text(expected + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
