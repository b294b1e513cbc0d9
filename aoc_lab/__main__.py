"""`python -m aoc_lab` is the `aoc-lab` command."""

from aoc_lab._cli.main import main

raise SystemExit(main())
