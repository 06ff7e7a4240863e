"""The real bot in its own process, the stand-in for Discord, and real Chromium."""

import asyncio
import json
import re
from datetime import timedelta

import pytest

from engine import Game, play_greedy
from testkit.standin import BotExitedError, BotProcess
from testkit.support import free_port
from tests.web.site import link_on
from tests.web.tab import DESKTOP, HOSTILE_NAME, SIDEWAYS, UPRIGHT


async def slash_move(member, move):
    return await member.slash("move", **move._asdict())


async def test_whole_games_by_mouse_and_by_touch_reach_the_leaderboard(browser, bot, guild):
    alice, bob = guild.add_member("alice"), guild.add_member("bob")
    post = (await alice.slash("daily")).message
    for place, (member, size, scheme) in enumerate(
        [(alice, DESKTOP, "dark"), (bob, UPRIGHT, "light")], 1
    ):
        url = link_on(await member.click(post, "Play"))
        responses = []
        tab = await browser.open(url, size, scheme=scheme, on_response=responses.append)
        game = play_greedy(await tab.board())
        await tab.drag(*game.moves[:20])
        await tab.begin_drag(game.moves[20])
        await tab.sees(".sum", "10")
        await tab.picture(f"{member.name}-dragging")
        await tab.release()
        await tab.drag(*game.moves[21:])

        await tab.scores(game.score)
        await tab.sees("#result", "No move is left")
        await tab.sees("#rank", f"Rank 1 of {place} so far")
        await tab.sees("#review-later", "The review opens")
        await tab.sees("#standings .own", f"{member.name}{game.score}")
        await tab.picture(f"{member.name}-result")
        leaderboard = (await member.slash("leaderboard")).message.text
        assert re.search(rf"\*\*{game.score}\*\* {member.name}", leaderboard)

        # The token travels in a header and on the socket, but in no address, which is logged.
        secret = url.rpartition(".")[2]
        requests = [response.request for response in responses]
        addresses = [tab.page.url, *tab.sockets, *(request.url for request in requests)]
        assert secret not in bot.log + json.dumps(addresses)
        assert all(request.url.startswith(url.partition("#")[0]) for request in requests)
        await tab.page.close()


async def test_one_game_through_discord_a_lost_connection_and_a_restart(browser, bot, relay, guild):
    alice = guild.add_member("alice")
    post = (await alice.slash("daily")).message
    url = link_on(await alice.click(post, "Play"))
    tab = await browser.open(url)
    game = play_greedy(await tab.board())
    moves, scores = game.moves, [position.score for position in game.history()]

    await slash_move(alice, moves[0])
    await tab.scores(scores[1])
    await tab.drag(*moves[1:3])
    await tab.scores(scores[3])

    # The move arrives, but word of that is lost. Two more are made in the dark.
    relay.passes_replies = False
    await tab.drag(moves[3])
    async with asyncio.timeout(60):
        while f"**{scores[4]}**" not in (await alice.slash("leaderboard")).message.text:
            pass
    relay.cut()
    await tab.drag(*moves[4:6])
    await tab.sees("#status", "3 moves are not saved yet")
    await tab.picture("offline")
    relay.mend()
    await tab.scores(scores[6])
    await tab.loses("#status.warning")

    await bot.kill()
    await tab.sees("#status", "Offline")
    await tab.drag(moves[6])
    await bot.start()
    await tab.scores(scores[7])
    assert await tab.page.locator("#alerts .alert:visible").count() == 0

    await tab.page.reload()
    assert await tab.board() == Game.replay(game.start, moves[:7]).board
    await tab.drag(*moves[7:-1])
    await tab.scores(scores[-2])
    ending = (await slash_move(alice, moves[-1])).message
    assert f"Final score **{game.score}**" in ending.text
    await tab.sees("#final-score", str(game.score))
    # An open page does not hold up a shutdown.
    assert await bot.stop() == 0


