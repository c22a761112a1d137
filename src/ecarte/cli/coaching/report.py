"""A review as a page of text. What matters most comes last, where it will not scroll away."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from rich.console import Console
from rich.text import Text

from ecarte.cli.coaching.graph import SIGNS, graph
from ecarte.cli.coaching.verdict import Cell, columns, loss_of, marked, name_of, prose
from ecarte.cli.words import Names, arranged, coloured, labels, tell_ending, tell_score
from ecarte.coach import Decision, Estimate, Review
from ecarte.coach.figures import THRESHOLDS

_INDENT = 6
_COSTLIEST = 3


def report(review: Review, seats: Sequence[int], screen: Console) -> Iterator[Text]:
    """Both players' decisions are listed; the graphs and the costliest are for `seats`."""
    game, names = review.record.game, Names(review.record.players)
    width = min(screen.width, 100)
    yield Text(f"{names[0]} v {names[1]}, {game.rules} rules", "bold")
    yield from _deals(review, names, screen, width)
    yield Text()
    ending = f"Unfinished: {tell_score(game.scores, names)}."
    yield coloured(ending if game.winner is None else tell_ending(game, names), "bold")
    if not game.deals:
        return
    for seat in seats:
        yield Text()
        yield Text(f"Chance of winning, on what {names[seat]} could know", "bold")
        yield from graph(review, seat, width)
    if any(each.mark for each in review.decisions if each.seat in seats):
        yield Text(" " * _INDENT + "   ".join(f"{s} {m}" for m, s in SIGNS.items()), "dim")
    yield Text()
    yield from _accounts(review, names)
    yield from _costliest(review, seats, names)


def _deals(review: Review, names: Names, screen: Console, width: int) -> Iterator[Text]:
    titles = [Text(title, "dim") for title in ("", "Choice", "Wins game", "Loss", "")]
    rows = [_row(each, names) for each in review.decisions]
    heading, *lines = columns([titles, *rows], "<<>><")
    for number, deal in enumerate(review.record.game.deals, 1):
        yield Text()
        score = "{}-{}".format(*deal.scores_before)
        turned = f"{names[deal.dealer]} turns up {deal.turn_up.label}"
        yield coloured(f"Deal {number}, at {score}. {turned}.", "bold")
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
            for part in comment.wrap(screen, max(20, width - _INDENT - 1)) if comment else ():
                part.rstrip()
                yield Text(" " * _INDENT) + part


def _row(decision: Decision, names: Names) -> list[Cell]:
    name = name_of(decision.action, decision.advice.view) + " (hint)" * decision.hinted
    return [
        Text(_short(names[decision.seat])),
        coloured(name),
        str(decision.advice.choice(decision.action).chance),
        loss_of(decision.loss) if decision.loss.value else Text("best", "green"),
        marked(decision.mark),
    ]


def _comment(decision: Decision, names: Names) -> Text:
    view = decision.advice.view
    best = name_of(decision.best, view)
    if not decision.mark:
        if decision.loss.beyond_noise:
            return Text(f"best: {best}", "dim")
        doubtful = decision.loss.value >= THRESHOLDS["mistake"]
        return Text(f"too uncertain to mark; perhaps {best}" if doubtful else "", "dim")
    hand, why = labels(arranged(view.hand, view.turn_up)), decision.advice.explain(decision.action)
    # The reasons say "you", so say whom they are meant for.
    return prose(f"{_short(names[decision.seat])}, you held {hand}. The best is to {best}. {why}")


def _accounts(review: Review, names: Names) -> list[Text]:
    both = review.account(0), review.account(1)
    played_out = review.record.game.winner is not None and review.record.game.resigned is None
    rows: list[list[Cell]] = [
        ["", *(Text(_short(name), "bold") for name in names.players)],
        ["Chance at the start", *(_figure(each.start) for each in both)],
        ["Luck", *(_figure(each.luck, "+") for each in both)],
        ["Own losses", *(_figure(Estimate(-e.loss.value, e.loss.error), "+") for e in both)],
        ["Opponent's losses", *(_figure(each.loss, "+") for each in reversed(both))],
        ["Result" if played_out else "Chance at the end", *(_figure(each.end) for each in both)],
        ["", "", ""],
        ["Decisions", *(str(each.decisions) for each in both)],
        ["Loss per decision", *(_figure(each.loss_per_decision, places=2) for each in both)],
        ["Inaccuracies", *(str(each.marks["inaccuracy"]) for each in both)],
        ["Mistakes", *(str(each.marks["mistake"]) for each in both)],
        ["Blunders", *(str(each.marks["blunder"]) for each in both)],
    ]
    return columns([[row[0], "  ", row[1], "  ", row[2]] for row in rows], "<<><>")


def _costliest(review: Review, seats: Sequence[int], names: Names) -> Iterator[Text]:
    faults = [each for each in review.decisions if each.mark and each.seat in seats]
    if faults:
        yield Text()
        yield Text("What cost most", "bold")
    rows: list[list[Cell]] = []
    for each in sorted(faults, key=lambda each: -each.loss.value)[:_COSTLIEST]:
        view, who = each.advice.view, f", {_short(names[each.seat])}" * (len(seats) > 1)
        what = f"{name_of(each.action, view)} instead of {name_of(each.best, view)}"
        rows.append([f"  Deal {each.deal}{who}", str(each.loss), marked(each.mark), coloured(what)])
    yield from columns(rows, "<><<")


def _figure(figure: Estimate, sign: str = "", places: int = 1) -> str:
    value = f"{100 * figure.value + 0.0:{sign if figure.value else ''}.{places}f}%"
    return f"{value} ± {100 * figure.error:.{places}f}" if figure.error else value


def _short(name: str) -> str:
    return name if len(name) <= 16 else f"{name[:15]}…"
