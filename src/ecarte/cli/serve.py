"""`ecarte serve`, and bare `ecarte`."""

from typing import Annotated

import typer

from ecarte.cli.console import program
from ecarte.web.settings import (
    DEFAULT_HOST,
    DEFAULT_PORT,
    HOSTED_RETENTION_DAYS,
    Settings,
    parse_public_url,
)


def serve(
    host: Annotated[
        str,
        typer.Option(
            metavar="ADDRESS",
            help="Where to listen. 0.0.0.0 lets in other devices on your network.",
        ),
    ] = DEFAULT_HOST,
    port: Annotated[
        int, typer.Option(min=0, max=65535, metavar="N", help="0 takes any free port.")
    ] = DEFAULT_PORT,
    database: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            envvar="ECARTE_DATABASE",
            help="postgresql://USER@HOST/NAME or sqlite:///PATH. By default, your own saved games.",
        ),
    ] = None,
    workers: Annotated[
        int, typer.Option(min=1, metavar="N", help="Server processes. Over 1 needs PostgreSQL.")
    ] = 1,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="The address that players use, when behind a proxy."),
    ] = None,
    forget_after: Annotated[
        int | None,
        typer.Option(
            min=0,
            max=100_000,
            metavar="DAYS",
            help="Delete unfinished tables with no move for so long; 0 keeps them. "
            f"By default {HOSTED_RETENTION_DAYS} on PostgreSQL and 0 on SQLite.",
        ),
    ] = None,
) -> None:
    """Run the card table's server, without opening a browser."""
    from ecarte.web.server import bind, run

    public = None if public_url is None else parse_public_url(public_url)
    settings = Settings(host, port, database, workers, public, forget_after, program())
    with bind(host, port) as listener:
        run(settings, listener, _say_where)


def _say_where(settings: Settings) -> None:
    from ecarte.web.network import local_url, reach

    print(f"The table is open at {local_url(settings)}/", flush=True)
    way = reach(settings)
    if way.url != local_url(settings):
        print(f"Other devices find it at {way.url}/", flush=True)


def open_table() -> None:
    from ecarte.web import desktop

    desktop.open_table(program())
