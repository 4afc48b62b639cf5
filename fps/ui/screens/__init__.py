"""The screens that stop the game: menus, inventory, shop and options."""
