"""A request for every route of an app, so that a test covers those that are added later."""

import re

SAMPLES = {"name": "main.js", "game": "fart", "number": "1"}


def requests_for(app, code):
    """Each route's pattern, with a method and a path that reach it."""
    parts = SAMPLES | {"code": code}
    found = []
    for route in app.router.routes():
        pattern = route.resource.canonical
        path = re.sub(r"\{(\w+)\}", lambda gap: parts.get(gap[1], "0"), pattern)
        found.append((pattern, (route.method, path)))
    assert len(found) > 30
    return found
