"""What a level wires together by name. `registry.py` lists the kinds."""
