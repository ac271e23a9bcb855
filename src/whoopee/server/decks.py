"""The routes for reading a deck file."""

from starlette.routing import Route

ROUTES: list[Route] = []
