"""`python -m aoc_lab` is the `aoc-lab` command."""

from aoc_lab.cli import main

raise SystemExit(main())
