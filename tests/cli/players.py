"""Input that finishes any game, and bots of the kind that users write."""

import io
import random

from ecarte.store import Store
from tests.support import pack_of

# Hearts are trumps, and the ace scores under no rules.
PACK = pack_of("7C AS 8H JS KH", "QS 9S 7H QD KC", "AH", "KD 7D 8D")
# Whatever the prompt, one of these is a legal answer.
ANY_GAME = "1\n2\n3\n4\n5\n" * 200


def saved(number=1):
    with Store() as store:
        return store.load(number)


class Keyboard(io.StringIO):
    """Types these lines, then presses a key that raises."""

    def __init__(self, lines, then):
        super().__init__(lines)
        self._then = then

    def readline(self, size=-1):
        if line := super().readline(size):
            return line
        raise self._then


class Remembering:
    """Its choices depend on every call before, so a fresh one would play another game."""

    def __init__(self, seed):
        self.rng = random.Random(seed)

    def choose(self, view):
        return self.rng.choice(view.legal_actions)


class First(Remembering):
    def choose(self, view):
        return view.legal_actions[0]


class Raising(Remembering):
    def choose(self, view):
        return 1 / 0


class Exiting(Remembering):
    def choose(self, view):
        raise SystemExit(0)


class Illegal(Remembering):
    def choose(self, view):
        return f"play {view.hand[0]}"


class Silent(Remembering):
    def choose(self, view):
        return None


class Seedless:
    pass
