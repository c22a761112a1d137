"""Every word that a player reads, in one Fluent file for each language.

Other layers pass on a message's id and values, and the page or the terminal words them.
"""

from ecarte.texts.errors import InputError, NamedError
from ecarte.texts.wording import (
    Text,
    Value,
    catalogue,
    current_language,
    languages,
    say,
    source,
    source_for_pages,
    use_language,
)

__all__ = [
    "InputError",
    "NamedError",
    "Text",
    "Value",
    "catalogue",
    "current_language",
    "languages",
    "say",
    "source",
    "source_for_pages",
    "use_language",
]
