"""Launching the Activity and signing in to it, with the real client and the stand-in."""

import asyncio
import logging

import pytest

from bot.discord import activity
from bot.features.activity import text
from bot.features.activity.refusals import ActivityReason
from bot.features.activity.rules import LOOKUPS_PER_PLAYER
from bot.web.limits import Limits
from testkit.standin.activities import EXCHANGE
from testkit.timeouts import timed_out
from tests.process.conftest import alice as alice
from tests.process.conftest import bob as bob
from tests.process.conftest import discord as discord
from tests.process.conftest import guild as guild
from tests.web.activity import activity_site

INSTANCES = "GET /applications/*/activity-instances/*"


@pytest.fixture
async def start(discord, guild, http, tmp_path, caplog, monkeypatch):
    """Every test also fails if a secret, a code or a token reaches the log."""
    monkeypatch.setattr(activity, "RETRY_WAITS_SECONDS", (0.01, 0.01, 0.01))
    caplog.set_level(logging.DEBUG, "bot")
    secret = discord.activities.client_secret
    yield lambda given=secret, **options: activity_site(
        discord, http, tmp_path, secret=given, **options
    )
    log = "\n".join(map(caplog.handler.format, caplog.get_records("call")))
    assert [each for each in (secret, *discord.activities.issued) if each in log] == []


@pytest.fixture
async def running(discord, start):
    discord.enable_activities()
    async with start() as both:
        yield both


@pytest.fixture
def site(running):
    return running[1]


async def send(site, **body):
    async with site.http.post(f"{site.address}api/sign-in", json=body) as response:
        return response.status, await response.json()


def proof(person, instance):
    return {"code": person.discord.activities.authorize(person.user), "instance": instance.id}


async def log_in(site, person, instance, **claims):
    status, answer = await send(site, **proof(person, instance), **claims)
    assert status == 200, answer
    return answer


def time_out_login(site, person, instance, is_stuck):
    sending = send(site, **proof(person, instance))
    return timed_out(sending, activity, is_stuck)


def refusal(reason, status=403):
    error = {"code": reason.name.lower(), "message": str(reason.value)}
    return status, {"error": error}


async def ancestors(site):
    async with site.http.get(site.address) as response:
        policy = response.headers["Content-Security-Policy"]
    return policy.partition("frame-ancestors ")[2].partition(";")[0].split()


def labels(message):
    return [button.label for button in message.buttons]


@pytest.mark.parametrize(
    ("has_secret", "is_enabled", "logged"),
    [(True, False, "Turn on Enable Activities"), (False, True, "without DISCORD_CLIENT_SECRET")],
)
async def test_it_needs_both_the_secret_and_the_portals_flag(
    discord, alice, start, caplog, has_secret, is_enabled, logged
):
    if is_enabled:
        discord.enable_activities(handler=1)
    async with start(discord.activities.client_secret if has_secret else None) as (_, site):
        assert await ancestors(site) == ["'none'"]
        assert "Drag in Discord" not in labels((await alice.slash("daily")).message)
        assert await send(site, code="a", instance="i") == refusal(ActivityReason.ACTIVITY_OFF)
        if is_enabled:
            assert "Use `/daily`" in (await alice.launch()).message.text
    assert logged in caplog.text


async def test_only_discord_and_this_application_may_frame_the_page(discord, site):
    assert await ancestors(site) == [
        "https://discord.com",
        "https://*.discord.com",
        "https://discordapp.com",
        "https://*.discordapp.com",
        f"https://{discord.bot.id}.discordsays.com",
    ]


