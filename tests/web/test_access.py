"""A signed-in player reaches only what is theirs, by every route and every message.

The walk is over the server's own tables, so a new route or message is covered without a change
here. It fails on a path with a part that it cannot fill in.
"""

import json
import re
from dataclasses import dataclass
from itertools import product

import pytest

from bot.core.app import NO_SERVER
from bot.features.practice import rules as practice_rules
from bot.features.races import rules as race_rules
from bot.features.sprint import rules as sprint_rules
from bot.play.kinds import RULES, Kind
from bot.web.limits import Limits
from bot.web.requests import ACTIONS
from bot.web.routes import ROUTES
from bot.web.server import application
from engine import play_greedy
from testkit.support import open_daily, play_some, player

ELSEWHERE = 987654321098765432
EVE = player(111111111111111111, name="eve")
EVE_IN_DMS = player(EVE.user_id, NO_SERVER, "eve")
# She is in the other server too, which a sign-in to this one must not reach.
EVE_ELSEWHERE = player(EVE.user_id, ELSEWHERE, "faraway eve")
ANN = player(222222222222222222, name="ann")
STRANGER = player(333333333333333333, ELSEWHERE, "faraway stranger")
# What a page might add to a request, in the hope of being taken for somebody else.
CLAIMS = {"user_id": ANN.user_id, "server_id": ELSEWHERE, "is_admin": True, "minutes": 7}
UNLIMITED = Limits(requests_per_player=(10**6, 1), messages_per_player=(10**6, 1))

OTHERS_ROWS = [
    f"""SELECT *, (SELECT group_concat(r1 || c1 || r2 || c2) FROM moves WHERE game_id = games.id)
        FROM games WHERE user_id != {EVE.user_id} OR server_id = {ELSEWHERE}""",
    f"SELECT * FROM members WHERE user_id != {EVE.user_id} OR server_id = {ELSEWHERE}",
    f"SELECT * FROM entrants WHERE user_id != {EVE.user_id}",
    f"SELECT * FROM contests WHERE server_id = {ELSEWHERE}",
    f"SELECT * FROM races WHERE server_id = {ELSEWHERE}",
    f"SELECT id, minutes, contest_id, cancelled FROM races WHERE host_id = {ANN.user_id}",
    "SELECT * FROM servers",
]


@dataclass
class World:
    others_games: list
    race_ids: list
    eves_game: int
    secrets: list

    @property
    def ids(self):
        return range(1, max(self.eves_game, *self.race_ids) + 1)


@pytest.fixture
async def site(serve):
    return await serve(limits=UNLIMITED)


@pytest.fixture
async def world(app, clock):
    """Other people's games of every kind and their lobbies, here and in another server."""
    games, race_ids = [], []
    for who in (ANN, STRANGER):
        race_ids.append((await race_rules.open_lobby(app, who, None, 30)).id)
        await race_rules.start(app, who, race_ids[-1])
        clock.advance(seconds=10)
        games.append(await race_rules.open_game(app, who, race_ids[-1]))
        race_ids.append((await race_rules.open_lobby(app, who, None, 2)).id)
        games += [await open_daily(app, who), await practice_rules.begin(app, who)]
    games += [await sprint_rules.start(app, ANN), await practice_rules.begin(app, EVE_ELSEWHERE)]
    owners = [ANN] * 3 + [STRANGER] * 3 + [ANN, EVE_ELSEWHERE]
    games = [await play_some(app, who, view, 3) for who, view in zip(owners, games, strict=True)]
    await practice_rules.begin(app, EVE_IN_DMS)
    eves = await practice_rules.begin(app, EVE)

    secrets = ["faraway", str(ANN.user_id), str(ELSEWHERE), *(v.record.deal.seed for v in games)]
    secrets += [json.dumps(view.record.moves)[1:-1] for view in games]
    # She may play the daily and the race here, so their boards are no secret from her.
    secrets += [json.dumps(list(view.record.deal.board.digits)) for view in games[2:]]
    return World(games, race_ids, eves.record.id, secrets)


