"""Makes the device that draws each piece of a level's machinery."""

from fps.content.levels.key_emblems import key_emblems
from fps.content.levels.materials import SIDES
from fps.content.levels.mover_sites import MoverSite
from fps.content.schema.machinery import Door
from fps.sim.world import World
from fps.view.light.sources import lamp_position
from fps.view.machinery.block_mesh import BlockMesh, Side, SlidingBlock, open_sides, size_of
from fps.view.machinery.collapses import CollapseDevice
from fps.view.machinery.controls import CheckpointDevice, KeyDevice, PadDevice, SwitchDevice
from fps.view.machinery.device import Device
from fps.view.machinery.doors import DoorDevice, door_quads
from fps.view.machinery.lamps import LampDevice
from fps.view.machinery.lifts import LiftDevice, lift_quads, rail_quads
from fps.view.machinery.pools import PoolDevice
from fps.view.materials.surfaces import Surfaces
from fps.view.render import gpu


def build_devices(parent: gpu.Node, surfaces: Surfaces, world: World) -> list[Device]:
    terrain, emblems = world.terrain, key_emblems(world.level)
    of, palette = terrain.wiring.of, terrain.layout.palette
    meshes: dict[object, BlockMesh] = {}

    def block(node: gpu.Node, site: MoverSite, sides: tuple[Side, ...]) -> SlidingBlock:
        size = (*size_of(site), max(site.start, site.end) - site.base)
        if (shape := (site.kind, size, sides, site.faces)) not in meshes:
            quads = door_quads if site.kind == "door" else lift_quads
            meshes[shape] = BlockMesh.of(surfaces, quads(size, sides, site.faces, palette))
        return SlidingBlock(node, surfaces, terrain, site, meshes[shape])

    def mover(index: int, site: MoverSite) -> Device:
        if site.kind in ("water", "lava"):
            return PoolDevice(parent, terrain, index)
        if site.kind == "collapse":
            trim, _ = terrain.layout.palette.trim_of(site.faces[SIDES])
            return CollapseDevice(parent, surfaces, index, site, trim)
        sides = open_sides(terrain, site)
        if isinstance(site.spec, Door):
            emblem = emblems.get(site.spec.key or "")
            return DoorDevice(index, site, block(parent, site, sides), sides, emblem)
        node = parent.attach_new_node("lift")
        rails = surfaces.attach(node, surfaces.geom(*rail_quads(site, palette).arrays()))
        rails.set_pos(*site.spec.area[:2], site.base)
        return LiftDevice(index, site, block(node, site, sides), node)

    return [
        *(mover(index, site) for index, site in enumerate(terrain.movers)),
        *(KeyDevice(world, key, emblems[str(key.spec.name)]) for key in of("key")),
        *(SwitchDevice(world, switch) for switch in of("switch")),
        *(PadDevice(world, pad) for pad in of("pad")),
        *(CheckpointDevice(world, checkpoint) for checkpoint in of("checkpoint")),
        *(
            LampDevice(terrain, entity, light.colour, lamp_position(light, terrain.layout))
            for entity, light in zip(of("light"), world.level.light, strict=True)
            if light.lamp
        ),
    ]
