"""The part of the strategy page that sets the books beside the study."""

from collections.abc import Iterator, Sequence

from ecarte.research.strategy.shape import DECISIONS, SURE, BookAdvice, BookHand, Study
from ecarte.research.strategy.wording import ADVICE, listed, per_hundred, spell

_VERDICTS = {"right": "right", "wrong": "**wrong**", "close": "too close to call"}


def on_the_books(study: Study) -> Iterator[str | list[Sequence[str]]]:
    books = study["books"]
    assert books
    lost = study["first_loss"]["book_lists"]
    yield "## The books, tested"
    yield (
        "The sources are the *Encyclopaedia Britannica* (1911), *Foster's Complete Hoyle* (1914) "
        "and *Hoyle's Games Modernized* (1909), and the rules are `classic`. Nothing is called "
        f"right or wrong unless it lies more than {SURE} standard errors from zero."
    )
    yield (
        f"Of the books' {len(books['hands'])} rule hands, {_tally(books['hands'])}. "
        f"Of {len(books['advice'])} pieces of advice, {_tally(books['advice'])}. "
        f"Britannica's lists lose {per_hundred(lost['stand'], 2)} games in 100 in standing, and "
        f"{per_hundred(lost['refuse'], 2)} in refusing."
    )
    yield "![The gain from playing each of the books' rule hands](images/strategy-books.svg)"
    for decision, other in zip(DECISIONS, ("proposing", "accepting"), strict=True):
        doing = "standing" if decision == "stand" else "refusing"
        hands = [hand for hand in books["hands"] if hand["decision"] == decision]
        yield f"### Hands for {doing}"
        yield (
            "Each hand is tried at 0–0 with the smallest trumps, and in its weakest form where the "
            f"book says only “three trumps” or “four court cards”. The gain is that of {doing} "
            f"over {other}. A verdict is on that very hand, not on the better ones."
        )
        yield [
            ("Trumps", "Plain suits", "Given by", "Gain", "The book is", "Its count"),
            *((*_cells(hand), _VERDICTS[hand["verdict"]], _card_on(hand, study)) for hand in hands),
        ]
        missed = [
            h for h in books["missed"] if h["decision"] == decision and h["verdict"] == "wrong"
        ]
        if missed:
            named = [f"{name_of(h)} ({per_hundred(h['gain'], signed=True)})" for h in missed]
            yield f"Neither book lists these, yet {doing} gains: {'; '.join(named)}."
    yield "### Advice"
    yield (
        "The gain is that of always following the advice over never following it, each time "
        "that it applies. The less often `expert` follows it, the more depends on the hand."
    )
    yield [
        ("The books say", "Gain", "They are", "`expert` follows it"),
        *(
            (
                ADVICE[a["id"]],
                per_hundred(a["gain"], signed=True),
                _VERDICTS[a["verdict"]],
                f"{a['followed']:.0%}",
            )
            for a in books["advice"]
        ),
    ]


def _tally(items: Sequence[BookHand] | Sequence[BookAdvice]) -> str:
    counts = {name: sum(item["verdict"] == name for item in items) for name in _VERDICTS}
    return listed(
        [
            f"{n} {'is' if n == 1 else 'are'} {_VERDICTS[name].strip('*')}"
            for name, n in counts.items()
            if n
        ]
    )


def name_of(hand: BookHand) -> str:
    trumps = ("no trump", "one trump", "two trumps", "three trumps")[len(hand["trumps"])]
    return f"{trumps} with `{spell(hand['plain'])}`"


def _cells(hand: BookHand) -> tuple[str, ...]:
    sources = hand["sources"]
    return (
        f"`{hand['trumps']}`" if hand["trumps"] else "none",
        f"`{spell(hand['plain'])}`",
        "both" if len(sources) > 1 else sources[0].capitalize(),
        per_hundred(hand["gain"], signed=True),
    )


def _card_on(hand: BookHand, study: Study) -> str:
    """No shift applies to these hands at 0-0."""
    card, decision = study["card"], hand["decision"]
    count = card["count"]
    points = (
        len(hand["trumps"]) * count["trumps"]["small"] + (3 - len(hand["plain"])) * count["void"]
    )
    points += sum(count["plain"].get(rank, 0) for rank in "".join(hand["plain"]))
    exchange = "propose" if decision == "stand" else "accept"
    return f"{points}: {decision if points >= card['marks'][decision] else exchange}"
