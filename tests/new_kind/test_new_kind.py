"""A timed kind that the bot has never heard of works everywhere, from its one folder."""

import json
import logging
from dataclasses import replace
from unittest.mock import patch

import aiohttp
import pytest

from bot.features import installed
from bot.play import feature, kinds
from bot.play.games.views import view_game
from bot.play.outages import rules as outage_rules
from bot.play.players import store as player_store
from bot.screens import router
from testkit.consistency import flaws_in
from testkit.support import player, settle
from tests.discord.seen import good_moves
from tests.discord.world import open_world
from tests.new_kind.blitz import screen
from tests.new_kind.blitz.feature import BLITZ
from tests.web.site import open_site

ANN = player(1, name="Ann")


@pytest.fixture(autouse=True)
def _with_blitz(caplog):
    """Its two lines elsewhere: one in `FEATURES`, and its command where the router looks."""
    with patch.dict(kinds.RULES), patch.dict(kinds.NAMES), patch.dict(router.COMMANDS):
        feature.install((*installed.FEATURES, BLITZ))
        router.COMMANDS["blitz"] = screen.blitz
        yield
    installed.install()
    # The front ends turn their bugs into apologies.
    assert not [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR]


@pytest.fixture
async def world(app, clock):
    async with open_world(app, clock) as opened:
        yield opened


@pytest.fixture
async def site(app):
    async with aiohttp.ClientSession() as http, open_site(app, http) as opened:
        yield opened


async def test_in_discord_from_the_first_move_to_export_and_erasure(world, clock, tmp_path):
    ann, bob = world.member("Ann"), world.member("Bob", manages_server=True)
    board = await ann.slash("blitz")
    assert "Blitz #1" in board
    first, second, late = good_moves(board.board, 3)
    await ann.move(first)
    clock.advance(seconds=30.9)
    score = (await ann.move(second)).score
    clock.advance(seconds=0.1)
    assert "time is up in Blitz #1" in await ann.move(late)
    ended = await ann.slash("blitz")
    assert f"Final score {score} · Rank 1 of 1" in ended
    result = await ann.press(ended, "My result")
    assert f"{score} after 30 seconds" in result.pictures[0].alt_text
    assert "Blitz #1" in await ann.press(result, "Share")

    for name in "practice", "rate", "review", "replay":
        assert (await bob.slash(name, game="blitz", day="today")).pictures == []
    await bob.slash("blitz")
    await bob.press(await bob.press(await bob.slash("mydata"), "Delete"), "Yes, delete everything")
    assert (await bob.slash("blitz")).pictures == []

    clock.advance(days=1)
    await settle(world.app)
    table = await bob.slash("leaderboard", game="blitz", period="all")
    assert "Blitz" in table
    assert [(apples, rest[:3]) for _, apples, rest in table.rows] == [(score, "Ann")]
    assert (await bob.slash("leaderboard", period="all")).rows == []
    [(csv, _)] = (await bob.slash("export", game="blitz", day="yesterday")).pictures
    assert f'"Ann",{score},'.encode() in csv
    assert "Best in 120 seconds" not in await ann.slash("stats")
    assert (await bob.slash("practice", game="blitz", day="yesterday")).board == board.board

    mine = await ann.slash("mydata")
    [(data, _)] = (await ann.press(mine, "Export")).pictures
    game = json.loads(data)["games"][0]
    assert (game["kind"], game["score"], len(game["moves"])) == ("blitz", score, 2)
    await ann.press(await ann.press(await ann.slash("mydata"), "Delete"), "Yes, delete everything")
    assert (await bob.slash("leaderboard", game="blitz", period="all")).rows == []
    assert await flaws_in(tmp_path / "applegame.db") == []


async def test_on_the_page_through_an_outage(site, app, clock):
    token = site.home_token(ANN)
    await app.batched(lambda uow: player_store.ensure(uow.db, ANN))
    card = (await site.get(token, "home"))["today"][-1]
    assert (card["title"], card["hidden"]) == ("Blitz #1", True)
    assert "30 seconds" in card["about"]
    assert await site.post(token, "today/blitz") == {"path": "/start/blitz"}

    began, game_id = app.now(), (await site.post(token, "today/blitz", start=True))["game"]
    view = await view_game(app, ANN, game_id)
    dragged, held, late = good_moves(view.game.board, 3)
    wire = await site.connect(token, {"game": game_id})
    await wire.do("move", 0, move=dragged)
    clock.advance(minutes=10)
    await outage_rules.report_outage(app, began)
    await wire.do("held", 1, moves=[[*held, 29_000], [*late, 32_000]])
    record = (await view_game(app, ANN, game_id)).record
    assert (record.moves, record.interrupted) == ((dragged, held), True)

    assert len((await site.get(token, f"games/{game_id}/paces"))["own"]) == 31
    table = await site.get(token, "leaderboard?game=blitz")
    assert {"kind": "blitz", "label": "Blitz"} in table["games"]
    assert [(row["name"], row["score"]) for row in table["rows"]] == [("Ann", record.score)]
    assert (await site.get(token, "leaderboard?game=blitz&period=skill"))["game"] == "daily"
    assert (await site.get(token, "home"))["streak"] == 1


@pytest.mark.parametrize(
    "mistake", [{"kind": kinds.Kind.SPRINT}, {"name": None}, {"seed_suffix": ":sprint"}]
)
def test_a_kind_that_would_clash_is_refused(mistake):
    other = {"kind": kinds.Kind("other"), "seed_suffix": ":other"}
    with pytest.raises(ValueError, match=r"two kinds|needs"):
        kinds.register(replace(BLITZ.kinds[0], **other | mistake))
