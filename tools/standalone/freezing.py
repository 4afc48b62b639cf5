"""Runs Panda3D's build_apps for one platform, with options and checks that setup.cfg lacks."""

import sys
import sysconfig
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from unittest.mock import patch

import setuptools
from direct.dist import FreezeTool, commands

from tools.standalone import modules
from tools.standalone.errors import BuildError
from tools.standalone.wheels import Wheel

# Every system that we build for has these, though Panda3D 1.10 does not know it.
_SYSTEM_LIBRARIES = ["api-ms-win-*.dll", "bcryptprimitives.dll", "propsys.dll", "/usr/lib/*"]
# The C++ runtime is left to cpp_runtime.py. Panda3D's copy is too old for numpy.
_SYSTEM_LIBRARIES += ["vcruntime140*.dll", "msvcp140.dll"]
_SYSCONFIG = "deploy_libs._sysconfigdata"


@dataclass(frozen=True)
class FreezePlan:
    tag: str  # the platform's wheel tag
    wheels: list[Wheel]
    requirements: Path
    loaded: list[str]  # the modules that the import trace found
    trimmed: list[str]  # packages whose unused subpackages are left out
    left_out: list[str]  # modules and packages that are never included


@dataclass(frozen=True)
class FrozenBuild:
    folder: Path
    modules: set[str]
    libraries: dict[str, str]  # the wheel that each library came from, by the library's file name


class _BuildApps(commands.build_apps):
    plan: FreezePlan
    libraries: dict[str, str]

    def download_wheels(self, platform: str) -> list[str]:
        return [str(wheel.path) for wheel in self.plan.wheels]

    def bundle_macos_app(self, builddir: str) -> None:
        """Do nothing. Panda3D misplaces a console program's files; see `macos.make_bundle`."""

    def copy(self, source_path: str, target_path: str) -> None:
        """Record which wheel a file comes from, and refuse one that comes from none."""
        sources = (wheel for wheel in self.plan.wheels if source_path.startswith(str(wheel.path)))
        wheel = next(sources, None)
        if wheel is None:
            raise BuildError(f"{source_path} comes from no wheel. Leave it out.")
        self.libraries[Path(target_path).name] = wheel.name
        super().copy(source_path, target_path)

    def warn(self, message: str) -> None:
        raise BuildError(f"build_apps: {message}")  # for example, a library is missing


def freeze(plan: FreezePlan, base: Path) -> FrozenBuild:
    available = set().union(*(wheel.modules for wheel in plan.wheels))
    left_out = [*plan.left_out, *modules.unused_subpackages(available, plan.loaded, plan.trimmed)]
    needed = modules.required_modules(available, plan.loaded, left_out)
    # Panda3D would add it, but cannot work out its name from a tag such as manylinux_2_28.
    needed |= {name.split(".")[1] for name in available if name.startswith(_SYSCONFIG)}
    standard_modules = [
        name for name in plan.loaded if name.split(".")[0] in sys.stdlib_module_names
    ]
    found: set[str] = set()

    class Freezer(FreezeTool.Freezer):
        def done(self, **options: Any) -> None:
            for name in standard_modules:
                if name not in self.modules and name.split(".")[0] not in left_out:
                    self.addModule(name, guess=True)  # another system may have no such module
            super().done(**options)
            found.update(name for name, _ in self.getModuleDefs())

    command = _make_command(plan, base)
    command.include_modules = {"*": sorted(needed)}
    command.exclude_modules = {"*": left_out}
    with patch.object(FreezeTool, "Freezer", Freezer), patch.object(sys, "path", _search_path()):
        command.run()
    game_modules = {name for name in plan.loaded if modules.is_in_packages(name, ["fps"])}
    if missing := sorted((needed | game_modules) - found):
        raise BuildError(f"These modules could not be frozen: {', '.join(missing)}.")
    return FrozenBuild(base / plan.tag, found, command.libraries)


def _make_command(plan: FreezePlan, base: Path) -> _BuildApps:
    distribution = setuptools.Distribution({"name": "Ceniza"})
    distribution.cmdclass["build_apps"] = _BuildApps
    distribution.parse_config_files(["setup.cfg"])
    command: _BuildApps = distribution.get_command_obj("build_apps")
    command.plan = plan
    command.libraries = {}
    command.platforms = [plan.tag]
    command.build_base = str(base)
    command.requirements_path = str(plan.requirements)
    command.exclude_dependencies += _SYSTEM_LIBRARIES
    if not plan.tag.startswith("win"):
        command.gui_apps = {}
    commands.Icon.notify.setWarning(False)  # it would warn that it scales the icon down
    command.ensure_finalized()
    return command


def _search_path() -> list[str]:
    """Return only our code and the standard library. The rest must come from the wheels."""
    return [str(Path.cwd()), sysconfig.get_path("stdlib")]
