"""Parts in the game's style that many models share: lava rock, crust plates, masonry and cloth."""
