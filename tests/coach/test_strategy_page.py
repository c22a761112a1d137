"""What is shipped: the data, and the page and charts that are drawn from it."""

import copy
import re
from pathlib import Path

import pytest

from ecarte.core.rules import PRESETS
from ecarte.research.strategy import charts, page, publish, shipped, wording
from ecarte.research.strategy.shape import verdict_on
from ecarte.research.strategy.study import SAMPLES

DOCS = Path(__file__).parents[2] / "docs"
STALE = "run: ecarte strategy --regenerate"
STUDIES = shipped()["presets"]


def figure(value, error=0.001):
    return {"value": value, "error": error}


def test_the_data_is_a_full_study_of_the_shipped_weights():
    assert shipped()["weights"] == publish.weights_hash(), STALE
    assert {name: study["samples"] for name, study in STUDIES.items()} == dict.fromkeys(
        PRESETS, SAMPLES
    ), STALE


def test_the_page_is_drawn_from_the_data():
    assert (DOCS / "strategy.md").read_text(encoding="utf-8") == page.render(shipped()), STALE


def test_the_charts_are_drawn_from_the_data():
    names = re.findall(r"\]\(images/(.*?)\)", page.render(shipped()))
    assert sorted(names) == sorted(path.name for path in DOCS.glob("images/strategy-*"))
    for name in names:
        assert charts.stamp(shipped()) in (DOCS / "images" / name).read_text("utf-8"), STALE


def test_other_data_makes_another_page():
    strategy = copy.deepcopy(shipped())
    classic = strategy["presets"]["classic"]
    classic["card"]["marks"]["stand"] = 33
    classic["deal_worth"][3][1] = figure(-0.05)
    classic["books"]["advice"] = [
        {"id": "discard", "cases": 99, "followed": 0.5, "gain": figure(-0.123), "verdict": "wrong"}
    ]
    text = " ".join(page.render(strategy).split())
    assert "Stand with 33 or more" in text
    assert re.search("a handicap at [^.]*3–1", text)
    assert "| Discard everything but trumps and kings | −12.3 ± 0.1 | **wrong** | 50% |" in text
    assert charts.stamp(strategy) != charts.stamp(shipped())


@pytest.mark.parametrize(
    ("value", "verdict"), [(0.004, "right"), (0.002, "close"), (-0.002, "close"), (-0.004, "wrong")]
)
def test_a_verdict_needs_three_errors(value, verdict):
    assert verdict_on(figure(value)) == verdict


def test_the_books_are_called_wrong_only_outside_the_noise():
    books = STUDIES["classic"]["books"]
    assert [advice["id"] for advice in books["advice"]] == list(wording.ADVICE)
    assert min(advice["cases"] for advice in books["advice"]) >= 100
    for item in books["hands"] + books["advice"] + books["missed"]:
        # The books would exchange a hand that they do not list.
        sign = -1 if item.get("sources") == [] else 1
        errors = sign * item["gain"]["value"] / item["gain"]["error"]
        assert item["verdict"] == ("right" if errors > 3 else "wrong" if errors < -3 else "close")


@pytest.mark.parametrize("name", PRESETS)
def test_the_card_stands_and_refuses_better_than_the_books(name):
    card, books = (STUDIES[name]["first_loss"][rule]["both"] for rule in ("card", "books"))
    assert card["value"] + 3 * card["error"] < books["value"] - 3 * books["error"]


def test_the_card_is_worded_from_its_numbers():
    study = copy.deepcopy(STUDIES["classic"]) | {"rules": "classic target=7", "eager": None}
    study["card"] |= {
        "count": {
            "trumps": {"K": 5, "Q": 4, "J": 4, "A": 5, "small": 5},
            "plain": {"K": 3, "Q": 3, "J": 1, "A": 0, "T": 0},
            "void": 0,
        },
        "marks": {"stand": 12, "refuse": 0, "stand_again": 9, "refuse_again": 9},
        "shifts": [
            {"when": "he_needs_1", "stand": -2, "refuse": 1},
            {"when": "you_need_2", "stand": 0, "refuse": -3},
        ],
        "keep": {"non_dealer": "kings", "dealer": "queens"},
    }
    assert wording.card_lines(study)[:7] == [
        ("Count", "Each trump 5, but the queen or jack 4. Plain king or queen 3, jack 1."),
        ("Non-dealer", "Stand with 12 or more; otherwise propose."),
        ("Dealer", "Refuse on anything."),
        ("He has 6", "You need 2 less to stand and 1 more to refuse."),
        ("You have 5", "You need 3 less to refuse."),
        ("After an exchange", "Stand, or refuse, with 9 or more."),
        ("Discard", "Keep only trumps and kings; as dealer, trumps, kings and queens."),
    ]
    assert wording.notes(study)[0].endswith("counts 5 + 5 + 3 + 0 + 0: 13.")


def test_a_small_error_is_not_shown_as_none():
    assert wording.per_hundred(figure(-0.0001, 0.0001)) == "0.0 ± 0.1"
