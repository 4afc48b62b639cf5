"""The Windows build takes only a whole C++ runtime, for its processor, that is new enough."""

import struct

import pytest

from tools.standalone import cpp_runtime, licences
from tools.standalone.errors import BuildError

X86_64, X86 = 0x8664, 0x14C


def library(minor, processor=X86_64, imports=b""):
    header = struct.pack("<4sH20xBB", b"PE", processor, 14, minor)
    return b"MZ".ljust(0x3C) + struct.pack("<I", 0x40) + header + imports


@pytest.fixture
def source(tmp_path):
    for name in cpp_runtime.LIBRARIES:
        (tmp_path / name.upper()).write_bytes(library(44))
    return tmp_path


@pytest.fixture
def build(tmp_path):
    folder = tmp_path / "build"
    folder.mkdir()
    (folder / "plain_c.pyd").write_bytes(library(52, imports=b"VCRUNTIME140.dll"))
    (folder / "engine.dll").write_bytes(library(44, imports=b"MSVCP140.dll"))
    return folder


def test_the_runtime_goes_beside_the_program_unchanged(source, build):
    cpp_runtime.install(cpp_runtime.read(source), build)
    assert {(build / name).read_bytes() for name in cpp_runtime.LIBRARIES} == {library(44)}


def test_a_runtime_older_than_the_cpp_code_is_refused(source, build):
    (source / "MSVCP140.DLL").write_bytes(library(38))
    with pytest.raises(BuildError, match=r"msvcp140.dll is version 14.38, .* needs 14.44"):
        cpp_runtime.install(cpp_runtime.read(source), build)


@pytest.mark.parametrize("contents", [library(44, X86), b"", b"text" * 40])
def test_a_file_that_is_no_library_for_this_processor_is_refused(source, contents):
    (source / "MSVCP140.DLL").write_bytes(contents)
    with pytest.raises(BuildError, match=r"MSVCP140.DLL is not a library for x86-64"):
        cpp_runtime.read(source)


def test_a_missing_library_is_named(source):
    (source / "VCRUNTIME140_1.DLL").unlink()
    with pytest.raises(BuildError, match=r"has no vcruntime140_1.dll\. Give Visual Studio's"):
        cpp_runtime.read(source)


@pytest.mark.parametrize(
    ("name", "has_notice"),
    [("vcruntime140.dll", True), ("msvcp140-a4.dll", True), ("a.dll", False)],
)
def test_any_part_of_the_runtime_brings_its_notice(name, has_notice):
    files = licences.gather_licences([], [], {name: "numpy"})
    assert ("others/microsoft-cpp-runtime.txt" in files) == has_notice
