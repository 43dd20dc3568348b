import os

import pytest


def need(found, remedy):
    """A machine may lack what a test needs, but CI may not."""
    if not found:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(remedy)
    return found
