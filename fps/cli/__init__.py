"""The command line."""

import os

# Our matrices are small, so OpenBLAS's threads would only spin on cores that software OpenGL needs.
# OpenBLAS reads this variable when numpy is first imported.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
