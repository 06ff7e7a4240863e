"""What the Activity adds to the server: Discord's login, and who may frame the page."""

from bot.core.app import App
from bot.core.rate_limits import RateLimiter
from bot.core.refusals import RefusedError
from bot.features.activity import races as activity_races
from bot.features.activity.refusals import ActivityReason
from bot.features.activity.rules import Activity
from bot.features.sign_in import admission
from bot.features.sign_in.links import Target, TargetType
from bot.web.admission import Admission
from bot.web.limits import Limits
from bot.web.requests import Fields, MalformedError

_EVERYONE = 0
_DISCORD = (
    "https://discord.com https://*.discord.com https://discordapp.com https://*.discordapp.com"
)


def frame_ancestors(activity: Activity) -> str:
    """Anybody can have a name under discordsays.com, so only this application's is allowed."""
    if activity.login is None:
        return "'none'"
    return f"{_DISCORD} https://{activity.login.client_id}.discordsays.com"


class LoginLimiter:
    """Spares Discord a flood of logins, without letting invented ones shut players out.

    Only Discord can tell a good code from a bad one, and its proxy hides who sent it. But a
    stranger does not have an instance's id, and the bot learns it at a launch or at the first
    login. So logins to known instances have their own allowance, shared out by who opened them.
    """

    def __init__(self, app: App, limits: Limits) -> None:
        self._app = app
        self._known = RateLimiter(*limits.known_logins)
        self._by_opener = RateLimiter(*limits.known_logins_per_opener)
        self._unknown = RateLimiter(*limits.unknown_logins)
        self._by_address = RateLimiter(*limits.unknown_logins_per_address)

    def spend(self, instance_id: str, address: int) -> None:
        """A share is checked first, so that what it refuses costs the others nothing."""
        now, opener = self._app.now(), self._app.part(Activity).opener_of(instance_id)
        try:
            if opener is None:
                self._by_address.spend(address, now)
                self._unknown.spend(_EVERYONE, now)
            else:
                self._by_opener.spend(opener, now)
                self._known.spend(_EVERYONE, now)
        except RefusedError:
            raise RefusedError(ActivityReason.BUSY) from None


async def admit_visitor(app: App, logins: LoginLimiter, sent: Fields, address: int) -> Admission:
    """Of a login, nothing is read but its code and its instance's id."""
    activity, code, instance_id = app.part(Activity), sent.text("code"), sent.text("instance")
    if code is None or not (instance_id and code.isascii()):
        raise MalformedError
    logins.spend(instance_id, address)
    visitor = await activity.identify(code, instance_id)
    player = visitor.player
    target = activity.take_choice(player) or Target(TargetType.HOME)
    if target.kind is TargetType.RACE:
        instance = activity.instance(instance_id, player.user_id)
        await activity_races.adopt(app, player.server_id, instance, target.id)
    return Admission(await admission.issue(app, player), target, visitor=visitor)
