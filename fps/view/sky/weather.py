"""Looping sprites that last for a whole level: ash, snow, dust, embers, flames and the plume."""

import numpy as np

from fps.content.schema.acts import Act
from fps.core.geometry import UP, Vector, along
from fps.sim.space.terrain import Terrain
from fps.view.render import gpu
from fps.view.render.sprites import SpriteKind, SpritePool, SpriteStyle
from fps.view.render.textures.sprite_atlas import SpriteImage
from fps.view.sky.backdrop import crater_position, volcano_scale

# Metres across the box round the camera in which flakes wrap, as in sprite.vert.
_WEATHER_BOX = 18.0
_STREAK_WIND_SPEED = 4.0  # m/s above which flakes are drawn as streaks
_SPARK = SpriteStyle(
    SpriteImage.GLOW,
    (1.7, 0.55, 0.1),
    size=(0.06, 0.03),
    life=5,
    kind=SpriteKind.WEATHER,
    repeats=True,
)
_SNOWFLAKE = SpriteStyle(
    SpriteImage.GLOW,
    (0.72, 0.78, 0.9),
    opacity=0.6,
    size=(0.055, 0.055),
    life=9,
    kind=SpriteKind.WEATHER,
    repeats=True,
)
_BLOWN_SNOW = (0.15, 0.17, 0.22)
_EMBER = SpriteStyle(
    SpriteImage.GLOW, (1.6, 0.55, 0.1), size=(0.07, 0.02), life=2.6, drag=0.2, repeats=True
)
_FLAME = SpriteStyle(
    SpriteImage.SMOKE, (0.95, 0.36, 0.06), opacity=0.15, size=(0.27, 0.04), life=0.7, repeats=True
)
_LAVA_BOMB = SpriteStyle(
    SpriteImage.GLOW, (1.5, 0.5, 0.08), size=(7, 3), life=6, gravity=17, repeats=True
)
_FUME = SpriteStyle(
    SpriteImage.SMOKE,
    (0.1, 0.07, 0.07),
    opacity=0.4,
    size=(0.45, 1.3),
    life=4.0,
    drag=0.1,
    repeats=True,
)
_CRATER_GLOW = SpriteStyle(
    SpriteImage.GLOW, (0.3, 0.09, 0.02), size=(150, 190), life=9, repeats=True
)


def build_weather(parent: gpu.Node, terrain: Terrain, act: Act, detail: float) -> None:
    rng = np.random.default_rng(9)

    def stream(
        style: SpriteStyle, pos: gpu.Array | Vector, count: int, wind: Vector, gust: float
    ) -> gpu.Array:
        """Return sprites whose births are spread evenly over one life."""
        motion = rng.normal(wind, gust, (count, 3))
        births = rng.permutation(count) / max(count, 1) * -style.life
        return style.rows(pos, motion, births, rotation=rng.uniform(0, 6.3, count))

    crater = crater_position(act, terrain.grid.size)
    shade = np.sqrt(np.add(act.ambient, act.horizon) * 0.075) * 0.62
    plume_scale, (east, north) = volcano_scale(act) ** 0.6, act.wind
    smoke = (42 * plume_scale, 210 * plume_scale)
    plume = SpriteStyle(
        SpriteImage.SMOKE, tuple(shade), opacity=0.62, size=smoke, life=70, drag=0.012, repeats=True
    )
    is_gale = abs(complex(east, north)) > _STREAK_WIND_SPEED
    grey = tuple(np.sqrt(np.add(act.ambient, act.horizon) * (0.55 if is_gale else 0.36)))
    kind = SpriteKind.WEATHER_STREAK if is_gale else SpriteKind.WEATHER
    ash = SpriteStyle(
        SpriteImage.CHIP, grey, opacity=0.9, size=(0.034, 0.034), life=9, kind=kind, repeats=True
    )
    dust = tuple(np.sqrt(np.multiply(act.horizon, 0.5) + 0.05) * 0.24)
    gust = SpriteStyle(
        SpriteImage.SMOKE,
        _BLOWN_SNOW if act.snow else dust,
        opacity=0.26,
        size=(1.4, 2.4),
        life=5,
        kind=SpriteKind.WEATHER,
        repeats=True,
    )

    def falling(style: SpriteStyle, count: int, rise: float) -> gpu.Array:
        count = int(count * detail)
        return stream(
            style,
            rng.uniform(0, _WEATHER_BOX, (count, 3)),
            count=count,
            wind=(east, north, rise),
            gust=0.2,
        )

    groups = [
        stream(
            plume,
            along(crater, UP, -25),
            count=22,
            wind=(4.2 * plume_scale, 0, 9.5 * plume_scale),
            gust=0.9,
        ),
        stream(_CRATER_GLOW, crater, count=2, wind=(0, 0, 2), gust=0.5),
        stream(
            _LAVA_BOMB,
            crater,
            count=int(40 * max(act.volcano_size - 1.2, 0)),
            wind=(0, 0, 52),
            gust=11,
        ),
        falling(gust, act.gusts, 0.0),
        falling(ash, act.ash, -0.55),
        falling(_SPARK, act.embers, 0.7),
        falling(_SNOWFLAKE, act.snow, -1.3),
    ]
    if lava_floors := terrain.layout.spots("~"):
        count = int(min(len(lava_floors) * 2, 600) * detail)
        positions = rng.choice(lava_floors, count) + rng.uniform(-1, 1, (count, 3)) * (1, 1, 0)
        groups.append(stream(_EMBER, positions, count=count, wind=(0.3, -0.2, 1.1), gust=0.3))
    for fixture in terrain.fixtures:
        if fixture.flame_height:
            fire = along(fixture.pos, UP, fixture.flame_height + 0.05)
            groups.append(stream(_FLAME, fire, count=9, wind=(0.1, 0, 1.15), gust=0.17))
            groups.append(stream(_EMBER, fire, count=3, wind=(0.2, 0, 1.0), gust=0.25))
    for site in terrain.spawners[:50]:
        groups.append(
            stream(_FUME, along(site.pos, UP, 2.2), count=7, wind=(0.3, -0.2, 1.5), gust=0.12)
        )
    rows = np.concatenate(groups)
    sprites = SpritePool(parent, "weather", len(rows), sort=2)
    sprites.add(rows)
    sprites.upload()
