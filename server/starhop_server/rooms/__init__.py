"""A room as a pure state machine: no sockets, no store and no clock. `decide` is the way in."""
