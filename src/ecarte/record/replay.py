"""One game's lines, replayed through the rules as they are read."""

import re

from ecarte.core.cards import Card, quote
from ecarte.core.errors import IllegalActionError
from ecarte.core.game import Game
from ecarte.core.rules import HOUSE, Rules
from ecarte.record.errors import RecordError
from ecarte.record.lines import (
    Field,
    Heading,
    Turn,
    read_action,
    read_cards,
    read_dealer,
    read_score,
    tidy,
)
from ecarte.record.names import check_name
from ecarte.record.record import (
    FORMAT,
    MAX_RECORDED_NAME,
    UNNAMED,
    Record,
    checked_tag,
    standard_tag,
)

_SIZES = {"Hand 1": 5, "Hand 2": 5, "Turn-up": 1}


class Replay:
    """Takes a game's lines in order. A ValueError is a fault of the line just given."""

    def __init__(self, first_line: int) -> None:
        self.first_line = first_line
        self.standard_tags: set[str] = set()
        self.past_tags = False
        self._players = list(UNNAMED)
        self._tags: list[tuple[str, str]] = []
        self._hinted: list[tuple[int, int]] = []
        self._game = Game.new(HOUSE)
        self._opening: dict[str, int] = {}  # The lines that gave the first dealer and score.
        self._first_number = 1
        self._heading_line: int | None = None  # Of a deal whose cards are not yet dealt.
        self._listed: dict[str, tuple[Card, ...]] = {}
        self._card_lines: dict[Card, tuple[str, int]] = {}

    def tag(self, name: str, value: str) -> None:
        standard = standard_tag(name)
        if standard is None:
            self._tags.append(checked_tag(name, value))
            return
        if standard in self.standard_tags:
            raise ValueError(f"This game already has a {standard} tag")
        self.standard_tags.add(standard)
        if standard == "Format":
            _check_format(tidy(value))
        elif standard == "Rules":
            self._game = Game.new(Rules.parse(tidy(value)))
        elif value.strip():
            self._players[standard == "Player2"] = check_name(value, MAX_RECORDED_NAME)

    def take(self, number: int, line: Heading | Field | Turn) -> None:
        self.past_tags = True
        if isinstance(line, Turn):
            self._turn(line)
        elif isinstance(line, Heading):
            self._heading(number, line.number)
        elif line.name == "Dealer":
            self._dealer(number, read_dealer(line.value))
        elif line.name == "Score":
            self._score(number, read_score(line.value))
        else:
            self._cards(number, line.name, read_cards(line.value))

    @property
    def is_over(self) -> bool:
        return self._game.winner is not None

    def finish(self) -> Record:
        # A record may stop anywhere, even between the two hands: that deal is then still due.
        if self._listed.keys() - {"Hand 1", "Hand 2"}:
            try:
                self._deal()
            except ValueError as error:
                raise RecordError(self._heading_line, str(error)) from None
        first, second = self._players
        return Record(self._game, (first, second), self._tags, self._hinted)

    @property
    def _number_due(self) -> int:
        return self._first_number + len(self._game.deals)

    def _heading(self, line: int, number: int) -> None:
        if self._listed or self._heading_line:
            self._deal()
        self._check_deal_due("A new deal cannot start here")
        if not self._game.deals:
            self._first_number = number
        elif number != self._number_due:
            raise ValueError(f"Deal {self._number_due} comes next, not deal {number}")
        self._heading_line = line

    def _dealer(self, line: int, seat: int) -> None:
        self._check_deal_due("'Dealer:' belongs above a deal's cards")
        game = self._game
        if not game.deals and self._opening.setdefault("Dealer", line) == line:
            self._game = Game.new(game.rules, seat, game.scores)
        elif seat != game.dealer:
            why = "the deal alternates" if game.deals else f"see line {self._opening['Dealer']}"
            raise ValueError(f"The dealer is player {game.dealer + 1}, not {seat + 1}: {why}")

    def _score(self, line: int, scores: tuple[int, int]) -> None:
        if "Turn-up" in self._listed and max(scores) >= self._game.rules.target:
            self._deal()  # A final score: the turn-up won, and no stock was listed.
        game, given = self._game, f"{scores[0]}-{scores[1]}"
        if not self.is_over:  # People like to close with the final score.
            self._check_deal_due("'Score:' belongs above a deal's cards")
        if game.phase == "deal" and not game.deals and "Score" not in self._opening:
            if max(scores) >= game.rules.target:
                raise ValueError(
                    f"At {given} a game to {game.rules.target} is already over: "
                    "give the score before the cards are dealt"
                )
            self._opening["Score"] = line
            self._game = Game.new(game.rules, game.dealer, scores)
        elif scores != game.scores:
            when = "at the end" if self.is_over else "before this deal and its turn-up"
            raise ValueError(f"The score {when} is {game.scores[0]}-{game.scores[1]}, not {given}")

    def _cards(self, line: int, name: str, cards: tuple[Card, ...]) -> None:
        self._check_deal_due(f"'{name}:' comes once, above a deal's moves")
        if name in self._listed:
            raise ValueError(f"This deal already has a '{name}:' line")
        if name in _SIZES and len(cards) != _SIZES[name]:
            size = "The turn-up is one card" if name == "Turn-up" else "A hand has five cards"
            raise ValueError(f"{size}, not {len(cards)}")
        for card in cards:
            if card in self._card_lines:
                where, earlier = self._card_lines[card]
                raise ValueError(f"{card} is listed twice: it is also in {where} on line {earlier}")
            self._card_lines[card] = name, line
        self._listed[name] = cards
        self._heading_line = self._heading_line or line
        if len(self._listed) == 4 and "Dealer" in self._opening:
            self._deal()  # Now, because the turn-up may end the game.

    def _check_deal_due(self, fault: str) -> None:
        if self.is_over:
            raise ValueError(f"{self._how_it_ended()}: another game starts with its own tags")
        if self._game.turn is not None:
            raise ValueError(
                f"{fault}: deal {self._number_due - 1} is not finished, "
                f"and it is player {self._game.turn + 1}'s turn"
            )

    def _how_it_ended(self) -> str:
        game = self._game
        if game.resigned is not None:
            return f"The game is over, as player {game.resigned + 1} resigned"
        how = {"turn_up": " on the turn-up", "king": " on the king"}
        reason = game.deals[-1].awards[-1].reason
        return f"The game is over, won {game.scores[0]}-{game.scores[1]}{how.get(reason, '')}"

    def _deal(self) -> None:
        listed, number = self._listed, self._number_due
        if "Dealer" not in self._opening:
            raise ValueError("The first deal needs 'Dealer: 1' or 'Dealer: 2' above its moves")
        if self._first_number > 1 and "Score" not in self._opening:
            raise ValueError(f"A record that starts at deal {number} needs a 'Score:' line")
        for name in _SIZES:
            if name not in listed:
                raise ValueError(f"Deal {number} needs a '{name}:' line above its moves")
        dealer = self._game.dealer
        hands = listed[f"Hand {2 - dealer}"] + listed[f"Hand {1 + dealer}"]
        pack = hands + listed["Turn-up"] + listed.get("Stock", ())
        self._game = self._game.deal(pack, partial=True)
        self._listed, self._card_lines, self._heading_line = {}, {}, None

    def _turn(self, turn: Turn) -> None:
        action = read_action(turn.words)
        unopened = self._heading_line or (self._game.phase == "deal" and not self._game.deals)
        if self._listed or (action and unopened):
            self._deal()
        game, player = self._game, turn.seat + 1
        if self.is_over:
            raise ValueError(f"{self._how_it_ended()}: no move can follow")
        if action is None:
            self._game, self._heading_line = game.resign(turn.seat), None
            return
        if game.turn is None:
            raise ValueError(
                f"Deal {self._number_due - 1} is finished: "
                f"start the next with 'Deal {self._number_due}' and its cards"
            )
        if turn.seat != game.turn:
            raise ValueError(f"It is player {game.turn + 1}'s turn, not player {player}'s")
        try:
            self._game = game.apply(action)
        except IllegalActionError as error:
            advice = ": add them to 'Stock:'" if error.code == "stock_unknown" else ""
            raise ValueError(f"Player {player} cannot {action}. {error}{advice}") from None
        if turn.hinted:
            self._hinted.append((len(game.deals) - 1, len(game.deals[-1].moves)))


def _check_format(value: str) -> None:
    if not re.fullmatch(r"[0-9]{1,9}(\.[0-9]{1,9})?", value) or float(value) < FORMAT:
        raise ValueError(f'{quote(value)} is not a record format: write [Format "{FORMAT}"]')
    if float(value) > FORMAT:
        raise ValueError(
            f"This record is in Format {value}, newer than the Format {FORMAT} "
            "that this release reads: upgrade ecarte"
        )
