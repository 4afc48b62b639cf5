"""Cuts and alters models, and takes each as far toward the screen as it gets.

It runs in a process of its own, under caps on memory and time. To try more cases:

    python -m tests.content.assets.importing.altered_models FOLDER 5000
"""

import random
import resource
import signal
import sys
import warnings
from contextlib import suppress
from pathlib import Path

import numpy as np

from fps.content.assets.catalogue import model_triangles
from fps.content.assets.fitting import hitboxes
from fps.content.assets.fitting.refs import ModelRef
from fps.content.errors import InputError
from fps.view.render.models import load_model
from tests.gltf_files import creature, write_model

MEMORY, SECONDS_EACH = 3 * 2**30, 10
ODD_VALUES = [-1, 0, 1, 2, 3, 5, 6, 7, 5121, 5126, 2**31, 10**30, 1e-30, 1e11, -1e11, 0.5]
ODD_VALUES += ["", "VEC4", "STEP", "../x", "\0", None, True, [], {}, [0, 0, 0], [0, 0, 0, 0]]


def places(value):
    """Yield every table or list of a document, with each of its keys."""
    for key in range(len(value)) if isinstance(value, list) else list(value):
        if isinstance(value[key], tuple):
            value[key] = list(value[key])
        yield value, key
        if isinstance(value[key], list | dict):
            yield from places(value[key])


def altered(seed):
    rng, file = random.Random(seed), creature("Walk", "Attack")
    file.node(name="muzzle", mesh=file.box(), rotation=(0, 0, 0, 1), scale=(1, 1, 1))
    file.clip("Idle", 4, "rotation", [0, 0.5], [(0, 0, 0, 1)] * 6, "CUBICSPLINE")
    how = rng.choice(["cut", "bytes", "data", "data", "values", "values", "values"])
    for _ in range(rng.randint(1, 3)):
        if how == "values":
            owner, key = rng.choice(list(places(file.json)))
            if rng.random() < 0.2:
                del owner[key]
            else:
                owner[key] = rng.choice(ODD_VALUES)
        elif how == "data":
            file.data[rng.randrange(len(file.data))] = rng.randrange(256)
    data = bytearray(file.gltf() if rng.random() < 0.2 else file.glb())
    if how == "bytes":
        data[rng.randrange(len(data))] = rng.randrange(256)
    return data[: rng.randrange(len(data))] if how == "cut" else data


def use(file, role):
    ref = ModelRef(file, role, weak_point=((0, 0.2, 0.3), 0.1) if role == "enemy" else None)
    hitboxes.fit_weak_point(ref, hitboxes.fit_body(ref))
    assert np.isfinite(load_model(ref).poses).all()
    assert np.abs(model_triangles(ref)).max() < 1000


def main(folder, count):
    warnings.simplefilter("error")
    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    for seed in range(count):
        print(seed, end=" ", flush=True)
        signal.alarm(SECONDS_EACH)
        file, outcome = write_model(folder / str(seed), altered(seed)), "refused"
        with suppress(InputError):
            use(file, ("enemy", "held", "prop")[seed % 3])
            outcome = "loaded"
        print(outcome)


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
