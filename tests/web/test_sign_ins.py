"""What a link signs a player in to, and what ends that."""

import re

import pytest

from bot.core.app import NO_SERVER
from bot.features.groups import rules as group_rules
from bot.features.practice import rules as practice_rules
from bot.features.privacy import rules as privacy_rules
from bot.features.races import rules as race_rules
from bot.features.sign_in import rules as sign_in_rules
from bot.features.sign_in.links import Links, Target, TargetType
from bot.features.sprint import rules as sprint_rules
from bot.play.games.views import view_game
from bot.play.players.local import local_player
from engine import play_greedy
from testkit.signing_in import new_key
from testkit.support import open_daily, player
from tests.web.tab import UPRIGHT

ANN, BOB = player(1, name="Ann"), player(2, name="Bob")
ANN_ELSEWHERE, ANN_IN_DMS = player(1, server=77), player(1, NO_SERVER, "Ann")


@pytest.fixture
async def view(app):
    return await open_daily(app, ANN)


async def code_for(site, link=None, **body):
    status, answer = await site.sign_in(link, **body)
    return None if status == 200 else (status, answer["error"]["code"])


async def enter(site, who, **body):
    """The key of a browser that has opened a fresh link, and its token for that place."""
    status, answer = await site.sign_in(site.home_token(who), **body)
    assert status == 200, answer
    return answer["token"].partition(".")[0], answer["token"]


async def test_a_link_admits_one_browser_even_if_the_answer_is_lost(site, view, clock):
    link, spare = site.token(ANN, view), new_key()
    first, again = [(await site.sign_in(link, spare=spare))[1] for _ in range(2)]
    assert first == again
    assert (first["player"]["name"], first["open"]) == ("Ann", {"game": view.record.id})
    assert await code_for(site, spare=spare) is None
    assert await code_for(site, link, spare=new_key()) == (401, "link_used")
    async with site.http.get(
        f"{site.address}api/home", headers={"Authorization": f"Bearer {link}"}
    ) as response:
        assert response.status == 401

    unused = site.token(ANN, view)
    clock.advance(hours=48)
    assert await code_for(site, unused) == (401, "link_expired")
    assert await code_for(site, link, key=spare, spare=new_key()) is None


async def test_a_link_is_used_up_by_a_browser_that_did_not_need_it(site, view):
    key, _ = await enter(site, ANN)
    link = site.token(ANN, view)
    assert await code_for(site, link, key=key) is None
    assert await code_for(site, link, spare=new_key()) == (401, "link_used")


async def test_a_browser_keeps_every_place_for_30_days_from_its_last_visit(site, app, view, clock):
    await practice_rules.begin(app, ANN_IN_DMS)
    key, here = await enter(site, ANN)
    _, in_dms = await enter(site, ANN_IN_DMS, key=key)
    for token in (here, here, in_dms):
        clock.advance(days=30, seconds=-1)
        await sign_in_rules.forget_expired(app)
        assert await site.get(token, "home")
    _, answer = await site.sign_in(key=key, place=str(ANN.server_id))
    assert answer["token"] == here
    assert {each["name"] for each in answer["places"]} == {"Direct messages", "Only you so far"}
    assert await code_for(site, key=key, place="77") == (401, "new_place")
    assert await code_for(site, key=key, last="77") is None
    assert len((await privacy_rules.export(app, ANN.user_id))["sign_ins"]) == 2

    clock.advance(days=30)
    assert (await site.call(here, "GET", "home"))[0] == 401
    assert await code_for(site, key=key) == (401, "not_signed_in")
    clock.advance(days=1)
    await sign_in_rules.forget_expired(app)
    for table in ("sign_ins", "used_links"):
        assert await app.read().db.rows(f"SELECT * FROM {table}") == []


async def test_another_players_link_asks_first_and_stays_unused(site, app, view):
    key, anns = await enter(site, ANN)
    link = site.token(BOB, await open_daily(app, BOB))
    assert await code_for(site, link, key=key) == (409, "other_player")
    assert await site.get(anns, "home")
    for _lost_answer in range(2):
        _, answer = await site.sign_in(link, key=key, switch=True)
        assert answer["player"]["name"] == "Bob"
    assert (await site.call(anns, "GET", "home"))[0] == 401


