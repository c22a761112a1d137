import pytest

from ecarte.store import Coaching, Store
from ecarte.store import coaching as _coaching
from ecarte.store.schema import reviews


class Clock:
    """Each reading is a moment later than the last."""

    now = 1_800_000_000.0

    def time(self):
        self.now += 0.001
        return self.now


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    monkeypatch.setattr(_coaching, "time", clock := Clock())
    return clock


@pytest.fixture
def coaching(store):
    return Coaching(store)


def advice(hand, kind="stand"):
    """As much of `Advice.to_dict` as the store reads."""
    return {
        "position": {"hand": [hand]},
        "kind": kind,
        "choices": [
            {"action": "right", "mark": None, "loss": 0.0, "loss_error": 0.0},
            {"action": "wrong", "mark": "mistake", "loss": 0.04, "loss_error": 0.002},
        ],
    }


def review(*decisions):
    """Each decision is a seat, a hand and an action."""
    losses = [sum(0.04 for by, _, act in decisions if (by, act) == (s, "wrong")) for s in (0, 1)]
    return {
        "decisions": [
            {"seat": seat, "action": action, "advice": advice(hand)}
            | {"mark": "mistake" if action == "wrong" else None}
            for seat, hand, action in decisions
        ],
        "accounts": [{"loss": [loss, 0.002]} for loss in losses],
    }


def waiting(coaching, learner="Ann", kind=None):
    return [position["hand"][0] for position in coaching.mistakes(learner, kind)]


def tallies(coaching, learner="Ann"):
    return [(r.kind, r.decisions, r.sound, r.loss) for r in coaching.results(learner)]


def test_a_review_is_kept_and_a_damaged_one_can_be_replaced(address, store, coaching):
    graded = {"players": ["Zoé", "'); --\0"], "loss": 0.03125}
    assert coaching.review("a") is None
    coaching.keep_review("a", graded)
    with Store(address) as other:
        assert Coaching(other).review("a") == graded

    with store.database.writing() as connection:
        connection.execute(reviews.update().values(body=b"rubbish"))
    assert coaching.review("a") is None
    assert coaching.claim_review("a")
    coaching.keep_review("a", graded)
    assert coaching.review("a") == graded


def test_the_oldest_reviews_make_room(coaching, monkeypatch):
    monkeypatch.setattr(_coaching, "MOST_REVIEWS", 2)
    for key in "abc":
        coaching.keep_review(key, {"key": key})
    assert [coaching.review(key) for key in "abc"] == [None, {"key": "b"}, {"key": "c"}]


def test_a_review_takes_the_place_of_its_draft(coaching):
    coaching.keep_review("draft", {"first": 1})
    coaching.keep_review("whole", {"first": 1, "second": 2}, replacing="draft")
    assert (coaching.review("draft"), len(coaching.review("whole"))) == (None, 2)


def test_one_process_computes_a_review_while_the_others_follow(address, coaching):
    with Store(address) as opened:
        other = Coaching(opened)
        assert not other.is_claimed("a")
        assert coaching.claim_review("a")
        assert not other.claim_review("a")
        assert other.claim_review("b")
        assert other.is_claimed("a")
        coaching.drop_claim("a")
        assert other.claim_review("a")
        other.keep_review("a", {})
        assert not other.is_claimed("a")
        assert not other.claim_review("a")


def test_a_claim_lapses_only_when_it_is_not_renewed(coaching, clock):
    assert coaching.claim_review("a")
    for _ in range(2):
        clock.now += _coaching.CLAIM_SECONDS - 1
        assert not coaching.claim_review("a")
        coaching.renew_claim("a")
    clock.now += _coaching.CLAIM_SECONDS + 1
    assert not coaching.is_claimed("a")
    assert coaching.claim_review("a")


def test_a_learner_keeps_only_the_mistakes_of_his_own_seat(coaching):
    game = review((0, "KH", "right"), (1, "QH", "wrong"), (0, "JH", "wrong"))
    coaching.learn_from("Ann", game, 0)
    coaching.learn_from("Bob", game, 1)
    coaching.learn_from("Cyd", review((0, "KH", "wrong")), 1)
    assert (waiting(coaching), tallies(coaching)) == (["JH"], [("game", 2, 1, 0.04)])
    assert (waiting(coaching, "Bob"), tallies(coaching, "Bob")) == (["QH"], [("game", 1, 0, 0.04)])
    assert waiting(coaching, "Cyd") == tallies(coaching, "Cyd") == []


def test_a_game_reviewed_again_counts_once_and_revives_no_mended_mistake(coaching):
    begun = [(0, "KH", "wrong")]
    coaching.learn_from("Ann", review(*begun), 0)
    coaching.keep_answer("Ann", advice("KH"), "right")
    coaching.learn_from("Ann", review(*begun, (0, "QH", "wrong"), (0, "JH", "right")), 0)
    assert waiting(coaching) == ["QH"]
    assert tallies(coaching) == [("game", 3, 1, 0.08), ("stand", 1, 1, 0)]


def test_a_wrong_answer_goes_to_the_back_and_a_right_one_mends_it(coaching):
    for hand, kind in ("KH", "stand"), ("QH", "lead"), ("JH", "stand"), ("KH", "stand"):
        coaching.keep_answer("Ann", advice(hand, kind), "wrong")
    assert waiting(coaching) == ["QH", "JH", "KH"]
    assert waiting(coaching, kind="stand") == ["JH", "KH"]

    coaching.keep_answer("Bob", advice("JH"), "right")
    assert "JH" in waiting(coaching)
    coaching.keep_answer("Ann", advice("JH"), "right")
    assert waiting(coaching) == ["QH", "KH"]
    coaching.keep_answer("Ann", advice("JH"), "wrong")
    assert waiting(coaching) == ["QH", "KH", "JH"]


def test_a_repeated_request_counts_once_and_another_try_counts_at_once(coaching):
    for _ in range(2):
        coaching.keep_answer("Ann", advice("KH"), "wrong", "first try")
    assert tallies(coaching) == [("stand", 1, 0, 0.04)]
    for attempt in "second try", None, None:
        coaching.keep_answer("Ann", advice("KH"), "wrong", attempt)
    assert len(tallies(coaching)) == 4


def test_every_third_drill_is_a_mistake_but_not_the_one_just_answered(coaching):
    coaching.keep_answer("Ann", advice("KH"), "wrong")
    missed = advice("KH")["position"]
    asked = [coaching.mistake_to_ask("Ann", "stand", number) for number in range(1, 7)]
    assert asked == [None, None, missed, None, None, missed]
    assert coaching.mistake_to_ask("Ann", "lead", 3) is None
    assert coaching.mistake_to_ask("Ann", "stand", 3, after=missed) is None


def test_a_learners_oldest_rows_make_room_and_nobody_elses(coaching, monkeypatch):
    monkeypatch.setattr(_coaching, "MOST_ROWS", 2)
    coaching.keep_answer("Bob", advice("7S"), "wrong")
    for hand, kind in ("KH", "stand"), ("QH", "lead"), ("JH", "refuse"):
        coaching.keep_answer("Ann", advice(hand, kind), "wrong")
    assert waiting(coaching) == ["QH", "JH"]
    assert [result.kind for result in coaching.results("Ann")] == ["lead", "refuse"]
    assert (waiting(coaching, "Bob"), len(coaching.results("Bob"))) == (["7S"], 1)
