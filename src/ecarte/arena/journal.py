"""What a league has played so far, on disk, so that it can go on after an interruption."""

from __future__ import annotations

import hashlib
import json
import re
from collections.abc import Sequence
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

from ecarte.bots import files_of
from ecarte.core import Rules

_ENTRY = re.compile(rb"(-?\d+) (\d+) (\d+) ([012]+)\.")


class Journal:
    """A line for each batch: the seed, the match, the first pair, the wins, and a full stop."""

    def __init__(
        self, folder: Path, bots: Sequence[str], games: int, rules: Rules, seed: int | None
    ) -> None:
        # A bot that has been edited or trained since is another bot, in another league.
        contents = [_digest(file) for bot in bots for file in files_of(bot)]
        league = json.dumps([version("ecarte"), bots, contents, games, str(rules), seed])
        self.path = folder / hashlib.sha256(league.encode()).hexdigest()[:32]

    def read(self, wins: Sequence[bytearray]) -> int | None:
        """Fill in each match's results so far, and return their seed."""
        seed = None
        with suppress(OSError), self.path.open("rb") as file:
            for entry in filter(None, (_ENTRY.fullmatch(line.strip()) for line in file)):
                its_seed, match, first = map(int, entry.groups()[:3])
                seed = its_seed if seed is None else seed
                # The same command, run twice at once, writes here twice.
                if its_seed == seed and match < len(wins) and first == len(wins[match]):
                    wins[match].extend(digit - ord("0") for digit in entry[4])
        return seed

    def write(self, seed: int, match: int, first: int, wins: Sequence[int]) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with self.path.open("a") as file:  # The line ahead may have been cut short.
            file.write(f"\n{seed} {match} {first} {''.join(map(str, wins))}.")

    def discard(self) -> None:
        self.path.unlink(missing_ok=True)


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
