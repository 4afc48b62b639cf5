"""Sprites that repeat for as long as a level lasts: ash, dust, embers, flames and the plume."""

import numpy as np

from fps.content.schema.presentation import Act
from fps.core.geometry import UP, Vector, along
from fps.sim.space.terrain import Terrain
from fps.view.render import gpu
from fps.view.render.sprite_atlas import Picture
from fps.view.render.sprites import SpriteKind, SpritePool, SpriteStyle
from fps.view.sky.backdrop import crater_position, volcano_scale

_WEATHER_BOX = 18.0  # metres across which flakes wrap round the eye, as in sprite.vert
_STREAK_WIND_SPEED = 4.0  # m/s of wind at which flakes are seen as streaks
_SPARK = SpriteStyle(
    Picture.GLOW, (1.7, 0.55, 0.1), 0, (0.06, 0.03), 5, SpriteKind.WEATHER, repeats=True
)
_EMBER = SpriteStyle(
    Picture.GLOW, (1.6, 0.55, 0.1), size=(0.07, 0.02), life=2.6, drag=0.2, repeats=True
)
_FLAME = SpriteStyle(Picture.SMOKE, (0.95, 0.36, 0.06), 0.15, (0.27, 0.04), 0.7, repeats=True)
_LAVA_BOMB = SpriteStyle(Picture.GLOW, (1.5, 0.5, 0.08), 0, (7, 3), 6, gravity=17, repeats=True)
_FUME = SpriteStyle(Picture.SMOKE, (0.1, 0.07, 0.07), 0.4, (0.45, 1.3), 4.0, drag=0.1, repeats=True)
_CRATER_GLOW = SpriteStyle(Picture.GLOW, (0.3, 0.09, 0.02), size=(150, 190), life=9, repeats=True)


def build_weather(parent: gpu.Node, terrain: Terrain, act: Act, detail: float) -> None:
    rng = np.random.default_rng(9)

    def stream(
        style: SpriteStyle, at: gpu.Array | Vector, count: int, wind: Vector, gust: float
    ) -> gpu.Array:
        motion = rng.normal(wind, gust, (count, 3))
        births = rng.permutation(count) / max(count, 1) * -style.life
        return style.rows(at, motion, births, rotation=rng.uniform(0, 6.3, count))

    top = crater_position(act, terrain.grid.size)
    shade = np.sqrt(np.add(act.ambient, act.horizon) * 0.075) * 0.62
    near, (east, north) = volcano_scale(act) ** 0.6, act.wind
    smoke = (42 * near, 210 * near)
    plume = SpriteStyle(Picture.SMOKE, tuple(shade), 0.62, smoke, 70, drag=0.012, repeats=True)
    blown = abs(complex(east, north)) > _STREAK_WIND_SPEED
    grey = tuple(np.sqrt(np.add(act.ambient, act.horizon) * (0.55 if blown else 0.36)))
    form = SpriteKind.WEATHER_STREAK if blown else SpriteKind.WEATHER
    ash = SpriteStyle(Picture.CHIP, grey, 0.9, (0.034, 0.034), 9, form, repeats=True)
    dust = tuple(np.sqrt(np.multiply(act.horizon, 0.5) + 0.05) * 0.24)
    gust = SpriteStyle(Picture.SMOKE, dust, 0.26, (1.4, 2.4), 5, SpriteKind.WEATHER, repeats=True)

    def falling(style: SpriteStyle, count: int, rise: float) -> gpu.Array:
        count = int(count * detail)
        return stream(
            style, rng.uniform(0, _WEATHER_BOX, (count, 3)), count, (east, north, rise), 0.2
        )

    groups = [
        stream(plume, along(top, UP, -25), 22, (4.2 * near, 0, 9.5 * near), 0.9),
        stream(_CRATER_GLOW, top, 2, (0, 0, 2), 0.5),
        stream(_LAVA_BOMB, top, int(40 * max(act.volcano_size - 1.2, 0)), (0, 0, 52), 11),
        falling(gust, act.gusts, 0.0),
        falling(ash, act.ash, -0.55),
        falling(_SPARK, act.embers, 0.7),
    ]
    if pools := terrain.grid.centres("~"):
        count = int(min(len(pools) * 2, 600) * detail)
        at = rng.choice(pools, count)
        z = terrain.pursuit.floors[terrain.pursuit.cells(at)]
        spots = np.column_stack([at.real, at.imag, z]) + rng.uniform(-1, 1, (count, 3)) * (1, 1, 0)
        groups.append(stream(_EMBER, spots, count, (0.3, -0.2, 1.1), 0.3))
    for fixture in terrain.fixtures:
        if fixture.flame_height:
            fire = along(fixture.pos, UP, fixture.flame_height + 0.05)
            groups.append(stream(_FLAME, fire, 9, (0.1, 0, 1.15), 0.17))
            groups.append(stream(_EMBER, fire, 3, (0.2, 0, 1.0), 0.25))
    for vent in terrain.vents[:50]:
        groups.append(stream(_FUME, along(vent.pos, UP, 2.2), 7, (0.3, -0.2, 1.5), 0.12))
    rows = np.concatenate(groups)
    sprites = SpritePool(parent, "weather", len(rows), order=2)
    sprites.add(rows)
    sprites.upload()
