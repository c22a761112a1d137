"""The cause of a loss, as a player would give it: which cards, and what of his they run into."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

import numpy as np

from ecarte.coach.facts import facts_after, widest_gaps
from ecarte.coach.figures import Reason
from ecarte.core import Action, View
from ecarte.engine import Estimate, Trial, Worlds, bridge
from ecarte.engine import kernel as k

if TYPE_CHECKING:
    from numpy.typing import NDArray

    Hands = NDArray[np.int64]
    Case = tuple[str, NDArray[np.bool_]]
    """A cause's code, and the worlds in which his hand is as it says."""

_LEAST_EXPLAINED = 0.5
"""Of the loss, for a case to be named."""
_MOST_USUAL = 0.97
"""A case that all but always holds makes a poor "if"."""


def cause(view: View, best: Action, rival: Action, ours: Trial, theirs: Trial) -> list[Reason]:
    """The cause, if there is a plain one. One that depends on his hand comes with what follows."""
    s, his = bridge.state_of(view), theirs.worlds.states[:, k.HAND + 1 - view.seat]

    def among(cases: Iterator[Case]) -> list[Reason]:
        return _best_case(view, cases, (best, rival), ours, theirs)

    if best.kind == "discard":
        thrown = [bridge.mask_of(each.cards) for each in (best, rival)]
        return _on_discarding(s, thrown[0], thrown[1], ours.worlds)
    if best.kind in ("propose", "accept"):
        useful = _in_stock(ours.worlds, k.suit_of(s[k.TURN_UP]) | k.KINGS)
        return [Reason("small_cards", True, useful)] if small_cards(s) else []
    if best.kind in ("stand", "refuse"):
        held = [Reason("good_cards")] if good_cards(s).bit_count() > 1 else []
        return among(_trumps_held(s, his)) or held
    if not best.kind == rival.kind == "play":
        return []
    card, other = best.cards[0].index, rival.cards[0].index
    if view.lead:
        code = _on_replying(s, card, other)
        return [Reason(code)] if code else among(_keeping(s, his, other))
    return among(_leading(s, his, card, other)) or among(_trumps_held(s, his))


def good_cards(s: list[int]) -> int:
    return s[k.HAND + s[k.TURN]] & (k.suit_of(s[k.TURN_UP]) | k.KINGS)


def small_cards(s: list[int]) -> int:
    """Plain cards below the jack."""
    return s[k.HAND + s[k.TURN]] & ~k.suit_of(s[k.TURN_UP]) & k.KINGS * 0b11111000


def _best_case(
    view: View, cases: Iterator[Case], actions: tuple[Action, Action], ours: Trial, theirs: Trial
) -> list[Reason]:
    """Of the cases in which most of the loss arises, the one that goes most closely with it."""
    worlds, leads = ours.leads(theirs)
    loss, found = worlds.mean(leads)[0], []
    for code, holds in cases:
        share, part = worlds.mean(holds)[0], worlds.mean(leads * holds)[0]
        if 0 < share < _MOST_USUAL and part >= max(_LEAST_EXPLAINED, 1.1 * share) * loss:
            found.append(((part - share * loss) / (share * (1 - share)) ** 0.5, code, holds))
    if not found:
        return []
    _, code, holds = max(found, key=lambda each: round(each[0], 9))
    some = worlds[holds]
    trials = [Trial(some, each.outcomes[: len(worlds)][holds]) for each in (ours, theirs)]
    if not trials[0].lead_over(trials[1]).beyond_noise:
        return []
    facts = [facts_after(view, *each) for each in zip(actions, trials, strict=True)]
    gaps = [gap for gap in widest_gaps(*facts) if gap.favours]
    then = (gaps or [Reason("chance", True, *(some.estimate(each.chances) for each in trials))])[0]
    return [Reason(code, True, worlds.estimate(holds)), then._replace(code=f"then_{then.code}")]