async def test_each_button_launches_at_its_own_game_and_links_stay(
    discord, guild, site, alice, bob
):
    post = (await alice.slash("daily")).message
    launch = await alice.click(post, "Drag in Discord")
    assert launch.callback_type == 12
    assert (await bob.click(post, "Sprint in Discord")).instance is launch.instance
    daily = await log_in(site, alice, launch.instance)
    assert daily["open"] == {"game": (await site.get(daily["token"], "home"))["today"][0]["game"]}
    assert (await log_in(site, bob, launch.instance))["open"] == {"path": "/start/sprint"}
    assert (await log_in(site, bob, launch.instance))["open"] is None

    (offer,) = await discord.until(lambda: launch.followups)
    assert (offer.text, offer.ephemeral) == (text.IF_NOT_OPENED, True)
    assert (await site.sign_in(offer.buttons[0].url.partition("#")[2]))[1]["open"] == daily["open"]
    (link,) = (b.url for b in (await alice.click(post, "Play")).message.buttons if b.url)
    assert (await site.sign_in(link.partition("#")[2]))[1]["open"] == daily["open"]

    await alice.slash("race")
    (lobby,) = await discord.until(lambda: [m for m in guild.channel.messages if m is not post])
    await bob.click(lobby, "Race in Discord")
    racer = await log_in(site, bob, launch.instance)
    (race,) = (await site.get(racer["token"], "home"))["races"]
    assert (racer["open"], race["joined"]) == ({"race": race["id"]}, True)
    news = await site.post(daily["token"], "activity/poll", instance=launch.instance.id)
    assert news["race"]["id"] == race["id"]


async def test_a_challenge_launches_at_its_start_screen(discord, guild, site, alice, bob):
    await alice.slash("challenge", member=bob)
    (message,) = await discord.until(lambda: [m for m in guild.channel.messages if not m.ephemeral])
    launch = await bob.click(message, "Drag in Discord")
    assert (await log_in(site, bob, launch.instance))["open"] == {"path": "/challenge/1"}


async def test_a_press_reaches_the_page_that_is_open_in_that_channel_alone(guild, site, alice):
    instance = await alice.launch()
    token = (await log_in(site, alice, instance))["token"]
    post = (await alice.slash("daily")).message
    await alice.click(post, "Sprint in Discord")
    polls = [await site.post(token, "activity/poll", instance=instance.id) for _ in range(2)]
    assert [each["open"] for each in polls] == [{"path": "/start/sprint"}, None]

    other = await alice.in_channel(guild.add_channel("other")).launch()
    await alice.click(post, "Sprint in Discord")
    assert (await site.post(token, "activity/poll", instance=other.id))["open"] is None


@pytest.mark.parametrize("handler", [1, 2])
async def test_the_entry_point_opens_home(discord, guild, start, caplog, handler):
    discord.enable_activities(handler)
    member = guild.add_member("carol", nick="Caz")
    async with start() as (_, site):
        answer = await log_in(site, member, await member.launch())
    assert (answer["player"]["name"], answer["scope"], answer["open"]) == ("Caz", "server", None)
    assert not [each for each in caplog.records if each.levelno >= logging.ERROR]


@pytest.mark.parametrize("obstacle", ["permission", "portal"])
async def test_a_launch_that_cannot_be_made_gives_the_game_in_chat(
    discord, guild, site, alice, obstacle
):
    post = (await alice.slash("daily")).message
    if obstacle == "portal":
        discord.entry_point = None
    else:
        guild.everyone.permissions &= ~(1 << 39)
    board = (await alice.click(post, "Drag in Discord")).message
    assert board.text.startswith(text.NOT_LAUNCHED)
    assert "Drag to play" in labels(board)


@pytest.mark.parametrize("place", ["direct message", "server without the bot", "guest"])
async def test_outside_a_shared_server_there_is_only_practice(
    discord, guild, running, alice, place
):
    bot, site = running
    instance = await (alice.in_dm() if place == "direct message" else alice).launch()
    if place == "guest":
        alice.leave()
    elif place == "server without the bot":
        guild.remove_bot()
        await bot.sees_every_server()
    answer = await log_in(site, alice, instance, guild_id=str(guild.id))
    assert (answer["scope"], answer["notice"]) == ("practice", text.PRACTICE_ONLY)
    assert await site.post(answer["token"], "practice")
    for path in ("today/daily", "activity/race"):
        assert (await site.call(answer["token"], "POST", path, instance=instance.id))[0] == 403


