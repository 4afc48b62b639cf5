"""Makes `python -m fps` the same as `fps`."""

from fps.cli.main import main

main()
