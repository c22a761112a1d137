"""How people write cards, in English and in French. Here a card is its name, such as `KH`."""

import re
from functools import lru_cache

from ecarte.texts import InputError


class ReadError(InputError):
    """Text that is not a card, an action or a set of rules."""

    prefix = "read"


def quote(text: str) -> str:
    """Someone's text, made short and printable enough for an error message."""
    return repr(text if len(text) <= 40 else text[:40] + "...")


def _spellings() -> tuple[dict[str, str], dict[str, str | None]]:
    english: dict[str, str] = {}
    french: dict[str, str | None] = {}
    for rank, valeur in zip("KQJAT987", ("R", "D", "V", "A", "10", "9", "8", "7"), strict=True):
        for suit, symbol, couleur in zip("SHDC", "♠♥♦♣", ("P", "CO", "K CA", "T"), strict=True):
            for r in (rank, rank.replace("T", "10")):
                english |= dict.fromkeys([r + suit, suit + r, r + symbol, symbol + r], rank + suit)
            forms = [valeur + symbol, symbol + valeur, *(valeur + c for c in couleur.split())]
            french |= dict.fromkeys(forms, rank + suit)
        french[valeur + "C"] = None  # Cœur or carreau.
    return english, french


_ENGLISH, _FRENCH = _spellings()
_ONLY_ENGLISH, _ONLY_FRENCH = _ENGLISH.keys() - _FRENCH, _FRENCH.keys() - _ENGLISH
_DOUBTFUL = {word for word, name in _ENGLISH.items() if _FRENCH.get(word, name) != name}
# Among English cards, `8K` and `AT` are likelier to be slips than carreau and trèfle.
_SLIPS = {word for word in _ONLY_FRENCH if word[0] not in "RDV♠♥♦♣" and word[-1] in "KT"}

_RANK_WORDS = {
    "K": "king", "Q": "queen", "J": "jack|knave", "R": "roi", "D": "dame", "V": "valet",
    "A": "ace|as", "T": "ten", "10": "dix", "9": "nine|neuf", "8": "eight|huit", "7": "seven|sept",
}  # fmt: skip
_SUIT_WORDS = {
    "♠": "spades?|piques?", "♥": "hearts?|c(?:œ|oe)urs?",
    "♦": "diamonds?|carreaux?", "♣": "clubs?|tr(?:è|e\u0300?)fles?",
}  # fmt: skip
_RANKS, _SUITS = (
    "|".join(f"({sign}|{words})" for sign, words in each.items())
    for each in (_RANK_WORDS, _SUIT_WORDS)
)
_APART = rf"(?i)\b(?:(?:the|le|la)\s+|l['’])?(?:{_RANKS})\s+(?:(?:of|de)\s+)?(?:{_SUITS})(?!\w)"
_SIGNS = ("", *_RANK_WORDS, *_SUIT_WORDS)
# A phone follows a suit symbol with a variation selector.
_SYMBOLS = str.maketrans("♤♡❤♢♧", "♠♥♥♦♣", "\ufe0e\ufe0f")


def with_symbols(text: str) -> str:
    """With each card as one word: `roi de cœur` becomes `R♥`, and `10 ♦` becomes `10♦`."""
    return re.sub(
        _APART,
        lambda card: "".join(sign for n, sign in enumerate(_SIGNS) if card[n]),
        text.translate(_SYMBOLS),
    )


def card_words(text: str) -> list[str]:
    return with_symbols(text.replace(",", " ")).split()


def card_name(word: str) -> str:
    spelling = "".join(word.upper().split())
    if name := _ENGLISH.get(spelling) or _FRENCH.get(spelling):
        return name
    raise ReadError("hearts_or_diamonds" if spelling in _FRENCH else "not_a_card", text=quote(word))


class Notation:
    """The language of one person's cards. In French, `DT` is not 10♦, nor `7C` a club."""

    def __init__(self) -> None:
        self._seen: set[str] = set()

    def check(self, text: str) -> None:
        """Refuse a doubtful card that stands beside a French one, in this text or an earlier."""
        words = _spellings_in(text)
        if words <= self._seen and len(words) < 2:  # Nothing new, and nothing side by side.
            return
        self._seen |= words
        if not (french := self._seen & _ONLY_FRENCH):
            return
        doubtful = self._seen & _DOUBTFUL
        if self._seen & _ONLY_ENGLISH:  # An English record, continued in French, keeps its clubs.
            if slips := french & _SLIPS:
                raise ReadError("not_a_card", text=quote(min(slips)))
            beside = words if words & french else ()
            doubtful = {word for word in doubtful if word[-1] != "C" or word in beside}
        if doubtful:
            raise ReadError("ambiguous_card", text=quote(min(doubtful)), french=quote(min(french)))


def check_notation(*texts: str) -> None:
    notation = Notation()
    for text in texts:
        notation.check(text)


@lru_cache(maxsize=256)  # Most lines of a long record are the same hundred moves.
def _spellings_in(text: str) -> frozenset[str]:
    return frozenset(w for w in card_words(text.upper()) if w in _ENGLISH or w in _FRENCH)
