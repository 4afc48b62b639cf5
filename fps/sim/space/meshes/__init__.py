"""The triangles of a level, which rays hit and the view draws: rock, masonry and posts."""
