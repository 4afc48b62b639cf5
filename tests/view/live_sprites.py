"""Reads a pool of sprites for the tests of effects."""

from fps.view.render.textures.sprite_atlas import SpriteImage

LIFE, IMAGE = 7, 16  # columns of a sprite's row


def live_images(pool):
    return {SpriteImage(int(row[IMAGE])) for row in pool.rows if row[LIFE]}


def live_rows(pool):
    return pool.rows[pool.rows[:, LIFE] > 0]


def rows_of(rows, image):
    return rows[rows[:, IMAGE] == image]
