"""Gives an MP3 the first frame that states its length, if its encoder did not.

Without one, libsndfile guesses the length from the first bit rate, and stops decoding there.
"""

import re

FRAME_HEADER = re.compile(rb"\xff[\xe2\xe3\xf2\xf3\xfa\xfb]..", re.DOTALL)  # of layer III
_LENGTH_TAG, _LENGTH_TAG_REACH = re.compile(rb"Xing|Info"), 48  # bytes into the first frame
_AFTER_FRAMES = re.compile(rb"\0*(?:TAG|APETAGEX|LYRICS|ID3|\Z)")
_MAX_FRAMES = 200_000  # past the limit on a sound's size, so there is no need to count on
_MPEG_1 = 3
_RATES = {_MPEG_1: (44100, 48000, 32000), 2: (22050, 24000, 16000), 0: (11025, 12000, 8000)}
_MPEG_1_KILOBITS = 0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 0
_MPEG_2_KILOBITS = 0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160, 0
_NO_CHECKSUM, _RATE_BITS, _HIGHEST_BIT_RATE, _MONO = 0x01, 0x0C, 0xE0, 0xC0
_SIDE_INFO_SIZES = {(True, False): 32, (True, True): 17, (False, False): 17, (False, True): 9}
_HAS_FRAME_COUNT = b"\0\0\0\1"


def with_length(raw: bytes) -> bytes | None:
    """Return None if the frames are cut off, or break off."""
    if _LENGTH_TAG.search(raw, 0, _LENGTH_TAG_REACH):
        return raw
    count = end = 0
    while count < _MAX_FRAMES and (header := FRAME_HEADER.match(raw, end)):
        if not (size := _frame_size(header[0])):
            return None
        count, end = count + 1, end + size
    if count < _MAX_FRAMES and (end > len(raw) or not _AFTER_FRAMES.match(raw, end)):
        return None
    return _length_frame(raw, count) + raw[:end]


def _version(header: bytes) -> int:
    return header[1] >> 3 & 3


def _frame_size(header: bytes) -> int:
    """Return 0 for a header that makes no sense."""
    is_mpeg_1, rates = _version(header) == _MPEG_1, _RATES[_version(header)]
    kilobits = (_MPEG_1_KILOBITS if is_mpeg_1 else _MPEG_2_KILOBITS)[header[2] >> 4]
    rate_index, padding = header[2] >> 2 & 3, header[2] >> 1 & 1
    if not kilobits or rate_index == len(rates):
        return 0
    samples = 1152 if is_mpeg_1 else 576
    return samples * kilobits * 1000 // 8 // rates[rate_index] + padding


def _length_frame(like: bytes, count: int) -> bytes:
    header = bytes(
        [0xFF, like[1] | _NO_CHECKSUM, like[2] & _RATE_BITS | _HIGHEST_BIT_RATE, like[3]]
    )
    side_info = bytes(_SIDE_INFO_SIZES[_version(header) == _MPEG_1, header[3] & _MONO == _MONO])
    frame = header + side_info + b"Xing" + _HAS_FRAME_COUNT + count.to_bytes(4, "big")
    return frame.ljust(_frame_size(header), b"\0")
