"""The terminal client: `screen` and `plain` share one `TerminalSession` and one set of `menus`."""
