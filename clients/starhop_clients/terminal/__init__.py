"""The terminal client. `screen` and `plain` are two faces of one `Visit` and one set of `menus`."""
