"""The `ecarte` command. Its flags are public; nothing in this package is."""

import gc
import sys


def main() -> None:
    gc.set_threshold(50_000)  # The default would search all that the imports make, many times.
    try:
        from ecarte.cli.run import run

        sys.exit(run())
    except KeyboardInterrupt:  # While the imports load, or a second time on the way out.
        sys.exit(130)
