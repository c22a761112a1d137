"""A study in English. The terminal and the page share these sentences."""

from collections.abc import Sequence

from ecarte.core.rules import Rules
from ecarte.research.strategy.shape import Card, Count, Estimate, Holding, Lead, Shift, Study

ADVICE = {
    "keepers_stand": "Stand when trumps and kings together number three or more",
    "keepers_refuse": "Refuse when trumps and kings together number three or more",
    "king_propose": "With the king of trumps, propose even on a rule hand",
    "king_accept": "With the king of trumps, do not refuse just because only two cards would go",
    "he_at_4_stand": "He has 4 and the king is out: stand on almost any hand with a trump",
    "he_at_4_refuse": "He has 4 and the king is out: refuse on almost any hand with a trump",
    "he_at_3": "He has 3: propose on a rule hand, unless it is very strong",
    "discard": "Discard everything but trumps and kings",
    "three_trumps": "With three trumps, lead one",
    "lead_king": "With fewer, still lead the king of trumps first",
    "lead_queen": "Lead the queen of trumps when the king is turned or has not been announced",
    "lead_jack_ace": "With the jack and ace of trumps, lead one first",
    "long_suit": "Otherwise lead the top of the longest plain suit",
    "go_on": "If that wins, go on with the suit",
    "last_two_trump": "A trump and a plain card left, one trick won: lead the trump",
    "last_two_plain": "A trump and a plain card left, two tricks won: lead the plain card",
    "hide_king": "At 3 and doubled, hide the king",
}
_RANKS = {"K": "king", "Q": "queen", "J": "jack", "A": "ace", "T": "ten"}
_KEEPS = {
    "kings": "trumps and kings",
    "king_queen": "trumps, kings, and a queen with her king",
    "queens": "trumps, kings and queens",
}
_TRUMP_LEADS = {
    "three": "you hold three or more",
    "most": "more than half of your cards are trumps",
    "half": "at least half of your cards are trumps",
}


def listed(items: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)


def per_hundred(figure: Estimate, places: int = 1, signed: bool = False) -> str:
    """Games in a hundred, with the error. An error is never rounded down to nothing."""
    value, error = round(100 * figure["value"], places) + 0.0, 100 * figure["error"]
    error = max(error, 10**-places) if error else 0.0
    return f"{value:{'+' if signed else ''}.{places}f} ± {error:.{places}f}".replace("-", "−")


def spell(holding: Holding) -> str:
    return " / ".join(holding)


def needs_count(study: Study) -> bool:
    card = study["card"]
    return bool(any(card["marks"].values()) or card["shifts"] or study["eager"])


def card_lines(study: Study) -> list[tuple[str, str]]:
    """The card, as headings and sentences."""
    card, target = study["card"], Rules.parse(study["rules"]).target
    marks = card["marks"]
    lines = [("Count", _count(card["count"]))] if needs_count(study) else []
    lines += [
        ("Non-dealer", _mark("stand", marks["stand"], "propose")),
        ("Dealer", _mark("refuse", marks["refuse"], "accept") + _against_eager(study)),
        *((_condition(shift["when"], target), _shift(shift)) for shift in card["shifts"]),
        ("After an exchange", _again(marks["stand_again"], marks["refuse_again"])),
        ("Discard", _discard(card)),
        (
            "King of trumps",
            f"Always announce it. If you have {target - 1}, never exchange: it wins.",
        ),
        ("Lead", _lead(card["lead"])),
    ]
    if card["lead"]["last_two"]:
        ending = (
            "With a trump and a plain card, lead the trump, unless you have won exactly two tricks."
        )
        lines.append(("Last two cards", ending))
    return [*lines, ("Playing second", "Win as cheaply as you can, or else throw your lowest.")]


def _count(count: Count) -> str:
    usual = count["trumps"]["small"]
    odd = _values({rank: n for rank, n in count["trumps"].items() if n != usual})
    plain = _values({rank: n for rank, n in count["plain"].items() if n})
    parts = [
        f"Each trump {usual}" + (f", but the {odd}" if odd else ""),
        f"Plain {plain}" if plain else "",
        f"Each plain suit that you lack {count['void']}" if count["void"] else "",
    ]
    return " ".join(f"{part}." for part in parts if part)


