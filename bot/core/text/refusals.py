"""Why a request was turned down, and what to do instead."""

from datetime import date, datetime

from bot.core.database.errors import Fault, StoreError
from bot.core.refusals import Reason, RefusedError
from bot.core.text import labels
from bot.i18n import Markup, _, formats, lazy, markup
from bot.i18n.command_names import option_as_listed

EXPLANATIONS = {
    Reason.NEEDS_SERVER: lazy(
        "That belongs to a server. Here you can play <code>/practice</code>."
    ),
    Reason.NEEDS_MANAGER: lazy("That needs the <b>Manage Server</b> permission."),
    Reason.NOT_A_MEMBER: lazy(
        "This server has my commands but not me, so I can't send messages of my own. "
        "An admin can add me with the invite link in my log."
    ),
    Reason.MISSING_PERMISSIONS: lazy(
        "I lack {permissions} in {channel_id}. Allow that for me there, or use another channel."
    ),
    Reason.CLOCK_BEHIND: lazy(
        "My clock says {now}, which is before the latest board opened ({opened}). "
        "Nothing was changed. Whoever runs this bot should check its clock."
    ),
    Reason.TIME_UNKNOWN: lazy(
        "I'm waiting for Discord to tell me the time. Nothing was changed, so try again shortly."
    ),
    Reason.UNREADABLE_DAY: lazy(
        "I can't read “{text}” as a day. Try <code>yesterday</code>, "
        "a date such as <code>{example}</code>, or a number such as <code>#12</code>."
    ),
    Reason.FUTURE_DAY: lazy(
        "That day hasn't come yet: today is {today}. A board is secret until it opens."
    ),
    Reason.NO_SUCH_DAY: lazy("No board was opened here on {date}."),
    Reason.UNREADABLE_TIME: lazy(
        "I can't read “{text}” as a time. Try <code>09:00</code> or <code>8:30 pm</code>."
    ),
    Reason.UNKNOWN_ZONE: lazy(
        "“{text}” is not a time zone that I know. Give a city, such as one of {suggestions}."
    ),
    Reason.NEEDS_TIME: lazy("Choose a <code>time</code> for the reminder too."),
    Reason.NEEDS_CHANNEL: lazy("Choose a <code>channel</code> for the daily post too."),
    Reason.OUT_OF_RANGE: lazy(
        "<code>{name}</code> goes from {least} to {most}, so it can't be {value}."
    ),
    Reason.ONE_OPTION_ONLY: lazy("Give only one of {options}."),
    Reason.BAD_SEED: lazy("A seed is 1 to {most} characters, on one line."),
    Reason.FILE_TOO_LARGE: lazy(
        "That file is too large: the limit for its kind is {megabytes} MB."
    ),
    Reason.NO_FILE: lazy("I couldn't get that file, so try again."),
    Reason.NO_SUCH_FILE: lazy("I couldn't get that file: there is none at that path."),
    Reason.UNREADABLE_FILE: lazy("I couldn't get that file: it is a folder, or I may not read it."),
    Reason.NOT_YOUR_GAME: lazy("That is somebody else's game. <code>/daily</code> opens yours."),
    Reason.GONE: lazy(
        "What that button was made for is no longer here. <code>/daily</code> opens today's board."
    ),
    Reason.NO_GAME: lazy("You have no game here yet. <code>/practice</code> starts one."),
    Reason.NO_SUCH_GAME: lazy("That member has no game on that board."),
    Reason.ATTEMPT_SPENT: lazy(
        "You played this board before you deleted your data, and there is one attempt each. "
        "The next board is yours again."
    ),
    Reason.PRACTICE_ONLY: lazy("That is only for practice games."),
    Reason.BOARD_IN_CONTEST: lazy(
        "That board is in a contest that is still open. Try once it has closed."
    ),
    Reason.BOARD_HIDDEN: lazy("That board is hidden until it closes, at {closes}."),
    Reason.NEEDS_DAY: lazy("Give a <code>day</code> too, such as <code>yesterday</code>."),
    Reason.NOT_STARTED: lazy("This board stays hidden until you press <b>{start}</b>."),
    Reason.TOO_LATE_TO_START: lazy(
        "There is not enough time left before this board closes. The next one opens then."
    ),
    Reason.HELD_TOO_LATE: lazy(
        "Your last moves reached the bot only after this board had closed, so they do not count."
    ),
    Reason.HELD_NO_OUTAGE: lazy(
        "Your last moves reached the bot only after your time was up, so they do not count."
    ),
    Reason.SPRINT_OFF: lazy(
        "An admin has turned the sprint off in this server. You can still play the daily."
    ),
    Reason.SPRINT_NEEDS_PAGE: lazy(
        "The sprint is played by dragging on a web page, and whoever runs this bot has not "
        "turned that page on. You can still play <code>/daily</code> and <code>/race</code>."
    ),
    Reason.STRUCK: lazy("An admin has struck that score, so it cannot be shared."),
    Reason.UNRANKED: lazy("An admin has unranked you here, so that result cannot be shared."),
    Reason.NEEDS_MEMBER: lazy("Name the <code>member</code> whose game you want to see."),
    Reason.NO_GAMES_HERE: lazy("That member has no games in this server."),
    Reason.ALREADY_SHARED: lazy("You have already shared that result."),
    Reason.GAME_NOT_OVER: lazy("That game isn't over yet."),
    Reason.OVERTAKEN: lazy("Your game had already moved on, so that was not played."),
    Reason.REVIEW_OUTDATED: lazy(
        "That game has changed since this review. Review it again once it is over."
    ),
    Reason.TIME_UP: lazy("Time is up. <b>{restart}</b> starts the clock again."),
    Reason.BAD_LINK: lazy("That link is not valid."),
    Reason.LINK_EXPIRED: lazy("That link has expired."),
    Reason.SIGNED_OUT: lazy("That link has been signed out."),
    Reason.LEFT_SERVER: lazy("You are no longer in that server, so you have been signed out."),
    Reason.ONE_GAME_LINK: lazy(
        "This link is from an older version, and opens only its own game. "
        "For the rest, use <code>/daily</code> in Discord."
    ),
    Reason.TOO_FAST: lazy("That's a lot at once, so I didn't do it. Try again in {seconds} s."),
    Reason.ONE_AT_A_TIME: lazy("I'm still working on your last request."),
    Reason.WORKER_BUSY: lazy(
        "I'm busy analysing for others. Try again in a minute; moves still work."
    ),
    Reason.WORKER_DIED: lazy("The analysis was cut short. Try again; moves still work."),
    Reason.BEST_KNOWN_PENDING: lazy(
        "The solver hasn't finished that board yet. Try again in a minute."
    ),
    Reason.STILL_OPEN: lazy("That contest is open until {closes}. No moves are shown before then."),
    Reason.NOTHING_TO_REVIEW: lazy(
        "You have no game to look back on here. A daily, sprint or race can be shown once it "
        "has closed, and a practice game once you finish it."
    ),
    Reason.NOT_PLAYED: lazy("You made no move on that board."),
    Reason.DAY_NOT_PLAYED: lazy(
        "You didn't play that day, so there is nothing to review. "
        "Play <code>/daily</code> today, and you can review it tomorrow."
    ),
    Reason.NO_WINNER: lazy("That board has no winner: it was practice, or nobody scored."),
    Reason.NO_SUCH_RACE: lazy("Race #{number} has not been run here."),
    Reason.RACE_HIDDEN: lazy(
        "That race is only for those who can see its channel. If you can, join it in Discord."
    ),
    Reason.TOO_MANY_RACES: lazy(
        "A server can have {per_server} races going at once, and a host {per_host}. "
        "Join one, cancel a lobby of yours, or wait for one to end."
    ),
    Reason.HOST_ONLY: lazy("Only the lobby's host, or an admin, can do that."),
    Reason.RACE_NOT_BEGUN: lazy(
        "Your race hasn't begun. The board appears when the countdown ends."
    ),
    Reason.RACE_STARTED: lazy("That race has already started."),
    Reason.RACE_OVER: lazy(
        "That race is over. Press <b>{rematch}</b>, or open another with <code>/race</code>."
    ),
    Reason.RACE_NOT_OVER: lazy("That race is still going."),
    Reason.LOBBY_EXPIRED: lazy("That lobby has expired. <code>/race</code> opens another."),
    Reason.LOBBY_CANCELLED: lazy("That lobby was cancelled. <code>/race</code> opens another."),
    Reason.NOT_IN_LOBBY: lazy("You are not in that lobby."),
}
# Any explanation may name these buttons.
_BUTTONS = {"start": labels.START, "restart": labels.RESTART, "rematch": labels.REMATCH}

