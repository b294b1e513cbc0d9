"""Finding out why a reader's answer or program is wrong."""
