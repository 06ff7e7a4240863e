"""Nobody sees a board early, an open contest's seed, or another player's moves."""

import re

import pytest

from bot.features.races import messages as race_messages
from engine import generate
from testkit.support import SECRET, daily_seed
from tests.discord.scenes import running_race

_MOVE = re.compile(r"[A-Q]\d+-[A-Q]\d+")


@pytest.mark.parametrize("command", ["rate", "practice", "leaderboard"])
async def test_tomorrow_is_refused_however_it_is_spelled(world, ann, command):
    await ann.slash("daily")
    world.clock.set("2026-12-25 23:59:59")
    for day in (
        *("tomorrow", " ToMorrow ", "2026-12-26", "2026/12/26", "２０２６-１２-２６"),
        *("#2", "2", "Daily #2", "#99999", "9999-12-31"),
    ):
        shown = await ann.slash(command, day=day)
        assert "hasn't come yet" in shown, day
        assert (shown.private, shown.pictures) == (True, [])
    for day in "+1", "-1", "2026-12-32", "0000-00-00":
        assert "can't read" in await ann.slash(command, day=day), day
    assert list((await ann.suggestions(command, "day", "")).values()) == ["2026-12-25"]


async def test_a_zone_that_is_already_in_tomorrow_does_not_open_it(world, admin):
    today = (await admin.slash("daily")).board
    await admin.slash("setup", zone="Pacific/Kiritimati")
    assert (await admin.slash("daily")).board == today
    assert "hasn't come yet" in await admin.slash("rate", day="2026-12-26")


async def test_the_date_and_the_server_are_not_the_seed(world, ann):
    guesses = "2026-12-26", f"{world.guild.id}:2026-12-26"
    boards = [(await ann.slash("practice", seed=guess)).board for guess in guesses]
    world.clock.advance(days=1)
    tomorrow = (await ann.slash("daily")).board
    assert tomorrow not in boards
    assert tomorrow != generate(daily_seed("", world.guild.id, world.clock().date()))


async def test_an_open_board_cannot_be_practised_anywhere(world, ann):
    seed = (await world.today()).deal.seed
    for person, options in (
        (ann, {"day": "today"}),
        (ann, {"day": "#1"}),
        (ann, {"seed": seed}),
        (ann.in_dms(), {"seed": seed}),
    ):
        shown = await person.slash("practice", **options)
        assert "still open" in shown
        assert shown.pictures == []


async def test_no_seed_is_ever_sent_and_no_move_is_made_public(world, ann, bob):
    board = await ann.play(await ann.open_daily(), 3)
    await ann.press(await ann.finish(board), "Share")
    for command in "leaderboard", "stats":
        await ann.slash(command)
    seen_by_bob = [await bob.slash("rate"), await bob.slash("stats", member=ann.actor)]
    await bob.suggestions("rate", "day", "")
    race = await running_race(world, ann, bob)
    await ann.press(await ann.finish(await ann.play(await ann.press(race, "Play"), 3)), "Share")

    (live,) = await race_messages.live_races(world.app)
    secrets = SECRET, (await world.today()).deal.seed, live.contest.deal.seed
    sent = repr([each.json for each in world.env.http_requests])
    pictures = b"".join(each.png for shown in world.messages() for each in shown.pictures)
    assert "Daily #1" in sent
    for secret in secrets:
        assert secret not in sent
        assert secret.encode() not in pictures

    assert _MOVE.search(board.pictures[0].alt_text)
    for shown in *world.public(), *seen_by_bob:
        assert not _MOVE.search(" ".join([shown.text, *(p.alt_text for p in shown.pictures)]))
    assert world.latest(race).board == live.contest.deal.board
