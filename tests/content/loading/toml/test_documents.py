"""Parsing gives each caller a table of its own."""

from pathlib import Path

from fps.content.loading.toml import documents


def test_a_change_to_a_parsed_table_does_not_reach_the_next_parse_of_that_text():
    text = "[horde]\nmix = [{ kind = 'basic' }]"
    documents.parse(Path(), text).table["horde"]["mix"][0]["kind"] = "tank"
    assert documents.parse(Path(), text).table == {"horde": {"mix": [{"kind": "basic"}]}}
