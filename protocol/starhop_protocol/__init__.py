"""The wire: messages, error codes and the two encodings."""
