"""The music: a text notation, the pieces written in it, and the code that renders them.

A piece is a loop of sections. Each section has parts for the base, which always plays, and may have
parts for the combat layer, which the game fades in during a fight.
"""
