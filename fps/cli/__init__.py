"""The command line: one module for each command."""

import os

# Our matrices are small. OpenBLAS's threads would only spin, on cores that software OpenGL needs.
# It reads this when numpy is first imported.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
