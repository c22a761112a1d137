"""`ecarte play`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

import typer

from ecarte.cli.console import program
from ecarte.cli.options import RulesOption, SeedOption, allow_local_bots
from ecarte.core.rules import HOUSE

if TYPE_CHECKING:
    from ecarte.store import Saved, Store

HUMAN = "human"
_SETTINGS = {"rules": "--rules", "opponent": "--opponent", "names": "--name", "seed": "--seed"}


def play(
    context: typer.Context,
    game: Annotated[
        int | None,
        typer.Argument(metavar="GAME", help="With --resume: its number in `ecarte games`."),
    ] = None,
    rules: RulesOption = HOUSE,
    opponent: Annotated[
        str | None,
        typer.Option(
            metavar="BOT",
            help="novice, book (the club player), expert, master or any other bot; "
            "your own as package.module:Class; or human, for two at one keyboard.",
        ),
    ] = None,
    names: Annotated[
        list[str] | None,
        typer.Option("--name", metavar="NAME", help="Your name. Give it twice for two people."),
    ] = None,
    seed: SeedOption = None,
    resume: Annotated[
        bool,
        typer.Option("--resume", help="Go on with GAME, or the last unfinished game."),
    ] = False,
    tutor: Annotated[
        bool, typer.Option("--tutor", help="Be stopped before a serious mistake, to think again.")
    ] = False,
) -> None:
    """Play a game in the terminal. It is saved at every move."""
    from ecarte.store import LOCAL, Store

    if resume:
        for setting, flag in _SETTINGS.items():
            source = context.get_parameter_source(setting)
            if source is not None and source.name == "COMMANDLINE":
                raise ValueError(f"A resumed game keeps its own settings: leave out {flag}")
        with Store() as store:
            _sit_down(store, _unfinished(store, game), new=False, tutor=tutor)
    elif game is not None:
        raise ValueError(f"To go on with game {game}, use: {program()} play --resume {game}")
    else:
        players, opponent = _seating(names or [], opponent)
        _check_tutor(tutor, against_computer=opponent != LOCAL)
        with Store() as store:
            _sit_down(store, store.create(rules, players, opponent, seed), new=True, tutor=tutor)


def _seating(names: list[str], opponent: str | None) -> tuple[tuple[str, str], str]:
    """The players' names, and the opponent as the store knows it."""
    from ecarte.bots.manners import DEFAULT_LEVEL, title
    from ecarte.record.names import check_name
    from ecarte.store import LOCAL

    names = [check_name(name) for name in names]
    opponent = DEFAULT_LEVEL if opponent is None else opponent
    if ":" not in opponent:
        opponent = opponent.lower()
    if opponent in ("club", "club player"):  # As it is called on the screen.
        opponent = "book"
    if len(names) > (2 if opponent == HUMAN else 1):
        raise ValueError("Give --name once, or twice with --opponent human")
    if opponent == HUMAN:
        first, second = [*names, *["Player 1", "Player 2"][len(names) :]]
        if first == second:
            raise ValueError(f"Both players are called {first}: give them different names")
        return (first, second), LOCAL
    _check_bot(opponent)
    return (names[0] if names else "Player", title(opponent)), opponent


def _check_bot(name: str) -> None:
    """Find a wrong name now, before a game is saved. Built-in bots load at their first turn."""
    from ecarte.bots import NAMES
    from ecarte.bots.manners import available
    from ecarte.bots.registry import find

    if name not in NAMES:
        allow_local_bots(name)
        find(name)
    elif name not in available():
        raise ValueError(f"{name} needs Numba, which is not installed: choose expert")


def _check_tutor(tutor: bool, *, against_computer: bool) -> None:
    if tutor:
        from ecarte.cli.table.tutor import check_coach

        check_coach(against_computer)


def _unfinished(store: Store, number: int | None) -> Saved:
    from ecarte.cli.sources import begun_first
    from ecarte.store import FRIEND

    if number is None:
        games = begun_first(store.summaries())
        waiting = (s for s in games if s.winner is None and s.opponent != FRIEND)
        if (latest := next(waiting, None)) is None:
            raise ValueError(f"There is no unfinished game. To start one: {program()} play")
        number = latest.number
    saved = store.resume(number)
    if saved.winner is not None:
        raise ValueError(f"Game {number} is over. To see it again: {program()} replay {number}")
    if saved.against_computer:
        _check_bot(saved.opponent)
    return saved


def _sit_down(store: Store, saved: Saved, *, new: bool, tutor: bool) -> None:
    from ecarte.cli.table.computer import BotError
    from ecarte.cli.table.screen import Screen
    from ecarte.cli.table.session import Quit, Session
    from ecarte.cli.words import tell_ending
    from ecarte.store import StoreError

    _check_tutor(tutor, against_computer=saved.against_computer)
    session = Session(store, saved, Screen(), tutor=tutor)
    number = saved.number
    to_resume = f"Game {number} is saved. To go on: {program()} play --resume {number}"
    to_replay = f"To see every hand: {program()} replay {number}"
    to_replay = f"To see what each decision cost: {program()} review {number}\n{to_replay}"
    try:
        session.play(new=new)
    except (BotError, StoreError) as error:
        raise ValueError(f"{str(error).rstrip('.')}.\n{to_resume}") from error
    except (Quit, EOFError, KeyboardInterrupt) as stop:
        game = session.saved.game
        # The next turn-up can end a game while the last deal is still on the screen.
        over = game.winner is not None
        print(f"{tell_ending(game, session.names)}\n{to_replay}" if over else to_resume)
        if isinstance(stop, KeyboardInterrupt):
            raise
    else:
        print(to_replay)