async def test_what_the_page_says_of_its_user_and_server_is_ignored(
    discord, guild, site, alice, bob
):
    elsewhere, instance = discord.add_guild("Elsewhere"), await alice.launch()
    await bob.launch()
    bobs = await log_in(site, bob, instance)
    claims = {"user_id": str(bob.id), "guild_id": str(elsewhere.id), "token": bobs["token"]}
    answer = await log_in(site, alice, instance, **claims)
    assert (answer["player"]["name"], answer["place"]) == (alice.name, str(guild.id))


async def test_a_forged_instance_is_refused(discord, site, alice, bob):
    bobs, ended = await bob.launch(), await alice.in_dm().launch()
    ended.leave(alice)
    for forged in (bobs.id, ended.id, "i-1-gc-2-3", "../commands", "..", "ｉ-1"):
        sent = proof(alice, bobs) | {"instance": forged}
        assert await send(site, **sent) == refusal(ActivityReason.NOT_IN_INSTANCE), forged


async def test_a_signed_in_player_cannot_race_in_an_instance_that_is_not_theirs(
    discord, site, alice, bob
):
    token = (await log_in(site, alice, await alice.launch()))["token"]
    bobs = await bob.in_channel(bob.guild.add_channel("other")).launch()
    hers_elsewhere = await discord.add_guild("Elsewhere").add_member(alice).launch()
    for instance in (bobs, hers_elsewhere):
        for path in ("activity/race", "activity/poll"):
            answer = await site.call(token, "POST", path, instance=instance.id)
            assert answer == refusal(ActivityReason.NOT_IN_INSTANCE)
    assert (await site.get(token, "home"))["races"] == []


async def test_invented_instances_cannot_use_up_the_bots_requests(site, alice):
    instance, burst = await alice.launch(), LOOKUPS_PER_PLAYER[0]
    token = (await log_in(site, alice, instance))["token"]
    polls = (site.call(token, "POST", "activity/poll", instance=f"i-{n}") for n in range(burst + 3))
    assert sorted(status for status, _ in await asyncio.gather(*polls)) == [403] * burst + [429] * 3
    assert (await site.call(token, "POST", "activity/poll", instance=instance.id))[0] == 200


@pytest.mark.parametrize("request_", [INSTANCES, "GET /guilds/*/members/*"])
async def test_a_login_that_times_out_in_a_global_rate_limit_holds_up_no_later_one(
    discord, site, alice, caplog, request_
):
    instance = await alice.launch()
    fault = discord.faults.rate_limit(request_, 0.5, is_global=True)
    answer = await time_out_login(site, alice, instance, lambda: "Global rate limit" in caplog.text)
    assert answer == refusal(ActivityReason.UNREACHABLE, 503)
    assert fault.hits
    assert await log_in(site, alice, instance)


async def test_a_code_works_once_and_an_invented_one_never(site, alice):
    sent = proof(alice, await alice.launch())
    assert (await send(site, **sent))[0] == 200
    for code in (sent["code"], "invented", ""):
        assert await send(site, **sent | {"code": code}) == refusal(ActivityReason.BAD_CODE)
    for broken in ({"code": "a"}, sent | {"code": 7}, sent | {"code": "\ud800"}):
        assert (await send(site, **broken))[0] == 400


async def flood(site, instance_id, address):
    """Sends six invented codes, and counts those that were passed on to Discord."""
    body, statuses = {"code": "invented", "instance": instance_id}, []
    for _ in range(6):
        headers = {"X-Forwarded-For": address}
        async with site.http.post(f"{site.address}api/sign-in", json=body, headers=headers) as sent:
            statuses.append(sent.status)
    assert set(statuses) <= {403, 429}
    return statuses.count(403)


