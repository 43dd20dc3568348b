"""The rooms that this process is serving now. The store is the truth; these follow it."""
