"""Everything that is plain HTTP, as a Starlette application."""
