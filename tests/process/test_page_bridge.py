"""What the page does in Discord: the real client and the web server, beside the stand-in."""

from fnmatch import fnmatch

import aiohttp
import pytest

from bot.discord import bridge
from bot.discord.shown_boards import REFRESH_GAP
from bot.features.sharing.game_channel import POSTS_PER_PLAYER
from bot.play.places.chat import Access, Chat
from bot.play.players.model import Player
from engine import Board, play_greedy
from testkit.playing import open_daily
from testkit.timeouts import timed_out
from tests.web.site import open_site


@pytest.fixture
async def site(bot):
    bot.web_url = "https://apples.example"
    await bot.restart()
    async with aiohttp.ClientSession() as http, open_site(bot.app, http) as opened:
        yield opened


@pytest.fixture
async def games(site, guild, alice, bot):
    """The game channel, with the day's post not yet due."""
    channel = guild.add_channel("games")
    await bot.settle()
    await alice.slash("setup", channel=channel, time="23:00")
    return channel


def token_on(message):
    (url,) = (button.url for button in message.buttons if button.url)
    return url.partition("#")[2]


async def drag(site, token, count):
    wire = await site.connect(token)
    board = Board(bytes(wire.first["game"]["start"]))
    for revision, move in enumerate(play_greedy(board).moves[:count]):
        state = await wire.do("move", revision, move=move)
    return wire, state["game"]


async def test_a_dragged_game_is_brought_up_to_date_in_discord(site, bot, discord, bob):
    board = await open_daily(bob)
    wire, game = await drag(site, token_on(board), 2)
    await bot.settle()
    assert "Score **0**" in board.text
    bot.advance(seconds=REFRESH_GAP.seconds)
    await discord.until(lambda: f"Score **{game['score']}**" in board.text)
    await wire.do("finish", 2)
    await discord.until(lambda: f"Final score **{game['score']}**" in board.text)
    assert [button.label for button in board.buttons][:2] == ["Open the page", "Share"]


async def test_a_board_whose_token_has_lapsed_is_left_alone(site, bot, bob):
    board = await open_daily(bob)
    await bot.settle()
    bot.advance(minutes=15)
    await drag(site, token_on(board), None)
    await bot.settle()
    assert "Score **0**" in board.text


async def test_a_result_is_shared_once_in_the_game_channel(site, games, bob):
    token = token_on(await open_daily(bob))
    _, game = await drag(site, token, None)
    answers = [await site.post(token, f"games/{game['id']}/share") for _ in range(2)]
    assert [answer["posted"] for answer in answers] == [True, False]
    (card,) = games.messages
    assert f"bob cleared **{game['score']}** apples" in card.text
    assert card.attachments


async def test_a_lobby_and_its_rematch_appear_in_the_game_channel(site, bot, discord, games, bob):
    token = token_on(await open_daily(bob))
    race_id = (await site.post(token, "races"))["race"]
    (message,) = await discord.until(lambda: games.messages)
    assert "2 minutes" in message.text
    await site.post(token, f"races/{race_id}/start")
    bot.advance(minutes=3)
    await site.post(token, f"races/{race_id}/rematch")
    await discord.until(lambda: bot.advance(seconds=1) or len(games.messages) == 2)
    await discord.until(lambda: bot.advance(seconds=1) or "Results" in message.text)
    assert "Race #2" in games.messages[1].text


@pytest.mark.parametrize(
    ("obstacle", "notice"),
    [("member", "you may not"), ("bot", "the bot may not"), ("outage", "could not be reached")],
)
async def test_nothing_is_posted_without_leave(
    site, bot, discord, guild, games, bob, obstacle, notice
):
    token = token_on(await open_daily(bob))
    _, game = await drag(site, token, None)
    if obstacle == "outage":
        discord.faults.fail("GET /guilds/*/members/*", 503, times=None)
    else:
        games.overwrite(bob if obstacle == "member" else guild.me, send_messages=False)
    await bot.settle()
    assert notice in (await site.post(token, "races"))["notice"]
    assert notice in (await site.post(token, f"games/{game['id']}/share"))["message"]
    await bot.settle()
    assert games.messages == []
    assert len((await site.get(token, "home"))["races"]) == 1


async def listed_races(site, token):
    return sorted(card["id"] for card in (await site.get(token, "home"))["races"])


def member_checks(discord):
    return sum(fnmatch(call.request, "GET /guilds/*/members/*") for call in discord.calls)


