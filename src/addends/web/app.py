"""The web application: every module in `routes/`, behind the gate."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware

from addends.web import error_pages, routes
from addends.web.security import Gate
from addends.web.services import Services


def route_modules() -> list[ModuleType]:
    return [import_module(f"{routes.__name__}.{m.name}") for m in iter_modules(routes.__path__)]


def create_app(services: Services) -> FastAPI:
    app = FastAPI(openapi_url=None)
    app.state.services = services
    for module in route_modules():
        app.include_router(module.router)
    error_pages.install(app)
    app.add_middleware(GZipMiddleware, minimum_size=1000, compresslevel=5)
    app.add_middleware(Gate, services.network)
    return app


@asynccontextmanager
async def running(services: Services) -> AsyncIterator[None]:
    """Start the tables, and then whatever each route module runs in the background."""
    async with services.running(), AsyncExitStack() as started:
        for module in route_modules():
            if lifespan := getattr(module, "lifespan", None):
                await started.enter_async_context(lifespan(services))
        yield
