"""The way of a REST request: routing, faults, the token, rate limits, then its handler."""

import asyncio
import json
import re
import time
import traceback
from dataclasses import dataclass, field

from aiohttp import web

from testkit.standin import activities, routes, webhooks
from testkit.standin.errors import ApiError

PREFIX = "/api/v10"
LARGEST_REQUEST = 25 * 2**20

# The busiest come first.
HANDLERS = {
    "POST /interactions/{interaction}/{token}/callback": webhooks.callback,
    "DELETE /webhooks/{application}/{token}/messages/{message}": webhooks.delete_message,
    "PATCH /webhooks/{application}/{token}/messages/{message}": webhooks.edit_message,
    "GET /webhooks/{application}/{token}/messages/{message}": webhooks.get_message,
    "POST /webhooks/{application}/{token}": webhooks.follow_up,
    "POST /channels/{channel}/messages": routes.create_message,
    "PATCH /channels/{channel}/messages/{message}": routes.edit_message,
    "DELETE /channels/{channel}/messages/{message}": routes.delete_message,
    "GET /channels/{channel}/messages/{message}": routes.get_message,
    "GET /channels/{channel}/messages": routes.get_messages,
    "GET /channels/{channel}": routes.get_channel,
    "GET /guilds/{guild}": routes.get_guild,
    "GET /guilds/{guild}/members/{user}": routes.get_member,
    "PUT /guilds/{guild}/members/{user}/roles/{role}": routes.add_member_role,
    "DELETE /guilds/{guild}/members/{user}/roles/{role}": routes.remove_member_role,
    "POST /users/@me/channels": routes.open_dm,
    "GET /users/@me": routes.get_self,
    "GET /users/@me/guilds": routes.get_own_guilds,
    "GET /users/{user}": routes.get_user,
    "GET /oauth2/applications/@me": routes.get_application,
    "GET /applications/@me": routes.get_application,
    "PATCH /applications/@me": routes.edit_application,
    "GET /applications/{application}/commands": routes.get_commands,
    "PUT /applications/{application}/commands": routes.sync_commands,
    "GET /applications/{application}/activity-instances/{instance}": activities.get_instance,
    "GET /gateway/bot": routes.get_gateway,
}
ROUTES = [
    (re.compile(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", template)), handler)
    for template, handler in HANDLERS.items()
]
BUCKETS = {routes.create_message: "create", routes.edit_message: "edit"}


@dataclass
class Call:
    """One request from the bot."""

    request: str  # such as "POST /channels/12/messages"
    params: dict
    query: dict
    body: dict | list = field(default_factory=dict)
    files: dict = field(default_factory=dict, repr=False)  # index: (filename, bytes)
    at: float = field(default_factory=time.monotonic)
    status: int | None = None


async def serve(discord, request):
    line = f"{request.method} {request.path.removeprefix(PREFIX)}"
    handler, params = _route(line)
    call = Call(line, params, dict(request.query))
    try:
        raw = await request.read()
    except ConnectionError:
        return web.Response(status=400)  # The bot died while sending.
    if discord.keep_bodies:
        discord.calls.append(call)

    fault = discord.faults.take(line)
    if fault is None:
        response = _answer(discord, request, raw, call, handler)
    else:
        if reply := discord.interactions.get(params.get("token")):
            reply.excused = True
        response = await _strike(
            fault, request, lambda: _answer(discord, request, raw, call, handler)
        )
    call.status = response.status
    return response


def _route(line):
    for pattern, handler in ROUTES:
        if match := pattern.fullmatch(line):
            return handler, match.groupdict()
    return None, {}


async def _strike(fault, request, answer):
    response = answer() if fault.after else None
    await asyncio.sleep(fault.delay)
    if fault.drop:
        if request.transport:
            request.transport.abort()
        return web.Response(status=500)
    if fault.status == 429:
        return _too_many(fault.retry_after, fault.is_global)
    if fault.status:
        return _json({"message": "Injected fault", "code": 0}, fault.status)
    return response if fault.after else answer()


def _answer(discord, request, raw, call, handler):
    headers = {}
    try:
        if login := discord.activities.answer_login(call, request.headers, raw):
            return _json(*login)
        if handler is None:
            raise ApiError(404, 0, "the stand-in has no such route")
        if call.params.get("application", str(discord.bot.id)) != str(discord.bot.id):
            raise ApiError(404, 10002, "Unknown Application")
        # Interaction routes carry their own token, and are outside the global limit.
        if "token" not in call.params:
            if request.headers.get("Authorization") != f"Bot {discord.token}":
                raise ApiError(401, 0, "401: Unauthorized", blame=False)
            if refusal := _throttle(discord, call, BUCKETS.get(handler), headers):
                return refusal
        _read_body(request, raw, call)
        result = handler(discord, call)
    except ApiError as error:
        discord.record(call.request, error.code or error.status, error.message, blame=error.blame)
        return _json({"message": error.message, "code": error.code}, error.status, headers)
    except Exception:
        # A body too malformed to check, or a bug here: either way a test must hear of it.
        discord.record(call.request, 50035, traceback.format_exc())
        return _json({"message": "Invalid Form Body", "code": 50035}, 400, headers)
    return web.Response(status=204) if result is None else _json(result, 200, headers)


def _throttle(discord, call, bucket, headers):
    """Count the request, adding to `headers`; return a 429 if it is one too many."""
    window = discord.rate_limits.window("global")
    if not window.take():
        discord.record(call.request, 429, "over the global rate limit")
        return _too_many(window.seconds_left, is_global=True)
    if bucket:
        window = discord.rate_limits.window(bucket, call.params["channel"])
        allowed = window.take()
        headers.update(window.headers(bucket))
        if not allowed:
            discord.record(call.request, 429, f"over the channel's {bucket} rate limit")
            return _too_many(window.seconds_left, is_global=False, headers=headers)
    return None


def _read_body(request, raw, call):
    if len(raw) > LARGEST_REQUEST:
        raise ApiError(413, 40005, "Request entity too large")
    # `request.content_type` would run the e-mail parser for every new boundary.
    content_type = request.headers.get("Content-Type", "")
    if not content_type.startswith("multipart/form-data"):
        call.body = json.loads(raw or "{}")
        return
    # Splitting the whole body at once is far cheaper than aiohttp's streaming reader.
    boundary = content_type.partition("boundary=")[2].strip('"')
    for part in raw.split(f"--{boundary}".encode())[1:-1]:
        head, _, content = part.removesuffix(b"\r\n").partition(b"\r\n\r\n")
        names = dict(re.findall(r'(\w+)="([^"]*)"', head.decode()))
        if names["name"] == "payload_json":
            call.body = json.loads(content)
        else:
            index = re.fullmatch(r"files\[(\d+)\]", names["name"])[1]
            call.files[index] = names["filename"], content


def _too_many(retry_after, is_global, headers=None):
    headers = (headers or {}) | {
        "Retry-After": str(int(retry_after) + 1),
        "X-RateLimit-Scope": "global" if is_global else "user",
        "Via": "1.1 google",  # Without it, discord.py takes a 429 for a ban.
    }
    if is_global:
        headers["X-RateLimit-Global"] = "true"
    body = {"message": "You are being rate limited.", "retry_after": retry_after}
    return _json(body | {"global": is_global}, 429, headers)


def _json(payload, status, headers=None):
    # Bytes, because text would add a charset, and discord.py then does not read it as JSON.
    body = json.dumps(payload).encode()
    return web.Response(body=body, status=status, headers=headers, content_type="application/json")
