"""Draw models from three sides, and frames of their clips, onto one PNG."""

import argparse
import math
from collections.abc import Iterator
from pathlib import Path

import gltf
import gltf._converter
from direct.actor.Actor import Actor
from direct.showbase.ShowBase import ShowBase
from panda3d import core

MODELS_FOLDER = Path(__file__).resolve().parent.parent / "models"
SIDES = {"front": (180, 6), "three-quarter": (140, 18), "side": (90, 4)}  # heading, elevation

VERTEX_SHADER = """#version 150
uniform mat4 p3d_ModelViewProjectionMatrix, p3d_ModelViewMatrix;
uniform mat3 p3d_NormalMatrix;
in vec4 p3d_Vertex, p3d_Color;
in vec3 p3d_Normal;
out vec3 albedo, normal, view_position;
void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    view_position = (p3d_ModelViewMatrix * p3d_Vertex).xyz;
    normal = p3d_NormalMatrix * p3d_Normal;
    albedo = p3d_Color.rgb;
}"""
FRAGMENT_SHADER = """#version 150
uniform struct { vec4 emission; float metallic; } p3d_Material;
in vec3 albedo, normal, view_position;
out vec4 pixel;
const vec3 SUN = normalize(vec3(-0.55, 0.7, 0.45));
void main() {
    vec3 n = normalize(normal);
    vec3 light = vec3(3.6, 3.1, 2.6) * max(dot(n, SUN), 0.0);
    light += mix(vec3(0.4, 0.33, 0.3), vec3(0.7, 0.8, 1.05), n.y * 0.5 + 0.5);
    float glint = pow(max(dot(reflect(normalize(view_position), n), SUN), 0.0), 10.0);
    vec3 c = albedo * mix(light, light * 0.5 + glint * 4.0, p3d_Material.metallic);
    if (p3d_Material.emission.r > 0.0) c = albedo * 3.0;
    c *= 0.7;
    // ACES tone mapping, then gamma.
    c = c * (2.51 * c + 0.03) / (c * (2.43 * c + 0.59) + 0.14);
    pixel = vec4(pow(clamp(c, 0.0, 1.0), vec3(0.4545)), 1.0);
}"""


def lerp_factor(now: float, last: float, following: float) -> float:
    """Replaces panda3d-gltf's function, which clamps the wrong way and shows each frame early."""
    return min((now - last) / (following - last), 1)


