"""Write config/schemas/ and docs/reference/: `uv run python -m tools.build_reference`."""

import json
from pathlib import Path

from fps.content.paths import CONFIG, DATA
from tools.reference import pages, schemas
from tools.reference.catalogue import FILES
from tools.reference.meanings import meanings

SCHEMAS, PAGES = CONFIG / "schemas", DATA / "docs/reference"


def contents() -> dict[Path, str]:
    explained = meanings()
    maker = schemas.Schemas(explained)
    trees = {name: maker.file(name) for name in FILES} | {"lang": schemas.language()}
    return {
        **{SCHEMAS / f"{name}.json": json.dumps(trees[name], indent=1) + "\n" for name in trees},
        **{PAGES / f"{name}.md": pages.page(name, explained) for name in FILES},
        PAGES / "README.md": pages.index(),
    }


def main() -> None:
    for path, text in contents().items():
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
