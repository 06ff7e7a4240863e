"""A server's settings."""

from bot.features.announcements import text as announcement_text
from bot.features.groups import text as group_text
from bot.features.posts import text as post_text
from bot.features.setup.rules import Setup
from bot.features.sign_in.links import Dragging
from bot.features.sign_in.text import IN_SETUP
from bot.i18n import Language, Markup, _, formats, lazy, markup
from bot.play.places.model import PlaceType

ROLE_NOT_PINGABLE = lazy(
    "⚠️ That role will be named but not pinged, until you let anyone mention it "
    "or give me <b>Mention Everyone</b>."
)


def server(
    setup: Setup,
    language: Language | None,
    warnings: list[str],
    dragging: Dragging,
    *,
    has_sprint: bool,
    role_is_gone: bool,
) -> Markup:
    is_group = setup.server.type is PlaceType.GROUP
    return markup.lines(
        _("⚙️ <b>Settings for everyone here</b>"),
        _zone(setup),
        _language(language),
        str(group_text.IN_SETUP) if is_group else _post(setup, role_is_gone),
        str(IN_SETUP[dragging]),
        _sprint(setup, has_sprint),
        None if is_group else announcement_text.in_setup(is_on=setup.server.announce),
        _failure(setup),
        *warnings,
    )


def _zone(setup: Setup) -> Markup:
    zone = markup.code(setup.server.zone)
    if setup.today.zone == setup.server.zone:
        return _("Time zone: {zone}", zone=zone)
    return _(
        "Time zone: {zone}, from the next board. Today's closes {time}.",
        zone=zone,
        time=setup.today.closes_at,
    )


def _language(language: Language | None) -> Markup:
    if language is None:
        return _("Language: your own, which <code>/settings</code> changes")
    return _("Language of public messages: {language}", language=language.name)


def _post(setup: Setup, role_is_gone: bool) -> Markup:
    stored = setup.server
    if stored.channel_id is None or setup.next_post_at is None:
        return _(
            "Daily post: off. The day's first <code>/daily</code> shows the board to everyone."
        )
    schedule = _(
        "Daily post: {channel} at {time}, next {next_time}",
        channel=markup.channel(stored.channel_id),
        time=formats.wall_time(stored.post_minute),
        next_time=setup.next_post_at,
    )
    if role_is_gone:
        gone = _(
            "⚠️ The role to ping has been deleted. "
            "Choose another <code>role</code>, or <code>no_role</code>."
        )
        return markup.lines(schedule, gone)
    if not stored.role_id:
        return markup.lines(schedule, _("Pings: nobody"))
    return markup.lines(schedule, _("Pings: {role}", role=markup.role(stored.id, stored.role_id)))


def _sprint(setup: Setup, has_sprint: bool) -> Markup:
    if not setup.server.sprint:
        return _("Sprint: off")
    if not has_sprint:
        return _("Sprint: not offered until whoever runs this bot turns its web page on")
    return _("Sprint: on")


def _failure(setup: Setup) -> Markup | None:
    failure = setup.server.failure
    if failure is None:
        return None
    # Translators: {from_now} reads "3 minutes ago".
    when = _("⚠️ The last post failed {from_now}.", from_now=formats.from_now(failure.at))
    return markup.spaced(when, post_text.problem(failure.problem))
