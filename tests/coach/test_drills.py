from datetime import UTC, datetime, timedelta

import pytest

from ecarte import CLASSIC, HOUSE, Rules
from ecarte.coach import DRILLS, advise, drill, position
from ecarte.coach.kinds import kind_of
from ecarte.coach.positions import describe
from ecarte.coach.progress import summarise
from ecarte.learners import Result


@pytest.mark.parametrize(
    ("kind", "rules"),
    list(
        zip(
            DRILLS,
            [CLASSIC, HOUSE, HOUSE, Rules(3, "king"), Rules(11, declare_turn_up=True)],
            strict=True,
        )
    ),
    ids=str,
)
def test_a_drill_is_of_its_kind_and_has_a_clear_answer(kind, rules):
    advice = drill(kind, rules, seed=1)
    assert (kind_of(advice.view), advice.view.rules) == (kind, rules)
    marked = [choice.action for choice in advice.choices if choice.mark]
    assert marked
    # Asked again with other deals imagined, a wrong answer is still wrong.
    again = advise(position(**describe(advice.view)), marked[0], seed=1, effort=0.5)
    assert again.choice(marked[0]).loss.value > again.choice(advice.best.action).loss.value


def test_a_seed_repeats_a_drill():
    first, again, other = (drill("stand", CLASSIC, seed=seed) for seed in (1, 1, 2))
    assert first == again
    assert first.view != other.view


def test_an_unknown_drill_is_refused():
    with pytest.raises(ValueError, match="choose from stand, refuse, discard, lead, reply"):
        drill("shuffle")


def test_progress_is_summed_by_kind_and_over_time():
    start = datetime(2026, 1, 1, tzinfo=UTC)
    results = [Result(start, "lead", 1, 0, 0.04, 0.003)] * 10
    results += [Result(start + timedelta(1), "stand", 1, 1, 0, 0)] * 5
    results += [Result(start, "game", 20, 18, 0.1, 0.01)]
    progress = summarise(results)
    assert (progress["drills"]["sound"], progress["drills"]["decisions"]) == (5, 15)
    assert progress["kinds"]["lead"]["loss_per_decision"] == [0.04, 0.00095]
    assert progress["kinds"]["discard"]["count"] == 0
    assert progress["games"]["loss_per_decision"] == [0.005, 0.0005]
    over_time = [(t["last"][:10], t["loss_per_decision"][0]) for t in progress["drills_over_time"]]
    assert over_time == [("2026-01-01", 0.04), ("2026-01-02", 0)]
    assert len(summarise(results * 100)["drills_over_time"]) <= 20
