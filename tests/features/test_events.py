"""An event's window as people type it, and the weeks in a server's past winners."""

from datetime import timedelta

import pytest

from bot.core.refusals import RefusedError
from bot.features.matches import event_times, winners
from bot.features.moderation import rules as moderation_rules
from testkit.support import SERVER, finalise_all, play_daily, player, utc

# A Friday, 21:00 in Seoul.
NOW = utc("2026-12-25 12:00")


@pytest.mark.parametrize(
    ("start", "end", "opens", "closes"),
    [
        ("Saturday", "Sunday", "2026-12-26 00:00", "2026-12-28 00:00"),
        ("sat at 6pm", "sun midnight", "2026-12-26 18:00", "2026-12-28 00:00"),
        ("fri 20:00", "3 days", "2027-01-01 20:00", "2027-01-04 20:00"),
        ("21:00", "9", "2026-12-25 21:00", "2026-12-26 09:00"),
        ("today", "tomorrow 24:00", "2026-12-25 21:00", "2026-12-27 00:00"),
        ("2027-01-02 9:30", "2027-01-02T18:00", "2027-01-02 09:30", "2027-01-02 18:00"),
        ("내일 오후 8시", "1월 3일 21시", "2026-12-26 20:00", "2027-01-03 21:00"),
        ("土曜日の20時半", "48時間", "2026-12-26 20:30", "2026-12-28 20:30"),
        ("in 2 hours", "12/31", "2026-12-25 23:00", "2027-01-01 00:00"),
    ],
)
def test_times_are_read_in_the_servers_zone(start, end, opens, closes):
    opens_at = event_times.read_start(start, NOW, "Asia/Seoul")
    closes_at = event_times.read_end(end, NOW, opens_at, "Asia/Seoul")
    ahead = timedelta(hours=9)
    assert (opens_at + ahead, closes_at + ahead) == (utc(opens), utc(closes))


@pytest.mark.parametrize(
    ("start", "reason"),
    [
        ("yesterday", "START_PASSED"),
        ("today 9:00", "START_PASSED"),
        ("99999 weeks", "START_TOO_FAR"),
        *((each, "UNREADABLE") for each in ("soon", " ", "2027-02-30", "9999-12-31", "1/2")),
    ],
)
def test_a_start_that_cannot_be_is_refused(start, reason):
    with pytest.raises(RefusedError, match=reason):
        event_times.read_start(start, NOW, "Asia/Seoul")


async def test_a_week_is_listed_once_it_is_over_and_follows_an_unranking(app, clock):
    async def champions():
        await finalise_all(app)
        past = await winners.past(app, SERVER, None)
        return [(str(win.day), [each.user_id for each in win.winners]) for win in past.wins]

    for number in 1, 2, 3:
        await play_daily(app, player(number), 4 * number)
    clock.advance(days=1)
    assert await champions() == []
    clock.advance(days=2)
    assert await champions() == [("2026-12-21", [3])]
    await moderation_rules.set_unranked(app, SERVER, 3, True)
    assert await champions() == [("2026-12-21", [2])]
