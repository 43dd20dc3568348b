"""What each request does. `routes` has the table."""
