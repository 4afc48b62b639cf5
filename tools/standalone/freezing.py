"""Panda3D's build_apps for a platform, with the choices and checks that setup.cfg cannot hold."""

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
# Microsoft's C++ runtime is for Microsoft to hand out, and Panda3D's copy is too old for numpy.
_SYSTEM_LIBRARIES += ["vcruntime140*.dll", "msvcp140.dll"]
_SYSCONFIG = "deploy_libs._sysconfigdata"


@dataclass(frozen=True)
class Plan:
    tag: str
    wheels: list[Wheel]
    requirements: Path
    loaded: list[str]  # in the rehearsal
    trimmed: list[str]
    left_out: list[str]


@dataclass(frozen=True)
class Frozen:
    folder: Path
    modules: set[str]
    libraries: dict[str, str]  # by its name in the folder, the wheel that each came from


class _BuildApps(commands.build_apps):
    plan: Plan
    libraries: dict[str, str]

    def download_wheels(self, platform: str) -> list[str]:
        return [str(wheel.path) for wheel in self.plan.wheels]

    def bundle_macos_app(self, builddir: str) -> None:
        """See `macos.bundle`: this one misplaces the files of a build with a console program."""

    def copy(self, source_path: str, target_path: str) -> None:
        wheel = next((w for w in self.plan.wheels if source_path.startswith(str(w.path))), None)
        if wheel is None:
            raise BuildError(f"{source_path} is this machine's, not a wheel's. Leave it out.")
        self.libraries[Path(target_path).name] = wheel.name
        super().copy(source_path, target_path)

    def warn(self, message: str) -> None:
        raise BuildError(f"build_apps: {message}")  # such as a library that is not to be found


def freeze(plan: Plan, base: Path) -> Frozen:
    offered = set().union(*(wheel.modules for wheel in plan.wheels))
    left_out = [*plan.left_out, *modules.unused(offered, plan.loaded, plan.trimmed)]
    needed = modules.needed(offered, plan.loaded, left_out)
    # Panda3D would add it, but cannot work out its name from a tag such as manylinux_2_28.
    needed |= {name.split(".")[1] for name in offered if name.startswith(_SYSCONFIG)}
    standard = [name for name in plan.loaded if name.split(".")[0] in sys.stdlib_module_names]
    found: set[str] = set()

    class Freezer(FreezeTool.Freezer):
        def done(self, **options: Any) -> None:
            for name in standard:
                if name not in self.modules and name.split(".")[0] not in left_out:
                    self.addModule(name, guess=True)  # another system may have no such module
            super().done(**options)
            found.update(name for name, _ in self.getModuleDefs())

    command = _command(plan, base)
    command.include_modules, command.exclude_modules = {"*": sorted(needed)}, {"*": left_out}
    with patch.object(FreezeTool, "Freezer", Freezer), patch.object(sys, "path", _search_path()):
        command.run()
    own = {name for name in plan.loaded if modules.within(name, ["fps"])}
    if missing := sorted((needed | own) - found):
        raise BuildError(f"These modules could not be frozen: {', '.join(missing)}.")
    return Frozen(base / plan.tag, found, command.libraries)


def _command(plan: Plan, base: Path) -> _BuildApps:
    distribution = setuptools.Distribution({"name": "Ceniza"})
    distribution.cmdclass["build_apps"] = _BuildApps
    distribution.parse_config_files(["setup.cfg"])
    command: _BuildApps = distribution.get_command_obj("build_apps")
    command.plan, command.libraries = plan, {}
    command.platforms, command.build_base = [plan.tag], str(base)
    command.requirements_path = str(plan.requirements)
    command.exclude_dependencies += _SYSTEM_LIBRARIES
    if not plan.tag.startswith("win"):
        command.gui_apps = {}
    commands.Icon.notify.setWarning(False)  # that it scales the icon down
    command.ensure_finalized()
    return command


def _search_path() -> list[str]:
    """Only our code and the standard library: all else must come from the platform's wheels."""
    return [str(Path.cwd()), sysconfig.get_path("stdlib")]
