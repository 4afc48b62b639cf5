"""The kit of trim. A piece is a function of a style, of whether it is near, and of its sizes.

It returns a `Shape` in its own frame: x runs along the wall, y out of it, and z up.
"""