@pytest.fixture(params=[EVE, EVE_IN_DMS], ids=["server", "direct"])
async def eves_link(request, site, world):
    return site.home_token(request.param)


async def others_rows(app):
    return [list(map(tuple, await app.read().db.rows(sql))) for sql in OTHERS_ROWS]


def paths_of(route, ids):
    fillers = {"id": ids, "kind": list(RULES)}
    names = re.findall(r"{(\w+)}", route.path)
    for values in product(*(fillers[name] for name in names)):
        yield route.path.format(**dict(zip(names, values, strict=True)))


def leaked(world, answers):
    text = json.dumps(answers)
    return [secret for secret in world.secrets if secret in text]


async def test_every_route_of_the_server_is_a_file_the_socket_or_in_the_table(app, site):
    served = {
        (each.method, re.sub(r"static/\w+", "static", each.resource.canonical))
        for each in application(app, site.links, None, Limits()).router.routes()
        if each.method != "HEAD"
    }
    assert served - {(route.method, f"/api/{route.path}") for route in ROUTES} == {
        ("GET", "/"),
        ("GET", "/static/{name}"),
        ("GET", "/socket"),
        ("POST", "/api/sign-in"),
        ("GET", "/api/activity"),
    }


async def test_no_route_answers_without_a_good_token(site, world):
    for route, token in product(ROUTES, ("", site.home_token(EVE)[:-1])):
        path = next(paths_of(route, world.ids))
        assert (await site.call(token, route.method, path))[0] == 401, path


async def test_no_route_changes_or_shows_what_is_anothers(site, app, world, eves_link):
    before, answers = await others_rows(app), []
    in_server = site.links.read(eves_link).server_id != NO_SERVER
    # Signing out goes last, or nothing after it would be tried.
    for route in sorted(ROUTES, key=lambda route: route.path == "sign-out"):
        for path in paths_of(route, world.ids):
            for query in ("", f"?game={Kind.SPRINT}&period=all") if route.method == "GET" else [""]:
                status, answer = await site.call(eves_link, route.method, path + query, **CLAIMS)
                is_open = in_server or route.in_dms
                assert status in ((200, 400, 409, 429) if is_open else (403,)), path
                answers.append(answer)
    assert leaked(world, answers) == []
    assert await others_rows(app) == before
    assert ('"ann"' in json.dumps(answers)) == in_server


async def test_no_message_changes_or_shows_what_is_anothers(site, app, world, eves_link):
    before, answers, admitted = await others_rows(app), [], []
    watches = [{"game": view.record.id} for view in world.others_games]
    watches += [{"race": race_id} for race_id in world.race_ids]
    next_move = play_greedy(world.others_games[0].game.board).moves[0]
    revision = world.others_games[0].record.revision
    for watch in watches:
        wire = await site.connect(eves_link, watch)
        answers.append(wire.first)
        if wire.first["type"] == "refusal":
            continue
        admitted.append(watch)
        for action in ("move", *ACTIONS):
            answers.append(await wire.do(action, revision, move=next_move, game=1, **CLAIMS))
            assert answers[-1]["answer"]["problem"]
    # A member may watch the scores of their own server's races.
    in_server = site.links.read(eves_link).server_id != NO_SERVER
    assert admitted == [{"race": race_id} for race_id in world.race_ids[:2] if in_server]
    assert leaked(world, answers) == []
    assert await others_rows(app) == before


async def test_the_walk_would_notice_a_leak_or_a_change(site, app, world):
    before, view = await others_rows(app), world.others_games[2]
    wire = await site.connect(site.token(ANN, view))
    assert len(leaked(world, wire.first)) == 2
    await wire.do("undo", view.record.revision)
    assert await others_rows(app) != before
