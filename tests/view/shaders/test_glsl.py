"""Every variant of every shader is valid GLSL 150, which drivers stricter than Mesa insist on.

A variant is any set of the defines that a shader tests for, so no list of them can go stale.
"""

import itertools
import re
import shutil
import subprocess

import pytest

from fps.view.render import gpu

pytestmark = pytest.mark.skipif(
    not shutil.which("glslangValidator"), reason="it needs glslangValidator (glslang-tools)"
)
STAGES = ("vert", "frag")
NAMES = sorted({path.stem for stage in STAGES for path in gpu.SHADERS.glob(f"*.{stage}")})


def variants(name):
    source = "\n".join(gpu.shader_source(f"{name}.{stage}", "") for stage in STAGES)
    conditions = re.findall(r"(?m)^\s*#\s*(?:ifdef|ifndef|if|elif)\b([^/\n]*)", source)
    defines = sorted(set(re.findall(r"[A-Za-z_]\w*", " ".join(conditions))) - {"defined"})
    counts = range(len(defines) + 1)
    return [
        " ".join(chosen) for count in counts for chosen in itertools.combinations(defines, count)
    ]


def failures(name, folder):
    """Return the validator's output for each variant that does not compile and link."""
    found = {}
    for variant in variants(name):
        for stage in STAGES:
            source = gpu.shader_source(f"{name}.{stage}", variant)
            assert source.startswith("#version 150\n")
            (folder / f"stage.{stage}").write_text(source, encoding="utf-8")
        command = ["glslangValidator", "-l", *(f"stage.{stage}" for stage in STAGES)]
        result = subprocess.run(command, cwd=folder, capture_output=True, text=True)
        if result.returncode:
            found[variant] = result.stdout
    return found


@pytest.mark.parametrize("name", NAMES)
def test_every_variant_compiles_and_links(tmp_path, name):
    assert failures(name, tmp_path) == {}


@pytest.mark.parametrize(
    ("vertex", "fragment"),
    [
        ("", "int whole = 1.5;"),
        ("", "layout(location = 1) out vec4 second;"),
        ("out vec2 extra;", "in vec3 extra;"),
    ],
    ids=["a type", "a later GLSL", "stages that disagree"],
)
def test_a_mistake_under_a_new_define_is_found(tmp_path, monkeypatch, vertex, fragment):
    shaders = shutil.copytree(gpu.SHADERS, tmp_path / "shaders")
    monkeypatch.setattr(gpu, "SHADERS", shaders)
    for stage, line in zip(STAGES, (vertex, fragment), strict=True):
        with (shaders / f"plain.{stage}").open("a", encoding="utf-8") as file:
            file.write(f"#if defined(NEW)\n{line}\n#endif\n")
    with_new = {"NEW", "FLAT NEW", "NEW TEXTURED", "FLAT NEW TEXTURED"}
    assert set(failures("plain", tmp_path)) == with_new
