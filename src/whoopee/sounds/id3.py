"""Writes an ID3v2.3 tag, the version that car stereos and Windows both read.

mutagen is under the GPL, and libsndfile can tag an MP3 only by encoding it again.
"""

_LATIN_1, _UTF_16 = b"\0", b"\1"
_FRONT_COVER = b"\3"


def id3_tag(texts: dict[str, str], cover_png: bytes) -> bytes:
    """What goes in front of an MP3. `texts` is by frame, such as `TIT2` for the title."""
    frames = {name: _UTF_16 + f"\ufeff{text}".encode("utf-16-le") for name, text in texts.items()}
    frames["APIC"] = _LATIN_1 + b"image/png\0" + _FRONT_COVER + b"\0" + cover_png
    body = b"".join(
        name.encode("ascii") + len(content).to_bytes(4) + b"\0\0" + content
        for name, content in frames.items()
    )
    # The tag's own size has seven bits to a byte, so that it cannot be taken for audio.
    size = bytes(len(body) >> shift & 0x7F for shift in (21, 14, 7, 0))
    return b"ID3\3\0\0" + size + body
