"""Whatever is sent is decoded and written afresh, so nothing is kept but its pixels or samples.

The libraries are imported late: the pocket edition has neither, and is never sent any media.
"""

import io
from typing import Final

from whoopee.protocol.refusals import Refused
from whoopee.words import phrase

MAX_BYTES: Final = 640 * 1024
MAX_SIDE: Final = 384
MAX_SECONDS: Final = 3
RATE: Final = 22_050


def too_big() -> Refused:
    return Refused("too-big", phrase("own-media.too-big", kilobytes=MAX_BYTES // 1024))


def clean(key: str, data: bytes) -> bytes:
    """`key` is the card's field that names it. Gives a PNG or a WAV."""
    if len(data) > MAX_BYTES:
        raise too_big()
    return _picture(data) if key == "own_picture" else _noise(data)


def _picture(data: bytes) -> bytes:
    from PIL import Image

    too_wide = Refused("bad-media", phrase("own-media.too-many-pixels", side=MAX_SIDE))
    try:
        with Image.open(io.BytesIO(data), formats=["PNG"]) as given:
            if max(given.size) > MAX_SIDE:
                raise too_wide
            pixels = Image.frombytes("RGBA", given.size, given.convert("RGBA").tobytes())
    except Image.DecompressionBombError:
        raise too_wide from None
    except (OSError, SyntaxError, ValueError):
        raise Refused("bad-media", phrase("own-media.not-a-picture")) from None
    pixels.save(written := io.BytesIO(), "PNG")
    return written.getvalue()


def _noise(data: bytes) -> bytes:
    import soundfile

    unusable = Refused("bad-media", phrase("own-media.not-a-noise", seconds=MAX_SECONDS))
    try:
        with soundfile.SoundFile(io.BytesIO(data)) as given:
            is_plain = (given.format, given.channels, given.samplerate) == ("WAV", 1, RATE)
            if not (is_plain and 0 < given.frames <= MAX_SECONDS * RATE):
                raise unusable
            samples = given.read(dtype="int16")
    except soundfile.LibsndfileError:
        raise unusable from None
    soundfile.write(written := io.BytesIO(), samples, RATE, "PCM_16", format="WAV")
    return written.getvalue()
