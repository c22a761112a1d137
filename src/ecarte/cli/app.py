"""The list of commands. Each lives in its own module, and imports what is slow only when run."""

from typing import Annotated

import typer

from ecarte.cli.advise import advise
from ecarte.cli.arena import arena
from ecarte.cli.backup import backup
from ecarte.cli.drill import drill
from ecarte.cli.export import export
from ecarte.cli.games import games
from ecarte.cli.odds import odds
from ecarte.cli.play import play
from ecarte.cli.replay import replay
from ecarte.cli.review import review
from ecarte.cli.rules import rules
from ecarte.cli.serve import open_table, serve
from ecarte.cli.strategy import strategy
from ecarte.cli.train import train
from ecarte.texts import languages, say, use_language

app = typer.Typer(
    add_completion=False,
    context_settings={"help_option_names": ["-h", "--help"]},
    rich_markup_mode="markdown",
)


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"ecarte {version('ecarte')}")
        raise typer.Exit


def _choose_language(language: str | None) -> None:
    if language in languages():
        use_language(language)
    elif language is not None:
        raise typer.BadParameter(say("cli-no_language", known=", ".join(languages())))


@app.callback(invoke_without_command=True)
def ecarte(
    context: typer.Context,
    version: Annotated[
        bool,
        typer.Option(
            "--version", metavar="", callback=_show_version, is_eager=True, help="Show the version."
        ),
    ] = False,
    language: Annotated[
        str | None,
        typer.Option(
            "--language",
            metavar="CODE",
            callback=_choose_language,
            is_eager=True,
            expose_value=False,
            help=f"{' or '.join(languages())}. By default your locale's, and en in a pipe.",
        ),
    ] = None,
) -> None:
    """Play, learn and study Écarté. With no command, opens the card table in your browser."""
    if context.invoked_subcommand is None:
        open_table()


app.command()(play)
app.command()(rules)
app.command()(games)
app.command()(replay)
app.command()(export)
app.command()(review)
app.command()(advise)
app.command()(drill)
app.command()(strategy)
app.command()(serve)
app.command()(backup)
app.command()(arena)
app.command()(odds)
app.command()(train)
