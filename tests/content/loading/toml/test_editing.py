"""Values written into a TOML text read back as `merge` gives them, and the rest is kept."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fps.content.errors import InputError
from fps.content.loading.toml import documents, editing
from fps.content.paths import CONFIG

STYLES = [
    "",
    "# only a comment",
    "\ufeff#:schema x\n[a]\nb = 1 # one\n\n[b]\n",
    "a.b = 1\nb = True\nA_ = 2\na.ñ.a = 2\n",
    "a = { b = 1, ñ.a = [1, { a = 2 }], ñ.b = 2 }\nb = {}\n",
    "[a.b]\r\nñ = 1\r\n[b]\r\n[a.ñ]\r\n  b.a = 'x'",
    "[A.b.a]\r[b]\ra = 1979-05-27 07:32:00\r[A]\rñ = '''\r[b]\r'''\r\x1a",
    "[[a]]\nb = 1\n[a.ñ]\nb = 2\n[b]\n[[a]]\nb = [\n  1, # one\n  2,\n]\n[[b.a]]\n",
]
KEYS = st.sampled_from(["a", "b", "ñ", "a.b"])
TEXT = st.text('a"\\\n\r\t\xa0\u200b\u0303\x7f#é', max_size=5)
SCALARS = st.one_of(st.integers(2, 9), st.just(1e-7), st.just(False), TEXT)
VALUES = st.recursive(
    SCALARS,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=6,
)


def read(text):
    return documents.parse(Path("a.toml"), text).table


@pytest.mark.parametrize("text", STYLES)
@settings(max_examples=150)
@given(values=st.dictionaries(KEYS, VALUES, max_size=4))
def test_any_values_can_be_written_into_any_style_of_table(text, values):
    assert read(editing.rewrite(text, values)) == documents.merge(read(text), values)


@pytest.mark.parametrize("path", sorted(CONFIG.rglob("*.toml")), ids=lambda path: path.stem)
def test_writing_the_values_that_a_file_has_changes_nothing(path):
    text = path.read_text(encoding="utf-8")
    assert editing.rewrite(text, read(text)) == text


@pytest.mark.parametrize(
    ("before", "values", "after"),
    [
        ("[Año]\r\nBob = TRUE  # a\r\n", {"año": {"bob": False}}, "[Año]\r\nBob = false  # a\r\n"),
        ("size = [1,2] # a\n", {"size": (3, 4)}, "size = [3, 4] # a\n"),
        ("# a\n\n[keys]\n", {"aim": "off"}, '# a\naim = "off"\n\n[keys]\n'),
        ("[a]\nb = 1\n\n[c]\n", {"a": {"d": {"e": 2}}}, "[a]\nb = 1\n\n[a.d]\ne = 2\n\n[c]\n"),
        ('floor = "@"\r\n', {"floor": "@.\n..\n"}, 'floor = """\r\n@.\r\n..\r\n"""\r\n'),
    ],
)
def test_a_change_is_written_as_a_person_would_write_it(before, values, after):
    assert editing.rewrite(before, values) == after


def test_a_text_with_a_mistake_is_refused_on_its_line():
    with pytest.raises(InputError, match="line 2"):
        editing.rewrite("a = 1\nb = 0,5", {"a": 2})
