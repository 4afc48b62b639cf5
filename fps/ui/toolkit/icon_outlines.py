"""The shape of each icon: polygons from -1 to 1. Where two overlap, they cut a hole."""

import numpy as np

Outline = list[tuple[float, float]]


def _mirrored(right: Outline) -> Outline:
    return right + [(-x, y) for x, y in reversed(right)]


def _polygon(radius: float, sides: int) -> Outline:
    angles = np.arange(sides) * 2 * np.pi / sides
    return list(zip(radius * np.sin(angles), radius * np.cos(angles), strict=True))


def _star(outer: float, inner: float) -> Outline:
    radii = (outer, inner) * 5
    return [(x * radius, y * radius) for (x, y), radius in zip(_polygon(1, 10), radii, strict=True)]


def _chevron(x: float) -> Outline:
    return [
        (x + dx, y) for dx, y in ((0, 0.8), (0.4, 0.8), (1, 0), (0.4, -0.8), (0, -0.8), (0.6, 0))
    ]


def _rectangle(left: float, bottom: float, right: float, top: float) -> Outline:
    return [(left, bottom), (right, bottom), (right, top), (left, top)]


def _crescent() -> Outline:
    """It lies on its back, so that it can be a key's bow."""
    angles = np.linspace(-2.3, 2.3, 17)
    outer = [(0.92 * np.sin(angle), -0.92 * np.cos(angle)) for angle in angles]
    inner = [(0.69 * np.sin(angle), 0.44 - 0.69 * np.cos(angle)) for angle in angles[::-1] * 0.79]
    return outer + inner


def _key(bow: Outline) -> list[Outline]:
    small = [(x * 0.56, y * 0.56 + 0.44) for x, y in bow]
    neck = min(y for _, y in small)
    teeth = [(0.13, -0.36), (0.42, -0.36), (0.42, -0.56), (0.13, -0.56), (0.13, -0.72)]
    return [
        small,
        [(-0.13, neck), (0.13, neck), *teeth, (0.5, -0.72), (0.5, -0.97), (-0.13, -0.97)],
    ]


