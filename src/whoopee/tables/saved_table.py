"""A table's lasting state, which moves on only when the disk has it."""

from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Final

import msgspec
from msgspec.structs import replace

from whoopee.engine.decks import media_of
from whoopee.games import box_of
from whoopee.storage.records import GameRecord, Progress, Setup, Step
from whoopee.storage.store import Change, Store, Stored
from whoopee.tables import handover
from whoopee.tables.clock import Clock
from whoopee.tables.match import Match
from whoopee.tables.settings import read_options

REMEMBERED_COMMANDS: Final = 128
"""A move resent later than this is still refused, by its cue."""

_encode = msgspec.json.Encoder().encode


class SavedTable:
    def __init__(
        self, code: str, stored: Stored, store: Store, clock: Clock, seed: int | None
    ) -> None:
        """Raises a Fault or one of `UNREADABLE` if what is stored is damaged."""
        self.code = code
        self.seed = seed
        self._store = store
        self._clock = clock
        self._setup_json = stored.setup
        self._progress_json = stored.progress
        self._changes = stored.changes
        self._commands = deque(stored.commands, REMEMBERED_COMMANDS)
        self.setup = self.draft()
        box = box_of(self.setup.game)
        self.setup.rules = box.house.read(self.setup.rules)
        self.setup.deck = box.read_deck(self.setup.deck)
        self.setup.options = read_options(self.setup.game, self.setup.options)
        if self.setup.phase == "over" and self.setup.result is None:
            handover.keep_result(self.setup)
        self._setup_json = _encode(self.setup)  # With anything that an older version left out.
        self.match = self._saved_match()

    @property
    def in_round(self) -> bool:
        return self.match is not None and self.match.in_round

    def draft(self) -> Setup:
        """A copy of the setup, to change and then save."""
        return msgspec.json.decode(self._setup_json, type=Setup)

    def has_done(self, command: str) -> bool:
        return command in self._commands

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        """Put the game back as it was saved, if changing it or saving it fails."""
        try:
            yield
        except Exception:
            self.match = self._saved_match()
            raise

    async def save(
        self,
        command: str | None,
        steps: Sequence[Step] = (),
        setup: Setup | None = None,
        new_media: tuple[str, bytes] | None = None,
    ) -> bool:
        """Save the match as it stands, and a new setup if given. Says whether the setup changed."""
        match = self.match
        game_record = None
        if match is not None and steps and (match.step == 0 or match.game.turn is None):
            setup = setup or self.draft()
            setup.phase = "over" if match.game.turn is None else "playing"
            setup.paused = False
            for winner in match.game.winners:
                setup.seats[winner].wins += 1
            game_record = _encode(_record(setup, match))
            setup.result = None
            if setup.phase == "over":
                handover.keep_result(setup)
        if (self.setup.newcomers or self.setup.hands_left) and steps and not self.in_round:
            setup = setup or self.draft()
            handover.end_round(setup)
        current = setup or self.setup
        if current.phase == "lobby":
            match = current.challenge = None
        if setup is not None and setup.media:
            named = media_of(setup.deck)
            setup.media = [name for name in setup.media if name in named]
        change = Change(
            code=self.code,
            number=self._changes + 1,
            date=self._clock.date(),
            command=command,
            game_number=current.game_number,
            steps=_encode(steps) if steps else None,
            progress=None if match is None else _encode(match.progress()),
            setup=None if setup is None else _encode(setup),
            phase=current.phase,
            members=() if setup is None else tuple(setup.members()),
            game_record=game_record,
            media=() if setup is None else tuple(setup.media),
            new_media=new_media,
        )
        await self._store.write(change)
        self.setup, self.match = current, match
        self._setup_json = change.setup or self._setup_json
        self._progress_json = change.progress
        self._changes = change.number
        if command is not None:
            self._commands.append(command)
        return setup is not None

    def _saved_match(self) -> Match | None:
        if self.setup.phase == "lobby":
            return None
        progress = msgspec.json.decode(self._progress_json or b"", type=Progress)
        return Match.resume(self.setup, progress, self.seed)


def _record(setup: Setup, match: Match) -> GameRecord:
    players = [replace(seat, device=None) for seat in setup.seats]
    winners = match.game.winners
    return GameRecord(setup.game, setup.rules, setup.deck, players, winners, setup.challenge)
