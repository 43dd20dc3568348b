"""`starhop load`: real games against a server, from as light a client as will do."""
