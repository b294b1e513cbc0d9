"""The `aoc-lab` command, with one file for each subcommand."""
