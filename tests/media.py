"""Makes small sounds and fonts, as a designer's tools would."""

import io
import re
import zlib

import numpy as np
import soundfile
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from fps.content.assets.asset_files import AssetFile

FORMATS = {
    "8.wav": ("WAV", "PCM_U8"),
    "16.wav": ("WAV", "PCM_16"),
    "24.wav": ("WAVEX", "PCM_24"),
    "32.wav": ("WAV", "PCM_32"),
    "float.wav": ("WAVEX", "FLOAT"),
    "vorbis.ogg": ("OGG", "VORBIS"),
    "opus.ogg": ("OGG", "OPUS"),
    "lossless.flac": ("FLAC", "PCM_24"),
    "lossy.mp3": ("MP3", "MPEG_LAYER_III"),
}


def tone(*hertz, seconds=0.25, rate=24_000):
    """One channel for each frequency. 0 is silence."""
    return 0.5 * np.sin(2 * np.pi * np.outer(np.arange(round(seconds * rate)) / rate, hertz))


def encode(samples, kind="16.wav", rate=24_000):
    data, (container, codec) = io.BytesIO(), FORMATS.get(kind, kind)
    soundfile.write(data, samples, rate, codec, format=container)
    return with_ogg_checksums(data.getvalue()) if container == "OGG" else data.getvalue()


def with_ogg_checksums(raw):
    """Mend each page's checksum, so that a change reaches the codec. The serial number is fixed."""
    mirrored = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))
    pages = [bytearray(page) for page in re.split(b"(?=OggS)", bytes(raw))]
    for page in pages[1:]:
        page[14:18] = page[22:26] = bytes(4)
        checksum = zlib.crc32(page.translate(mirrored), 0xFFFFFFFF) ^ 0xFFFFFFFF
        page[22:26] = checksum.to_bytes(4, "big").translate(mirrored)
    return b"".join(pages)


def without_length(mp3):
    """Drop the first frame, which says how long the rest are."""
    return mp3[mp3.index(mp3[:2], 4) :]


def strength(samples, hertz, rate):
    """The amplitude of one frequency in each channel."""
    turns = np.exp(2j * np.pi * hertz * np.arange(len(samples)) / rate)
    return np.abs(turns @ samples) * 2 / len(samples)


def block_font(characters, width=1000, units=1000, huge=""):
    """A font whose letters are all blocks. Those in `huge` are thirty times too large."""
    builder = FontBuilder(units)
    glyphs = {".notdef": TTGlyphPen(None).glyph()}
    for char in characters:
        pen, size = TTGlyphPen(None), 30_000 if char in huge else 700
        pen.moveTo((0, 0))
        for corner in ((0, size), (size, size), (size, 0)):
            pen.lineTo(corner)
        pen.closePath()
        glyphs[f"u{ord(char):04X}"] = pen.glyph()
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({ord(char): f"u{ord(char):04X}" for char in characters})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (width, 0)))
    builder.setupHorizontalHeader(ascent=1500, descent=-500)
    builder.setupNameTable({"familyName": "Blocks", "styleName": "Regular"})
    builder.setupPost()
    data = io.BytesIO()
    builder.save(data)
    return data.getvalue()


def put(root, name, data):
    """Write a file into a config folder."""
    path = root / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    return AssetFile(path, root, (len(data), hash(data)))
