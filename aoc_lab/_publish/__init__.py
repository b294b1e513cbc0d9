"""Running notebooks, and turning them into posts and student copies."""
