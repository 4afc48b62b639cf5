"""Fixtures that several tests of the interface share."""

import pytest


@pytest.fixture
def open_title(arena, screen):
    """Return a function that shows the title, with saving and progress turned on."""

    def show(**config):
        game = arena(**config)
        game.session._autosave.active = game.session.progress.active = True
        shown = screen(game, quality="low")
        game.do("screen title")
        return game, shown

    return show


@pytest.fixture
def start_dev_game(arena, screen):
    """Return a function that starts a game with the tools of `--dev`."""

    def start():
        game = arena()
        game.session.dev = True
        return game, screen(game)

    return start
