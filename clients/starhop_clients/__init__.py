"""Clients of a Starhop server."""
