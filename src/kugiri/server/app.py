"""Wires the server together."""

import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

import sqlalchemy as sa
from fastapi import APIRouter, FastAPI
from starlette.middleware.gzip import GZipMiddleware
from starlette.routing import request_response

from kugiri import atlas
from kugiri.server import desk, guards, site
from kugiri.server.daily import Dailies
from kugiri.server.database import Database
from kugiri.server.jobs import Jobs
from kugiri.server.records import Records
from kugiri.server.routes import daily, player, puzzles, records
from kugiri.server.services import Parts, Server
from kugiri.server.settings import Settings
from kugiri.server.static import StaticSite

API_VERSION = "1"


def create_app(settings: Settings, clock: Callable[[], float] = time.time) -> FastAPI:
    """Open the database, which may raise DatabaseError, and build the application."""
    app = FastAPI(
        title="Kugiri",
        version=API_VERSION,
        lifespan=_lifespan,
        openapi_url="/api/openapi.json",
        # Addresses stay relative, and no redirect is sent, so that any path prefix works.
        servers=[{"url": ".."}],
        redirect_slashes=False,
        # These two pages load their scripts from another host.
        docs_url=None,
        redoc_url=None,
    )
    app.state.parts = _open_parts(settings, clock)
    app.include_router(_api())
    app.router.default = request_response(StaticSite(site.files(server=True)).respond)
    guards.explain_errors(app)
    # The last one added is the first to see a request.
    app.add_middleware(guards.BodyLimit)
    if settings.rate_limit:
        app.add_middleware(guards.RateLimit, settings.rate_limit, clock)
    app.add_middleware(GZipMiddleware, minimum_size=1000, compresslevel=4)
    app.add_middleware(guards.AddHeaders)
    return app


def _open_parts(settings: Settings, clock: Callable[[], float]) -> Parts:
    database, jobs = Database(settings.database), Jobs(settings.jobs)
    times = Records(database, [chart.id for chart in atlas.charts()])
    return Parts(settings, clock, database, times, Dailies(database, jobs, clock), jobs)


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    yield
    app.state.parts.jobs.close()
    app.state.parts.database.close()


def _api() -> APIRouter:
    refusal = {"model": guards.Problem, "description": "A refusal, with its reason."}
    api = APIRouter(prefix="/api", responses={"4XX": refusal, "503": refusal})
    api.add_api_route("/health", health)
    # Uptime monitors ask this way.
    api.add_api_route("/health", health, methods=["HEAD"], include_in_schema=False)
    for routes in (records, player, daily, puzzles, desk):
        api.include_router(routes.router)
    return api


def health(server: Server) -> dict[str, str]:
    """Answers 200 while the server can reach its database."""
    with server.database.read() as connection:
        connection.execute(sa.select(1))
    return {"status": "ok"}
