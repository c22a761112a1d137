"""What there is to draw, and the story of the deal as one seat saw it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from ecarte.cli.words import (
    Names,
    arranged,
    award_reason,
    labels,
    suit_name,
    tell_award,
    tell_move,
    tell_trick,
)
from ecarte.core.actions import Move
from ecarte.core.cards import Card
from ecarte.core.deal import STOCK_SIZE, Deal
from ecarte.core.rules import Rules
from ecarte.core.view import View


class Event(NamedTuple):
    sentence: str
    overtaken: bool = False
    """A lead, once the trick tells of both cards."""


@dataclass(frozen=True)
class Scene:
    view: View
    names: Names
    deal: int
    """Counted from 1."""
    face_down: bool = False
    """Both players may be looking, so nothing private is shown."""
    told: int = 0
    """How much of the story the seat had seen when it last acted."""
    label: str = "Deal"
    """What `deal` counts."""

    @property
    def ended(self) -> bool:
        return self.view.turn is None

    @property
    def hand(self) -> tuple[Card, ...]:
        return () if self.face_down else arranged(self.view.hand, self.view.turn_up)

    @property
    def just_drawn(self) -> tuple[Card, ...]:
        """The cards from this seat's last discard, until it plays one."""
        for move in reversed(self.view.history):
            if move.seat == self.view.seat and move.kind in ("play", "discard"):
                return move.drawn
        return ()

    def cards_held(self, seat: int) -> int:
        return 5 - sum(move.seat == seat and move.kind == "play" for move in self.view.history)

    def changed(self, seat: int) -> str:
        """How many cards the seat took in each exchange: `3+1`, or just the sum if that is long."""
        moves = (move for move in self.view.history if move.seat == seat)
        counts = [move.exchanged for move in moves if move.kind == "discard"]
        return "+".join(map(str, counts)) if 0 < len(counts) <= 3 else str(sum(counts))

    def roles(self, seat: int) -> list[str]:
        held = {"dealer": self.view.dealer, "doubled": self.view.doubled}
        return [role for role, holder in held.items() if holder == seat]

    def points(self) -> list[tuple[str, str, int]]:
        """Who scored in this deal, for what, and how much."""
        return [
            (self.names[award.seat], award_reason(award, self.view.tricks), award.points)
            for award in self.view.awards
        ]

    def news(self) -> list[str]:
        return [event.sentence for event in self.story()[self.told :] if not event.overtaken]

    def story(self) -> list[Event]:
        """The deal so far. Later views only add to the end of it."""
        view, names = self.view, self.names
        if view.turn_up is None:
            return []
        awards = {award.reason: tell_award(award, view.tricks, names) for award in view.awards}
        trumps = suit_name(view.turn_up.suit)
        turned = f"{names.does(view.dealer, 'turn')} up {view.turn_up.label}"
        story = [Event(f"{turned}: {trumps} are trumps.")]
        if "turn_up" in awards:
            story.append(Event(f"{awards['turn_up']}."))
        announced = any(move.kind == "announce" for move in view.history)
        played = 0
        for move in view.history:
            if move.kind != "play":
                story.append(Event(f"{self._tell(move)}."))
            elif (played := played + 1) % 2:
                led = f"{names.does(move.seat, 'lead')} {move.cards[0].label}."
                story.append(Event(led, overtaken=played < 2 * len(view.tricks)))
                if played == 1 and "king" in awards and not announced:
                    story.append(Event(f"{awards['king']}."))
            else:
                story.append(Event(f"{tell_trick(view.tricks[played // 2 - 1], names)}."))
        return story

    def _tell(self, move: Move) -> str:
        if move.kind == "announce":
            return f"{tell_move(move, self.names)}, for 1 point"
        if move.drawn and move.seat == self.view.seat and not self.face_down:
            gone, come = (labels(arranged(c, self.view.turn_up)) for c in (move.cards, move.drawn))
            return f"{self.names.does(move.seat, 'change')} {gone} for {come}"
        return tell_move(move, self.names)


def last_look(deal: Deal, seat: int, rules: Rules) -> View:
    """The table as a deal left it after its last trick, when the game has already moved on."""
    return View(
        seat,
        rules,
        deal.dealer,
        deal.scores,
        phase="deal",
        turn=None,
        winner=None,
        turn_up=deal.turn_up,
        stock_size=STOCK_SIZE - sum(move.exchanged for move in deal.moves),
        doubled=deal.doubled,
        tricks=deal.tricks,
        history=deal.moves,
        awards=deal.awards,
    )
