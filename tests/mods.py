"""Makes mods, as folders and as zips."""

import zipfile

NAILS = {
    "mod.toml": 'name = "Nails"\nversion = "1.0"',
    "weapons.toml": '[nailgun]\nbase = "smg"\ndamage = 9',
}


def folder(path, files):
    path.mkdir(parents=True, exist_ok=True)
    for name, data in files.items():
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        (path / name).write_bytes(data if isinstance(data, bytes) else data.encode())
    return path


def zipped(path, files, method=zipfile.ZIP_DEFLATED):
    path.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(path, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return path
