"""Tells WAV, Ogg, FLAC and MP3 from anything else by their bytes, and sees if one is cut off.

libsndfile reads two dozen other formats too, and takes the start of a file for the whole of it.
"""

import re
from typing import Literal

from fps.content.assets.sounds import mp3_length

SoundFormat = Literal["WAV", "Ogg", "FLAC", "MP3"]

_SIGNATURES: dict[SoundFormat, re.Pattern[bytes]] = {
    "WAV": re.compile(rb"RIFF....WAVE", re.DOTALL),
    "Ogg": re.compile(rb"OggS"),
    "FLAC": re.compile(rb"fLaC"),
    "MP3": mp3_length.FRAME_HEADER,
}
_ID3_HEADER = re.compile(rb"ID3...([\0-\x7f]{4})", re.DOTALL)
_ID3_FOOTER_AND_PADDING = re.compile(rb"(?:3DI.{7})?\0*", re.DOTALL)
_MAX_TAGS = 4
_RIFF_UNKNOWN_SIZE = 0x7F00_0000  # a program that writes to a pipe gives this size or more
_OGG_HEADER_SIZE = 27  # its last byte counts the sizes that follow it
_OGG_FLAGS, _OGG_LAST_PAGE = 5, 0x04


def without_tags(raw: bytes) -> bytes:
    """Return a file without the ID3 tags, such as a title and a cover, that come before it."""
    start = 0
    for _ in range(_MAX_TAGS):
        if header := _ID3_HEADER.match(raw, start):
            size = sum(byte << 7 * place for place, byte in enumerate(reversed(header[1])))
            filler = _ID3_FOOTER_AND_PADDING.match(raw, header.end() + size)
            start = filler.end() if filler else len(raw)
    return raw[start:]


def identify(raw: bytes) -> SoundFormat | None:
    return next((name for name, signature in _SIGNATURES.items() if signature.match(raw)), None)


def whole_sound(raw: bytes) -> bytes | None:
    """Return the bytes to decode, or None if they are cut off. Some cuts show only in decoding."""
    match identify(raw):
        case "WAV":  # the size should leave out the first 8 bytes, but some programs count them
            is_cut_off = len(raw) < int.from_bytes(raw[4:8], "little") < _RIFF_UNKNOWN_SIZE
            return None if is_cut_off else raw
        case "Ogg":
            return raw if _is_whole_last_page(raw[raw.rfind(b"OggS") :]) else None
        case "MP3":
            return mp3_length.with_length(raw)
    return raw


def _is_whole_last_page(page: bytes) -> bool:
    if len(page) < _OGG_HEADER_SIZE or not page[_OGG_FLAGS] & _OGG_LAST_PAGE:
        return False
    body_start = _OGG_HEADER_SIZE + page[_OGG_HEADER_SIZE - 1]
    return len(page) >= body_start + sum(page[_OGG_HEADER_SIZE:body_start])
