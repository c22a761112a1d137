"""A record as frames to step through, with both hands face up."""

from collections.abc import Iterator

from pydantic_core import to_json

from ecarte.core.actions import Action
from ecarte.core.deal import Deal, tricks_won
from ecarte.core.game import Game
from ecarte.core.rules import Rules
from ecarte.record import Record, RecordError, loads_all
from ecarte.web.views import (
    Json,
    move_json,
    names,
    open_deal,
    public_state,
    rule_fields,
    trick_json,
)


def replay_upload(data: bytes, number: int) -> bytes:
    records = _holding(data, number)
    return to_json(replay(records[number - 1], len(records)))


def game_in(data: bytes, number: int) -> Record:
    return _holding(data, number)[number - 1]


def _holding(data: bytes, number: int) -> list[Record]:
    records = loads_all(data)
    if not 1 <= number <= len(records):
        raise RecordError(None, f"There is no game {number}: the file holds {len(records)}")
    return records


def replay(record: Record, games: int = 1) -> Json:
    game = record.game
    return {
        "players": record.players,
        "rules": str(game.rules),
        "rule_fields": rule_fields(game.rules),
        "scores": game.scores,
        "winner": game.winner,
        "resigned": game.resigned,
        "tags": record.tags,
        "games": games,
        "deals": [open_deal(index, deal) for index, deal in enumerate(game.deals)],
        "frames": [
            {
                "deal": index + 1,
                "step": step,
                "move": move_json(deal.moves[step - 1]) if step else None,
                "hinted": (index, step - 1) in record.hinted,
                **_frame(position),
            }
            for index, deal in enumerate(game.deals)
            for step, position in enumerate(_positions(game.rules, deal))
        ],
    }


def _positions(rules: Rules, deal: Deal) -> Iterator[Game]:
    game = Game.new(rules, deal.dealer, deal.scores_before).deal(deal.pack, partial=True)
    yield game
    for move in deal.moves:
        game = game.apply(Action(move.kind, move.cards))
        yield game


def _frame(game: Game) -> Json:
    views, deal = (game.view(0), game.view(1)), game.deals[-1]
    frame = {**public_state(views[0]), "hands": [names(view.hand) for view in views]}
    if game.phase != "deal":
        return frame
    # After the last card a view shows a bare table, but a reader wants to see the result.
    dealt = next(_positions(game.rules, deal)).view(0)
    return frame | {
        "dealer": deal.dealer,
        "turn_up": str(deal.turn_up),
        "stock_size": dealt.stock_size - sum(move.exchanged for move in deal.moves),
        "doubled": deal.doubled,
        "tricks": [trick_json(trick) for trick in deal.tricks],
        "tricks_won": tricks_won(deal.tricks),
        "awards": [award._asdict() for award in deal.awards],
    }
