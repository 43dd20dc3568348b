"""Starting a server: its settings made into parts, its process, and its workers."""
