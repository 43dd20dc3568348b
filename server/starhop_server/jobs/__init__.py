"""The work that a room's outbox asks for. Each job is safe to do twice, in any process."""
