"""A review as a page of text. What matters most comes last, where it will not scroll away."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from rich.console import Console
from rich.text import Text

from ecarte import coach
from ecarte.cli import words
from ecarte.cli.coaching.graph import graph
from ecarte.cli.coaching.verdict import (
    Cell,
    columns,
    figure,
    headings,
    loss_of,
    marked,
    name_of,
    prose,
)
from ecarte.cli.words import Names, coloured
from ecarte.coach import THRESHOLDS, Decision, Estimate, Review
from ecarte.texts import say

_INDENT = 6
_COSTLIEST = 3


def report(review: Review, seats: Sequence[int], screen: Console) -> Iterator[Text]:
    """Both players' decisions are listed; the graphs and the costliest are for `seats`."""
    game, names = review.record.game, Names(review.record.players)
    width = min(screen.width, 100)
    yield Text(say("recital-title", first=names[0], second=names[1], rules=str(game.rules)), "bold")
    yield from _deals(review, names, screen, width)
    yield Text()
    ending = say("recital-unfinished", score=words.tell_score(game.scores, names))
    if game.winner is not None:
        ending = words.tell_ending(game, names, review.record.tags)
    yield coloured(ending, "bold")
    if not game.deals:
        return
    for seat in seats:
        yield Text()
        yield Text(say("report-graph", name=names[seat]), "bold")
        yield from graph(review, seat, width)
    if any(each.mark for each in review.decisions if each.seat in seats):
        key = (f"{say('report-sign', mark=mark)} {marked(mark)}" for mark in THRESHOLDS)
        yield Text(" " * _INDENT + "   ".join(key), "dim")
    yield Text()
    yield from _accounts(review, names)
    yield from _costliest(review, seats, names)


def _deals(review: Review, names: Names, screen: Console, width: int) -> Iterator[Text]:
    titles = [Text(title, "dim") for title in ("", *headings())]
    rows = [_row(each, names) for each in review.decisions]
    heading, *lines = columns([titles, *rows], "<<>><")
    for number, deal in enumerate(review.record.game.deals, 1):
        yield Text()
        score = "{}-{}".format(*deal.scores_before)
        values = {"name": names[deal.dealer], "card": words.label(deal.turn_up), "score": score}
        yield coloured(say("report-deal", number=_numbered(review, number), **values), "bold")
        graded = [
            pair for pair in zip(review.decisions, lines, strict=True) if pair[0].deal == number
        ]
        if graded:
            yield Text("  ") + heading
        for decision, line in graded:
            line, comment = Text("  ") + line, _comment(decision, names)
            if line.cell_len + 2 + comment.cell_len < width:
                yield Text("  ").join([line, comment]) if comment else line
                continue
            yield line
            for part in (
                words.wrap(comment, screen, max(20, width - _INDENT - 1)) if comment else ()
            ):
                part.rstrip()
                yield Text(" " * _INDENT) + part


def _row(decision: Decision, names: Names) -> list[Cell]:
    name = name_of(decision.action, decision.advice.view)
    return [
        Text(_short(names[decision.seat])),
        coloured(say("report-hinted", action=name) if decision.hinted else name),
        figure(decision.advice.choice(decision.action).chance),
        loss_of(decision.loss) if decision.loss.value else Text(say("coach-best"), "green"),
        marked(decision.mark),
    ]


def _comment(decision: Decision, names: Names) -> Text:
    view = decision.advice.view
    best = name_of(decision.best, view)
    if not decision.mark:
        if decision.loss.beyond_noise:
            return Text(say("report-better", best=best), "dim")
        doubtful = decision.loss.value >= THRESHOLDS["mistake"]
        return Text(say("report-doubtful", best=best) if doubtful else "", "dim")
    hand = words.labels(words.arranged(view.hand, view.turn_up))
    # The reasons say "you", so say whom they are meant for.
    told = say("report-fault", name=_short(names[decision.seat]), hand=hand, best=best)
    return prose(f"{told} {coach.prose(decision.advice.texts(decision.action))}")


def _accounts(review: Review, names: Names) -> list[Text]:
    both, game = (review.account(0), review.account(1)), review.record.game
    played_out = game.winner is not None and game.resigned is None
    hinted = [game.deals[deal].moves[move].seat for deal, move in review.record.hinted]
    rows: list[list[Cell]] = [
        ["", *(Text(_short(name), "bold") for name in names.players)],
        [say("review-start"), *(_figure(each.start) for each in both)],
        [say("review-luck"), *(_figure(each.luck, "+") for each in both)],
        [say("review-own-losses"), *(_figure(_negated(each.loss), "+") for each in both)],
        [say("review-other-losses"), *(_figure(each.loss, "+") for each in reversed(both))],
        [say("review-result" if played_out else "review-end"), *(_figure(e.end) for e in both)],
        ["", "", ""],
        [say("review-decisions"), *(str(each.decisions) for each in both)],
        [say("coach-per-decision"), *(_figure(each.loss_per_decision, places=2) for each in both)],
    ]
    for mark in THRESHOLDS:
        rows.append([say("mark-plural", mark=mark), *(str(each.marks[mark]) for each in both)])
    if hinted:
        rows.append([say("review-hinted"), *(str(hinted.count(seat)) for seat in (0, 1))])
    return columns([[row[0], "  ", row[1], "  ", row[2]] for row in rows], "<<><>")


def _costliest(review: Review, seats: Sequence[int], names: Names) -> Iterator[Text]:
    faults = [each for each in review.decisions if each.mark and each.seat in seats]
    if faults:
        yield Text()
        yield Text(say("report-costliest"), "bold")
    rows: list[list[Cell]] = []
    for each in sorted(faults, key=lambda each: -each.loss.value)[:_COSTLIEST]:
        view, who = each.advice.view, f", {_short(names[each.seat])}" * (len(seats) > 1)
        deal = say("deal-numbered", number=_numbered(review, each.deal))
        what = say(
            "report-instead", action=name_of(each.action, view), best=name_of(each.best, view)
        )
        rows.append([f"  {deal}{who}", figure(each.loss), marked(each.mark), coloured(what)])
    yield from columns(rows, "<><<")


def _numbered(review: Review, deal: int) -> str:
    """A review counts its deals from 1, and an extract from where it begins."""
    return str(review.record.first_deal - 1 + deal)


def _figure(estimate: Estimate, sign: str = "", places: int = 1) -> str:
    return figure(estimate, places, sign if estimate.value else "", exact=not estimate.error)


def _negated(estimate: Estimate) -> Estimate:
    return Estimate(0.0 - estimate.value, estimate.error)


def _short(name: str) -> str:
    return name if len(name) <= 16 else f"{name[:15]}…"
