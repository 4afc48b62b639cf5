"""The manual's links lead to files and headings that exist, and its lists are whole."""

import re
from pathlib import Path

import pytest

from tests.arena import shipped

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def read_prose(page):
    """Return a page without its code blocks, in which `#` starts a comment and not a heading."""
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text(encoding="utf-8"))


def heading_anchors(page):
    """Return the anchors that GitHub gives to a page's headings."""
    headings = re.findall(r"(?m)^#+ (.+)$", read_prose(page))
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def broken_links(page):
    broken = []
    for link in re.findall(r"\]\(([^)\s]+)\)", read_prose(page)):
        if "://" in link:
            continue
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in heading_anchors(target)):
            broken.append(link)
    return broken


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_relative_link_resolves(page):
    assert broken_links(page) == []


def test_a_missing_file_or_heading_is_reported(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "## `fps bench`, again\n```sh\n# comment\n```\n"
        "[a](#fps-bench-again) [b](page.md#comment) [c](gone.md) [d](https://example.com)\n"
    )
    assert broken_links(page) == ["page.md#comment", "gone.md"]


def test_the_materials_page_names_every_shipped_material():
    page = read_prose(ROOT / "docs/materials.md")
    assert [name for name in shipped().tuning.materials if f"`{name}`" not in page] == []
