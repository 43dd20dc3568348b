"""The terminal client. `screen` and `plain` are two faces of one `TerminalSession` and one set of `menus`."""
