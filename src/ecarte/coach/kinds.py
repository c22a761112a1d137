"""The kinds of decision, by which drills are chosen and results are kept."""

from typing import Literal, get_args

from ecarte.core import View

DrillKind = Literal["stand", "refuse", "discard", "lead", "reply"]
DRILLS: tuple[DrillKind, ...] = get_args(DrillKind)

_BY_PHASE: dict[str, DrillKind] = {"propose": "stand", "answer": "refuse", "discard": "discard"}


def kind_of(view: View) -> DrillKind:
    return _BY_PHASE.get(view.phase) or ("reply" if view.lead else "lead")
