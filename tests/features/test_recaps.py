import re

import pytest

from bot.features.moderation import rules as moderation_rules
from bot.features.posts import edits as post_edits
from bot.features.posts import recaps
from bot.features.posts import rules as post_rules
from bot.features.posts.model import SentMessage
from bot.features.preferences import languages
from bot.features.setup import rules as setup_rules
from bot.play.contests import daily
from bot.play.games.moves import finish_game
from bot.screens.daily import daily_post, edited_post
from testkit.support import SERVER, play_daily, play_sprint, player

ANN, BOB, CAT = (player(n, name=name) for n, name in enumerate(("Ann", "Bob", "Cat"), 1))


async def post_text(app, role_id=None):
    today = await daily.today(app, SERVER)
    await post_rules.record_sent(app, today)
    return (await daily_post(app, today, role_id)).text


async def send_post(app, server_id=SERVER):
    today = await post_rules.claim_as_reply(app, server_id)
    await (await daily_post(app, today)).follow(SentMessage(1, 1, has_picture=True))


async def test_a_week_ends_with_a_best_a_milestone_and_its_champions(app, clock):
    for day in range(21, 28):
        clock.set(f"2026-12-{day} 12:00")
        assert not set("👑🏅") & set(await post_text(app))
        await play_daily(app, ANN, 20 if day == 27 else 2 if day > 23 else 10)
        if day == 27:
            await play_daily(app, BOB, 1)
            await play_sprint(app, clock, BOB, 5)
            await play_sprint(app, clock, CAT, 1)
    clock.advance(days=1)
    text = await post_text(app)
    assert "🏅 Personal best in the daily: Ann\n🔥 7 days in a row: Ann\n" in text
    assert "Champion of the week: **Ann**" in text
    assert "Sprinter of the week: **Bob**" in text
    assert "⏱ Sprint: Bob" in text
    assert "month" not in text
    assert "Most wins" not in text


async def test_someone_who_won_more_days_than_the_champion_is_named_too(app, clock):
    for day, moves in (21, 2), (22, 2), (23, 30):
        clock.set(f"2026-12-{day} 12:00")
        await play_daily(app, BOB, moves)
        if day < 23:
            await play_daily(app, ANN, 6)
    clock.set("2026-12-28 12:00")
    champion, most_wins = (await post_text(app)).split("\n\n")[1].split(" · 🎯 ")
    assert "Champion of the week: **Bob**" in champion
    assert most_wins == "Most wins (2): Ann"


@pytest.mark.parametrize(
    ("first_post", "when"), [("01-01", ""), ("01-12", ""), ("02-01", " · December 2026")]
)
async def test_the_first_post_after_a_month_names_its_champion(app, clock, first_post, when):
    await play_daily(app, ANN, 1)
    await play_daily(app, BOB, 9)
    clock.set(f"2027-{first_post} 12:00")
    assert f"Champion of the month: **Bob**{when} · " in await post_text(app)
    clock.advance(days=1)
    assert "month" not in await post_text(app)


async def test_a_day_with_no_post_has_its_scores_and_champions_in_the_next(app, clock):
    clock.set("2026-12-27 12:00")
    await send_post(app)
    await play_daily(app, ANN, 1)
    await play_daily(app, BOB, 9)
    clock.set("2026-12-28 00:10")
    await play_daily(app, CAT, 1)
    clock.set("2026-12-29 12:00")
    text, tuesday = await post_text(app), await daily.today(app, SERVER)
    assert re.search(r"27.*\n🍎 Daily: Bob.*\n\*\*Yesterday.*\n🥇.* Cat\n👑.*Bob", text)

    clock.advance(days=1)
    assert "👑" not in await post_text(app)
    closed = (await daily_post(app, tuesday)).text
    assert re.search(r"\n\n.*28.*\n🍎 Daily: Cat.*\n👑.*Bob", closed)
    assert "Ann" not in closed


async def test_a_post_fits_after_weeks_with_none(app, clock):
    crowd = [player(10**17 + number, name="🍏" * 32) for number in range(3)]
    for _ in range(7):
        clock.advance(days=10)
        for who in crowd:
            await play_daily(app, who, 1)
            await play_sprint(app, clock, who, 1)
    clock.advance(days=1)
    assert len((await post_text(app)).encode("utf-16-le")) // 2 <= 1900


