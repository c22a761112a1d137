"""What may stand as a player's name or a tag's value."""

import re
import unicodedata

MAX_NAME = 40

# Controls, line breaks, lone surrogates, and the marks that reverse the text after them.
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def check_text(text: str, what: str) -> None:
    """Refuse text that could break a line of a record or take over a terminal."""
    if not isinstance(text, str):
        raise ValueError(f"{what} must be text, not {type(text).__name__}")
    if found := _CONTROL.search(text):
        raise ValueError(f"{what} cannot hold a control character (U+{ord(found[0]):04X})")


def check_name(text: str, limit: int = MAX_NAME) -> str:
    """The name with its spaces and accents in one form, or ValueError if it cannot be one."""
    check_text(text, "A name")
    name = " ".join(text.split())
    # Normalising is quadratic in a long run of accents, so the absurd never gets that far.
    if len(name) > 4 * limit or len(name := unicodedata.normalize("NFC", name)) > limit:
        raise ValueError(f"A name has at most {limit} characters")
    if all(unicodedata.category(letter) in ("Cf", "Zs", "Mn") for letter in name):
        raise ValueError("A name cannot be blank")
    return name
