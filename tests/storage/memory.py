"""A store with no disk and no threads, as a browser would need."""

from whoopee.storage.store import DAY, KEPT_DAYS, Recent, Stored, StoredGame


class MemoryStore:
    def __init__(self):
        self.changes = {}

    @property
    def codes(self):
        return self.changes.keys()

    async def write(self, change):
        self.changes.setdefault(change.code, []).append(change)

    async def load(self, code, commands):
        changes = self.changes[code]
        ids = [change.command for change in changes if change.command][-commands:]
        return Stored(self._set_up(code).setup, changes[-1].progress, len(changes), tuple(ids))

    async def game(self, code, number):
        changes = [change for change in self.changes[code] if change.game_number == number]
        records = [change.game_record for change in changes if change.game_record]
        steps = [change.steps for change in changes if change.steps]
        return StoredGame(records[-1], steps) if records else None

    async def media(self, code, name):
        sent = dict(change.new_media for change in self.changes[code] if change.new_media)
        return sent.get(name) if name in self._set_up(code).media else None

    async def recent(self, device, finished_most):
        tables, games = [], []
        for last in sorted((each[-1] for each in self.changes.values()), key=lambda it: -it.date):
            code, over = last.code, last.phase == "over"
            if not await self.is_member(code, device):
                continue
            if not over:
                tables.append((code, last.date, self._set_up(code).setup, last.progress))
            records = {c.game_number: c.game_record for c in self.changes[code] if c.game_record}
            for number, record in reversed(records.items()):
                progress = last.progress if over and number == last.game_number else None
                games.append((code, number, last.date, record, progress))
        return Recent.read(tables, games, finished_most)

    async def is_member(self, code, device):
        return code in self.codes and device in self._set_up(code).members

    async def expired(self, date):
        latest = (changes[-1] for changes in self.changes.values())
        return [it.code for it in latest if it.date < date - KEPT_DAYS[it.phase] * DAY]

    async def delete(self, code):
        del self.changes[code]

    async def flush(self):
        pass

    def close(self):
        pass

    def _set_up(self, code):
        return next(change for change in reversed(self.changes[code]) if change.setup)
