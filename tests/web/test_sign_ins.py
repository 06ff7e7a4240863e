"""What a link signs a player in to, and what ends that."""

import pytest

from bot.core.app import NO_SERVER
from bot.features.practice import rules as practice_rules
from bot.features.privacy import rules as privacy_rules
from bot.features.races import rules as race_rules
from bot.features.sign_in import rules as sign_in_rules
from bot.play.games.views import view_game
from bot.play.players.local import local_player
from engine import play_greedy
from testkit.support import open_daily, player

ANN, BOB = player(1), player(2)
ANN_ELSEWHERE, ANN_IN_DMS = player(1, server=77), player(1, server=NO_SERVER)


@pytest.fixture
async def view(app):
    return await open_daily(app, ANN)


async def code_for(site, token):
    status, answer = await site.sign_in(token)
    return None if status == 200 else (status, answer["error"]["code"])


async def test_a_link_signs_in_to_a_server_for_48_hours(site, view, clock):
    token = site.token(ANN, view)
    _, answer = await site.sign_in(token)
    assert (answer["token"], answer["player"]["name"]) == (token, ANN.name)
    assert (answer["scope"], answer["open"]) == ("server", {"game": view.record.id})
    clock.advance(hours=48, seconds=-1)
    latest = (await site.post(token, "today/daily"))["game"]
    assert (await site.connect(token, {"game": latest})).first["title"] == "Daily #3"
    clock.advance(seconds=1)
    assert (await site.call(token, "POST", "today/sprint"))[0] == 401
    clock.advance(hours=1)
    status, answer = await site.call(token, "GET", "home")
    assert status == 401
    assert "expired" in answer["error"]["message"]
    assert "/daily" in answer["error"]["message"]


async def test_a_link_that_expires_in_a_lobby_lasts_through_the_race(site, app, view, clock):
    token = site.token(ANN, view)
    clock.advance(hours=48, seconds=-1)
    race = await race_rules.open_lobby(app, ANN, 1, 2)
    clock.advance(minutes=10)
    wire = await site.connect(token, {"race": race.id})
    assert wire.first["race"]["phase"] == "lobby"


async def test_an_ended_link_does_not_return_in_its_overtime(site, app, view, clock):
    token = site.token(ANN, view)
    await site.post(token, "sign-out")
    clock.advance(hours=49)
    await sign_in_rules.forget_sign_outs(app)
    await practice_rules.begin(app, ANN)
    assert (await site.sign_in(token))[0] == 401


async def test_signing_out_ends_that_link_everywhere_and_no_other(site, app, view, clock):
    token = site.token(ANN, view)
    clock.advance(seconds=1)
    other = site.token(ANN, view)
    wire = await site.connect(token)
    await site.post(token, "sign-out")
    late = await wire.do("move", 0, move=play_greedy(view.game.board).moves[0])
    assert late["signedOut"]
    assert (await view_game(app, ANN, view.record.id)).record.score == 0
    assert await code_for(site, token) == (401, "signed_out")
    assert await code_for(site, other) is None


@pytest.mark.parametrize("end", [sign_in_rules.sign_out_everywhere, privacy_rules.erase])
async def test_all_of_a_persons_links_can_be_ended_for_good(site, app, view, clock, end):
    tokens = [site.token(who, await practice_rules.begin(app, who)) for who in (ANN, ANN_ELSEWHERE)]
    bobs = site.token(BOB, await open_daily(app, BOB))
    wire = await site.connect(tokens[1])
    await end(app, ANN.user_id)
    assert (await wire.next(lambda message: message["type"] == "refusal"))["signedOut"]

    clock.advance(hours=47)
    await sign_in_rules.forget_sign_outs(app)
    fresh = [site.token(who, await practice_rules.begin(app, who)) for who in (ANN, ANN_ELSEWHERE)]
    assert [await code_for(site, token) for token in tokens] == [(401, "signed_out")] * 2
    assert [await code_for(site, token) for token in (*fresh, bobs)] == [None] * 3
    assert (await privacy_rules.export(app, ANN.user_id))["sign_outs"]
    clock.advance(hours=5)
    await sign_in_rules.forget_sign_outs(app)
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
    _, second = await site.sign_in(first["token"])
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
