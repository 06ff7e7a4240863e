"""Days, times and moves as they are typed in Korea and Japan."""

from datetime import date

import pytest

from bot.core.refusals import RefusedError
from bot.features.reminders import rules as reminder_rules
from bot.features.reminders.refusals import ReminderReason
from bot.play.places import calendar, zones
from bot.play.places.time_input import read_date, read_minute
from engine.notation import read_moves
from testkit.support import SERVER, player, utc

TODAY = calendar.schedule_at(utc("2026-12-25 12:00"), "UTC", None)


def each(**texts_by_meaning):
    return [(text, key) for key, texts in texts_by_meaning.items() for text in texts.split("|")]


@pytest.mark.parametrize(
    ("text", "meant"),
    each(
        at2000="20시|오후 8시|20時|２０時|午後8時|저녁 8시에|밤 8시|夜の8時|오후 8:00|오후 20시|"
        "午後八時|저녁 여덟 시",
        at2030="오후 8시 반|20시 30분|午後8時半|20時30分|오후 8:30|8:30 午後|8:30 오후|PM 8:30|"
        "午後八時半|二十時三十分|저녁 여덟 시 삼십 분|20 30",
        at2315="밤 열한 시 십오 분|深夜十一時十五分",
        at0500="深夜5時|새벽 다섯 시|29時",
        at0805="오전 8시 5분|朝8時5分",
        at1200="정오|正午|낮 12시|午後0時|오후 12시|noon",
        at0000="자정|밤 12시|오전 12시|午前0時|저녁 12시|밤 열두 시|24:00|24時|零時",
        at0100="새벽 1시|深夜1時|밤 1시|25時|深夜25時|한 시",
        at1100="낮 11시",
        at1300="낮 1시|昼1時",
    ),
)
def test_times(text, meant):
    assert "at{:02}{:02}".format(*divmod(read_minute(text), 60)) == meant


@pytest.mark.parametrize(
    "text",
    [
        "오전 20시",
        "30時",
        "8시 60분",
        "오후",
        "오전 8pm",
        "아침 12시",
        "저녁 1시",
        "深夜7時",
        "낮 22시",
        "2 1",
    ],
)
def test_times_that_make_no_sense(text):
    with pytest.raises(RefusedError):
        read_minute(text)


@pytest.mark.parametrize(
    ("text", "meant"),
    each(
        on1224="어제|昨日|きのう|12월 24일|12月24日|１２月２４日(木)|2026년 12월 24일 목요일|24일|"
        "12/24|2026. 12. 24.|1일 전|1日前|1 day ago",
        on1223="그저께|おととい",
        on1225="오늘|今日|第1回|데일리 #1",
        on1130="30日",
        on0301="3월 1일",
    ),
)
def test_days(text, meant):
    assert read_date(text, TODAY) == date(2026, int(meant[2:4]), int(meant[4:]))


@pytest.mark.parametrize(
    ("text", "reason"),
    each(FUTURE_DAY="내일|明日|12월 26일|1月3日", UNREADABLE_DAY="2월 30일|13月1日|3/4|32일"),
)
def test_other_days(text, reason):
    with pytest.raises(RefusedError) as refusal:
        read_date(text, TODAY)
    assert refusal.value.reason.name == reason


def test_december_in_january_is_last_years():
    january = calendar.schedule_at(utc("2027-01-02 12:00"), "UTC", None)
    assert read_date("12月31日", january) == read_date("31일", january) == date(2026, 12, 31)


@pytest.mark.parametrize(("text", "city"), each(Seoul="한국|부산", Tokyo="日本|大阪|일본"))
def test_zones(text, city):
    assert zones.find_zone(text) == zones.suggest_zones(text)[0] == f"Asia/{city}"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("ㅎ3ㅗ3", "g3h3"),
        ("3호3", "3gh3"),
        ("ㅁ1ㅠ2 ㅃ9ㅖ10", "a1b2 q9p10"),
        ("あ１ｂ２・え３い４", "a1b2 e3i4"),
        ("ん1お1", "n1o1"),
    ],
)
def test_moves_with_the_keyboard_left_on(typed, meant):
    assert read_moves(typed) == read_moves(meant)


async def test_a_member_abroad_is_reminded_by_their_own_clock(app, clock):
    ann = player(1)
    with pytest.raises(RefusedError) as refusal:
        await reminder_rules.opt_in(app, ann, None, "new york")
    assert refusal.value.reason is ReminderReason.NEEDS_TIME
    await reminder_rules.opt_in(app, ann, "7pm", "new york")
    await reminder_rules.opt_in(app, ann, "8pm")
    assert (await reminder_rules.current(app, ann))[1] == "America/New_York"

    sent = []
    for _ in range(48):
        clock.advance(hours=1)
        if await reminder_rules.due(app) and await reminder_rules.claim(app, SERVER, ann.user_id):
            sent.append(clock.now)
    assert sent == [utc("2026-12-26 01:00"), utc("2026-12-27 01:00")]
