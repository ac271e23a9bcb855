"""A finished game as one file: writing it, and reading anyone's. See docs/replays.md."""

import codecs
import zlib
from collections.abc import Iterator
from typing import Annotated, Any, Final, TypeVar

import msgspec
from msgspec import Meta, Struct

from whoopee.engine.replay import Moment
from whoopee.games import BOXES
from whoopee.protocol import names
from whoopee.protocol.refusals import Refused, brief, cause_of
from whoopee.storage import packed_steps
from whoopee.storage.packed_steps import MEGABYTE, Size
from whoopee.storage.records import UNREADABLE, GameRecord, Step
from whoopee.storage.store import StoredGame
from whoopee.words import Fault, Phrase, phrase

T = TypeVar("T")

FORMAT: Final = "whoopee-game"
PLAIN_VERSION: Final = 1
PACKED_VERSION: Final = 2
MAX_MEGABYTES: Final = 8
MAX_BYTES: Final = MAX_MEGABYTES * MEGABYTE
MAX_SIZE: Final = Size(MAX_BYTES, 1_000_000, 250_000)


class Player(Struct):
    name: Annotated[str, Meta(max_length=names.MAX_CODE_POINTS * 4)]
    face: str


class _Label(Struct):
    format: str
    version: Annotated[int, Meta(ge=1, le=10**9)]


class _Heading(_Label):
    game: str
    players: list[Player]
    rules: dict[str, Any]
    deck: dict[str, Any]


class PlainFile(_Heading):
    steps: list[Step]

    def each_step(self) -> Iterator[Step]:
        return iter(self.steps)


class PackedFile(_Heading):
    """For a game too long for a plain file."""

    packed_steps: bytes
    left_out: Annotated[int, Meta(ge=0, le=10**9)] = 0
    """How many steps at the end did not fit even so. One that names the winners stands in."""

    def each_step(self) -> Iterator[Step]:
        """One at a time, since all of them would take ten times the memory of their JSON."""
        try:
            for line in packed_steps.unpack(self.packed_steps):
                yield _decode(line, Step)
        except zlib.error as error:
            raise _damaged(phrase("input.as-given", text=str(error))) from None


GameFile = PlainFile | PackedFile


class Story(Struct, omit_defaults=True):
    """What the replay page draws. All of it has been checked."""

    game: str
    players: list[Player]
    deck: dict[str, Any]
    awards: list[dict[str, Any]]
    moments: list[Moment]
    left_out: int = 0


def from_store(stored: StoredGame) -> GameFile:
    """A file that `read` accepts, however long the game was."""
    try:
        record = msgspec.json.decode(stored.record, type=GameRecord)
        if not record.winners:
            raise Refused("not-finished")
        return _plain(record, stored.changes) or _packed(record, stored.changes)
    except UNREADABLE:
        raise Refused("damaged") from None


def read(data: bytes) -> GameFile:
    if len(data) > MAX_BYTES:
        raise Refused("file-too-big", most=MAX_MEGABYTES)
    data = _as_utf8(data)
    if f'"{FORMAT}"'.encode() not in data:
        raise Refused("not-a-game-file")
    if not Size.of(data).within(MAX_SIZE):
        raise Refused("game-too-long")
    label = _decode(data, _Label)
    if label.format != FORMAT:
        raise Refused("not-a-game-file")
    if label.version > PACKED_VERSION:
        raise Refused("newer-game-file", theirs=label.version, ours=PACKED_VERSION)
    if label.version == PLAIN_VERSION:
        return _decode(data, PlainFile)
    return _decode(data, PackedFile)


def story_of(file: GameFile) -> Story:
    box = BOXES.get(file.game)
    if box is None:
        raise Refused("unknown-game-file")
    if not box.min_players <= len(file.players) <= box.max_players:
        fewest, most = box.min_players, box.max_players
        raise _damaged(phrase("game-file.players", game=box.title_phrase, low=fewest, count=most))
    try:
        deck = box.read_deck(file.deck)
        replay = box.replay(len(file.players), deck)
    except Fault as fault:
        raise _damaged(cause_of(fault)) from None
    for number, step in enumerate(file.each_step(), 1):
        try:
            for event in step.events:
                replay.follow(event)
        except Fault as fault:
            raise _damaged(phrase("game-file.in-step", step=number, why=cause_of(fault))) from None
    if not replay.winners:
        raise _damaged(phrase("game-file.unfinished"))
    awards = [award._asdict() for award in replay.feats.awards(replay.players)]
    players = list(map(_fit_to_show, file.players))
    left_out = file.left_out if isinstance(file, PackedFile) else 0
    return Story(file.game, players, deck, awards, replay.moments, left_out)


def _plain(record: GameRecord, changes: list[bytes]) -> PlainFile | None:
    if sum(map(len, changes)) > 2 * MAX_BYTES:  # It cannot fit, so spare the memory to find out.
        return None
    steps = list(steps_in(changes))
    file = PlainFile(
        FORMAT, PLAIN_VERSION, record.game, _players(record), record.rules, record.deck, steps
    )
    return file if Size.of(msgspec.json.encode(file)).within(MAX_SIZE) else None


def _packed(record: GameRecord, changes: list[bytes]) -> PackedFile:
    steps = map(msgspec.json.encode, steps_in(changes))
    ending = Step(None, None, [{"type": "game-over", "winners": record.winners}])
    packed, count = packed_steps.pack(steps, msgspec.json.encode(ending))
    left_out = sum(1 for _ in steps_in(changes)) - count
    heading = (FORMAT, PACKED_VERSION, record.game, _players(record), record.rules, record.deck)
    return PackedFile(*heading, packed, left_out)


def steps_in(changes: list[bytes]) -> Iterator[Step]:
    decoder = msgspec.json.Decoder(list[Step])
    return (step for change in changes for step in decoder.decode(change))


def _players(record: GameRecord) -> list[Player]:
    return [Player(seat.name, seat.face) for seat in record.players]


def _as_utf8(data: bytes) -> bytes:
    """An editor may have saved it again, with a byte-order mark or as UTF-16."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        try:
            return data.decode("utf-16").encode()
        except UnicodeError:
            raise Refused("not-a-game-file") from None
    return data.removeprefix(codecs.BOM_UTF8)


def _decode(data: bytes, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(data, type=shape)
    except UnicodeError:
        raise _damaged(phrase("game-file.not-utf-8")) from None
    except (msgspec.DecodeError, RecursionError) as error:
        raise _damaged(phrase("input.as-given", text=str(error))) from None


def _fit_to_show(player: Player) -> Player:
    """A later Whoopee may have more faces, which is no reason to refuse its games."""
    known = player.face in names.FACES or player.face in names.BOTS
    try:
        return Player(names.clean_name(player.name, ()), player.face if known else names.FACES[0])
    except Refused:
        raise _damaged(phrase("game-file.bad-name")) from None


def _damaged(why: Phrase) -> Refused:
    return Refused("damaged-game-file", why=brief(why))
