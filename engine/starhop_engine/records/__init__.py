"""Game records: the value, and its text."""