def _values(values: dict[str, int]) -> str:
    ranks: dict[int, list[str]] = {}
    for rank, value in values.items():
        ranks.setdefault(value, []).append(_RANKS[rank])
    return ", ".join(f"{listed(names, 'or')} {value}" for value, names in ranks.items())


def _mark(play: str, mark: int, otherwise: str) -> str:
    if mark <= 0:
        return f"{play.capitalize()} on anything."
    return f"{play.capitalize()} with {mark} or more; otherwise {otherwise}."


def _again(stand: int, refuse: int) -> str:
    if stand == refuse:
        return f"Stand, or refuse, {f'with {stand} or more' if stand else 'on anything'}."
    return f"{_mark('stand', stand, 'propose')} {_mark('refuse', refuse, 'accept')}"


def _against_eager(study: Study) -> str:
    if not (eager := study["eager"]) or eager["mark"] == study["card"]["marks"]["refuse"]:
        return ""
    return f" But if he is a player who often proposes, accept with less than {eager['mark']}."


def _condition(when: str, target: int) -> str:
    if when.startswith("king"):
        return "Trump king in hand" if when == "king_held" else "King turned up"
    who, _, need = when.split("_")
    return f"{'He has' if who == 'he' else 'You have'} {target - int(need)}"


def _shift(shift: Shift) -> str:
    moves = {"stand": shift["stand"], "refuse": shift["refuse"]}
    if shift["stand"] == shift["refuse"]:
        moves = {"stand or refuse": shift["stand"]}
    parts = [f"{abs(n)} {'more' if n > 0 else 'less'} to {play}" for play, n in moves.items() if n]
    return f"You need {listed(parts)}."


def _discard(card: Card) -> str:
    first, dealer = (_KEEPS[card["keep"][seat]] for seat in ("non_dealer", "dealer"))
    return f"Keep only {first}" + ("." if first == dealer else f"; as dealer, {dealer}.")


def _lead(rule: Lead) -> str:
    master = ", or if it is the best still out" if rule["master"] else ""
    go_on = "go on with a suit that you have led, or else " if rule["go_on"] else ""
    plain = (
        "the top of your longest suit" if rule["plain"] == "longest" else "your highest plain card"
    )
    return (
        f"Your top trump if {_TRUMP_LEADS[rule['trumps']]}{master}. Otherwise {go_on}lead {plain}."
    )


def notes(study: Study) -> list[str]:
    """How to read the card."""
    shifts = "Shifts add up, and scores include the turn-up's point."
    example = [_example(study["card"]["count"])] if needs_count(study) else []
    return [*example, shifts] if study["card"]["shifts"] else example


def _example(count: Count) -> str:
    trump, plain = count["trumps"]["small"], count["plain"]
    parts = [trump, trump, plain["Q"], plain["T"], 0]
    void = f", and {count['void']} for having no clubs" if count["void"] else ""
    return (
        f"With hearts trumps, 9♥ 7♥ Q♠ 10♠ 8♦ counts {' + '.join(map(str, parts))}{void}: "
        f"{sum(parts) + count['void']}."
    )


def cost(study: Study) -> str:
    whole, first = study["card_loss"]["all"], study["first_loss"]["card"]["both"]
    wins: Estimate = {"value": 0.5 - whole["value"], "error": whole["error"]}
    return (
        f"This card alone wins {per_hundred(wins)} games in 100 against the expert level. "
        f"Its first decision, to stand or to refuse, costs {per_hundred(first, 2)} in 100."
    )


def deal_worth(study: Study) -> str:
    points = study["points"]
    return (
        f"The first dealer wins {per_hundred(study['chances'][0][0])} games in 100. "
        f"In the first deal he scores {points['dealer']['value']:.2f} points on average, "
        f"and the non-dealer {points['non_dealer']['value']:.2f}."
    )
