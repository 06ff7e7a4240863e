"""Opening a personal link as a browser does, for a test or a benchmark that has none."""

import secrets


def new_key():
    return secrets.token_hex(16)


async def open_link(http, url, **options):
    """A socket's first message. Its "token" also serves as the bearer of a request."""
    address, _, link = url.partition("#")
    body = {"link": link, "spare": new_key()}
    async with http.post(f"{address}api/sign-in", json=body, **options) as response:
        response.raise_for_status()
        answer = await response.json()
    return {"token": answer["token"], "watch": answer["open"]}
