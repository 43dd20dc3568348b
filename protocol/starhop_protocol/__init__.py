"""The wire, version 1.

The models of `requests`, `replies`, `events` and `views`, and the names of `errors`, are the
public interface.
"""

VERSION = 1
