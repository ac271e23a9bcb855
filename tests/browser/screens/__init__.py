"""Tours that bring up every screen and sheet, for the checks that all of them must pass.

A tour is a generator, listed in its module's `TOURS`. It takes a `Stage`, finds its way by
`data-test` alone, and yields `name, page` or `name, page, sizes` at each screen.

A module may also excuse things from the audit. Each is a dict of a CSS selector and its reason:
`SMALL_PRINT`, words that no player needs; `LAYERS`, what is meant to lie over the page, as a sheet
does; `PILES`, whose own parts are meant to lie over each other, as in a fan of cards.
"""

import importlib
import pkgutil
from functools import cache

# Width, height, and how many times the browser's usual text size.
PHONE = [(320, 568, 1), (568, 320, 1), (390, 844, 1), (844, 390, 1), (390, 844, 2)]
TABLET = [(768, 1024, 1), (1024, 768, 1), (1024, 768, 2)]
TV = [(960, 540, 1), (1024, 768, 1), (1920, 1080, 1)]
EVERY = [*PHONE, *TABLET, TV[-1]]

LONGEST_NAMES = [
    "Wolfgang-Amadeus",
    "Grandma Mathilda",
    "Maximilian Emmet",
    "Bartholomew Wynn",
    "Wilhelmina Maude",
    "Anastasia Margot",
    "Muhammad Mahmoud",
    "Gwendolyn Marlow",
]
TYPED = ["Granny's worst", "Sunday lunch.csv", "Zoë"]
"""Other names that the tours give, which no language changes."""


class Stage:
    """`open_device` is the fixture, in the language being checked. `fixture(name)` is any other."""

    def __init__(self, open_device, fixture):
        self.open_device = open_device
        self.fixture = fixture

    @property
    def server(self):
        return self.fixture("still_server")

    def device(self, path="/", **options):
        """A small phone, spared the animations, that has opened this path."""
        page = self.open_device(360, 640, touch=True, reduced_motion="reduce", **options)
        page.goto(self.server.home_url + path)
        return page


@cache
def _modules():
    names = (each.name for each in pkgutil.iter_modules(__path__))
    return {name: importlib.import_module(f"{__name__}.{name}") for name in names}


def tours():
    """By a name such as `lobby.on_a_tv`."""
    return {
        f"{name}.{tour.__name__}": tour
        for name, module in _modules().items()
        for tour in module.TOURS
    }


def stops(tour, stage):
    """Each screen's name, page and sizes."""
    for name, page, *sizes in tour(stage):
        yield name, page, sizes[0] if sizes else EVERY


def allowances():
    kinds = {"smallPrint": "SMALL_PRINT", "layers": "LAYERS", "piles": "PILES"}
    return {
        kind: [each for module in _modules().values() for each in getattr(module, name, ())]
        for kind, name in kinds.items()
    }