async def test_a_two_minute_race_in_two_browsers(browser, bot, discord, guild):
    alice, mallory = guild.add_member("alice"), guild.add_member("mallory", nick=HOSTILE_NAME)
    host = await browser.open(link_on(await alice.slash("race", minutes=10)))
    await host.sees("#lobby", "A 10-minute race")
    (lobby,) = await discord.until(lambda: guild.channel.messages)
    guest = await browser.open(link_on(await mallory.click(lobby, "Join")), UPRIGHT)
    await host.sees("#standings", HOSTILE_NAME)

    assert "Only the lobby's host" in (await mallory.click(lobby, "Make it 2 minutes")).message.text
    await alice.click(lobby, "Make it 2 minutes")
    await guest.sees("#lobby", "A 2-minute race")
    await discord.until(lambda: "2 minutes" in lobby.text)
    await guest.picture("lobby")

    await alice.click(lobby, "Start")
    await guest.sees("#lobby", "Get ready")
    await guest.picture("countdown")
    bot.advance(timedelta(seconds=10))
    board = await host.board()
    assert await guest.board() == board
    frames = [each for each in map(json.loads, guest.heard) if each["type"] != "pulse"]
    early = [each for each in frames if each["race"]["phase"] != "running"]
    assert {each["race"]["phase"] for each in early} == {"lobby", "countdown"}
    assert all(each.get("game") is None for each in early)
    await host.sees("#timer", re.compile(r"^(2:00|1:\d\d)$"))

    game = play_greedy(board)
    scores = [position.score for position in game.history()]
    await host.drag(*game.moves[:2])
    await guest.sees("#racers li:first-child", f"1alice{scores[2]}")
    await guest.drag(*game.moves[:4])
    await host.sees("#racers li:first-child", f"1{HOSTILE_NAME}{scores[4]}")
    assert await host.page.locator("img").count() == 0
    await host.picture("race-desktop")
    await guest.picture("race-phone")

    bot.advance(timedelta(minutes=2))
    await host.sees("#result", "Time is up")
    await host.sees("#rank", re.compile("^Rank 2 of 2$"))
    await guest.sees("#rank", re.compile("^Rank 1 of 2$"))
    await guest.sees("#open-review")
    await guest.picture("race-result")
    await discord.until(lambda: "Results" in lobby.text)


async def test_an_evening_on_the_page_with_discord_following(browser, bot, discord, guild):
    alice, bob = guild.add_member("alice", manage_guild=True), guild.add_member("bob")
    games = guild.add_channel("games")
    await alice.slash("setup", channel=games, time="09:00")
    board = await alice.slash("daily")
    host = await browser.open(link_on(board), UPRIGHT, scheme="light")
    guest = await browser.open(link_on(await bob.slash("daily")), SIDEWAYS)

    def posted(text):
        return discord.until(lambda: [each for each in games.messages if text in each.text])

    await host.drag(*(await host.greedy_moves())[:4])
    await host.finish()
    score = await host.page.text_content("#final-score")
    await discord.until(lambda: f"Final score **{score}**" in board.message.text)
    assert "posted in Discord" in await host.toast_after_pressing("Share")
    await posted(score)

    await host.press("Home")
    await host.press("New race")
    await host.sees("#lobby", "A 2-minute race")
    (lobby,) = await posted("Race #1")
    await guest.press("Home")
    await guest.press("Join")
    await host.sees("#standings", "bob")
    await host.choose("1 min")
    await guest.sees("#lobby", "A 1-minute race")
    await host.press("Start")
    await guest.sees("#lobby", "Get ready")
    bot.advance(timedelta(seconds=10))
    await guest.drag(*(await guest.greedy_moves())[:3])
    assert await guest.covered("#timer, #score, #racers li, .play .button") == []
    await guest.finish()
    await guest.sees("#result", "Others are still racing")
    await host.finish()
    await host.sees("#standings li:first-child", "bob")
    await discord.until(lambda: "Results" in lobby.text)

    await guest.press("Rematch")
    await host.sees("#lobby", "Waiting for bob to start")
    await guest.sees("#standings", "alice")
    await posted("Race #2")
    # Back shows the old result, and does not carry the player off again.
    await host.page.go_back()
    await host.press("Join the rematch")
    await host.sees("#lobby")
    await guest.press("Start")
    await host.sees("#lobby", "Get ready")
    bot.advance(timedelta(seconds=10))
    assert await host.board() == await guest.board()
    await host.sees("h1", "Race #2")


async def test_without_the_setting_no_port_opens_and_no_button_shows(discord, guild, tmp_path):
    alice, port = guild.add_member("alice"), free_port()
    async with BotProcess(discord, tmp_path, env={"APPLEGAME_WEB_BIND": port}):
        replies = [await alice.slash("practice"), await alice.slash("race")]
        assert not any(button.url for reply in replies for button in reply.message.buttons)
        (lobby,) = await discord.until(lambda: guild.channel.messages)
        assert [button.label for button in lobby.buttons] == ["Join", "Start", "Leave", "Cancel"]
        with pytest.raises(ConnectionRefusedError):
            await asyncio.open_connection("127.0.0.1", port)


async def test_the_bot_says_when_its_port_is_taken(discord, relay, tmp_path):
    settings = {"APPLEGAME_WEB_URL": "http://127.0.0.1", "APPLEGAME_WEB_BIND": relay.port}
    process = BotProcess(discord, tmp_path, env=settings)
    with pytest.raises(BotExitedError):
        await process.start()
    assert process.log == (
        f"applegame: cannot listen on 127.0.0.1:{relay.port}: another program is using that port. "
        "Choose another in APPLEGAME_WEB_BIND.\n"
    )
