"""Runs a command, and turns whatever goes wrong into one message and an exit status."""

import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import typer

from ecarte.cli.app import app
from ecarte.cli.console import printable, program, tolerate_any_encoding

BAD_INPUT = 1
INTERRUPTED = 130


def run(args: Sequence[str] | None = None) -> int:
    """Commands report bad input by raising ValueError or OSError with a sentence for the user."""
    tolerate_any_encoding()
    try:
        command = typer.main.get_command(app)
        _unlabel_flags(command)
        status = command.main(args, program(), standalone_mode=False)
        sys.stdout.flush()
    except BrokenPipeError:
        _drop_output()
        return BAD_INPUT
    except typer.Abort:
        return INTERRUPTED
    except typer.TyperException as error:
        path = getattr(getattr(error, "ctx", None), "command_path", program())
        _complain(f"{error.format_message()}\nSee '{path} --help'.")
        return error.exit_code
    except Exception as error:
        if os.environ.get("ECARTE_DEBUG"):
            raise
        _complain(_describe(error))
        return BAD_INPUT
    return status if isinstance(status, int) else 0


def _unlabel_flags(command: Any) -> None:
    """Typer's help puts `<bool>` after a flag, as though it took a value."""
    for option in command.get_params(typer.Context(command, **app.info.context_settings or {})):
        if getattr(option, "is_flag", False):
            option.metavar = ""
    for each in getattr(command, "commands", {}).values():
        _unlabel_flags(each)


def _describe(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    ours = type(error).__module__.startswith("ecarte.")
    if ours or isinstance(error, ValueError | OSError | ImportError):
        return str(error)
    return (
        f"{type(error).__name__}: {error}\n"
        "This is a fault in ecarte. Set ECARTE_DEBUG=1 to see where it happened."
    )


def _complain(message: str) -> None:
    try:
        sys.stdout.flush()
    except OSError:
        _drop_output()
    with suppress(OSError):
        print(f"ecarte: {printable(message)}", file=sys.stderr)


def _drop_output() -> None:
    """Python flushes at exit, and would fail a second time, aloud."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