async def test_invented_codes_neither_flood_discord_nor_shut_players_out(
    discord, guild, start, alice, bob
):
    def in_new_channel(member):
        """As the App Launcher opens it, with no word to the bot."""
        return discord.activities.join(member.user, guild.add_channel("voice"))

    # Nothing is earned back in the time that a test takes.
    three, five = (3, 1e-6), (5, 1e-6)
    limits = Limits(
        known_logins=five,
        known_logins_per_opener=three,
        unknown_logins=five,
        unknown_logins_per_address=three,
    )
    discord.enable_activities(handler=1)
    async with start(limits=limits) as (bot, site):
        assert await flood(site, "i-1", "192.0.2.1") == 3
        joined = in_new_channel(alice)
        await log_in(site, alice, joined)
        assert await flood(site, "i-2", "192.0.2.2") == 1
        assert await send(site, **proof(bob, in_new_channel(bob))) == refusal(
            ActivityReason.BUSY, 429
        )

        # An instance that somebody has signed in to is still open, as is one that the bot opens.
        discord.activities.join(bob.user, joined.channel)
        await log_in(site, bob, joined)
        assert await flood(site, joined.id, "192.0.2.3") == 2
        launched = await bob.launch()
        await bot.settle()
        await log_in(site, bob, launched)
        assert await flood(site, launched.id, "192.0.2.3") == 1
    assert [call.request for call in discord.calls].count(EXCHANGE) == 10


async def test_a_player_who_is_listed_late_gets_in_but_not_one_who_never_is(site, alice):
    instance = await alice.launch()
    instance.stale_answers = 4
    assert await send(site, **proof(alice, instance)) == refusal(ActivityReason.NOT_IN_INSTANCE)
    instance.stale_answers = 3
    assert (await log_in(site, alice, instance))["scope"] == "server"


@pytest.mark.parametrize(
    "request_", [EXCHANGE, "GET /users/@me", INSTANCES, "GET /guilds/*/members/*"]
)
async def test_a_slow_or_failing_discord_lets_nobody_in_until_it_recovers(
    discord, site, alice, caplog, request_
):
    instance, faults = await alice.launch(), discord.faults
    slow = faults.slow(request_, 5)
    answer = await time_out_login(site, alice, instance, lambda: slow.hits)
    assert answer == refusal(ActivityReason.UNREACHABLE, 503)
    for inject, *details in ((faults.fail, 503), (faults.drop,)):
        fault = inject(request_, *details, times=None)
        assert await send(site, **proof(alice, instance)) == refusal(
            ActivityReason.UNREACHABLE, 503
        )
        assert fault.hits
        faults.clear()
    assert "Discord did not confirm a login" in caplog.text
    assert await log_in(site, alice, instance)


async def test_a_wrong_client_secret_is_tried_once_and_named_in_the_log(
    discord, alice, start, caplog
):
    discord.enable_activities()
    async with start("an-outdated-secret") as (_, site):
        instance = await alice.launch()
        for _ in range(2):
            assert await send(site, **proof(alice, instance)) == refusal(
                ActivityReason.BAD_SECRET, 503
            )
    assert [call.status for call in discord.calls if call.request == EXCHANGE] == [401]
    assert "Discord refused DISCORD_CLIENT_SECRET" in caplog.text
    assert "an-outdated-secret" not in caplog.text


async def test_a_rate_limit_on_logins_is_not_pressed_against(discord, site, alice):
    instance, fault = await alice.launch(), discord.faults.rate_limit(EXCHANGE, times=None)
    for _ in range(2):
        assert await send(site, **proof(alice, instance)) == refusal(
            ActivityReason.UNREACHABLE, 503
        )
    assert fault.hits == 1


async def test_taps_at_once_make_one_race_and_a_later_tap_a_new_one(guild, running, alice, bob):
    bot, site = running
    instance, _ = await alice.launch(), await bob.launch()
    tokens = [(await log_in(site, each, instance))["token"] for each in (alice, bob)]

    def tap(token):
        return site.post(token, "activity/race", instance=instance.id)

    first, second = await asyncio.gather(*map(tap, tokens))
    assert first["race"] == second["race"]
    bot.advance(minutes=16)
    assert (await tap(tokens[0]))["race"] != first["race"]
    # By now Discord is asked again who is there.
    instance.leave(bob)
    answer = await site.call(tokens[1], "POST", "activity/race", instance=instance.id)
    assert answer == refusal(ActivityReason.NOT_IN_INSTANCE)


async def test_the_page_takes_the_language_of_the_players_discord(discord, guild, site, alice):
    alice.user.locale = "ja"
    answer = await log_in(site, alice, discord.activities.join(alice.user, guild.channel))
    assert answer["wording"]["language"] == "ja"
