"""Decides which modules a build must have, beyond those that import statements name."""

from collections.abc import Collection, Iterable

from tools.standalone.errors import BuildError

# These packages load modules by name or from C, in cases that the import trace does not reach:
# errors, unusual text and rare methods. All of their modules are therefore included.
_INCLUDED_WHOLE = ("numpy._core", "rich._unicode_data")


def is_in_packages(name: str, packages: Iterable[str]) -> bool:
    return any(name == package or name.startswith(f"{package}.") for package in packages)


def unused_subpackages(
    available: Collection[str], loaded: Collection[str], trimmed: list[str]
) -> set[str]:
    """Return the public subpackages of the trimmed packages that were never loaded."""
    nested = (name for name in available if is_in_packages(name, trimmed) and name.count(".") > 1)
    subpackages = {".".join(name.split(".")[:2]) for name in nested}
    return {name for name in subpackages if name not in loaded and "._" not in name}


def required_modules(
    available: Collection[str], loaded: Collection[str], left_out: list[str]
) -> set[str]:
    """Return the modules from the wheels that must be frozen."""
    if conflicts := [name for name in left_out if name in loaded and name in available]:
        raise BuildError(
            f"The game loads {', '.join(conflicts)}. Take that off setup.cfg's left_out."
        )
    whole = [package for package in _INCLUDED_WHOLE if package.split(".")[0] in loaded]
    extra = {name for name in available if name.rpartition(".")[0] in whole and "test" not in name}
    return {
        name
        for name in extra.union(loaded)
        if name in available and not is_in_packages(name, left_out)
    }
