"""The `ecarte` command. Its flags are public; nothing in this package is."""

import sys


def main() -> None:
    try:
        from ecarte.cli.run import run

        sys.exit(run())
    except KeyboardInterrupt:  # While the imports load, or a second time on the way out.
        sys.exit(130)
