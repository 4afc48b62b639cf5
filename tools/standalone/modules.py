"""Decides which modules a build must have, beyond those that import statements name."""

from collections.abc import Collection, Iterable

from tools.standalone.errors import BuildError

# Loaded by name or from C on paths that no short game takes: errors, odd text, rare methods.
_WHOLE = ("numpy._core", "rich._unicode_data")


def within(name: str, packages: Iterable[str]) -> bool:
    return any(name == package or name.startswith(f"{package}.") for package in packages)


def unused(offered: Collection[str], loaded: Collection[str], trimmed: list[str]) -> set[str]:
    """Return the public subpackages of the trimmed packages that were never loaded."""
    inside = (name for name in offered if within(name, trimmed) and name.count(".") > 1)
    parts = {".".join(name.split(".")[:2]) for name in inside}
    return {part for part in parts if part not in loaded and "._" not in part}


def needed(offered: Collection[str], loaded: Collection[str], left_out: list[str]) -> set[str]:
    """Return those of the wheels' modules that must be frozen."""
    if lost := [name for name in left_out if name in loaded and name in offered]:
        raise BuildError(f"The game loads {', '.join(lost)}. Take that off setup.cfg's left_out.")
    whole = [package for package in _WHOLE if package.split(".")[0] in loaded]
    extra = {name for name in offered if name.rpartition(".")[0] in whole and "test" not in name}
    return {name for name in extra.union(loaded) if name in offered and not within(name, left_out)}
