"""`ecarte train`: teach a new network by self-play."""

from pathlib import Path
from typing import Annotated

import typer

from ecarte.cli.console import printable, progress


def train(
    folder: Annotated[
        Path, typer.Option(metavar="PATH", help="Where the checkpoint and the weights go.")
    ] = Path("training"),
    deals: Annotated[
        int, typer.Option(metavar="N", min=1, help="How many deals to play in all.")
    ] = 180_000_000,
    seed: Annotated[int, typer.Option(metavar="N", help="Seeds a new run.")] = 0,
) -> None:
    """Train the computer player from nothing, as the shipped weights were.

    A checkpoint is written every minute and on Ctrl-C. Run the same command again to go on.
    Needs the `train` extra.
    """
    from ecarte.engine.training.run import Training

    training = Training(folder, seed)
    if training.deals:
        print(f"Resuming after {training.deals:,} deals.", flush=True)
    with progress("Deals", deals) as update:
        training.run(deals, update)
    print(printable(f"Trained on {training.deals:,} deals. Weights: {training.weights_path}"))
