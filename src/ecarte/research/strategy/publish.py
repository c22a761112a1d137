"""Regenerating what is shipped: the data, the page and its charts."""

import hashlib
import json
from collections.abc import Callable
from pathlib import Path

from ecarte.core.rules import PRESETS
from ecarte.engine import network
from ecarte.research.strategy import SHIPPED, charts, page
from ecarte.research.strategy.shape import Strategy
from ecarte.research.strategy.study import study

_DOCS = SHIPPED.parents[4] / "docs"


def weights_hash() -> str:
    return hashlib.sha256(network.SHIPPED.read_bytes()).hexdigest()[:16]


def regenerate(folder: Path | None, step_done: Callable[[], None]) -> list[Path]:
    """Write into a folder, or with none, over the files of the clone that this runs from."""
    if folder:
        folder.mkdir(parents=True, exist_ok=True)  # Fail now, not after minutes of work.
    elif not (_DOCS / "rules.md").is_file():
        raise ValueError("This is not a clone of ecarte, so say where to write: --into FOLDER")
    presets = {
        name: study(rules, network.shipped(), step_done=step_done)
        for name, rules in PRESETS.items()
    }
    return _write_up({"format": 1, "weights": weights_hash(), "presets": presets}, folder)


def _write_up(strategy: Strategy, folder: Path | None) -> list[Path]:
    docs = folder or _DOCS
    texts = {
        folder / SHIPPED.name if folder else SHIPPED: json.dumps(strategy) + "\n",
        docs / "strategy.md": page.render(strategy),
        **{docs / "images" / name: svg for name, svg in charts.draw_all(strategy).items()},
    }
    (docs / "images").mkdir(exist_ok=True)
    for path, text in texts.items():
        path.write_text(text, encoding="utf-8", newline="\n")
    return list(texts)
