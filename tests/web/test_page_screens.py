"""Signing in, and going from screen to screen, in real Chromium against the web server alone."""

import re

from bot.features.practice import rules as practice_rules
from bot.features.races import rules as race_rules
from bot.play.outages import rules as outage_rules
from bot.play.players.local import local_player
from testkit.support import free_port, open_daily, play_daily, play_some, player
from tests.web.site import open_site
from tests.web.tab import HOSTILE_NAME, SIDEWAYS, UPRIGHT

ANN, BOB = player(1, name="Ann"), player(2, name="Bob")


async def test_a_link_signs_in_and_sign_out_ends_it(browser, site, app):
    url = site.url(ANN, await practice_rules.begin(app, ANN))
    tab = await browser.open(url, UPRIGHT)
    await tab.board()
    assert re.search(r"#/game/\d+$", tab.page.url)
    await tab.page.click(".hud .account")
    await tab.sees("dialog", "Playing as Ann")
    await tab.press("Sign out")
    await tab.sees(".message", re.compile("games are safe.*/daily"))
    await tab.page.goto(url)
    await tab.sees(".message", "has been used")


async def test_bad_links_say_how_to_come_back(browser, site, app, clock):
    url = site.url(ANN, await practice_rules.begin(app, ANN))
    tab = await browser.open(site.address, UPRIGHT)
    await tab.sees(".message", "/daily")
    await tab.page.goto(url)
    await tab.sees("#board")
    await tab.page.goto(url[:-1])
    await tab.sees(".message", "link is incomplete")
    await tab.press("Carry on as Ann")
    await tab.sees(".today")

    for nowhere in "game/999", "game/x", "review/999", "review/abc", "board/0":
        await tab.page.goto(f"{site.address}#/{nowhere}")
        await tab.sees(".message", "That did not open")
        assert "connection" not in await tab.page.inner_text(".message")
        await tab.press("Home")
        await tab.sees(".today")

    clock.advance(days=30)
    await tab.page.goto(url)
    await tab.sees(".message", re.compile("expired.*/daily"))


async def test_midnight_says_what_ended_and_leads_to_today(browser, site, app, clock):
    view = await open_daily(app, ANN)
    await play_some(app, ANN, view, 3)
    tab = await browser.open(site.url(ANN, view), SIDEWAYS)
    await tab.board()
    clock.advance(hours=13)
    await tab.sees("#result", re.compile("Daily #1.*25 Dec"))
    assert await tab.covered("#result .button") == []
    assert (await tab.box("#next"))[2] < (await tab.box("#result"))[2] - 10
    await tab.press("Today's board")
    await tab.sees("h1", "Daily #2")
    await tab.scores(0)


async def test_an_evening_in_the_demo(browser, serve, app, clock):
    ada, rival = local_player("Ada"), local_player(HOSTILE_NAME)
    yesterday = await play_daily(app, ada, 3)
    clock.advance(days=1)
    await play_some(app, rival, await open_daily(app, rival), 9)
    site = await serve(demo_as=ada)
    tab = await browser.open(site.address, scheme="light")
    await tab.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    await tab.sees(".today", re.compile("Daily #2.*One attempt"))
    await tab.page.click("#play-daily")
    await tab.drag(*(await tab.greedy_moves())[:2])
    await tab.page.go_back()
    await tab.sees("#play-daily", "Continue")
    await tab.page.go_forward()
    await tab.finish()
    await tab.sees("#rank", "Rank 2 of 2 so far")
    await tab.sees("#standings li:first-child", HOSTILE_NAME)
    await tab.sees("#review-later", "The review opens")
    assert await tab.toast_after_pressing("Share")
    assert "Daily #2" in await tab.page.evaluate("navigator.clipboard.readText()")

    await tab.press("Leaderboard")
    await tab.sees("#leaders li:first-child", HOSTILE_NAME)
    await tab.press("Earlier")
    await tab.sees("#leaders li:first-child.own", str(yesterday.record.score))
    await tab.choose("All time")
    await tab.sees("#leaders h2", "All time")
    await tab.page.reload()
    await tab.sees("#leaders h2", "All time")
    assert await tab.page.locator("img").count() == 0

    await tab.press("My stats")
    await tab.page.click("summary:text-is('Recent days')")
    await tab.sees(".bars li", str(yesterday.record.score))
    await tab.press("Help")
    await tab.sees(".lesson", "add up to 10")
    assert "link" not in await tab.page.text_content("main")
    await tab.press("Past games")
    await tab.press("Review")
    await tab.sees("h1", "Daily #1")
    await tab.sees("#summary", f"You scored {yesterday.record.score}")


