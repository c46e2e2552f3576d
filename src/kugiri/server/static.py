"""Serves the game's files from memory, each compressed once."""

import gzip
import hashlib
from collections.abc import Mapping
from functools import cache

from fastapi import HTTPException, Request, Response

from kugiri.server import site


class StaticSite:
    def __init__(self, files: Mapping[str, bytes]) -> None:
        self._files = files
        self._packed = cache(self._pack)

    def respond(self, request: Request) -> Response:
        """Not a coroutine, so that a file made on first use is made off the event loop."""
        path = request.scope["path"].removeprefix("/") or "index.html"
        if path not in self._files:
            raise HTTPException(404, "There is nothing at this address.")
        if request.method not in ("GET", "HEAD"):
            raise HTTPException(405, "A file can only be read.", {"Allow": "GET, HEAD"})
        body, zipped, tag = self._packed(path)
        headers = {**site.headers(path), "ETag": f"W/{tag}", "Vary": "Accept-Encoding"}
        if tag in request.headers.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        if "gzip" in request.headers.get("accept-encoding", "") and len(zipped) < len(body):
            body, headers["Content-Encoding"] = zipped, "gzip"
        return Response(body, headers=headers)

    def _pack(self, path: str) -> tuple[bytes, bytes, str]:
        body = self._files[path]
        return body, gzip.compress(body, mtime=0), f'"{hashlib.sha256(body).hexdigest()[:20]}"'