@pytest.mark.parametrize("name", ["Sam", "*" * 32, "🍏" * 32, "א_" * 16, "@everyone" * 3])
async def test_a_crowded_post_fits_whatever_the_names(app, clock, name):
    crowd = [player(10**17 + number, name=name) for number in range(12)]
    for day in "01-31", "02-01":
        clock.set(f"2027-{day} 10:00")
        for number, who in enumerate(crowd):
            await play_daily(app, who, 1 + number // 2)
            await play_sprint(app, clock, who, 1 + number // 2)
    await send_post(app)
    clock.advance(hours=2)
    (post,) = await post_edits.next_round(app)
    text = (await edited_post(app, post))[0].text
    assert len(text.encode("utf-16-le")) // 2 <= 2000
    assert (text.count("👑"), text.count("more players"), text.count("as of")) == (4, 4, 1)
    assert name != "Sam" or text.count("2 more players") == 4


async def test_an_unranked_member_leaves_todays_scores_and_the_recap(app, clock):
    for _ in range(2):
        clock.advance(days=1)
        await play_daily(app, ANN, 1)
        await play_daily(app, BOB, 2)
    assert (await post_text(app)).count("Bob") == 2
    await moderation_rules.set_unranked(app, SERVER, BOB.user_id, True)
    text = await post_text(app)
    assert (text.count("Ann"), text.count("Bob")) == (2, 0)


async def test_a_report_holds_no_hidden_board(app, clock):
    await play_sprint(app, clock, ANN, 1)
    assert not (await recaps.report(app, await daily.today(app, SERVER))).sprint.deal.seed


@pytest.mark.parametrize(("hours", "rounds"), [(0, [25, 5, 0]), (1, [5] * 6 + [0])])
async def test_a_round_takes_few_posts_and_none_is_passed_over(app, clock, hours, rounds):
    for server_id in range(1000, 1030):
        await send_post(app, server_id)
    assert await post_edits.next_round(app) == []
    clock.advance(hours=hours, seconds=30)
    taken = [await post_edits.next_round(app) for _ in rounds]
    assert [len(each) for each in taken] == rounds
    assert len({post.server_id for each in taken for post in each}) == 30


async def test_a_post_is_let_go_a_day_after_it_closes_but_not_before_its_last_edit(app, clock):
    await send_post(app)
    for moment in "2026-12-26 23:00", "2027-03-01 00:00":
        clock.set(moment)
        await post_edits.rest_closed(app)
        (post,) = await post_edits.next_round(app)
    await post_edits.record_shown(app, post, "final")
    await post_edits.rest_closed(app)
    await setup_rules.change(app, SERVER, sprint=False)
    clock.advance(hours=1)
    assert await post_edits.next_round(app) == []


async def test_a_post_that_cannot_be_edited_is_given_up_in_the_end(app, clock):
    await send_post(app)
    tries = []
    for _ in range(50):
        clock.advance(hours=4)
        await post_edits.rest_closed(app)
        tries += await post_edits.next_round(app)
    assert len(tries) == 45


async def test_the_post_leads_to_dragging_only_where_the_page_is_on(app):
    assert "Drag boxes" not in await post_text(app)
    app.has_page = True
    assert "Drag boxes" in await post_text(app)


@pytest.mark.parametrize(
    "change",
    [
        lambda app: setup_rules.change(app, SERVER, sprint=False),
        lambda app: languages.choose_for_server(app, SERVER, "ko"),
    ],
)
async def test_a_post_follows_the_servers_settings_with_no_move_played(app, clock, change):
    await send_post(app)
    clock.advance(minutes=1)
    (post,) = await post_edits.next_round(app)
    await post_edits.record_shown(app, post, post.digest)
    clock.advance(minutes=1)
    assert await post_edits.next_round(app) == []
    await change(app)
    assert len(await post_edits.next_round(app)) == 1


async def test_a_score_of_nothing_gets_no_medal(app, clock):
    await play_daily(app, ANN, 1)
    await finish_game(app, BOB, (await play_daily(app, BOB, 0)).record.id)
    clock.advance(days=1)
    text = await post_text(app)
    assert "🥇" in text
    assert "🥈" not in text
