"""The strategy page in Markdown. Every figure and verdict on it is read from the studies."""

import textwrap
from collections.abc import Iterable, Iterator, Sequence

from ecarte.core.rules import Rules
from ecarte.research.strategy import wording
from ecarte.research.strategy.page_books import on_the_books
from ecarte.research.strategy.shape import DECISIONS, SURE, Estimate, ListRow, Strategy, Study
from ecarte.research.strategy.wording import listed, per_hundred, spell

Block = str | list[Sequence[str]]
"""A paragraph, a heading, or the rows of a table."""
Studies = dict[str, Study]

_PARTS = {
    "all": "The whole card",
    "exchange": "of that, standing and refusing, before and after exchanges",
    "discard": "discards",
    "lead": "leads",
    "reply": "playing second",
}
_FIRST_RULES = {
    "card": "The card's count, marks and shifts",
    "count": "The count with one mark for each seat",
    "lists": "The lists below, at every score",
    "book_lists": "The books' lists",
    "books": "The books' lists, with their advice on the king and the score",
}


def render(strategy: Strategy) -> str:
    studies = {name: strategy["presets"][name] for name in sorted(strategy["presets"])}
    blocks = [
        "<!-- Written by `ecarte strategy --regenerate`. To change it, edit "
        "src/ecarte/research/strategy/. -->",
        "# Strategy",
        "The rule hands of Écarté, recomputed from the play of the `expert` bot. Start with the "
        "card for your [rules](rules.md): clubs play `classic`. Gains and losses are in games won "
        "out of 100, and ± is one standard error. *Plain* suits are those that are not trumps.",
        *_cards(studies),
        *_losses(studies),
        *_hands(studies),
        *_by_score(studies),
        *_chances(studies),
        *on_the_books(studies["classic"]),
        *_method(studies["classic"], strategy["weights"]),
    ]
    return "\n\n".join(map(_markdown, blocks)) + "\n"


def _markdown(block: Block) -> str:
    if isinstance(block, list):
        rows = [block[0], ["---"] * len(block[0]), *block[1:]]
        return "\n".join(f"| {' | '.join(row)} |" for row in rows)
    if block.startswith(("<", "!", "`" * 3)):
        return block
    indent = "  " if block.startswith("- ") else ""
    # Keep a figure with its error, and start no line with what Markdown would read as a list.
    glued = block.replace(" ± ", "\0±\0").replace(" + ", "\0+\0").replace(" / ", "\0/\0")
    lines = textwrap.wrap(glued, 100, subsequent_indent=indent, break_on_hyphens=False)
    return "\n".join(lines).replace("\0", " ")


def _cards(studies: Studies) -> Iterator[Block]:
    for name, study in studies.items():
        yield f"## The card for `{name}`"
        yield [("When", "What to do"), *((f"**{a}**", b) for a, b in wording.card_lines(study))]
        yield " ".join([*wording.notes(study), wording.cost(study)])
        marks = study["card"]["marks"]
        if marks["stand"] and not (marks["stand_again"] or marks["refuse_again"]):
            yield (
                "After an exchange nobody is doubled, so a dealer can refuse at no cost, and "
                "proposing again gains too little to be worth a rule."
            )
        if eager := study["eager"]:
            yield (
                f"Under `{name}`, `expert` seldom proposes{_why_seldom(study)}. A player of the "
                f"books proposes in {eager['proposes']:.0%} of deals. Against him, accepting with "
                f"less than {eager['mark']} gains {per_hundred(eager['gain'])} games in 100."
            )


def _why_seldom(study: Study) -> str:
    if Rules.parse(study["rules"]).refusal_doubles != "dealer":
        return ""
    return (
        ". Standing and refusing both double the dealer, so he loses nothing by refusing, and "
        "accepts only when the exchange helps him"
    )


def _losses(studies: Studies) -> Iterator[Block]:
    heads = [f"`{name}`" for name in studies]
    yield "## What the card loses"
    yield "Games in 100 that are lost against `expert`, out of the 50 that its equal would win."
    yield [
        ("Every decision by the card", *heads),
        *(
            (label, *(per_hundred(study["card_loss"][part], 2) for study in studies.values()))
            for part, label in _PARTS.items()
        ),
    ]
    yield (
        "The next table judges the first decision of each deal alone, and leaves the rest to "
        "`expert`. The books were written for `classic`."
    )
    yield [
        ("Standing and refusing by", *heads),
        *(
            (label, *(per_hundred(s["first_loss"][rule]["both"], 2) for s in studies.values()))
            for rule, label in _FIRST_RULES.items()
        ),
    ]


def _hands(studies: Studies) -> Iterator[Block]:
    yield "## Which hands to play"
    yield (
        "These lists are the card's counterpart in the books' own form, fitted to the first deal "
        "of a game. `Q7 / 7` means queen-seven of one plain suit and the seven of another, or "
        "anything better, and T is the ten. Any card will do for the rest."
    )
    for name, study in studies.items():
        pairs = list(zip(*(study["lists"][decision] for decision in DECISIONS), strict=True))
        if all(row["holdings"] == [[]] for pair in pairs for row in pair):
            yield f"Under `{name}` no list is worth learning: stand, and refuse, on anything."
            continue
        yield [
            (f"Trumps, under `{name}`", "Stand with", "Refuse with"),
            *((_trumps(pair[0]), *map(_holdings, pair)) for pair in pairs),
        ]
    yield "A bar's length is what the wrong choice costs at that count, on average."
    yield "![The gain from playing a hand as dealt, by its count](images/strategy-count.svg)"


