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
        int, typer.Option(metavar="N", min=1, help="About how many deals to play in all.")
    ] = 180_000_000,
    seed: Annotated[int, typer.Option(metavar="N", help="Seeds a new run.")] = 0,
) -> None:
    """Train the computer player from nothing, by the method of the shipped weights.

    A checkpoint is written every minute and on Ctrl-C. Run the same command again to go on.
    Needs the `train` extra.
    """
    from ecarte.research.training.run import Training

    training = Training(folder, seed)
    if training.deals >= deals:
        print(printable(f"Already trained on {training.deals:,} deals: {training.weights_path}"))
        return
    start = f"Resuming after {training.deals:,} deals" if training.deals else "Starting"
    print(f"{start}. Compiling comes first, and can take a minute.", flush=True)
    try:
        with progress("Deals", deals) as update:
            training.run(deals, update)
    except KeyboardInterrupt:
        print(f"Saved after {training.deals:,} deals. Run the same command to go on.")
        raise
    print(printable(f"Trained on {training.deals:,} deals. Weights: {training.weights_path}"))