async def test_signing_out_ends_that_browser_for_good_and_no_other(site, app, view):
    link = site.token(ANN, view)
    token = (await site.sign_in(link))[1]["token"]
    key, (other, _) = token.partition(".")[0], await enter(site, ANN)
    wire = await site.connect(token, {"game": view.record.id})
    await site.post(token, "sign-out")
    late = await wire.do("move", 0, move=play_greedy(view.game.board).moves[0])
    assert late["signedOut"]
    assert (await view_game(app, ANN, view.record.id)).record.score == 0
    assert await code_for(site, link, key=key) == (401, "link_used")
    assert await code_for(site, key=other) is None
    # Somebody may have copied the old key.
    await enter(site, ANN, key=key)
    assert (await site.call(token, "GET", "home"))[0] == 401


async def test_a_group_lapses_after_a_week_away_but_not_during_a_game(site, app, clock):
    ann = player(1, server=88)
    await group_rules.enter(app, ann.server_id)
    await open_daily(app, ann)
    await group_rules.note_member(app, ann)
    _, token = await enter(site, ann)
    clock.advance(days=7, seconds=-30)
    link = (await site.post(token, "another-browser"))["link"]
    race = await race_rules.open_lobby(app, ann, None, 2)
    begun = await sprint_rules.start(app, ann)
    wire = await site.connect(token, {"game": begun.record.id})
    clock.advance(seconds=60)
    played = await wire.do("move", 0, move=play_greedy(begun.game.board).moves[0])
    assert played["answer"]["problem"] is None
    assert (await site.connect(token, {"race": race.id})).first["race"]["phase"] == "lobby"
    assert (await site.call(token, "POST", "practice"))[0] == 401
    clock.advance(hours=1)
    assert (await site.call(token, "GET", "home"))[0] == 401
    assert await code_for(site, link) == (401, "away_from_chat")


async def test_a_move_writes_nothing_of_its_sign_in(site, app, view, clock):
    wire = await site.connect(site.token(ANN, view))
    clock.advance(hours=2)
    before = await app.read().db.value("SELECT visited_at FROM sign_ins")
    played = await wire.do("move", 0, move=play_greedy(view.game.board).moves[0])
    assert played["answer"]["problem"] is None
    assert await app.read().db.value("SELECT visited_at FROM sign_ins") == before


async def test_the_database_holds_nothing_that_signs_in(site, app, view):
    key, _ = await enter(site, ANN)
    db = app.read().db
    stored = await db.value("SELECT value FROM secrets WHERE name = 'links'")
    made = Links("", stored, app.now).token(ANN, Target(TargetType.HOME))
    assert await code_for(site, made) == (401, "bad_link")
    hashed = (await db.value("SELECT browser FROM sign_ins")).hex()
    assert key not in hashed
    assert await code_for(site, key=hashed[:32]) == (401, "not_signed_in")


async def test_a_restore_signs_every_browser_out(serve, app, view):
    key, _ = await enter(await serve(), ANN)
    assert await code_for(await serve(), key=key) is None
    async with app.transaction() as uow:
        await uow.db.run("DELETE FROM secrets WHERE name = 'links'")
    assert await code_for(await serve(), key=key) == (401, "not_signed_in")


