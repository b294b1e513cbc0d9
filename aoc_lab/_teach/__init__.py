"""The class kit, and marking what a class hands in."""
