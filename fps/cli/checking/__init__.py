"""The checks that `fps check` and `fps pack` run."""
