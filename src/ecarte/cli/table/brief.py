"""The table in a few lines of text: for pipes, small windows, and to make room for a long note."""

from __future__ import annotations

from rich.text import Text

from ecarte.cli.table.scene import Scene
from ecarte.cli.words import coloured, count, suit_name, tell_award, tell_score, tell_trick


def position(scene: Scene) -> list[Text]:
    view = scene.view
    assert view.turn_up is not None
    lines = [
        f"{scene.label} {scene.deal}, game to {view.rules.target}. Turn-up {view.turn_up.label} "
        f"({suit_name(view.turn_up.suit)} are trumps). Stock {view.stock_size}.",
        *(_player(scene, seat) for seat in (1 - view.seat, view.seat)),
    ]
    if view.tricks:
        lines.append(f"Last trick: {tell_trick(view.tricks[-1], scene.names)}.")
    if view.lead is not None:
        lines.append(f"Led: {view.lead.label}")
    return [coloured(line) for line in lines]


def hand(scene: Scene) -> list[Text]:
    picking = any(action.cards for action in scene.view.legal_actions)
    held = [
        f"[{n}] {card.label}" if picking else card.label for n, card in enumerate(scene.hand, 1)
    ]
    return [coloured(f"Your hand: {'  '.join(held)}")] if held else []


def points(scene: Scene) -> list[Text]:
    view = scene.view
    items = [f"  {tell_award(award, view.tricks, scene.names)}." for award in view.awards]
    return [
        Text(f"Points in deal {scene.deal}:", "bold"),
        *map(Text, items or ["  None."]),
        Text(f"Score: {tell_score(view.scores, scene.names)}."),
    ]


def _player(scene: Scene, seat: int) -> str:
    view = scene.view
    roles = f" ({', '.join(scene.roles(seat))})" if scene.roles(seat) else ""
    return (
        f"{scene.names[seat]}{roles}: {count(view.scores[seat], 'point')}, "
        f"{count(view.tricks_won[seat], 'trick')}, drew {scene.changed(seat)}."
    )
