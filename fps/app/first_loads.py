"""Lists slow work that a first scene needs, as short steps between which progress can be shown.

Each step fills a cache, ours or the driver's. The scene loads for itself whatever is left out here.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

from panda3d import core

from fps.content.assets.fitting.refs import enemy_model, far_model, held_model, item_model
from fps.content.schema.tuning import item_kinds
from fps.sim.world import World
from fps.view.materials.textures import material_texture
from fps.view.render.gpu import Node
from fps.view.render.models import load_model

Step = Callable[[], object]


def model_steps(world: World) -> list[Step]:
    tuning = world.tuning
    enemies = [enemy_model(spec) for spec in tuning.enemies.values() if not spec.boss]
    models = [
        *enemies,
        *map(far_model, enemies),
        *map(held_model, [*tuning.weapons.values(), None]),
        *(item_model(tuning, kind) for kind in item_kinds(tuning)),
    ]
    return [partial(load_model, model) for model in dict.fromkeys(models)]


def material_steps(world: World) -> list[Step]:
    palette = world.terrain.layout.palette
    materials = filter(None, map(palette.spec, range(len(palette.names))))
    return [partial(material_texture, material) for material in materials]


def shader_steps(root: Node, window: core.GraphicsOutput) -> list[Step]:
    """Each step draws the nodes that share a shader, since a driver compiles it only then."""
    by_shader = defaultdict(list)
    for node in root.find_all_matches("**/+GeomNode"):
        if not node.is_hidden():
            attribute: Any = node.get_net_state().get_attrib(core.ShaderAttrib)
            by_shader[attribute and attribute.get_shader()].append(node)

    def draw(nodes: list[Node]) -> None:
        with drawing_unseen(root, window, nodes):
            window.get_engine().render_frame()

    return [partial(draw, nodes) for nodes in by_shader.values()]


@contextmanager
def drawing_unseen(
    root: Node, window: core.GraphicsOutput, nodes: Sequence[Node] = ()
) -> Iterator[None]:
    """Meanwhile a frame draws only these nodes of the scene, and leaves the window as it is."""
    window.set_active(False)
    root.hide()
    for node in nodes:
        node.show_through()
    try:
        yield
    finally:
        for node in (root, *nodes):
            node.show()
        window.set_active(True)
