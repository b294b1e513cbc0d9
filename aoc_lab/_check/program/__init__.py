"""Running a reader's program, and reading its output."""
