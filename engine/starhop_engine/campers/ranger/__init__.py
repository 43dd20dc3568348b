"""The strongest level: a learned estimate of the moves left, and a search. Nothing is public."""
