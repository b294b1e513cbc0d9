"""What everything else stands on. Nothing here knows of any one puzzle."""
