"""`ecarte advise`."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated

import typer

from ecarte.cli.console import console, print_json
from ecarte.cli.options import JsonOption, RulesOption, SeedOption
from ecarte.core.cards import quote
from ecarte.core.rules import HOUSE

if TYPE_CHECKING:
    from rich.text import Text


def advise(
    hand: Annotated[
        str, typer.Option(metavar="CARDS", help="The cards that you hold now: '7H KC QC JC 7S'.")
    ],
    turn_up: Annotated[str, typer.Option(metavar="CARD", help="The card that names trumps.")],
    dealer: Annotated[
        bool, typer.Option("--dealer", help="You dealt. Otherwise your opponent did.")
    ] = False,
    score: Annotated[
        str,
        typer.Option(metavar="YOU-THEM", help="Before this deal, so without the turn-up's point."),
    ] = "0-0",
    moves: Annotated[
        str,
        typer.Option(
            metavar="TEXT",
            show_default=False,
            help="What both players have done, in order: "
            "'propose, accept, discard 7C 8D, discard 2, stand, announce, QD, KD'. "
            "Name your discards, and count your opponent's.",
        ),
    ] = "",
    rules: RulesOption = HOUSE,
    seed: SeedOption = None,
    as_json: JsonOption = False,
) -> None:
    """Rank every choice in one position by its chance of winning the game."""
    from ecarte import coach
    from ecarte.cli.coaching.verdict import prose, ranking
    from ecarte.cli.coaching.waiting import wait_for_coach
    from ecarte.cli.table.scene import Scene
    from ecarte.cli.words import Names, arranged, labels, tell_score

    scores = _read_score(score)
    view = coach.position(hand, turn_up, you_dealt=dealer, scores=scores, moves=moves, rules=rules)
    wait_for_coach()
    advice = coach.advise(view, seed=seed or 0)
    if as_json:
        print_json(advice.to_dict())
        return
    screen, names = console(), Names(("You", "Opponent"), you=0)
    # Face down, the story does not claim to know which cards were drawn.
    story = Scene(view, names, deal=1, face_down=True).news()

    def paragraph(text: str) -> Iterable[Text]:
        return prose(text).wrap(screen, min(screen.width, 100))

    lines = [
        *paragraph(" ".join(story)),
        *paragraph(f"Score now: {tell_score(view.scores, names)}, under {rules} rules."),
        *paragraph(f"Your hand: {labels(arranged(view.hand, view.turn_up))}\n"),
        *ranking(advice, len(advice.choices), screen.width),
        *paragraph(f"\n{advice.explain()}"),
    ]
    for line in lines:
        line.rstrip()
        screen.print(line, soft_wrap=True)


def _read_score(text: str) -> tuple[int, int]:
    if not (found := re.fullmatch(r"\s*([0-9]{1,3})\s*[-–:, ]\s*([0-9]{1,3})\s*", text)):
        raise ValueError(f"A score is yours, then your opponent's, as in 3-4, not {quote(text)}")
    return int(found[1]), int(found[2])
