"""Opening the port, and running the application on it."""

import os
import socket
from collections.abc import Callable

import uvicorn
from fastapi import FastAPI

SHUTDOWN_SECONDS = 3


def listen(host: str, port: int) -> socket.socket:
    """A listening socket, or OSError. Taken first, so that a busy port costs nothing."""
    found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM, proto=socket.IPPROTO_TCP)
    family, kind, protocol, _, where = min(found, key=lambda one: one[0] != socket.AF_INET)
    # With the protocol named, asyncio turns off Nagle's algorithm, which costs 40 ms a reply.
    listener = socket.socket(family, kind, protocol)
    try:
        if os.name != "nt":  # There it would let two servers share a port.
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind(where)
        listener.listen()
    except OSError:
        listener.close()
        raise
    return listener


def address(host: str, port: int) -> str:
    """Where a browser on this machine finds the server."""
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


class Runner(uvicorn.Server):
    """Calls `ready` once requests are being answered."""

    def __init__(self, app: FastAPI, ready: Callable[[], object]) -> None:
        config = uvicorn.Config(
            app,
            log_level="warning",
            access_log=False,
            server_header=False,
            ws="none",
            timeout_graceful_shutdown=SHUTDOWN_SECONDS,
        )
        super().__init__(config)
        self._ready = ready
        self._jobs = app.state.parts.jobs

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._jobs.interrupt()
        await super().shutdown(sockets)
