"""What a study holds. It is plain JSON, with numbers and codes for each language to put in words.

Chances, gains and losses are fractions of a game won. Scores are counted after the turn-up's
point, except in `chances` and `deal_worth`, which look at a deal before it is dealt.
"""

from typing import Literal, TypedDict

Decision = Literal["stand", "refuse"]
DECISIONS: tuple[Decision, Decision] = ("stand", "refuse")
Verdict = Literal["right", "wrong", "close"]
Holding = list[str]
"""The weakest plain suits that qualify, as in `["Q7", "7"]`. With none, anything does."""

SURE = 3
"""Standard errors that make a verdict. At two, a page of seventy would hold a few false ones."""


class Estimate(TypedDict):
    value: float
    error: float
    """One standard error."""


def verdict_on(gain: Estimate) -> Verdict:
    if abs(gain["value"]) <= SURE * gain["error"]:
        return "close"
    return "right" if gain["value"] > 0 else "wrong"


class Count(TypedDict):
    trumps: dict[str, int]
    plain: dict[str, int]
    void: int
    """For each plain suit that the hand lacks."""


class Shift(TypedDict):
    when: str
    stand: int
    refuse: int


class Lead(TypedDict):
    last_two: bool
    trumps: str
    master: bool
    plain: str
    go_on: bool


class Card(TypedDict):
    count: Count
    marks: dict[str, int]
    """The least count on which to stand, refuse, stand_again and refuse_again. 0 is "always"."""
    shifts: list[Shift]
    keep: dict[str, str]
    lead: Lead


class Eager(TypedDict):
    """How to answer a player who proposes as the books would, where `expert` seldom proposes."""

    mark: int
    gain: Estimate
    """In a game, over the card's usual answer."""
    proposes: float
    """How often he does."""


class ListRow(TypedDict):
    trumps: int
    king: bool
    holdings: list[Holding]


class CurvePoint(TypedDict):
    count: int
    share: float
    gain: Estimate


class AtScore(TypedDict):
    mark: int
    share: float
    """Of the hands with which `expert` meets the decision, those that it plays as dealt."""


class BookHand(TypedDict):
    decision: Decision
    trumps: str
    plain: Holding
    sources: list[str]
    gain: Estimate
    """Of playing the hand over exchanging."""
    verdict: Verdict
    """On the books, which play the hand only if they are among its sources."""


class BookAdvice(TypedDict):
    id: str
    cases: int
    followed: float
    gain: Estimate
    verdict: Verdict


class Books(TypedDict):
    hands: list[BookHand]
    missed: list[BookHand]
    advice: list[BookAdvice]


class Study(TypedDict):
    rules: str
    card: Card
    eager: Eager | None
    card_loss: dict[str, Estimate]
    first_loss: dict[str, dict[str, Estimate]]
    lists: dict[Decision, list[ListRow]]
    curve: dict[Decision, list[CurvePoint]]
    by_score: dict[Decision, list[list[AtScore | None]]]
    """By your score and his. None where the sample never got there."""
    chances: list[list[Estimate]]
    """The dealer's, by his score and the non-dealer's."""
    deal_worth: list[list[Estimate]]
    points: dict[str, Estimate]
    books: Books | None
    samples: dict[str, int]


class Strategy(TypedDict):
    format: int
    weights: str
    presets: dict[str, Study]