async def test_from_discords_browser_to_the_phones_and_then_one_tap(browser, site, app, clock):
    view = await open_daily(app, ANN)
    await practice_rules.begin(app, ANN_IN_DMS)
    url, plain = site.url(ANN, view), f"{site.address}#/in/{ANN.server_id}/today/daily"
    assert site.links.open_url(ANN.server_id).endswith(plain.partition("#")[2])
    phone = await browser.open(plain, UPRIGHT)
    await phone.sees(".message", re.compile("not signed in.*press “Play”.*Drag to play"))
    await phone.picture("signed-out")
    discords = await browser.open(url, UPRIGHT)
    await discords.sees("#board")
    await phone.page.goto(url)
    await phone.sees(".message", re.compile("has been used.*Use another browser"))
    await phone.picture("link-used")
    await discords.page.click(".hud .account")
    await discords.press("Use another browser")
    fresh = await discords.page.input_value("textarea")
    await discords.picture("another-browser")
    await phone.page.goto(fresh)
    await phone.sees(".today")

    await phone.page.goto(f"{site.address}#{site.home_token(ANN_IN_DMS)}")
    await phone.sees("body", "practice only")
    await phone.page.goto(site.url(BOB, await open_daily(app, BOB)))
    await phone.sees(".message", "This link is for Bob")
    await phone.picture("other-player")
    await phone.page.get_by_role("button", name="Carry on as Ann").click()
    await phone.page.click(".account")
    await phone.picture("places")
    await phone.page.select_option("dialog select", label="Bob")
    await phone.sees("#play-daily")
    await phone.picture("home-with-places")

    clock.advance(days=1)
    await phone.page.goto("about:blank")
    await phone.page.goto(plain)
    await phone.sees("h1", "Daily #2")
    await phone.drag((await phone.greedy_moves())[0])
    await phone.sees('[data-unsaved="0"] #score:not(:text-is("0"))')


@pytest.mark.parametrize("end", [sign_in_rules.sign_out_everywhere, privacy_rules.erase])
async def test_all_of_a_persons_links_can_be_ended_for_good(site, app, view, clock, end):
    tokens = [site.token(who, await practice_rules.begin(app, who)) for who in (ANN, ANN_ELSEWHERE)]
    bobs = site.token(BOB, await open_daily(app, BOB))
    key, _ = await enter(site, ANN)
    wire = await site.connect(tokens[1])
    await end(app, ANN.user_id)
    assert (await wire.next(lambda message: message["type"] == "refusal"))["signedOut"]

    clock.advance(hours=47)
    await sign_in_rules.forget_expired(app)
    fresh = [site.token(who, await practice_rules.begin(app, who)) for who in (ANN, ANN_ELSEWHERE)]
    assert [await code_for(site, token) for token in tokens] == [(401, "signed_out")] * 2
    assert await code_for(site, key=key) == (401, "not_signed_in")
    assert [await code_for(site, token) for token in (*fresh, bobs)] == [None] * 3
    assert (await privacy_rules.export(app, ANN.user_id))["sign_outs"]
    clock.advance(hours=5)
    await sign_in_rules.forget_expired(app)
    assert await app.read().db.rows("SELECT * FROM sign_outs") == []


async def test_a_link_from_a_direct_message_gives_practice_only(site, app):
    token = site.token(ANN_IN_DMS, await practice_rules.begin(app, ANN_IN_DMS))
    assert (await site.sign_in(token))[1]["scope"] == "practice"
    game_id = (await site.post(token, "practice", stars=2))["game"]
    home = await site.get(token, "home")
    assert (home["today"], home["practice"]["id"], home["practice"]["stars"]) == ([], game_id, 2)
    status, answer = await site.call(token, "POST", "today/daily")
    assert (status, answer["error"]["code"]) == (403, "needs_server")


async def test_the_demo_signs_in_its_own_player_whatever_was_stored(serve):
    _, first = await (await serve(demo_as=local_player("Ann"))).sign_in(None)
    site = await serve(demo_as=local_player("Bob"))
    _, second = await site.sign_in(key=first["token"].partition(".")[0])
    assert (second["player"]["name"], second["canSignOut"]) == ("Bob", False)
    assert second["player"]["key"] != first["player"]["key"]
    assert (await site.get(second["token"], "home"))["today"][0]["state"] == "new"


@pytest.mark.parametrize(
    "headers",
    [{"Host": "example.com"}, {"Origin": "http://example.com"}, {"Sec-Fetch-Site": "cross-site"}],
)
async def test_the_demo_signs_in_only_its_own_page(serve, http, headers):
    site = await serve(demo_as=local_player("Ann"))
    async with http.post(f"{site.address}api/sign-in", headers=headers) as response:
        assert response.status == 403
