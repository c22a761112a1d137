"""A seat's view as JSON. All that it says of the deal in play comes from the core's `View`."""

from collections.abc import Iterable
from dataclasses import asdict
from functools import lru_cache, reduce
from typing import Any

from ecarte.core.actions import ANNOUNCE, PROPOSE, REFUSE, STAND, Move
from ecarte.core.cards import Card
from ecarte.core.deal import Deal, tricks_won
from ecarte.core.game import Game
from ecarte.core.rules import Rules
from ecarte.core.tricks import Trick
from ecarte.core.view import View, barred_cards
from ecarte.store import FRIEND, Saved, Summary, pack_hash

Json = dict[str, Any]


def table_view(saved: Saved, seat: int, present: tuple[bool, bool]) -> Json:
    game, view = saved.game, saved.game.view(seat)
    deals = game.deals
    over = deals if game.winner is not None else deals[:-1]
    finished = [_sealed_deal(n, deal, saved.salts[n]) for n, deal in enumerate(over)]
    latest = view.tricks or (deals[-2].tricks if len(deals) > 1 else ())
    return {
        **table_facts(saved, seat),
        **seat_view(game, view),
        "phase": view.phase if deals else "waiting",
        "dealer": view.dealer if deals else None,
        "present": present,
        "deal": len(deals),
        "last_trick": trick_json(latest[-1]) if latest else None,
        "pack_hash": _pack_hash(deals[-1].pack, saved.salts[-1]) if deals else None,
        "deals": finished,
    }


def seat_view(game: Game, view: View) -> Json:
    """The deal in play, and the choices that the seat has in it."""
    return {
        **public_state(view),
        **_choices(game, view),
        "rule_fields": rule_fields(view.rules),
        "hand": names(view.hand),
        "hand_sizes": _hand_sizes(view),
        "history": [move_json(move) for move in view.history],
    }


def table_facts(table: Summary, seat: int) -> Json:
    """What a view and a line in a list have in common."""
    joined = table.opponent != FRIEND or table.players[1]
    return {
        "table": table.table_id,
        "version": table.version,
        "seat": seat,
        "opponent": table.opponent,
        "players": [table.players[0], table.players[1] if joined else None],
        "rules": _rules_text(table.rules),
        "scores": table.scores,
        "turn": table.turn,
        "winner": table.winner,
        "resigned": table.resigned,
        "tally": table.games_won,
        "rematch": table.rematch and {"table": table.rematch, "by": table.rematch_by},
    }


def public_state(view: View) -> Json:
    """What lies on the table for both to see."""
    return {
        "phase": view.phase,
        "dealer": view.dealer,
        "turn": view.turn,
        "scores": view.scores,
        "turn_up": view.turn_up and str(view.turn_up),
        "lead": view.lead and str(view.lead),
        "stock_size": view.stock_size,
        "doubled": view.doubled,
        "tricks": [trick_json(trick) for trick in view.tricks],
        "tricks_won": view.tricks_won,
        "awards": [award._asdict() for award in view.awards],
    }


def _choices(game: Game, view: View) -> Json:
    """What each choice would do, found by trying it and reading only its public results."""
    legal, seat = view.legal_actions, view.seat
    kind = legal[0].kind if legal else None
    sizes = [len(action.cards) for action in legal] if kind == "discard" else None
    forfeits = []
    if legal and legal[0] == ANNOUNCE:
        plays = legal[1:]
        forfeits = [a.cards[0] for a in plays if game.apply(a).view(seat).awards == view.awards]
    return {
        "legal": [str(action) for action in legal],
        "doubles": {
            line[-1].kind: reduce(Game.apply, line, game).view(seat).doubled
            for line in ((STAND,), (REFUSE,), (PROPOSE, REFUSE))
            if view.phase in ("propose", "answer") and line[0] in legal
        },
        "discard": sizes and {"min": min(sizes), "max": max(sizes)},
        "barred": {
            str(card): {"code": error.code, "message": str(error), "cards": names(error.cards)}
            for card, error in barred_cards(view).items()
        },
        "forfeits_king": names(forfeits),
    }


def _hand_sizes(view: View) -> list[int]:
    played = [move.seat for move in view.history if move.kind == "play"]
    dealt = len(view.hand) + played.count(view.seat)
    return [dealt - played.count(seat) for seat in (0, 1)]


def open_deal(index: int, deal: Deal) -> Json:
    """Everything about a deal, so never the one in play at a table."""
    return {
        "deal": index + 1,
        "dealer": deal.dealer,
        "turn_up": str(deal.turn_up),
        "dealt": [names(hand) for hand in deal.dealt],
        "history": [move_json(move) for move in deal.moves],
        "tricks": [trick_json(trick) for trick in deal.tricks],
        "tricks_won": tricks_won(deal.tricks),
        "doubled": deal.doubled,
        "awards": [award._asdict() for award in deal.awards],
        "scores_before": deal.scores_before,
        "scores": deal.scores,
        "pack": names(deal.pack),
    }


# Every view repeats the finished deals and the moves so far. These caches hand out shared
# dictionaries, which are only ever serialised.
@lru_cache(4096)
def _sealed_deal(index: int, deal: Deal, salt: str) -> Json:
    return {**open_deal(index, deal), "salt": salt, "pack_hash": pack_hash(deal.pack, salt)}


@lru_cache(4096)
def move_json(move: Move) -> Json:
    return {**move._asdict(), "cards": names(move.cards), "drawn": names(move.drawn)}


@lru_cache(4096)
def trick_json(trick: Trick) -> Json:
    return {**trick._asdict(), "lead": str(trick.lead), "reply": str(trick.reply)}


@lru_cache(128)
def rule_fields(rules: Rules) -> Json:
    return asdict(rules)


_pack_hash = lru_cache(4096)(pack_hash)
_rules_text = lru_cache(128)(Rules.__str__)


def names(cards: Iterable[Card]) -> list[str]:
    return [str(card) for card in cards]
