"""Reasons as messages, which name the choices and the cards."""

from collections.abc import Callable, Iterable

from ecarte.coach.causes import above_in_suit, good_cards, small_cards
from ecarte.coach.facts import WANTED, are_equals
from ecarte.coach.figures import Reason
from ecarte.core import Action, Card, View
from ecarte.engine import Estimate, bridge
from ecarte.engine import kernel as k
from ecarte.texts import Text, Value, say

_MOST_LISTED = 3
_NO_VERDICT = "equal", "close", "uncertain", "depends", "spread"
_NO_CARDS = {*_NO_VERDICT, "forced", "declares", "hides_king", "opponent_king"}


def sentences(
    reasons: Iterable[Reason], view: View, best: Action, rival: Action
) -> tuple[Text, ...]:
    """A message for each reason."""
    ours, theirs = action_name(best, view, "doing"), action_name(rival, view, "doing")
    both: dict[str, Value] = {"best": ours, "rival": theirs}
    told, share, price = [], Estimate(1.0), "reason-price"
    for code, favours, one, other in reasons:
        fact = code.removeprefix("then_")
        if one and other:
            form = "reason-averted" if favours and not WANTED.get(fact, True) else "reason-compared"
            text = Text(form, {"fact": fact, "ours": _rough(one), "theirs": _rough(other), **both})
            if fact != code:
                text = Text("reason-then", {"share": _rough(share), "reason": text})
                price = "reason-price-overall"
        elif code.startswith("doubles"):
            doubler = ours if favours == (code == "doubles_you") else theirs
            text = Text(f"reason-{code}", {"action": doubler})
        else:
            share = one or share
            values = {**both, "share": _rough(share)} if one else both
            text = Text(f"reason-{code}", values)
            if code not in _NO_CARDS or (code == "equal" and are_equals(view, best, rival)):
                text = Text(f"cause-{code}", {**values, **_cards(view, best, rival)})
        told.append(text if favours else Text(price if other else "reason-price", {"reason": text}))
    return tuple(told)


def _cards(view: View, best: Action, rival: Action) -> dict[str, Value]:
    """What a cause may name, by the kind of decision."""
    s, ours, theirs = bridge.state_of(view), bridge.mask_of(best.cards), bridge.mask_of(rival.cards)
    masks = {"king": 1 << k.king_of_trumps(s)}
    values: dict[str, Value] = {"move": action_name(best, view), "kind": best.kind}
    if best.kind == "discard":
        kept, changed = theirs & ~ours, ours & ~theirs
        masks |= {"kept": kept, "changed": changed, "trumps": kept & k.suit_of(s[k.TURN_UP])}
        masks["length"] = s[k.HAND + view.seat] & ~ours & k.suit_of(max(kept.bit_length() - 1, 0))
    elif best.kind == rival.kind == "play":
        card, other = best.cards[0], rival.cards[0]
        above, over = above_in_suit(s, other.index, card.index), above_in_suit(s, card.index)
        masks |= {"card": ours, "other": theirs, "above": above, "over": over}
        values |= {"suit": _suit(card), "other_suit": _suit(other)}
        values["how_many"] = "many" if above.bit_count() > _MOST_LISTED else "few"
    elif view.phase != "play":
        masks |= {"small": small_cards(s), "good": good_cards(s)}
    return values | {name: " ".join(map(str, bridge.cards_of(m))) for name, m in masks.items()}


def _suit(card: Card) -> Text:
    return Text(f"suit-{str(card)[1]}")


def prose(texts: Iterable[Text], word: Callable[[Text], str] = say) -> str:
    return " ".join(sentence[0].upper() + sentence[1:] for sentence in map(word, texts))


def action_name(action: Action, view: View, form: str = "name") -> Text:
    """`lead K♥`, or in the form `doing`, `leading K♥`. Of a discard, the trumps come first."""
    kind: str = action.kind
    if kind == "play" and view.lead is None:
        kind = "lead"
    elif kind == "discard" and not action.cards:
        kind = "keep"
    cards = " ".join(map(str, trumps_first(action, view)))
    return Text(f"action-{form}", {"kind": kind, "cards": cards})


def trumps_first(action: Action, view: View) -> list[Card]:
    trumps = view.turn_up and view.turn_up.suit
    return sorted(action.cards, key=lambda card: card.suit != trumps)


def _rough(figure: Estimate) -> Text:
    return Text("figure-rough", {"value": figure.value, "points": round(100 * figure.error)})
