"""The routes for saved games."""

from starlette.routing import Route

ROUTES: list[Route] = []
