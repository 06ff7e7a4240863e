"""Why a request is turned down, and what to do instead."""

from bot.core.refusals import Reason
from bot.i18n import lazy


class PlayReason(Reason):
    NEEDS_SERVER = lazy("That belongs to a server. Here you can play <code>/practice</code>.")
    CLOCK_BEHIND = lazy(
        "My clock says {now}, which is before the latest board opened ({opened}). "
        "Nothing was changed. Whoever runs this bot should check its clock."
    )
    UNREADABLE_DAY = lazy(
        "I can't read “{text}” as a day. Try <code>yesterday</code>, "
        "a date such as <code>{example}</code>, or a number such as <code>#12</code>."
    )
    FUTURE_DAY = lazy(
        "That day hasn't come yet: today is {today}. A board is secret until it opens."
    )
    NO_SUCH_DAY = lazy("There was no {game} here on {date}.")
    UNREADABLE_TIME = lazy(
        "I can't read “{text}” as a time. Try <code>09:00</code> or <code>8:30 pm</code>."
    )
    UNKNOWN_ZONE = lazy(
        "“{text}” is not a time zone that I know. Give a city, such as one of {suggestions}."
    )
    BAD_SEED = lazy("A seed is 1 to {most} characters, on one line.")
    NOT_YOUR_GAME = lazy("That is somebody else's game. <code>/daily</code> opens yours.")
    GONE = lazy(
        "What that button was made for is no longer here. <code>/daily</code> opens today's board."
    )
    NO_GAME = lazy("You have no game here yet. <code>/practice</code> starts one.")
    ATTEMPT_SPENT = lazy(
        "You played this board before you deleted your data, and there is one attempt each. "
        "The next board is yours again."
    )
    PRACTICE_ONLY = lazy("That is only for practice games.")
    BOARD_HIDDEN = lazy("That board is hidden until it closes, at {closes}.")
    NEEDS_DAY = lazy("Give a <code>day</code> too, such as <code>yesterday</code>.")
    NOT_STARTED = lazy("This board stays hidden until you press <b>{start}</b>.")
    TOO_LATE_TO_START = lazy(
        "There is not enough time left before this board closes. The next one opens then."
    )
    HELD_TOO_LATE = lazy(
        "Your last moves reached the bot only after this board had closed, so they do not count."
    )
    HELD_NO_OUTAGE = lazy(
        "Your last moves reached the bot only after your time was up, so they do not count."
    )
    SPRINT_OFF = lazy(
        "An admin has turned the sprint off in this server. You can still play the daily."
    )
    GAME_NOT_OVER = lazy("That game isn't over yet.")
    OVERTAKEN = lazy("Your game had already moved on, so that was not played.")
    RACE_NOT_BEGUN = lazy("Your race hasn't begun. The board appears when the countdown ends.")
