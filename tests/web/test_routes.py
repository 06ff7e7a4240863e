"""An evening on the page, route by route."""

import asyncio
from unittest.mock import Mock

import pytest

from bot.core.text import names
from bot.features.history.rules import GAMES_PER_PAGE
from bot.features.moderation import rules as moderation_rules
from bot.features.practice import rules as practice_rules
from bot.features.races import rules as race_rules
from bot.features.races import states as race_states
from bot.play.games.moves import finish_game
from engine import play_greedy
from testkit.support import open_daily, play_daily, play_some, player, settle

ANN, BOB, CAT = player(1), player(2), player(3)


@pytest.fixture
async def tokens(site, app):
    return [site.token(who, await practice_rules.begin(app, who)) for who in (ANN, BOB, CAT)]


@pytest.fixture
def ann(tokens):
    return tokens[0]


async def todays_daily(site, token):
    return next(
        each for each in (await site.get(token, "home"))["today"] if each["kind"] == "daily"
    )


async def test_home_follows_a_daily_from_new_to_yesterdays(site, app, ann, clock):
    assert (await todays_daily(site, ann))["game"] is None
    await play_daily(app, BOB)
    game_id = (await site.post(ann, "today/daily"))["game"]
    view = await play_some(app, ANN, await open_daily(app, ANN), 2)
    card = await todays_daily(site, ann)
    assert (card["state"], card["game"], card["players"]) == ("playing", game_id, 2)

    wire = await site.connect(ann, {"game": game_id})
    result = (await wire.do("finish", view.record.revision))["game"]["result"]
    assert [(row["name"], row["own"]) for row in result["standings"]] == [
        (BOB.name, False),
        (ANN.name, True),
    ]
    assert "one attempt" in result["note"]
    assert (await todays_daily(site, ann))["rank"] == "Rank 2 of 2 so far"

    clock.advance(days=1)
    home = await site.get(ann, "home")
    assert (home["today"][0]["state"], home["streak"]) == ("new", 1)
    assert (home["lastClosed"]["id"], home["lastClosed"]["reviewable"]) == (game_id, True)
    game = (await site.connect(ann, {"game": game_id})).first["game"]
    assert game["result"]["next"]["post"] == "today/daily"
    assert game["result"]["note"] == "Daily #1, the board of Fri 25 Dec 2026, has closed."


async def test_a_hidden_board_opens_only_when_it_is_started(site, ann):
    assert await site.post(ann, "today/sprint") == {"path": "/start/sprint"}
    game_id = (await site.post(ann, "today/sprint", start=True))["game"]
    state = (await site.connect(ann, {"game": game_id})).first
    assert state["game"]["closesAt"] - state["now"] == 120_000


async def test_leaderboards_lead_to_the_days_around_them(site, app, ann, clock):
    for days in (2, 1, 0):
        await play_daily(app, ANN, 2)
        await play_daily(app, BOB)
        clock.advance(days=days)
    token = site.home_token(ANN)
    table = await site.get(token, "leaderboard?day=2026-12-27")
    assert (table["earlier"], table["later"]) == ("2026-12-25", "2026-12-28")
    assert [(row["rank"], row["own"]) for row in table["rows"]] == [(1, False), (2, True)]
    week = await site.get(token, "leaderboard?period=week&day=2026-12-25")
    assert week["title"] == "Week of Mon 21 Dec 2026"
    assert week["rows"][0]["detail"].startswith("2 days · 2 wins")
    stats = await site.get(token, "stats")
    assert {"label": "Days played", "value": "3"} in stats["figures"]
    assert [bool(day["score"]) for day in stats["recent"]] == [True, False, True, True]


async def test_skill_is_beside_the_periods_and_in_stats_and_results(site, app, clock):
    for day in range(5):
        last = await play_daily(app, ANN, 20)
        if day == 4:
            await play_daily(app, BOB)
        clock.advance(days=1)
    await settle(app)
    token = site.home_token(ANN)
    own, other = (await site.get(token, "leaderboard?period=skill"))["rows"]
    assert (own["rank"], own["own"], other["rank"]) == (1, True, 0)
    assert "provisional, 1 of 5 games" in other["detail"]
    assert "sprint" in (await site.get(token, "leaderboard?period=skill&game=sprint"))["empty"]
    figure = (await site.get(token, "stats"))["figures"][0]
    assert figure["label"].startswith("Daily skill")
    assert figure["value"].startswith(f"{own['score']} ±")
    wire = await site.connect(token, {"game": last.record.id})
    assert "from this game" in wire.first["game"]["result"]["verdict"]

    await moderation_rules.set_unranked(app, ANN.server_id, ANN.user_id, True)
    assert "unranked you" in (await site.get(token, "stats"))["notes"][0]
    wire = await site.connect(token, {"game": last.record.id})
    assert "unranked you" in wire.first["game"]["result"]["verdict"]


async def test_past_games_come_a_page_at_a_time(site, app, ann, clock):
    played = []
    for _ in range(GAMES_PER_PAGE + 1):
        clock.advance(seconds=10)
        played.insert(
            0, (await play_some(app, ANN, await practice_rules.begin(app, ANN), 1)).record.id
        )
    first = await site.get(ann, "games")
    rest = await site.get(ann, f"games?before={first['games'][-1]['id']}")
    assert [game["id"] for game in first["games"] + rest["games"]] == played
    assert (first["more"], rest["more"]) == (True, False)


