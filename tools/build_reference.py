"""Write config/schemas/ and docs/reference/: `uv run python -m tools.build_reference`."""

import json
from pathlib import Path

from fps.content.paths import CONFIG, DATA
from tools.reference import pages, schemas
from tools.reference.catalogue import FILES
from tools.reference.descriptions import read_descriptions

SCHEMAS = CONFIG / "schemas"
PAGES = DATA / "docs/reference"


def generate_files() -> dict[Path, str]:
    """Return the text of every generated file, by its path."""
    descriptions = read_descriptions()
    builder = schemas.SchemaBuilder(descriptions)
    trees = {name: builder.file_schema(name) for name in FILES}
    trees["lang"] = schemas.language_schema()
    return {
        **{SCHEMAS / f"{name}.json": json.dumps(trees[name], indent=1) + "\n" for name in trees},
        **{PAGES / f"{name}.md": pages.file_page(name, descriptions) for name in FILES},
        PAGES / "README.md": pages.index_page(),
    }


def main() -> None:
    for path, text in generate_files().items():
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
