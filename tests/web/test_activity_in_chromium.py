"""The real bot in its own process, and its page in a frame of a page that plays Discord."""

import re
import shutil
from contextlib import AsyncExitStack
from datetime import timedelta

import pytest

from engine import play_greedy
from testkit.standin import BotProcess
from testkit.standin.activities import EXCHANGE
from testkit.support import free_port
from tests.web import discord_client
from tests.web.audit import Audit
from tests.web.conftest import NOON, lacking
from tests.web.discord_client import FOCUSED, LAYOUT_EVENT, PICTURE_IN_PICTURE, SDK, Client
from tests.web.tab import DESKTOP, SIDEWAYS, UPRIGHT

ANOTHER_SITE, SDK_APP = "chat.example", "sdk"
SET_INSETS = """insets => Object.entries(insets).forEach(([side, size]) =>
    document.documentElement.style.setProperty(`--discord-safe-area-inset-${side}`, `${size}px`))"""
USE_THE_SDK = """async ([clientId, event]) => {
    const { DiscordSDK } = await import("/sdk/Discord.mjs");
    const sdk = new DiscordSDK(clientId, { disableConsoleLogOverride: true });
    await sdk.ready();
    const { code } = await sdk.commands.authorize({
        client_id: clientId, response_type: "code", state: "", prompt: "none", scope: ["identify"],
    });
    const { user } = await sdk.commands.authenticate({ access_token: await exchange(code) });
    await sdk.subscribe(event, ({ layout_mode }) => { document.body.id = `mode-${layout_mode}`; });
    return user.username;
}"""


@pytest.fixture(scope="module")
def tls(tmp_path_factory):
    if shutil.which("openssl") is None:
        lacking("openssl on PATH")
    return discord_client.self_signed(tmp_path_factory.mktemp("tls"))


@pytest.fixture
def port():
    return free_port()


@pytest.fixture
async def bot(discord, guild, port, tmp_path):
    discord.enable_activities()
    secret = discord.activities.client_secret
    settings = {
        "APPLEGAME_WEB_URL": f"http://127.0.0.1:{port}",
        "APPLEGAME_WEB_BIND": f"127.0.0.1:{port}",
        "DISCORD_CLIENT_SECRET": secret,
        "STANDIN_SEARCH_SECONDS": "0.1",
    }
    async with BotProcess(discord, tmp_path, now=NOON, env=settings) as process:
        yield process
    assert "The Activity is on" in process.log
    unwanted = ("Traceback", "[hidden]", secret, discord.token, *discord.activities.issued)
    assert [each for each in unwanted if each in process.log] == []


@pytest.fixture
async def show(discord, bot, port, tls, browser):
    """Opens a `Client`'s Activity."""
    clients = []
    async with AsyncExitStack() as stack:
        host = await stack.enter_async_context(discord_client.host_site())
        ports = dict.fromkeys(("discord.com", ANOTHER_SITE, f"{SDK_APP}.discordsays.com"), host)
        ports[f"{discord.bot.id}.discordsays.com"] = port
        proxy = await stack.enter_async_context(discord_client.proxy_to(ports, tls))

        def open_client(client, size=DESKTOP, **options):
            clients.append(client)
            return client.open(browser, proxy, size, **options)

        yield open_client
    assert [mistake for client in clients for mistake in client.mistakes] == []


async def test_a_daily_from_the_post_to_the_leaderboard_on_a_phone(discord, guild, show):
    alice, elsewhere = guild.add_member("alice"), discord.add_guild("Elsewhere")
    post = (await alice.slash("daily")).message
    client = Client(alice, (await alice.click(post, "Drag in Discord")).instance)
    tab = await show(client, UPRIGHT, guild_id=elsewhere.id)
    await tab.sees("h1", "Daily #1")
    audit = Audit()

    await tab.page.evaluate(SET_INSETS, {"top": 60, "bottom": 34})
    assert (await tab.box(".hud"))[1] >= 60
    assert (await tab.box(".footer"))[3] <= UPRIGHT[1] - 34
    game = play_greedy(await tab.board())
    await tab.drag(*game.moves[:10])
    await tab.picture("activity-phone")

    for size in ((120, 214), (320, 180)):
        await client.set_layout(PICTURE_IN_PICTURE, size)
        await tab.loses("#finish")
        await tab.picture(f"activity-pip-{size[0]}")
        assert await tab.covered("#board, #score") == []
        left, top, right, bottom = await tab.box("#board")
        assert (right - left) * (bottom - top) > size[0] * size[1] / 2
    await audit.check(tab, "[data-glance] #board")

    await client.set_layout(FOCUSED, SIDEWAYS)
    await tab.page.evaluate(SET_INSETS, {"top": 0, "bottom": 20, "left": 48, "right": 48})
    await tab.sees("#finish")
    await tab.picture("activity-sideways")
    assert (await tab.box(".hud"))[0] >= 48
    assert (await tab.box(".footer"))[2] <= SIDEWAYS[0] - 48
    await tab.board()
    await tab.drag(*game.moves[10:])
    await tab.sees("#rank", "Rank 1 of 1")
    assert f"**{game.score}** alice" in (await alice.slash("leaderboard")).message.text
    await client.set_layout(PICTURE_IN_PICTURE, (320, 180))
    await tab.loses("#rank")
    await tab.picture("activity-pip-result")
    await audit.check(tab, "#final-score")

    # A press in chat moves the page that is already open.
    await client.set_layout(FOCUSED, UPRIGHT)
    await alice.click(post, "Sprint in Discord")
    await tab.sees("h1", "Sprint #1")
    stored = await tab.page.evaluate("JSON.stringify([localStorage, sessionStorage])")
    assert "applegame:key" not in stored
    assert audit.findings == []