async def test_a_race_in_a_private_channel_is_only_for_those_who_see_it(
    site, bot, discord, guild, alice, bob
):
    staff, carol = guild.add_channel("staff"), guild.add_member("carol")
    staff.overwrite(guild.everyone, view_channel=False)
    for member in (guild.me, alice, carol):
        staff.overwrite(member, view_channel=True)
    await bot.settle()
    bobs, carols = [token_on(await open_daily(member)) for member in (bob, carol)]
    await alice.slash("race")
    assert (await listed_races(site, bobs), member_checks(discord)) == ([1], 0)

    await alice.in_channel(staff).slash("race")
    assert [await listed_races(site, token) for token in (bobs, carols)] == [[1], [1, 2]]
    for action in ("join", "rematch"):
        status, answer = await site.call(bobs, "POST", f"races/2/{action}")
        assert (status, answer["error"]["code"]) == (403, "race_hidden")
    assert (await site.connect(bobs, {"race": 2})).first["code"] == "race_hidden"
    assert member_checks(discord) == 2

    discord.faults.fail("GET /guilds/*/members/*", 503, times=None)
    bot.advance(seconds=bridge.ROLES_LIFE.seconds)
    assert await listed_races(site, carols) == [1]
    discord.faults.clear()
    bot.advance(seconds=bridge.ROLES_LIFE.seconds)
    await site.post(carols, "races/2/join")


async def test_a_race_in_a_private_thread_is_on_the_page_once_it_is_joined_in_discord(
    site, bot, discord, guild, alice, bob
):
    guild.channel.overwrite(guild.everyone, send_messages_in_threads=True)
    public, private = (guild.channel.add_thread("races", private=each) for each in (False, True))
    for member in (guild.me, alice, bob):
        private.add(member)
    await bot.settle()
    token = token_on(await open_daily(bob))
    for thread in (private, public):
        await alice.in_channel(thread).slash("race")
    assert await listed_races(site, token) == [2]
    (lobby,) = await discord.until(lambda: private.messages)
    await bob.in_channel(private).click(lobby, "Join")
    assert await listed_races(site, token) == [1, 2]


async def test_posts_from_the_page_are_rationed(site, games, bob):
    token, notices = token_on(await open_daily(bob)), []
    for _ in range(POSTS_PER_PLAYER[0] + 1):
        lobby = await site.post(token, "races")
        await site.post(token, f"races/{lobby['race']}/cancel")
        notices.append(lobby["notice"])
    assert notices[:-1] == [None] * POSTS_PER_PLAYER[0]
    assert "too many" in notices[-1]


@pytest.mark.parametrize(("minutes", "method", "path"), [(0, "POST", "races"), (10, "GET", "home")])
async def test_leaving_the_server_ends_a_sign_in(site, bot, games, bob, minutes, method, path):
    token = token_on(await open_daily(bob))
    wire = await site.connect(token)
    bob.leave()
    bot.advance(minutes=minutes)
    status, answer = await site.call(token, method, path)
    assert (status, answer["error"]["code"]) == (401, "left_server")
    assert (await wire.next(lambda message: message["type"] == "refusal"))["signedOut"]
    assert (await site.sign_in(token))[0] == 401
    assert games.messages == []


async def test_mydata_ends_every_link(site, bot, bob):
    token = token_on(await open_daily(bob))
    reply = await bob.click((await bob.slash("mydata")).message, "Sign out everywhere")
    assert "has ended" in reply.message.text
    assert (await site.sign_in(token))[0] == 401
    assert (await site.sign_in(token_on((await bob.slash("practice")).message)))[0] == 200


async def test_help_and_the_post_lead_with_dragging_only_where_the_page_is_on(bot, discord):
    async def texts():
        member = discord.add_guild().add_member("carol")
        await bot.sees_every_server()
        return [(await member.slash(name)).message.text for name in ("help", "daily")]

    assert not any("Drag" in text for text in await texts())
    bot.web_url = "https://apples.example"
    await bot.restart()
    help_text, post = await texts()
    assert "Drag a box" in help_text
    assert "/move" not in help_text
    assert "Drag to play" in post


async def test_a_member_check_that_times_out_in_a_global_rate_limit_holds_up_no_later_one(
    bot, discord, guild, alice, caplog
):
    player = Player(guild.id, alice.id, "Alice")
    fault = discord.faults.rate_limit("GET /guilds/*/members/*", 0.5, is_global=True)
    asking = bot.app.part(Chat).access(player)
    access = await timed_out(asking, bridge, lambda: "Global rate" in caplog.text)
    assert access is Access.UNKNOWN
    assert fault.hits
    assert await bot.app.part(Chat).access(player) is Access.ALLOWED