async def test_the_demo_follows_a_new_name(browser, app, http):
    port = free_port()
    async with open_site(app, http, demo_as=local_player("Ada"), port=port) as site:
        tab = await browser.open(site.address)
        await tab.page.click("#play-daily")
        await tab.sees(".hud .account", "Ada")
    async with open_site(app, http, demo_as=local_player("Bo"), port=port):
        await tab.page.reload()
        await tab.sees("#masthead .account", "Bo")
        await tab.sees(".today")


async def test_a_crowded_race_keeps_the_players_own_row_in_view(browser, site, app, clock):
    race = await race_rules.open_lobby(app, ANN, None, 2)
    rivals = [player(number, name=f"A rival with a long name {number}") for number in range(2, 6)]
    for rival in rivals:
        await race_rules.join(app, rival, race.id)
    await race_rules.start(app, ANN, race.id)
    clock.advance(seconds=15)
    for rival in rivals:
        await play_some(app, rival, await race_rules.open_game(app, rival, race.id), 3)
    tab = await browser.open(f"{site.address}#{site.race_token(ANN, race)}", (360, 640))
    await tab.sees("#racers .own", "5Ann0")
    await tab.sees("#racers .more", "+2 more")
    assert await tab.covered("#racers li, #timer, #score, .difficulty") == []
    await tab.picture("five-racers")
    await tab.press("Home")
    await tab.sees(".home > :first-child", "Race #1")


async def test_a_race_that_an_outage_touched_says_so(browser, site, app, clock):
    race = await race_rules.open_lobby(app, ANN, None, 2)
    await race_rules.join(app, BOB, race.id)
    await race_rules.start(app, ANN, race.id)
    clock.advance(seconds=15)
    played = await play_some(app, BOB, await race_rules.open_game(app, BOB, race.id), 3)
    await outage_rules.report_outage(app, clock.now)
    clock.advance(minutes=2)
    tab = await browser.open(f"{site.address}#{site.race_token(ANN, race)}", (390, 664))
    await tab.sees("#verdict", "counts for nothing")
    await tab.sees("#result .scores", f"Bob{played.record.score}")
    await tab.picture("void-race")
    await tab.press("Rematch")
    await tab.sees("#lobby")


async def test_a_race_can_be_joined_from_home_left_and_watched(browser, site, app, clock):
    host = player(2, name="Bo")
    await open_daily(app, ANN)
    tab = await browser.open(f"{site.address}#{site.home_token(ANN)}", SIDEWAYS)
    await tab.sees("#new-race")
    race = await race_rules.open_lobby(app, host, None, 2)
    await tab.press("Join")
    await tab.sees("#lobby", "Waiting for Bo to start")
    assert await tab.covered("#lobby .button") == []
    await tab.press("Leave")
    await tab.sees(".home", "1 player")

    await race_rules.start(app, host, race.id)
    clock.advance(seconds=15)
    played = await play_some(app, host, await race_rules.open_game(app, host, race.id), 3)
    await tab.press("Watch")
    await tab.sees("#standings", f"Bo{played.record.score}")
    await tab.sees("#timer")


async def test_the_host_can_cancel_a_lobby_that_others_have_joined(browser, site, app):
    race = await race_rules.open_lobby(app, ANN, None, 2)
    await race_rules.join(app, BOB, race.id)
    host = await browser.open(f"{site.address}#{site.race_token(ANN, race)}", (360, 640))
    guest = await browser.open(f"{site.address}#{site.race_token(BOB, race)}", SIDEWAYS)
    await host.sees("#cancel")
    assert await host.covered("#lobby .button") == []
    await host.press("Cancel race")
    await host.sees("#new-race")
    await guest.sees("#lobby", "called off")