BUG = lazy(
    "Something went wrong on my side. Your game is safe: "
    "<code>/daily</code> shows today's as it stands."
)
FLOODED = lazy("You have too many requests waiting, so I left this one out.")
FORM_TOO_SLOW = lazy("I was too slow to open the form. Press the button again.")
UNKNOWN_COMMAND = lazy("That command has changed. Restart Discord to see the new one.")

# The operator's log has each fault's full message.
_FAULTS = {
    Fault.DISK_FULL: lazy("Tell whoever runs this bot: the disk is full; free some space."),
    Fault.DISK_ERROR: lazy(
        "Tell whoever runs this bot: the disk refused a read or write; "
        "check that it is healthy and not full."
    ),
    Fault.READ_ONLY: lazy(
        "Tell whoever runs this bot: the database is read-only; make its file and folder writable."
    ),
    Fault.LOCKED: lazy(
        "Tell whoever runs this bot: another program has locked the database; close that program."
    ),
    Fault.DAMAGED: lazy(
        "Tell whoever runs this bot: the database file is damaged; restore a backup."
    ),
    Fault.STOPPING: lazy("The bot is stopping; try again once it is back."),
    Fault.OTHER: lazy("Tell whoever runs this bot: its log says why the database cannot be used."),
}


def explain(refusal: RefusedError) -> Markup:
    facts = {name: _shown(name, fact) for name, fact in _with_option_names(refusal).items()}
    return EXPLANATIONS[refusal.reason].fill(**_BUTTONS, **facts)


def store_fault(error: StoreError) -> Markup:
    if error.fault is Fault.DAMAGED:
        outcome = _("That was not saved.")
    else:
        outcome = _("That was not saved, and nothing earlier is lost.")
    return markup.spaced(outcome, _FAULTS[error.fault])


def _with_option_names(refusal: RefusedError) -> dict[str, object]:
    """Its facts, with options under the names that the reader sees."""
    facts = dict(refusal.facts)
    command = str(facts.pop("command", ""))
    match refusal.reason, facts:
        case Reason.ONE_OPTION_ONLY, {"options": list(options)}:
            facts["options"] = [option_as_listed(command, each) for each in options]
        case Reason.OUT_OF_RANGE, {"name": str(name)}:
            facts["name"] = option_as_listed(command, name)
    return facts


def _shown(name: str, fact: object) -> Markup:
    """Dates and numbers are written as a player would type them."""
    match fact:
        case int() if name == "channel_id":
            return markup.channel(fact)
        case str():
            return markup.literal(fact)
        case list() if name == "permissions":
            return labels.permissions(fact)
        case list():
            return formats.listed([markup.code(item) for item in fact])
        case datetime():
            return formats.at_time(fact)
        case date():
            return Markup(fact.isoformat())
        case _:
            return Markup(fact)
