from datetime import date, timedelta
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.core.refusals import RefusedError
from bot.play.places import calendar, time_input, zones
from bot.play.refusals import PlayReason
from testkit.support import utc

AWKWARD_ZONES = [
    "UTC",
    "Asia/Seoul",
    "America/Los_Angeles",
    "Pacific/Kiritimati",
    "Pacific/Pago_Pago",
    "America/Havana",
    "America/Santiago",
    "Australia/Lord_Howe",
    "Asia/Kathmandu",
]


def test_new_york_when_the_clocks_go_forward():
    first = calendar.schedule_at(utc("2027-03-14 12:00"), "America/New_York", None)
    second = calendar.schedule_at(first.closes_at, "America/New_York", first)
    assert (first.opens_at, second.opens_at) == (utc("2027-03-14 05:00"), utc("2027-03-15 04:00"))
    assert second.number == first.number + 1
    assert calendar.at_minute(first, 150) == utc("2027-03-14 07:30")


def test_a_repeated_hour_counts_once():
    day = calendar.schedule_at(utc("2026-11-01 12:00"), "America/New_York", None)
    assert day.closes_at - day.opens_at == timedelta(hours=25)
    assert calendar.at_minute(day, 90) == utc("2026-11-01 05:30")


@pytest.mark.parametrize(
    ("old", "new", "following", "hours"),
    [
        ("Asia/Seoul", "America/Los_Angeles", 26, 41),
        ("America/Los_Angeles", "Asia/Seoul", 25, 7),
        ("Pacific/Pago_Pago", "Pacific/Kiritimati", 26, 23),
    ],
)
def test_the_day_after_a_zone_change(old, new, following, hours):
    present = calendar.schedule_at(utc("2026-12-25 03:00"), old, None)
    assert calendar.schedule_at(present.closes_at - timedelta(seconds=1), new, present) is present
    after = calendar.schedule_at(present.closes_at, new, present)
    assert (after.date.day, after.opens_at) == (following, present.closes_at)
    assert after.closes_at - after.opens_at == timedelta(hours=hours)
    assert after.number - present.number == (after.date - present.date).days
    assert after.sequence == present.sequence + 1


@given(
    st.integers(0, 365),
    st.lists(st.sampled_from(AWKWARD_ZONES), min_size=2, max_size=30),
    st.integers(0, 1439),
)
def test_days_never_reopen_repeat_or_overlap(start, zone_each_day, minute):
    days = [calendar.schedule_at(utc("2027-01-01") + timedelta(days=start), zone_each_day[0], None)]
    for zone in zone_each_day:
        days.append(calendar.schedule_at(days[-1].closes_at, zone, days[-1]))
    for before, after in pairwise(days):
        assert before.closes_at == after.opens_at < after.closes_at
        assert before.date < after.date
        assert after.sequence == before.sequence + 1
        assert after.opens_at <= calendar.at_minute(after, minute) < after.closes_at


def test_days_that_nobody_opened_still_count():
    first = calendar.schedule_at(utc("2026-12-25 12:00"), "UTC", None)
    later = calendar.schedule_at(utc("2026-12-29 12:00"), "UTC", first)
    assert (later.number, later.sequence, later.opens_at) == (5, 5, utc("2026-12-29"))


@pytest.mark.parametrize(
    ("text", "minute"),
    [
        ("9", 540),
        ("09:00", 540),
        ("0930", 570),
        ("21.30", 1290),
        ("8:30 PM", 1230),
        ("12am", 0),
        ("12 p.m.", 720),
        ("０９：００", 540),
    ],
)
def test_times_as_people_type_them(text, minute):
    assert time_input.read_minute(text) == minute


@pytest.mark.parametrize("text", ["25:00", "9:60", "13pm", "0am", "noonish", "", "9:5"])
def test_other_times_are_refused(text):
    with pytest.raises(RefusedError) as refusal:
        time_input.read_minute(text)
    assert refusal.value.reason is PlayReason.UNREADABLE_TIME


@pytest.fixture
def twelfth():
    first = calendar.schedule_at(utc("2026-12-14 12:00"), "UTC", None)
    return calendar.schedule_at(utc("2026-12-25 12:00"), "UTC", first)


@pytest.mark.parametrize(
    "text", ["Yesterday", "#11", "11", "daily #11", "2026-12-24", "2026. 12. 24."]
)
def test_ways_to_name_yesterday(text, twelfth):
    assert time_input.read_date(text, twelfth) == date(2026, 12, 24)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        *(
            (text, PlayReason.FUTURE_DAY)
            for text in ("tomorrow", "#13", "99999", "2026-12-26", "9999-12-31")
        ),
        *(
            (text, PlayReason.UNREADABLE_DAY)
            for text in ("01/02/2026", "2026-02-30", "-1", "0000-01-01")
        ),
    ],
)
def test_other_days_are_refused(text, reason, twelfth):
    with pytest.raises(RefusedError) as refusal:
        time_input.read_date(text, twelfth)
    assert refusal.value.reason is reason


@pytest.mark.parametrize(
    ("text", "zone"),
    [
        ("seoul", "Asia/Seoul"),
        (" ASIA/SEOUL ", "Asia/Seoul"),
        ("new york", "America/New_York"),
        ("São Paulo", "America/Sao_Paulo"),
        ("US/Eastern", "US/Eastern"),
        ("istanbul", "Asia/Istanbul"),
        ("utc", "UTC"),
        ("KST", "Asia/Seoul"),
        ("pacific", "America/Los_Angeles"),
        ("EST", "America/New_York"),
    ],
)
def test_zones_as_people_type_them(text, zone):
    assert zones.find_zone(text) == zone


@pytest.mark.parametrize(
    ("text", "suggestion"),
    [
        ("EST+5x", "America/New_York"),
        ("CST", "Asia/Shanghai"),
        ("IST", "Europe/Dublin"),
        ("MST", "America/Phoenix"),
        ("kst+9", "Asia/Seoul"),
        ("soeul", "Asia/Seoul"),
        ("Etc/GMT+5", "UTC"),
        ("../../etc/passwd", "UTC"),
    ],
)
def test_other_zones_are_refused_with_suggestions(text, suggestion):
    with pytest.raises(RefusedError) as refusal:
        zones.find_zone(text)
    assert suggestion in refusal.value.facts["suggestions"]
    assert all(map(zones.find_zone, refusal.value.facts["suggestions"]))
