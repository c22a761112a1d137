"""The kinds of decision, by which drills are chosen and results are kept."""

from typing import Literal, get_args

from ecarte.core.view import View

Kind = Literal["stand", "refuse", "discard", "lead", "reply"]
DRILLS: tuple[Kind, ...] = get_args(Kind)

_BY_PHASE: dict[str, Kind] = {"propose": "stand", "answer": "refuse", "discard": "discard"}


def kind_of(view: View) -> Kind:
    return _BY_PHASE.get(view.phase) or ("reply" if view.lead else "lead")