async def test_without_a_game_channel_share_gives_text_to_copy(site, app, ann):
    view = await play_daily(app, ANN)
    shared = await site.post(ann, f"games/{view.record.id}/share")
    assert not shared["posted"]
    assert f"player 1 cleared {view.record.score} apples" in shared["text"]


@pytest.mark.parametrize(
    ("method", "path", "body", "status"),
    [
        ("POST", "practice", {"stars": "many"}, 400),
        ("POST", "practice", {"stars": True}, 400),
        ("POST", "practice", {"stars": 6}, 409),
        ("POST", "practice", {"timed": 1}, 400),
        ("POST", "today/race", {}, 400),
        ("POST", "races", {"minutes": 0}, 409),
        ("POST", "races", {"minutes": 10**30}, 400),
        ("GET", "games?before=%C2%B2", {}, 400),
        ("GET", "leaderboard?period=year", {}, 400),
        ("GET", "leaderboard?day=soon", {}, 409),
    ],
)
async def test_bad_input_is_refused_with_a_sentence(site, ann, method, path, body, status):
    answer = await site.call(ann, method, path, **body)
    assert answer[0] == status
    assert answer[1]["error"]["message"].endswith(".")


def race_where(test):
    return lambda message: message.get("race") and test(message["race"])


async def test_a_race_and_its_rematch(site, app, tokens, clock):
    ann, bob, cat = tokens
    race_id = (await site.post(ann, "races"))["race"]
    (card,) = (await site.get(bob, "home"))["races"]
    assert (card["minutes"], card["host"], card["joined"]) == (2, ANN.name, False)
    for token in (bob, cat):
        await site.post(token, f"races/{race_id}/join")
    await site.post(ann, f"races/{race_id}/leave")
    anns, bobs, cats = wires = [await site.connect(token, {"race": race_id}) for token in tokens]
    assert [wire.first["race"]["isHost"] for wire in wires] == [False, True, False]
    assert (await site.call(cat, "POST", f"races/{race_id}/start"))[0] == 409
    await site.post(bob, f"races/{race_id}/minutes", minutes=3)
    await site.post(bob, f"races/{race_id}/start")

    clock.advance(seconds=10)
    watching = await anns.next(race_where(lambda race: race["phase"] == "running"))
    assert watching["game"] is None
    for wire in (bobs, cats):
        await wire.next(lambda message: message.get("game"))
    board = (await race_states.watch(app, ANN.server_id, race_id)).race.contest.deal.board
    await cats.do("move", 0, move=play_greedy(board).moves[0])
    await bobs.next(race_where(lambda race: race["rows"][0]["name"] == CAT.name))
    await cats.do("finish", 1)
    await bobs.do("finish", 0)
    await cats.next(race_where(lambda race: race["phase"] == "over"))

    following = (await site.post(cat, f"races/{race_id}/rematch"))["race"]
    offer = (await bobs.next(race_where(lambda race: race["rematch"])))["race"]["rematch"]
    assert offer == following
    assert (await site.post(bob, f"races/{race_id}/rematch"))["race"] == following
    lobby = (await site.connect(bob, {"race": following})).first["race"]
    assert (lobby["players"], lobby["minutes"], lobby["host"]) == (2, 3, CAT.name)


async def test_races_that_end_early_do_not_use_up_a_hosts_limit(site, app, ann, clock):
    race_id = (await site.post(ann, "races", minutes=30))["race"]
    for _ in range(race_rules.MOST_RACES_PER_HOST + 1):
        await site.post(ann, f"races/{race_id}/start")
        clock.advance(seconds=10)
        await finish_game(app, ANN, (await race_rules.open_game(app, ANN, race_id)).record.id)
        race_id = (await site.post(ann, f"races/{race_id}/rematch"))["race"]
    assert [card["id"] for card in (await site.get(ann, "home"))["races"]] == [race_id]


async def test_a_scoreboard_is_read_once_for_all_and_shows_each_their_row(
    serve, app, clock, monkeypatch
):
    monkeypatch.setattr("bot.web.server.PULSE_SECONDS", 3600)
    site, racers = await serve(), [player(number) for number in range(1, 16)]
    race = await race_rules.open_lobby(app, ANN, None, 2)
    for racer in racers:
        await race_rules.join(app, racer, race.id)
    board = (await race_rules.start(app, ANN, race.id)).contest.deal.board
    clock.advance(seconds=10)
    wires = [await site.connect(site.race_token(racer, race)) for racer in racers]

    reads, load = [], race_states.watch
    monkeypatch.setattr(race_states, "watch", lambda *args: reads.append(1) or load(*args))
    monkeypatch.setattr(names, "told_apart", told_apart := Mock(wraps=names.told_apart))
    await wires[1].do("move", 0, move=play_greedy(board).moves[0])
    has_moved = race_where(lambda race: race["rows"][0]["score"])
    updates = await asyncio.gather(*(wire.next(has_moved) for wire in wires[2:]))
    assert len(reads) == 1
    # The names are compared once, and not once for each viewer.
    told_apart.assert_called_once()
    last = updates[-1]["race"]
    assert (len(last["rows"]), last["players"]) == (11, 15)
    assert (last["rows"][-1]["name"], last["rows"][-1]["own"]) == ("player 15", True)
