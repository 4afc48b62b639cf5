"""Reads and writes the tables of a TrueType or OpenType file. Damage raises `struct.error`."""

import struct

Tables = dict[bytes, bytes | memoryview]

OUTLINE_TABLES = b"glyf", b"CFF ", b"CFF2"
_REQUIRED_TABLES = {b"cmap", b"head", b"hhea", b"hmtx", b"maxp"}
_HINT_TABLES = b"cvt ", b"fpgm", b"prep", b"gasp"
_VARIATION_TABLES = b"fvar", b"gvar", b"avar", b"cvar", b"HVAR", b"MVAR"
_USED_TABLES = {*_REQUIRED_TABLES, *OUTLINE_TABLES, *_HINT_TABLES, *_VARIATION_TABLES}
_USED_TABLES |= {b"loca", b"kern", b"OS/2"}
# One record: the family's name for Windows, in English, is "F".
_NAME_TABLE = struct.pack(">10H", 0, 1, 18, 3, 1, 0x409, 1, 2, 0, ord("F"))
_HEADER, _ENTRY = struct.Struct(">4sH6x"), struct.Struct(">4s4xII")
_VARIATIONS, _AXIS = struct.Struct(">4xH2xHHHH"), struct.Struct(">4s4xi")
_MAX_AXES, _MAX_INSTANCES = 64, 1024
_FIXED_ONE = 2**16


def read(raw: bytes) -> Tables:
    tables: Tables = {}
    for index in range(_HEADER.unpack_from(raw)[1]):
        tag, start, size = _ENTRY.unpack_from(raw, _HEADER.size + index * _ENTRY.size)
        if start + size > len(raw):
            raise struct.error("a table is cut off")
        tables[tag] = memoryview(raw)[start : start + size]
    if not tables.keys() >= _REQUIRED_TABLES or sum(map(len, tables.values())) > len(raw):
        raise struct.error("tables are missing, or overlap")
    return tables


def stripped(raw: bytes) -> bytes:
    """Return the font with only what draws outlines, and with a name: Panda3D crashes on none."""
    tables = {tag: table for tag, table in read(raw).items() if tag in _USED_TABLES}
    tables[b"name"] = _NAME_TABLE
    directory, body = bytearray(_HEADER.pack(raw[:4], len(tables))), bytearray()
    start = _HEADER.size + len(tables) * _ENTRY.size
    for tag in sorted(tables):
        directory += _ENTRY.pack(tag, start + len(body), len(tables[tag]))
        body += tables[tag]
        body += bytes(-len(body) % 4)
    return bytes(directory + body)


def instance_weights(tables: Tables) -> dict[int, float]:
    """Return the weights of a variable font's instances that differ in nothing else, by number."""
    if not (table := tables.get(b"fvar")):
        return {}
    start, axis_count, axis_size, count, size = _VARIATIONS.unpack_from(table)
    if axis_count > _MAX_AXES or count > _MAX_INSTANCES:
        raise struct.error("too many variations")
    axes = [_AXIS.unpack_from(table, start + index * axis_size) for index in range(axis_count)]
    defaults, weights = dict(axes), {}
    for index in range(count):
        offset = start + axis_count * axis_size + index * size
        values = struct.unpack_from(f">4x{axis_count}i", table, offset)
        instance = dict(zip(defaults, values, strict=False))
        if (weight := instance.get(b"wght")) and instance == defaults | {b"wght": weight}:
            weights[index + 1] = weight / _FIXED_ONE
    return weights
