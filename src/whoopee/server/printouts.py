"""The routes for printing."""

from starlette.routing import Route

ROUTES: list[Route] = []
