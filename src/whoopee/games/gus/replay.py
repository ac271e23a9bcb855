"""A finished game of Gassy Gus, moment by moment, and the feats in it. See docs/replays.md."""

from typing import Final

from whoopee.engine.awards import Feats
from whoopee.engine.fields import Fields, shown
from whoopee.engine.replay import Moment, Replay
from whoopee.games.gus.rules.deck import read_deck
from whoopee.words import Fault, phrase

FEATS: Final = (
    *("most-blasts", "cruellest-soda", "closest-shave", "biggest-blast", "biggest-meal"),
    *("most-pumps", "soda-survivor", "most-sodas"),
)
MAX_SODAS: Final = 20


class GusReplay(Replay):
    def __init__(self, players: int, deck: object) -> None:
        super().__init__(players, read_deck(deck).cards, Feats(FEATS))
        self._sodas = [0] * players
        self._wins = [0] * players
        self._belly = self._limit = 0
        self._food_pumps = self._pumped = 0
        self._soda: tuple[int, int] | None = None
        """Who played this turn's soda, and at which moment."""

    def _follow(self, kind: object, event: Fields) -> Moment | None:
        if kind == "dealt":
            return self._dealt(event)
        if kind == "round-over":
            self._wins = self._numbers(event, "wins")
            return {"seat": self._seat(event, "out"), "facts": {"wins": self._wins}}
        seat = self._seat(event)
        if kind == "done":
            self._got_away(seat)
            return None
        return {"seat": seat, **self._move(kind, seat, event)}

    def _move(self, kind: object, seat: int, event: Fields) -> Moment:
        if kind == "played":
            card = self._play(seat, event)
            self._food_pumps, self._pumped, self._soda = self._number(event, "owed"), 0, None
            return {"card": card, "facts": {"food": card, "owed": self._food_pumps}}
        if kind == "pumped":
            self._belly = event.one_of("belly", None, (self._belly + 1,))
            self._pumped += 1
            self.feats.add("most-pumps", seat, self.now)
            return {"facts": {"belly": self._belly, "owed": self._number(event, "owed")}}
        if kind == "soda":
            return self._fizzed(seat, event)
        if kind == "blasted":
            return self._blasted(seat, event)
        if kind == "last-lap":
            return {}
        if kind == "drew":
            return {"cards": self._pick_up(seat, event)}
        raise Fault(
            phrase("replay-faults.unknown-event", game=phrase("gus.title"), value=shown(kind)),
            "type",
        )

    def _dealt(self, event: Fields) -> Moment:
        self._sodas = self._numbers(event, "sodas", MAX_SODAS)
        self._limit = self._number(event, "limit")
        self._belly = event.whole("belly", 0, 0, max(0, self._limit - 1))
        facts: Moment = {"belly": self._belly, "limit": self._limit, "food": None, "owed": 0}
        facts |= {"sodas": self._sodas[:], "wins": self._wins}
        return {**self._deal(event, []), "facts": facts}

    def _fizzed(self, seat: int, event: Fields) -> Moment:
        if not self._sodas[seat]:
            raise Fault(phrase("gus.replay-faults.no-soda"))
        self._sodas[seat] -= 1
        self._soda = seat, self.now
        self.feats.add("most-sodas", seat, self.now)
        facts = {"sodas": self._sodas[:], "owed": self._number(event, "owed")}
        return {"other": self._seat(event, "onto"), "facts": facts}

    def _blasted(self, seat: int, event: Fields) -> Moment:
        size = self._belly
        if size != self._limit:
            raise Fault(phrase("gus.replay-faults.wrong-blast"))
        self.feats.add("most-blasts", seat, self.now)
        self.feats.record("biggest-blast", seat, size, self.now)
        if self._soda is not None and self._pumped > self._food_pumps:  # The food alone was safe.
            self.feats.record("cruellest-soda", self._soda[0], size, self._soda[1])
        self._belly, self._limit = 0, self._number(event, "limit")
        return {"size": size, "facts": {"belly": 0, "limit": self._limit, "owed": 0}}

    def _got_away(self, seat: int) -> None:
        last = self.now - 1
        self.feats.record("biggest-meal", seat, self._pumped, last)
        if self._pumped and self._belly == self._limit - 1:
            self.feats.record("closest-shave", seat, self._belly, last)
        if self._soda is not None:
            self.feats.add("soda-survivor", seat, last)
