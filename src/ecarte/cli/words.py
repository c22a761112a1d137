"""Cards, moves and points in a player's words."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from rich.text import Text

from ecarte.core.actions import Move
from ecarte.core.cards import Card, Rank, Suit
from ecarte.core.game import Game
from ecarte.core.scoring import Award
from ecarte.core.tricks import Trick

# With spades or clubs on the left, these orders alternate red and black as far as can be.
_SUIT_ORDER = {"S": "SHCD", "H": "HSDC", "D": "DSHC", "C": "CHSD"}
_FOR = {
    "turn_up": "the turn-up",
    "king": "the king of trumps",
    "point": "{tricks} tricks",
    "vole": "the vole (all 5 tricks)",
    "double": "{tricks} tricks, doubled",
}


@dataclass(frozen=True)
class Names:
    """The two players. The one who plays against the computer is spoken to as `you`."""

    players: tuple[str, str]
    you: int | None = None

    def __getitem__(self, seat: int) -> str:
        return "You" if seat == self.you else self.players[seat]

    def within(self, seat: int) -> str:
        """The name in the middle of a sentence."""
        return "you" if seat == self.you else self.players[seat]

    def does(self, seat: int, verb: str) -> str:
        """`You stand`, `Ann stands`."""
        return f"{self[seat]} {verb}{'' if seat == self.you else 's'}"


def arranged(cards: Iterable[Card], turn_up: Card | None) -> tuple[Card, ...]:
    """As a hand is held: trumps first, each suit from the king down."""
    suits = _SUIT_ORDER[turn_up.suit if turn_up else Suit.SPADES]
    return tuple(sorted(cards, key=lambda card: (suits.index(card.suit), -card.rank)))


def labels(cards: Iterable[Card]) -> str:
    return " ".join(card.label for card in cards)


def count(number: int, thing: str) -> str:
    return f"{number} {thing}{'' if number == 1 else 's'}"


def suit_name(suit: Suit) -> str:
    return suit.name.lower()


def king_of(turn_up: Card) -> Card:
    return Card(Rank.KING, turn_up.suit)


def coloured(sentence: str, style: str = "") -> Text:
    """The sentence with its cards picked out, on a light or a dark background."""
    text = Text(sentence, style)
    text.highlight_regex(r"(10|[789AJQK])[♥♦]", "bold red")
    text.highlight_regex(r"(10|[789AJQK])[♠♣]", "bold")
    return text


def tell_move(move: Move, names: Names) -> str:
    match move.kind:
        case "discard" if not move.exchanged:
            return f"{names.does(move.seat, 'keep')} all five"
        case "discard":
            return f"{names.does(move.seat, 'change')} {count(move.exchanged, 'card')}"
        case "announce":
            return f"{names.does(move.seat, 'announce')} the king"
        case "play":
            return f"{names.does(move.seat, 'play')} {move.cards[0].label}"
    return names.does(move.seat, move.kind)


def tell_trick(trick: Trick, names: Names) -> str:
    won, lost = trick.lead, trick.reply
    if trick.winner != trick.leader:
        won, lost = lost, won
    return f"{names.does(trick.winner, 'take')} {lost.label} with {won.label}"


def award_reason(award: Award, tricks: Sequence[Trick]) -> str:
    won = sum(trick.winner == award.seat for trick in tricks)
    return _FOR[award.reason].format(tricks=won)


def tell_award(award: Award, tricks: Sequence[Trick], names: Names) -> str:
    return f"{names.does(award.seat, 'score')} {award.points} for {award_reason(award, tricks)}"


def tell_score(scores: tuple[int, int], names: Names) -> str:
    return f"{names[0]} {scores[0]}, {names[1]} {scores[1]}"


def tell_ending(game: Game, names: Names) -> str:
    """Who won a finished game, and why if it stopped before the last trick."""
    assert game.winner is not None
    wins = f"{names.does(game.winner, 'win')} the game"
    score = f"{game.scores[game.winner]}-{game.scores[1 - game.winner]}"
    if game.resigned is not None:
        return f"{wins}: {names.within(game.resigned)} resigned."
    last = game.deals[-1]
    match last.awards[-1].reason:
        case "turn_up":
            return f"{wins} {score} on the turn-up: {last.turn_up.label} scores 1 for the dealer."
        case "king":
            return f"{wins} {score} with the king of trumps, {king_of(last.turn_up).label}."
    return f"{wins} {score}."
