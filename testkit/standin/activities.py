"""Activities: their instances, and the OAuth2 login that tells a bot who is in one."""

import secrets
from urllib.parse import parse_qsl

from testkit.standin import permissions
from testkit.standin.errors import ApiError, possible, unknown

EXCHANGE = "POST /oauth2/token"
_FORM = "application/x-www-form-urlencoded"
_FIELDS = {"client_id", "client_secret", "grant_type", "code"}


class Instance:
    """Everybody who opens the Activity in one channel shares it, until the last one leaves."""

    def __init__(self, discord, channel):
        self.channel, self.launch_id, self.users = channel, discord.ids.now(), []
        guild = channel.guild
        self.location_id = f"gc-{guild.id}-{channel.id}" if guild else f"pc-{channel.id}"
        self.id = f"i-{self.launch_id}-{self.location_id}"
        # So many answers list nobody, as if Discord had not yet caught up.
        self.stale_answers = 0

    def leave(self, person):
        self.users = [user for user in self.users if user.id != person.id]

    def payload(self):
        guild, is_stale = self.channel.guild, self.stale_answers > 0
        self.stale_answers -= is_stale
        location = {"id": self.location_id, "kind": "pc", "channel_id": str(self.channel.id)}
        return {
            "application_id": str(self.channel.discord.bot.id),
            "instance_id": self.id,
            "launch_id": str(self.launch_id),
            "location": location | ({"kind": "gc", "guild_id": str(guild.id)} if guild else {}),
            "users": [] if is_stale else [str(user.id) for user in self.users],
        }


class Activities:
    """`issued` lists every code and access token so far, none of which may reach a log."""

    def __init__(self, discord):
        self.discord, self.client_secret = discord, secrets.token_urlsafe(24)
        self.instances, self.codes, self.access_tokens, self.issued = {}, {}, {}, []

    def join(self, user, channel):
        possible(self.discord.entry_point, "Activities are not enabled")
        possible(may_use(user, channel), f"{user.name} may not use Activities here")
        live = (each for each in self.instances.values() if each.channel is channel and each.users)
        instance = next(live, None) or Instance(self.discord, channel)
        self.instances[instance.id] = instance
        if user not in instance.users:
            instance.users.append(user)
        return instance

    def authorize(self, user):
        """The code that Discord's client gives a page once the user has agreed."""
        return self._issue(self.codes, user)

    def answer_login(self, call, headers, raw):
        """The body and status for a request that the bot's token has no part in, or else None."""
        scheme, _, token = headers.get("Authorization", "").partition(" ")
        if call.request != EXCHANGE and scheme != "Bearer":
            return None
        if not headers.get("User-Agent", "").startswith("DiscordBot ("):
            raise ApiError(403, 40333, "the User-Agent is not DiscordBot (URL, version)")
        if call.request == EXCHANGE:
            return self._exchange(call, headers, raw)
        if call.request != "GET /users/@me" or token not in self.access_tokens:
            raise ApiError(401, 0, "401: Unauthorized")
        user = self.access_tokens[token]
        return user.payload() | {"locale": user.locale}, 200

    def _exchange(self, call, headers, raw):
        form = dict(parse_qsl(raw.decode(), keep_blank_values=True))
        is_form = headers.get("Content-Type") == _FORM and form.keys() == _FIELDS
        if not is_form or "Authorization" in headers or form["grant_type"] != "authorization_code":
            self.discord.record(call.request, 400, f"not a form with just {sorted(_FIELDS)}")
            return {"error": "invalid_request"}, 400
        client = form["client_id"], form["client_secret"]
        if client != (str(self.discord.bot.id), self.client_secret):
            return {"error": "invalid_client"}, 401
        user = self.codes.pop(form["code"], None)
        if user is None:
            return {"error": "invalid_grant"}, 400
        return {
            "token_type": "Bearer",
            "access_token": self._issue(self.access_tokens, user),
            "expires_in": 604800,
            "refresh_token": self._issue({}, user),
            "scope": "identify",
        }, 200

    def _issue(self, owners, user):
        self.issued.append(secrets.token_hex(15))
        owners[self.issued[-1]] = user
        return self.issued[-1]


def may_use(user, channel):
    return not channel.guild or bool(channel.permissions(user) & permissions.USE_ACTIVITIES)


def launch(reply):
    """What callback 12 does."""
    if not reply.discord.entry_point:
        raise ApiError(400, 50234, "This application has no Activity", blame=False)
    if not may_use(reply.user, reply.channel):
        raise ApiError(403, 50013, "Missing Permissions")
    return reply.discord.activities.join(reply.user, reply.channel)


def get_instance(discord, call):
    instance = discord.activities.instances.get(call.params["instance"])
    if instance is None or not instance.users:
        raise unknown("Activity Instance", 0)
    return instance.payload()
