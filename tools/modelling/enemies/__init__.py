"""The ordinary enemies with their clips and LODs, and the rubble that they burst into."""
