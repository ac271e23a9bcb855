"""The routes for working offline."""

from starlette.routing import Route

ROUTES: list[Route] = []
