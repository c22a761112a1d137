"""How long `ecarte play` takes to ask its first question, with a new database each time."""

import os
import statistics
import subprocess
import sys
import tempfile
import time

RUNS = 9
# Under this seed the computer speaks first, so the time includes its move.
COMMAND = [sys.executable, "-m", "ecarte", "play", "--seed", "1", *sys.argv[1:]]


def first_prompt() -> tuple[float, float]:
    """Seconds on the clock, and seconds of processor time."""
    with tempfile.TemporaryDirectory() as home:
        start, used = time.perf_counter(), sum(os.times()[2:4])
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen(COMMAND, env=os.environ | {"ECARTE_HOME": home}, **pipes) as game:
            shown = b""
            while not (b"Your hand" in shown and shown.endswith(b"? ")):
                if not (more := game.stdout.read1()):
                    sys.exit("The game ended before it asked anything")
                shown += more
            waited = time.perf_counter() - start
            game.kill()
        return waited, sum(os.times()[2:4]) - used


if __name__ == "__main__":
    first_prompt()  # Lets Python cache its bytecode.
    clock, processor = map(
        statistics.median, zip(*(first_prompt() for _ in range(RUNS)), strict=True)
    )
    print(f"First prompt after {clock:.2f} s ({processor:.2f} s of CPU), median of {RUNS} runs")
