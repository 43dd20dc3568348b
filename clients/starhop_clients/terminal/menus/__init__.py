"""All that a player can do, as one tree: `screen` shows it as menus, and `plain` as commands."""
