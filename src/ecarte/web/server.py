"""Starting the server: its socket, its processes, and what it says."""

import errno
import os
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

import uvicorn
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.supervisors import Multiprocess

from ecarte.store import Store
from ecarte.web import limits
from ecarte.web.app import create_app
from ecarte.web.logs import log_config
from ecarte.web.settings import Settings

_BACKLOG = 4096


class PortTakenError(OSError):
    pass


class _Http(HttpToolsProtocol):
    """Uvicorn's fast parser, which by itself would keep reading headers for ever."""

    _header_bytes: int | None = 0

    def data_received(self, data: bytes) -> None:
        if self._header_bytes is not None:
            self._header_bytes += len(data)
        super().data_received(data)
        if (self._header_bytes or 0) > limits.HEADERS and not self.transport.is_closing():
            self.send_400_response("The headers are too large.")

    def on_headers_complete(self) -> None:
        self._header_bytes = None
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._header_bytes = 0
        super().on_message_complete()


def bind(host: str, port: int) -> socket.socket:
    """Listen at once, so that a browser that comes early waits instead of failing."""
    try:
        family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        if ":" not in host and family == socket.AF_INET6:  # A name: most devices try IPv4.
            with suppress(OSError):
                family, *_, address = socket.getaddrinfo(host, port, socket.AF_INET)[0]
        both = host == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server(
            address[:2], family=family, backlog=_BACKLOG, dualstack_ipv6=both
        )
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return listener
    except UnicodeError:
        raise OSError(f"Cannot listen on {host!r}: that is not a host's name") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise PortTakenError(
                f"Port {port} is in use: stop what uses it, or choose another with --port"
            ) from None
        reason = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
        raise OSError(f"Cannot listen on {host}, port {port}: {reason}") from None


def run(
    settings: Settings,
    listener: socket.socket,
    on_ready: Callable[[Settings], None],
    quiet: bool = False,
) -> None:
    """Serve until Ctrl-C or SIGTERM."""
    settings = replace(settings, port=listener.getsockname()[1])
    # Opened here first, so that a bad database is one clear message, and migrates only once.
    with Store(settings.database) as store:
        if settings.workers > 1 and store.database.is_sqlite:
            raise ValueError(
                "More than one worker needs PostgreSQL: give --database postgresql://…"
            )
    _allow_open_files(2 * limits.SOCKETS + 1000)
    config = uvicorn.Config(
        partial(create_app, settings),
        factory=True,
        workers=settings.workers,
        lifespan="on",
        backlog=_BACKLOG,
        http=_Http,
        ws="websockets-sansio",
        ws_max_size=limits.SOCKET_MESSAGE,
        ws_per_message_deflate=False,  # It would cost each socket about 300 KB.
        timeout_keep_alive=75,  # Longer than nginx keeps a connection to reuse.
        timeout_graceful_shutdown=5,
        timeout_worker_healthcheck=30,
        server_header=False,
        access_log=False,
        log_config=log_config(quiet),
    )
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        on_ready(settings)
        if settings.workers == 1:
            uvicorn.Server(config).run([listener])
            return
        supervisor = Multiprocess(config, sockets=[listener])
        supervisor.run()
        if any(
            worker.exitcode == uvicorn.config.STARTUP_FAILURE for worker in supervisor.processes
        ):
            raise OSError("A worker could not start, so the server has stopped")


def _allow_open_files(wanted: int) -> None:
    """A socket is a file, and many systems allow only 256 or 1,024 unless asked."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for limit in (wanted if hard < 0 else min(wanted, hard), 10_240):
            if 0 <= soft < limit:
                with suppress(ValueError, OSError):
                    resource.setrlimit(resource.RLIMIT_NOFILE, (limit, hard))
                    return