async def test_three_in_one_instance_race_at_a_tap_each(bot, guild, show):
    tabs, clients = [], []
    for name, size in (("alice", DESKTOP), ("bob", UPRIGHT), ("carol", SIDEWAYS)):
        member = guild.add_member(name)
        clients.append(Client(member, await member.launch()))
        tabs.append(await show(clients[-1], size))
    alice, bob, carol = tabs
    audit = Audit()
    await alice.sees(".today")
    await alice.picture("activity-home")
    await carol.press("Help")
    await alice.press("Race together")
    await audit.check(bob, "#together.invited")
    await clients[1].set_layout(PICTURE_IN_PICTURE, (120, 214))
    await audit.check(bob, "[data-glance] #together")
    await clients[1].set_layout(FOCUSED, UPRIGHT)
    for name, tab in (("bob", bob), ("carol", carol)):
        await tab.sees("#together", "alice has a race for everyone here")
        await tab.picture(f"activity-invited-{name}")
        await tab.page.click("#race-together")
        await alice.sees("#standings", name)
    await clients[1].set_layout(PICTURE_IN_PICTURE, (120, 214))
    await bob.loses("#leave")
    await bob.picture("activity-pip-lobby")
    await audit.check(bob, "#lobby")
    await clients[1].set_layout(FOCUSED, UPRIGHT)
    await alice.press("Start")
    await bob.sees("h2", "Get ready")
    bot.advance(timedelta(seconds=10))

    boards = [await tab.board() for tab in tabs]
    assert boards[0] == boards[1] == boards[2]
    history = list(play_greedy(boards[0]).history())
    for tab, count in zip(tabs, (1, 3, 2), strict=True):
        await tab.drag(*history[count].moves)
        await tab.scores(history[count].score)
        await tab.finish()
    for tab, rank in zip(tabs, (3, 1, 2), strict=True):
        await tab.sees("#rank", f"Rank {rank} of 3")
    assert audit.findings == []


async def test_each_failure_says_what_to_do_and_shows_no_game(discord, guild, show):
    alice, bob = guild.add_member("alice"), guild.add_member("bob")
    instance = await alice.launch()
    silent, refusing = Client(alice, instance), Client(alice, instance)
    silent.answers = refusing.consents = False
    unanswered, audit = await show(silent), Audit()
    # It is still signing in, unless the machine is very slow.
    await audit.check(unanswered, ".message", re.compile("Signing in|did not answer"))
    outsider = await show(Client(bob, instance))
    await outsider.sees(".message", "Discord does not list you in this Activity")

    tab = await show(refusing, UPRIGHT)
    await audit.check(tab, ".message", "press Authorize when it asks")
    await tab.picture("activity-refused")
    refusing.consents = True
    discord.faults.fail(EXCHANGE, 502)
    await tab.press("Try again")
    await tab.sees(".message", "Discord could not confirm who you are")
    await unanswered.sees(".message", "Discord did not answer")
    for each in (unanswered, outsider, tab):
        await each.sees(".message", "You can also play in a browser")
        assert await each.page.locator("nav, #board, #together").count() == 0

    await tab.press("Try again")
    await tab.sees(".today")
    assert audit.findings == []


async def test_a_direct_message_has_practice_and_another_site_no_frame(guild, show, browser, port):
    alice = guild.add_member("alice").in_dm()
    tab = await show(Client(alice, await alice.launch()), UPRIGHT, guild_id=guild.id)
    await tab.sees("#alerts", "Here you can practise")
    await tab.sees("#new-board")
    await tab.picture("activity-practice")
    assert await tab.page.locator(".today, #together, #new-race").count() == 0

    client = Client(alice, await alice.launch())
    await show(client, host=ANOTHER_SITE)
    await alice.discord.until(lambda: browser.faults)
    assert "frame-ancestors" in browser.faults.pop()
    assert client.heard == []

    responses = []
    plain = await browser.open(f"http://127.0.0.1:{port}/", on_response=responses.append)
    await plain.sees(".message", "not signed in")
    assert [each.url for each in responses if "/lazy/" in each.url] == []


async def test_discords_own_sdk_sends_what_our_client_sends(discord, guild, show):
    if not SDK.is_dir():
        lacking("Discord's SDK: run `npm ci`")
    alice, activities = guild.add_member("alice"), discord.activities
    instance = await alice.launch()

    def exchange(code):
        assert activities.codes.pop(code) is alice.user
        # The one that our page was given, so that the two can be compared whole.
        return list(activities.access_tokens)[-1]

    def sent(client):
        return [(opcode, body | {"nonce": "nonce" in body}) for opcode, body in client.heard]

    for size, query in (
        (DESKTOP, {}),
        (UPRIGHT, {"mobile_app_version": "249.1"}),
        (UPRIGHT, {"mobile_app_version": "250.0"}),
    ):
        ours, theirs = Client(alice, instance), Client(alice, instance)
        await show(ours, size, **query)
        await ours.set_layout(FOCUSED, size)
        tab = await show(theirs, size, app=SDK_APP, **query)
        await tab.host.expose_function("exchange", exchange)
        assert await tab.page.evaluate(USE_THE_SDK, [str(discord.bot.id), LAYOUT_EVENT]) == "alice"
        await theirs.set_layout(PICTURE_IN_PICTURE, size)
        await tab.page.wait_for_selector("#mode-1", state="attached")
        assert len(ours.heard) == 4
        assert sent(ours) == sent(theirs)