def _leading(s: list[int], his: Hands, card: int, other: int) -> Iterator[Case]:
    trumps, ours, theirs = k.suit_of(s[k.TURN_UP]), k.suit_of(card), k.suit_of(other)
    has_trumps, above = his & trumps != 0, above_in_suit(s, other, card)
    silent = s[k.PLAYED + 1 - s[k.TURN]] and s[k.ANNOUNCED] == k.NONE
    hidden = silent and above == 1 << k.king_of_trumps(s)
    if ours == theirs and card < other:  # A card above both would take either.
        yield "overtaken_between", (his & above != 0) & (his & above_in_suit(s, card) == 0)
    else:
        yield "hidden_king" if hidden else "overtaken", his & above != 0
    if theirs != trumps:
        yield "trumped", (his & theirs == 0) & has_trumps
    beaten = his & above_in_suit(s, card) != 0
    if ours == trumps:
        yield "draws_trump", has_trumps & ~beaten
        yield "keeps_lead", ~beaten
    else:
        yield "must_follow", (his & ours != 0) & ~beaten
        yield "costs_trump", (his & ours == 0) & has_trumps
    yield "drives_out", beaten


def _on_replying(s: list[int], card: int, other: int) -> str | None:
    """A cause that does not depend on his hand."""
    trumps = k.suit_of(s[k.TURN_UP])
    winners = k.beating(s[k.LEAD], trumps)
    if winners >> card & 1 and not winners >> other & 1:
        return "takes_trick"
    if winners >> card & 1 and other < card:
        return "wins_cheaply"
    return "saves_trump" if trumps >> other & 1 and not trumps >> card & 1 else None


def _keeping(s: list[int], his: Hands, kept: int) -> Iterator[Case]:
    yield "guards_suit", his & k.suit_of(kept) & -(2 << kept) != 0
    yield "stays_good", his & k.beating(kept, k.suit_of(s[k.TURN_UP])) == 0


def _trumps_held(s: list[int], his: Hands) -> Iterator[Case]:
    held = np.bitwise_count(his & k.suit_of(s[k.TURN_UP]))
    yield from (("no_trump", held == 0), ("few_trumps", held <= 1), ("many_trumps", held >= 2))


def _on_discarding(s: list[int], ours: int, theirs: int, worlds: Worlds) -> list[Reason]:
    trumps, kept, changed = k.suit_of(s[k.TURN_UP]), theirs & ~ours, ours & ~theirs
    if kept >> k.king_of_trumps(s) & 1:
        return [Reason("keeps_king")]
    if kept & trumps and not changed & trumps:
        return [Reason("keeps_trumps", True, _in_stock(worlds, trumps))]
    if (kept | changed) & trumps:
        return []
    if kept and changed:
        return [] if kept & ~_above_rank(changed) else [Reason("keeps_higher")]
    better = _in_stock(worlds, trumps | _above_rank(kept | changed, lowest=bool(kept)))
    if (better.value < 0.5) == bool(kept):
        return [Reason("keeps_cards" if kept else "changes_cards", True, better)]
    if changed:
        return [Reason("draws_more", True, _in_stock(worlds, trumps))]
    suit = s[k.HAND + s[k.TURN]] & ~ours & k.suit_of(kept.bit_length() - 1)
    return [Reason("keeps_suit")] if suit & kept == kept != suit else []


def above_in_suit(s: list[int], card: int, below: int = k.NONE) -> int:
    """The unseen cards that beat this one in its suit; and not the card `below`, if that does."""
    cards = k.suit_of(card) & (1 << card) - 1 & s[k.STOCK] & ~s[k.LACKS + 1 - s[k.TURN]]
    return cards & -(1 << below) if card & 24 <= below < card else cards


def _above_rank(cards: int, lowest: bool = False) -> int:
    """Every card of a higher rank than the highest of these, or than the lowest."""
    places = [place for place in range(8) if cards & k.KINGS << place]
    return k.KINGS * ((1 << places[-1 if lowest else 0]) - 1)


def _in_stock(worlds: Worlds, cards: int) -> Estimate:
    """How often a card from the stock is one of these."""
    stock = worlds.states[:, k.STOCK]
    return worlds.estimate(np.bitwise_count(stock & cards) / np.bitwise_count(stock))
