"""Text is read in every encoding that the manual promises, and can be written back unchanged."""

import random
from pathlib import Path

import pytest

from fps.content.errors import InputError
from fps.content.loading.files import decode, decode_verbatim
from fps.content.paths import CONFIG, DATA, MODELS, SOUNDS
from fps.core.units import MAX_RECORDING_BYTES

MARK = "\ufeff"
ENCODINGS = {
    "UTF-8": ("", "utf-8"),
    "UTF-8 with a mark": (MARK, "utf-8"),
    "UTF-16": ("", "utf-16-le"),
    "UTF-16 with a mark": (MARK, "utf-16-le"),
    "big-endian UTF-16": ("", "utf-16-be"),
    "big-endian UTF-16 with a mark": (MARK, "utf-16-be"),
    "UTF-32 with a mark": (MARK, "utf-32-le"),
    "big-endian UTF-32 with a mark": (MARK, "utf-32-be"),
    "Windows-1252": ("", "cp1252"),
}
SPANISH = [
    "# Año",
    "# Cañón, 5 €",
    "# ¿Más daño? ¡Sí!",
    "# el pingüino es “rápido”",
    'name = "Águila"',
    'name = "Cañón"',
    "[ñandú]",
]
SHIPPED = [path.read_text(encoding="utf-8") for path in sorted(CONFIG.rglob("*.toml"))]


def short_files(rng):
    """Yield a table with one key, and up to two lines of Spanish anywhere in it."""
    for _ in range(150):
        key = rng.choice(["damage", "spread", "fire_interval"])
        lines = [rng.choice(["[pistol]", "[smg]"]), f"{key} = {rng.randrange(200)}"]
        for line in rng.sample(SPANISH, rng.randrange(3)):
            lines.insert(rng.randint(0, len(lines)), line)
        yield "\n".join(lines) + rng.choice(["", "\n"])


def long_files(rng):
    """Yield each shipped file with Spanish at its end, at an odd and at an even length."""
    for text in SHIPPED:
        text += rng.choice(SPANISH)
        yield from (text, text + "\n")


def levels(rng):
    """Yield levels that are nearly all map, with their one accent before or after it."""
    for _ in range(40):
        width, depth = rng.choice([4, 15, 40, 128]), rng.choice([3, 20, 60])
        pillars = ["#." * width, ".." * width] * depth
        scattered = ["".join(rng.choices("...#~=", k=width)) for _ in range(depth)]
        rows = "\n".join(rng.choice([pillars, scattered]))
        goal, floor, name = 'goal = "none"\n', f'floor = """\n{rows}\n"""\n', 'name = "Cañón"\n'
        level = rng.choice([goal + floor, floor + goal])
        yield rng.choice([level, name + level, level + name]) + rng.choice(["", "\n"])


def files_with_banners(_rng):
    for banner in ("#" * 60, "#-" * 30, "# " + "=" * 60, "#*" * 30, "# ¡¡¡ NO TOCAR !!!"):
        for body in ("[pistol]\ndamage = 16", '[pistol]\nname = "Cañón"'):
            yield from (f"{banner}\n{body}", f"{banner}\n{body}\n")


@pytest.mark.parametrize("texts", [short_files, long_files, levels, files_with_banners])
@pytest.mark.parametrize("saved_as", ENCODINGS)
def test_a_file_is_read_rightly_and_an_edit_is_written_in_its_encoding(saved_as, texts):
    mark, encoding = ENCODINGS[saved_as]
    rng, edit = random.Random(1), "# más"
    for plain in texts(rng):
        plain = plain.encode(encoding, "replace").decode(encoding)
        saved = mark + plain.replace("\n", rng.choice(["\n", "\r\n"]))
        raw = saved.encode(encoding)
        assert decode("a.toml", raw, len(raw)) == plain.replace("\xa0", " ")
        text, detected = decode_verbatim("a.toml", raw, len(raw))
        assert text.encode(detected) == raw
        is_also_utf8 = encoding == "cp1252" and saved.isascii()
        assert (text + edit).encode(detected) == raw + edit.encode(
            "utf-8" if is_also_utf8 else encoding
        )


@pytest.mark.parametrize("name", ["Пистолет", "Δέλτα", "拳銃"])
@pytest.mark.parametrize("saved_as", [name for name in ENCODINGS if name.count("UTF")])
def test_other_scripts_are_read_in_every_unicode_encoding(saved_as, name):
    mark, encoding = ENCODINGS[saved_as]
    text = f'[pistol]\nname = "{name}"\n'
    assert decode("a.toml", (mark + text).encode(encoding), 1000) == text


@pytest.mark.parametrize("name", ["Лагуна", "Мод", "Ω", "Mod™", "№1", "نار"])
def test_a_file_of_two_lines_in_utf8_is_not_taken_for_windows_1252(name):
    text = f'name = "{name}"\nversion = "1.0"\n'
    assert decode("mod.toml", text.encode(), 1000) == text


def test_a_comment_that_names_another_encoding_is_not_believed():
    text = '# coding: cp1252\n[pistol]\nname = "Cañón"\n'
    assert decode("a.toml", text.encode(), 1000) == text


def test_an_empty_file_is_utf8():
    text, encoding = decode_verbatim("a.toml", b"", 1000)
    assert (text + "ñ").encode(encoding) == "ñ".encode()


@pytest.mark.parametrize(
    "content",
    [
        min(MODELS.glob("*.glb")),
        min(SOUNDS.rglob("*.ogg")),
        DATA / "fps/app/icon.png",
        DATA / "tests/samples/recording-1.replay",
        b"\0\0",
        bytes(4096),
        random.Random(1).randbytes(4096),
        "[pistol]\ndamage = 16\n".encode("utf-16")[:-1],
    ],
    ids=["model", "sound", "picture", "gzip", "two zeros", "zeros", "noise", "half a character"],
)
def test_a_binary_file_is_refused_as_not_text(content):
    raw = content.read_bytes() if isinstance(content, Path) else content
    with pytest.raises(InputError, match=r"a\.toml: it is not a text file.*Save it as UTF-8"):
        decode("a.toml", raw, MAX_RECORDING_BYTES)


def test_a_damaged_character_in_utf_32_is_refused_like_any_other_damage():
    raw = f"{MARK}[pistol]\ndamage = 20\n# a stronger pistol".encode("utf-32-le")
    with pytest.raises(InputError, match="not a text file, or is damaged"):
        decode("weapons.toml", raw + b"a\0!\0", MAX_RECORDING_BYTES)