class SheetRenderer:
    """An offscreen window that renders one model at a time."""

    def __init__(
        self, width: int, height: int, first_person: bool, view: tuple[float, float], zoom: float
    ) -> None:
        core.load_prc_file_data(
            "",
            "load-display p3headlessgl\nwindow-type offscreen\ngl-version 3 2\n"
            f"win-size {width} {height}\naudio-library-name null\nmodel-cache-dir\n",
        )
        self.first_person = first_person
        self.view = view  # the heading and elevation from which clips are seen
        self.base = ShowBase()
        self.base.set_background_color(0.5, 0.47, 0.47)
        shader = core.Shader.make(core.Shader.SL_GLSL, VERTEX_SHADER, FRAGMENT_SHADER)
        self.base.render.set_shader(shader)
        vertical = math.radians(55 if first_person else 24 / zoom)
        horizontal = 2 * math.atan(math.tan(vertical / 2) * width / height)
        self.base.camLens.set_fov(math.degrees(horizontal), math.degrees(vertical))
        self.base.camLens.set_near_far(0.02 if first_person else 0.2, 200)
        self.caption = core.TextNode("caption")
        label = self.base.a2dBottomLeft.attach_new_node(self.caption)
        label.set_pos(0.04, 0, 0.04)
        label.set_scale(24 / height)

    def add_floor(self) -> None:
        """Show the plane z = 0, which hides whatever sinks below it."""
        card = core.CardMaker("floor")
        card.set_frame(-60, 60, -60, 60)
        floor = self.base.render.attach_new_node(card.generate())
        floor.set_p(-90)
        floor.set_color(0.09, 0.09, 0.08)
        floor.set_material(core.Material())

    def render_model(
        self, path: Path, frames: int, clips: list[str] | None
    ) -> Iterator[core.PNMImage]:
        """Yield images of the model at rest, then `frames` evenly spaced images of each clip."""
        model = core.NodePath(gltf.load_model(core.Filename.from_os_specific(str(path))))
        low, high = model.get_tight_bounds()
        print(f"{path.stem}: from {[round(v, 2) for v in low]} to {[round(v, 2) for v in high]}")
        animated = not model.find("**/+AnimBundleNode").is_empty()
        if animated:
            model = Actor(model)
        model.reparent_to(self.base.render)
        centre, size = (low + high) / 2, max(high - low)
        if self.first_person:
            yield self._screenshot(path.stem)
        else:
            for side, angles in SIDES.items():
                self._aim_camera(centre, size * 2.9, *angles)
                yield self._screenshot(f"{path.stem} {side}")
            self._aim_camera(centre + core.Vec3(0, 0, size * 0.15), size * 3.7, *self.view)
        for clip in (clips or sorted(model.get_anim_names())) if animated else ():
            count = model.get_num_frames(clip) or 0
            for index in range(frames if count else 0):
                frame = round(index * (count - 1) / max(frames - 1, 1))
                model.pose(clip, frame)
                model.update(force=True)
                yield self._screenshot(f"{clip} {frame}/{count - 1}")
        model.detach_node()

    def _aim_camera(
        self, centre: core.Point3, distance: float, heading: float, elevation: float
    ) -> None:
        camera = self.base.camera
        camera.set_pos_hpr(centre, (heading, -elevation, 0))
        camera.set_y(camera, -distance)

    def _screenshot(self, caption: str) -> core.PNMImage:
        self.caption.text = caption
        self.base.graphics_engine.render_frame()
        image = core.PNMImage()
        self.base.win.get_screenshot(image)
        image.remove_alpha()
        return image


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="+", metavar="NAME", help="a model's name, or a .glb path")
    parser.add_argument("--out", type=Path, default=Path("build/sheet.png"))
    parser.add_argument("--size", type=int, default=320, help="height of one picture in pixels")
    parser.add_argument("--columns", type=int, default=6)
    parser.add_argument("--frames", type=int, default=3, help="pictures of each clip; 0 for none")
    parser.add_argument("--clip", action="append", help="draw only this clip; may be repeated")
    parser.add_argument("--first-person", action="store_true", help="look along +Y from the origin")
    parser.add_argument("--heading", type=float, default=120, help="for clips; 180 is the front")
    parser.add_argument("--elevation", type=float, default=8, help="for clips; below 0 looks up")
    parser.add_argument("--zoom", type=float, default=1, help="above 1 to look closer")
    parser.add_argument("--floor", action="store_true", help="draw the ground")
    arguments = parser.parse_args()
    paths = [
        Path(name).resolve() if name.endswith(".glb") else MODELS_FOLDER / f"{name}.glb"
        for name in arguments.names
    ]
    if missing := [str(path) for path in paths if not path.is_file()]:
        parser.error(f"no such model: {', '.join(missing)}")

    gltf._converter.get_lerp_factor = lerp_factor
    height = arguments.size
    width = height * 16 // 9 if arguments.first_person else height
    view = (arguments.heading, arguments.elevation)
    renderer = SheetRenderer(width, height, arguments.first_person, view, arguments.zoom)
    if arguments.floor:
        renderer.add_floor()
    images = [
        image
        for path in paths
        for image in renderer.render_model(path, arguments.frames, arguments.clip)
    ]
    columns = min(arguments.columns, len(images))
    sheet = core.PNMImage(width * columns, height * math.ceil(len(images) / columns))
    for index, image in enumerate(images):
        sheet.copy_sub_image(image, index % columns * width, index // columns * height)
    arguments.out.parent.mkdir(parents=True, exist_ok=True)
    sheet.write(core.Filename.from_os_specific(str(arguments.out)))


if __name__ == "__main__":
    main()
