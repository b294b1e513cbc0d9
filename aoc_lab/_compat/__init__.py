"""What earlier releases offered and nothing else needs. `table.py` says where each name is."""