_EMBLEMS: dict[str, Outline] = {  # by the shapes of `key_emblems`
    "disc": _polygon(0.88, 24),
    "triangle": _mirrored([(0, 0.95), (0.98, -0.75)]),
    "square": _rectangle(-0.76, -0.76, 0.76, 0.76),
    "diamond": _mirrored([(0, 0.98), (0.86, 0), (0.1, -0.9)]),
    "cross": _mirrored(
        [(0.3, 0.92), (0.3, 0.3), (0.92, 0.3), (0.92, -0.3), (0.3, -0.3), (0.3, -0.92)]
    ),
    "crescent": _crescent(),
}
OUTLINES: dict[str, list[Outline]] = {
    **{shape: [outline] for shape, outline in _EMBLEMS.items()},
    **{f"{shape}_key": _key(outline) for shape, outline in _EMBLEMS.items()},
    "view_cone": [
        [(0, -1), *((1.4 * np.sin(a), 1.4 * np.cos(a) - 1) for a in np.linspace(-0.7, 0.7, 9))]
    ],
    "ring": [_polygon(0.98, 32), _polygon(0.86, 32)],
    "objective": [_polygon(1, 4), _polygon(0.68, 4), _polygon(0.38, 4)],
    "up": [_mirrored([(0, 0.95), (0.75, 0.05), (0.24, 0.05), (0.24, -0.9)])],
    "door": [
        _mirrored([(0, 0.95), (0.45, 0.8), (0.72, 0.35), (0.72, -0.92)]),
        _rectangle(0.24, -0.3, 0.5, -0.04),
    ],
    "lift": [_mirrored([(0, side * 0.97), (0.75, side * 0.16)]) for side in (1, -1)],
    "pad": [
        *(
            _mirrored([(0, y), (0.75, y - 0.5), (0.75, y - 0.85), (0, y - 0.35)])
            for y in (0.97, 0.37)
        ),
        _rectangle(-0.85, -0.92, 0.85, -0.66),
    ],
    "switch": [
        [(-0.85, -0.9), (0.85, -0.9), (0.6, -0.35), (-0.6, -0.35)],
        [(-0.25, -0.35), (0.1, -0.35), (0.42, 0.3), (0.15, 0.42)],
        [(x + 0.4, y + 0.64) for x, y in _polygon(0.33, 10)],
    ],
    "flag": [
        [(-0.7, 0.95), (0.9, 0.42), (-0.42, -0.08), (-0.42, -0.95), (-0.7, -0.95)],
    ],
    "heart": [
        _mirrored([(0, 0.5), (0.3, 0.85), (0.68, 0.85), (0.96, 0.5), (0.96, 0.1), (0, -0.9)])
    ],
    "shield": [_mirrored([(0, 0.95), (0.8, 0.65), (0.7, -0.3), (0, -0.95)])],
    "life": [_polygon(0.95, 6), _polygon(0.68, 6), _polygon(0.42, 4)],
    "money": [_polygon(0.9, 10), _polygon(0.66, 10), _polygon(0.52, 10)],
    "relic": [
        _mirrored([(0, 0.97), (0.58, 0.25), (0, -0.97)]),
        [(-0.54, 0.2), (0, 0.0), (0.54, 0.2), (0.56, 0.27), (0, 0.12), (-0.56, 0.27)],
    ],
    "totem": [
        _mirrored(
            [(0, 0.95), (0.3, 0.7), (0.75, 0.9), (0.55, 0.3), (0.5, -0.6), (0.7, -0.9), (0, -0.9)]
        ),
        [(0.1, 0.15), (0.4, 0.3), (0.4, 0.05)],
        [(-0.1, 0.15), (-0.4, 0.3), (-0.4, 0.05)],
        _mirrored([(0.28, -0.25), (0.2, -0.45)]),
    ],
    "boost": [_chevron(-0.9), _chevron(-0.1)],
    "flame": [
        [
            (0.05, 0.97),
            (0.7, -0.05),
            (0.66, -0.6),
            (0.25, -0.92),
            (-0.3, -0.92),
            (-0.7, -0.5),
            (-0.6, 0.35),
            (-0.3, 0.1),
        ],
        [(0, -0.05), (0.28, -0.5), (0, -0.76), (-0.28, -0.5)],
    ],
    "monument": [
        _mirrored(
            [
                (0, 0.97),
                (0.26, 0.62),
                (0.1, 0.35),
                (0.22, 0.3),
                (0.36, -0.6),
                (0.66, -0.62),
                (0.66, -0.92),
                (0, -0.92),
            ]
        )
    ],
    "flask": [_mirrored([(0.3, 0.95), (0.22, 0.35), (0.75, -0.1), (0.75, -0.6), (0.4, -0.95)])],
    "multishot": [
        [
            (0.9 * lean, 0.9 - 0.25 * abs(lean)),
            (0.3 * lean + 0.17, -0.85),
            (0.3 * lean - 0.17, -0.85),
        ]
        for lean in (-1, 0, 1)
    ],
    "rapid_fire": [
        [(0.45, 0.97), (0.15, 0.2), (0.65, 0.2), (-0.45, -0.97), (-0.15, -0.15), (-0.65, -0.15)]
    ],
    "lock": [
        _mirrored([(0.25, 0.9), (0.5, 0.65), (0.5, 0.15), (0.72, 0.15), (0.72, -0.9)]),
        _mirrored([(0.15, 0.66), (0.27, 0.55), (0.27, 0.15)]),
    ],
    "skull": [
        _mirrored([(0.35, 0.5), (0.9, 0.95), (0.75, 0.1), (0.4, -0.4), (0.3, -0.9)]),
        [(0.1, -0.1), (0.5, 0.25), (0.45, -0.1)],
        [(-0.1, -0.1), (-0.5, 0.25), (-0.45, -0.1)],
    ],
    "star": [_star(1, 0.45)],
    "bronze": [_polygon(0.78, 24), _polygon(0.64, 24), _polygon(0.56, 24), _polygon(0.32, 4)],
    "silver": [
        *(
            [
                (x * size, y * size)
                for x, y in _mirrored([(0, 0.95), (0.8, 0.7), (0.72, -0.3), (0, -1)])
            ]
            for size in (1, 0.82, 0.73)
        ),
        _polygon(0.36, 4),
    ],
    "gold": [
        [(x, y - 0.08) for x, y in outline]
        for outline in (_star(1.05, 0.56), _polygon(0.42, 24), _polygon(0.3, 4))
    ],
    "tick": [[(-0.95, 0), (-0.62, 0.3), (-0.3, -0.12), (0.62, 0.85), (0.95, 0.55), (-0.3, -0.8)]],
    "dash": [
        _chevron(-0.05),
        *(
            [(left, y + 0.1), (right, y + 0.1), (right, y - 0.1), (left, y - 0.1)]
            for left, right, y in ((-0.7, -0.05, 0.45), (-0.97, 0.25, 0), (-0.7, -0.05, -0.45))
        ),
    ],
    "slow": [  # an hourglass
        _mirrored([(0.72, 0.92), (0.62, 0.55), (0.14, 0), (0.62, -0.55), (0.72, -0.92)]),
        _mirrored([(0.42, 0.7), (0.36, 0.55), (0, 0.2)]),
    ],
    "stun": [_star(0.98, 0.42)],
    "brittle": [  # a stone, cracked in two
        [(-0.1, 0.92), (-0.85, 0.5), (-0.85, -0.5), (-0.2, -0.92), (0.1, -0.3), (-0.4, 0.2)],
        [(0.2, 0.92), (0.85, 0.5), (0.85, -0.5), (0.1, -0.92), (0.42, -0.25), (-0.08, 0.25)],
    ],
    "needle": [_mirrored([(0, 0.95), (0.7, -0.85), (0, -0.4)])],
    "arrow": [_mirrored([(0, 0.45), (0.95, -0.2), (0.95, -0.45), (0, -0.02)])],
}
