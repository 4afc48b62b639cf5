"""Sound synthesis from noise and oscillators, and the recipe of every effect."""
