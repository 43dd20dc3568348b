"""A link as a chat app reads it."""

import io
from html.parser import HTMLParser

from PIL import Image

from tests.support.processes import fetch


def tags_in(body):
    """The page's meta tags, by name or property."""
    tags = {}

    class Reader(HTMLParser):
        def handle_starttag(self, tag, attributes):
            found = dict(attributes)
            if tag == "meta" and "content" in found:
                tags[found.get("property") or found["name"]] = found["content"]

    Reader().feed(body.decode())
    return tags


def tags_at(url, **headers):
    status, _, body = fetch(url, **headers)
    assert status == 200
    return tags_in(body)


def picture_at(url):
    status, headers, body = fetch(url)
    assert (status, headers["Content-Type"]) == (200, "image/png")
    return Image.open(io.BytesIO(body))
