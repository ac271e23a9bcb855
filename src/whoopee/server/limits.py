"""How much one address may ask for. A school behind one router stays inside."""

from collections import Counter
from typing import NamedTuple

from whoopee.server.allowances import Allowances
from whoopee.server.visits import Visits
from whoopee.service.connection import ConnectionLimits
from whoopee.service.host import Rationed
from whoopee.service.rates import Allowance, Rate


class Limits(NamedTuple):
    connection: ConnectionLimits = ConnectionLimits()
    new_tables: Rate = Rate(320, 1 / 10)
    wrong_codes: Rate = Rate(40, 1 / 5)
    sockets_an_address: int = 1500
    """300 children with a TV each, twice over while they reload."""
    replays: Rate = Rate(120, 1)
    prints: Rate = Rate(20, 1 / 10)
    uploads: Rate = Rate(640, 1)
    near_misses: Rate = Rate(400, 1 / 5)
    """Wrong codes past `wrong_codes`, before an address loses its own tables too."""
    wrong_passwords: Rate = Rate(10, 1 / 60)
    wrong_passwords_in_all: Rate = Rate(100, 1 / 20)
    """From a whole crowd: see `password/guesses.py`. One address cannot use it up."""


class Usage:
    """What each address has used of its limits."""

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self.sockets: Counter[str] = Counter()
        self.origin_warnings = Allowance(Rate(1, 1 / 60))
        self.visits = Visits(limits.near_misses)
        self.allowances: dict[Rationed, Allowances] = {
            "new-tables": Allowances(limits.new_tables),
            "wrong-codes": Allowances(limits.wrong_codes),
            "replays": Allowances(limits.replays),
            "prints": Allowances(limits.prints),
            "uploads": Allowances(limits.uploads),
        }
