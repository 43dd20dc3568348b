"""`/session` as a browser's page uses it."""

import json
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from typing import NamedTuple


class Answer(NamedTuple):
    status: int
    text: str
    cookies: SimpleCookie

    @property
    def cookie(self):
        """As the browser would send it back."""
        (morsel,) = self.cookies.values()
        return f"{morsel.key}={morsel.value}"

    @property
    def device(self):
        return json.loads(self.text)["device"]


def session(server, token=None, *, method="POST", cookie=None, origin=..., body=None, **fields):
    headers = {"Origin": server.url if origin is ... else origin, "Cookie": cookie}
    connection = HTTPConnection("127.0.0.1", server.port)
    try:
        body = json.dumps({"token": token, **fields}) if token else body
        connection.request(method, "/session", body, {k: v for k, v in headers.items() if v})
        response = connection.getresponse()
        cookies = SimpleCookie(response.getheader("Set-Cookie", ""))
        return Answer(response.status, response.read().decode(), cookies)
    finally:
        connection.close()