def _trumps(row: ListRow) -> str:
    if row["king"]:
        return ("The king alone", "The king and 1", "The king and 2", "The king and 3 or 4")[
            row["trumps"] - 1
        ]
    return ("None", "1", "2", "3", "4 or 5")[row["trumps"]]


def _holdings(row: ListRow) -> str:
    if row["holdings"] == [[]]:
        return "anything"
    return ", ".join(f"`{spell(holding)}`" for holding in row["holdings"]) or "nothing"


def _by_score(studies: Studies) -> Iterator[Block]:
    yield "## How the score changes it"
    for name, study in studies.items():
        sentences = []
        for decision, verb in zip(DECISIONS, ("stands on", "refuses with"), strict=True):
            cells = [
                (cell["share"], f"{you}–{he}")
                for you, row in enumerate(study["by_score"][decision])
                for he, cell in enumerate(row)
                if cell
            ]
            if cells:
                (low, worst), (high, best) = min(cells), max(cells)
                sentences.append(
                    f"{verb} between {low:.0%} of hands (at {worst}) and {high:.0%} (at {best})"
                )
        if sentences:
            yield f"Under `{name}`, `expert` {', and '.join(sentences)}."
    yield (
        "Your own score comes first. Each cell gives the best mark at that score for a hand "
        "without the king of trumps, above the share of all hands that `expert` plays. A blank "
        "cell came up too seldom to judge."
    )
    yield "![The best mark and the share of hands played, by score](images/strategy-score.svg)"


def _chances(studies: Studies) -> Iterator[Block]:
    yield "## The chance of winning from every score"
    yield "Games in 100 that you win when it is your deal, before the card is turned up."
    for name, study in studies.items():
        grid = study["chances"]
        yield [
            (f"`{name}`", *(f"He has {he}" for he in range(len(grid)))),
            *((f"**You have {you}**", *map(per_hundred, row)) for you, row in enumerate(grid)),
        ]
    yield "## What the deal is worth"
    for name, study in studies.items():
        yield f"- `{name}`: {wording.deal_worth(study)} {_best_deal(study['deal_worth'])}"
    yield "![What having the deal adds to your chance, by score](images/strategy-deal.svg)"


def _best_deal(grid: list[list[Estimate]]) -> str:
    cells = {f"{a}–{b}": row[b] for a, row in enumerate(grid) for b in range(a + 1)}
    most = max(cells, key=lambda score: cells[score]["value"])
    burdens = [at for at, worth in cells.items() if worth["value"] < -SURE * worth["error"]]
    return (
        f"Dealing rather than leading is worth {per_hundred(cells['0–0'], signed=True)} at 0–0"
        + (
            f", and most at {most}: {per_hundred(cells[most], signed=True)}."
            if most != "0–0"
            else "."
        )
        + (f" It is a handicap at {listed(burdens)}, whoever is ahead." if burdens else "")
    )


def _method(study: Study, weights: str) -> Iterable[Block]:
    n = {name: f"{size:,}" for name, size in study["samples"].items()}
    return [
        "## Method",
        "Every figure is measured against `expert`, which also plays whatever a rule leaves open. "
        "It is strong but not perfect, and errors cover only the sampling. It does not adapt to "
        "the rule on trial, and an opponent who proposes on other hands would shift the figures "
        "for refusing. Choices are always compared on the same cards.",
        [
            ("Result", "How it is found", "Sample for each preset"),
            (
                "Count, marks and shifts",
                "A search for the whole numbers that best match the network's own judgement. Each "
                "number must gain enough to be worth learning.",
                f"{n['count_fit']} deals",
            ),
            (
                "Discards and leads",
                "The best of a few candidate rules, all played out.",
                f"{n['play_fit']} deals",
            ),
            (
                "Lists",
                "The few holdings that best match the network's judgement.",
                f"{n['lists_fit']} deals",
            ),
            (
                "Loss of the whole card",
                "Whole games on fresh cards. Wherever the card and `expert` differ, both moves are "
                "played out, and the differences are summed.",
                f"{n['card_games']} games",
            ),
            (
                "Loss of first decisions",
                "Likewise, in single deals at each score as often as games reach it.",
                f"{n['first_loss']} deals",
            ),
            ("Gain by count", "First deals, played both ways.", f"{n['curve']} deals"),
            (
                "Chances by score",
                "Worked back from how deals end at each score.",
                f"{n['score_table']} deals",
            ),
            (
                "The books' hands",
                "First deals with the ten of trumps turned, played both ways.",
                f"{n['book_hand']} deals a hand",
            ),
            (
                "The books' advice",
                "The network's best move that follows it against its best that does not, wherever "
                "it applies in self-play.",
                f"{n['advice']} deals",
            ),
        ],
        "One command rewrites this page, its charts and the data that the browser and `ecarte "
        "strategy` show. It is seeded, and needs the `charts` extra. The SHA-256 of the weights "
        f"that were studied begins `{weights}`.",
        "```sh\necarte strategy --regenerate\n```",
    ]
