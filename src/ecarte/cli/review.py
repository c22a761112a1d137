"""`ecarte review`."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from ecarte.cli.console import console, print_json, program, progress
from ecarte.cli.options import JsonOption, SeedOption
from ecarte.core.cards import quote

if TYPE_CHECKING:
    from ecarte.coach import Review
    from ecarte.record import Record
    from ecarte.store import Coaching


def review(
    source: Annotated[
        str | None,
        typer.Argument(
            metavar="FILE",
            help="A record; or a saved game's number; or - for standard input. "
            "By default, the last game played.",
        ),
    ] = None,
    player: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            help="Which player you are, by name or as 1 or 2: your mistakes become drills. "
            "Not needed for a saved game against the computer.",
        ),
    ] = None,
    seed: SeedOption = None,
    as_json: JsonOption = False,
) -> None:
    """Grade a game: what each decision cost, and how much of the result was luck."""
    from ecarte.cli.coaching import LEARNER
    from ecarte.cli.coaching.report import report

    records, own_seat = _read(source)
    seats = [own_seat if player is None else _seat_of(player, record) for record in records]
    screen = console()
    with ExitStack() as stack:
        kept = _open_store(stack)
        for index, (record, seat) in enumerate(zip(records, seats, strict=True)):
            title = f"Reviewing game {index + 1} of {len(records)}" if records[1:] else "Reviewing"
            graded = _graded(record, seed or 0, title, kept)
            if kept and seat is not None:
                with _without_store():
                    kept.learn_from(LEARNER, graded.to_dict(), seat)
            if as_json:
                print_json(graded.to_dict())
                sys.stdout.flush()
                continue
            screen.line(2 * bool(index))
            for line in report(graded, (0, 1) if seat is None else (seat,), screen):
                screen.print(line, soft_wrap=True)
            if kept and any(each.mark and seat in (None, each.seat) for each in graded.decisions):
                advice = f"To practise these: {program()} drill --mistakes"
                if seat is None:
                    advice = "To practise yours, review it again with --player NAME."
                screen.print(f"\n{advice}", style="dim")


def _read(source: str | None) -> tuple[list[Record], int | None]:
    """The games, and the player's seat if the store knows it."""
    from ecarte.cli.sources import is_saved_game, load_saved, read_records
    from ecarte.store import COMPUTER, Store

    if source is not None and not is_saved_game(source):
        return read_records(source), None
    with Store() as store:
        saved = load_saved(store, None if source is None else int(source))
        record = store.record(saved)
    if not record.game.deals:
        raise ValueError(
            f"Game {saved.number} has no finished deal, and a deal in play is never reviewed"
        )
    return [record], 1 - COMPUTER if saved.against_computer else None


def _seat_of(player: str, record: Record) -> int:
    seats = [seat for seat in (0, 1) if record.players[seat].casefold() == player.casefold()]
    if len(seats) == 1:
        return seats[0]
    if player in ("1", "2"):
        return int(player) - 1
    first, second = record.players
    raise ValueError(f"{quote(player)} is not one of the players: give 1 ({first}) or 2 ({second})")


def _graded(record: Record, seed: int, title: str, kept: Coaching | None) -> Review:
    from ecarte import coach
    from ecarte.cli.coaching.waiting import wait_for_coach
    from ecarte.coach.reviewing import review_from, review_key

    key = review_key(record, seed)
    with _without_store():
        if kept and (known := kept.review(key)):
            return review_from(record, known)
    wait_for_coach()
    with progress(title) as update:
        graded = coach.review(record, seed=seed, progress=update)
    with _without_store():
        if kept:
            kept.keep_review(key, graded.to_dict())
    return graded


def _open_store(stack: ExitStack) -> Coaching | None:
    from ecarte.store import Coaching, Store

    with _without_store():
        return Coaching(stack.enter_context(Store()))
    return None


@contextmanager
def _without_store() -> Iterator[None]:
    """A file can be reviewed even when nothing can be kept."""
    from ecarte.store import StoreError

    try:
        yield
    except StoreError as error:
        print(f"ecarte: the review will not be kept. {error}", file=sys.stderr)
