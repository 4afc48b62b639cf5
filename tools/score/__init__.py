"""The music: a notation, the pieces written in it, and the means to play and master them."""
