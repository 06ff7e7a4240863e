"""Challenges through the page's routes."""

import json

import aiohttp
import pytest

from bot.features.erasure import rules as erasure_rules
from bot.features.matches import challenges
from bot.features.matches import rules as match_rules
from bot.features.matches import store as match_store
from bot.features.moderation import rules as moderation_rules
from bot.features.privacy import rules as privacy_rules
from bot.play.games.held_moves import HeldMove, play_held_moves
from bot.play.games.moves import finish_game, play_moves
from bot.play.games.views import view_game
from bot.play.outages import rules as outage_rules
from bot.play.players import store as player_store
from bot.screens import router
from bot.screens.context import Context
from bot.screens.screen import Screen
from bot.web.limits import Limits
from bot.web.routes import ROUTES
from testkit.support import player, settle
from tests.discord.seen import good_moves
from tests.web.site import open_site

ANN, BOB, CY = (player(n, name=name) for n, name in enumerate(("Ann", "Bob", "Cy"), 1))


class Visitor:
    def __init__(self, app, site, who):
        self.app, self.site, self.who, self.token = app, site, who, site.home_token(who)

    async def get(self, path):
        return await self.site.get(self.token, path)

    async def post(self, path, **body):
        return await self.site.post(self.token, path, **body)

    async def refusal(self, path, **body):
        status, answer = await self.site.call(self.token, "POST", path, **body)
        assert 400 <= status < 500
        return answer["error"]["message"]

    def key_of(self, rival):
        return challenges.rival_key(self.app, self.who, rival.user_id)

    async def challenge(self, rival=None, **more):
        made = await self.post("challenges", rival=rival and self.key_of(rival), **more)
        return f"challenges/{made['path'].rpartition('/')[2]}"

    async def play(self, challenge, moves, *, finish=True):
        started = await self.post(f"boards/{(await self.get(challenge))['board']}")
        return await self.move(started["game"], moves, finish=finish)

    async def move(self, game_id, moves, *, finish=True):
        board = (await view_game(self.app, self.who, game_id)).game.board
        played = await play_moves(self.app, self.who, good_moves(board, moves), game_id)
        if finish:
            await finish_game(self.app, self.who, game_id)
        return played.view.record


@pytest.fixture
async def people(app):
    for who in ANN, BOB, CY:
        await app.batched(lambda uow, who=who: player_store.ensure(uow.db, who))
    limits = Limits(requests_per_player=(10_000, 1))
    async with aiohttp.ClientSession() as http, open_site(app, http, limits=limits) as site:
        yield [Visitor(app, site, who) for who in (ANN, BOB, CY)]


async def test_from_the_ghost_to_the_tally_and_the_rematch(app, clock, people):
    ann, bob, cy = people
    first = await ann.challenge(BOB)
    anns = await ann.play(first, 3)
    clock.advance(days=1)
    [waiting] = (await bob.get("home"))["waiting"]
    assert waiting["summary"] == f"Score to beat: {anns.score}"
    assert (await cy.get("home"))["waiting"] == []
    assert "two other players" in await cy.refusal(f"boards/{anns.contest.id}")

    bobs = await bob.play(first, 6, finish=False)
    assert [each["playing"] for each in (await bob.get("home"))["waiting"]] == [True]
    [ghost] = (await bob.get(f"games/{bobs.id}/paces"))["ghosts"]
    assert (ghost["name"], ghost["pace"][-1]) == ("Ann", anns.score)
    assert (await bob.site.call(bob.token, "GET", f"games/{bobs.id}/watch"))[0] != 200
    clock.advance(seconds=121)
    shown = await bob.get(first)
    assert shown["summary"] == f"🏆 You beat Ann, {bobs.score} to {anns.score}."
    assert shown["notes"] == ["Head to head: Bob 1–0 Ann"]
    assert "Bob" in json.dumps(await ann.get(f"games/{anns.id}/watch"))
    clock.advance(seconds=20)
    await challenges.close_played(app)
    assert (await view_game(app, ANN, anns.id)).reviewable
    again = (await ann.post(f"games/{anns.id}/race-ghost"))["game"]
    assert (await view_game(app, ANN, again)).record.deal.id == anns.deal.id

    paths = {(await each.post(f"{first}/rematch"))["path"] for each in (ann, bob)}
    assert paths == {"/challenge/2"}
    assert "took part" in await cy.refusal(f"{first}/rematch")

    await moderation_rules.set_struck(app, BOB.server_id, bobs.id, True)
    shown = await ann.get(first)
    assert ("an admin" in shown["summary"], shown["notes"]) == (True, [])


async def test_a_practice_board_makes_one_challenge_and_a_contest_s_none(app, people):
    ann, bob, _ = people

    async def board_after(game):
        challenge = await ann.challenge(game=game.id)
        contest_id = (await ann.get(challenge))["board"]
        return challenge, (await match_rules.board(app, ANN, contest_id)).contest.deal.id

    practice = await ann.move((await ann.post("practice", timed=True))["game"], 4)
    challenge, board_id = await board_after(practice)
    assert board_id == practice.deal.id
    assert await ann.challenge(game=practice.id) == challenge
    await bob.play(challenge, 1)
    shown = await bob.get(challenge)
    assert shown["summary"].startswith(f"Ann beat you, {practice.score}")
    assert ["in no tally" in note for note in shown["notes"]] == [True]

    await ann.post(f"{await ann.challenge()}/call-off")
    for path, body in ("today/sprint", {"start": True}), ("practice", {"timed": True, "stars": 2}):
        game = await ann.move((await ann.post(path, **body))["game"], 2)
        assert (await board_after(game))[1] != game.deal.id


async def test_nobody_is_pestered(clock, people):
    ann, bob, cy = people
    challenge = await ann.challenge(BOB)
    assert await ann.challenge(BOB) == await bob.challenge(ANN) == challenge
    assert "Only the challenged" in await cy.refusal(f"{challenge}/call-off")
    assert "declined" in (await bob.post(f"{challenge}/call-off"))["summary"]
    assert "ask again 48 hours" in await ann.refusal("challenges", rival=ann.key_of(BOB))

    waiting = await ann.challenge(CY)
    await cy.post("takes-challenges", takes=False)
    assert "declined" in (await ann.get(waiting))["summary"]
    assert "does not take" in await bob.refusal("challenges", rival=bob.key_of(CY))
    assert [each["name"] for each in (await bob.get("challenges"))["rivals"]] == ["Ann"]
    for rival in "x", "", str(ANN.user_id), cy.key_of(ANN), bob.key_of(BOB):
        assert await bob.refusal("challenges", rival=rival)

    clock.advance(minutes=5)
    open_ones = [await ann.challenge() for _ in range(challenges.MOST_OPEN)]
    assert [len((await each.get("home"))["waiting"]) for each in (bob, cy)] == [3, 0]
    assert "5 challenges open" in await ann.refusal("challenges")
    clock.advance(hours=48)
    assert "expired" in (await ann.get(open_ones[0]))["summary"]
    await ann.challenge(BOB)


async def test_an_outage_keeps_it_open_for_held_moves_and_causes_no_loss(app, clock, people):
    ann, bob, _ = people
    challenge = await ann.challenge(BOB)
    await ann.play(challenge, 9)
    began, game = app.now(), await bob.play(challenge, 1, finish=False)
    clock.advance(hours=1)
    await outage_rules.report_outage(app, began)
    await challenges.close_played(app)
    held = HeldMove(good_moves(game.deal.board, 2)[1], game.rules.time_limit / 2)
    assert (await play_held_moves(app, BOB, game.id, [held])).played == 1
    assert ["out of reach" in note for note in (await ann.get(challenge))["notes"]] == [True]
    clock.advance(minutes=11)
    await challenges.close_played(app)
    assert (await view_game(app, BOB, game.id)).reviewable


async def test_erasure_leaves_no_name_and_no_second_attempt(app, people):
    ann, bob, _ = people
    played, everyones = await ann.challenge(BOB), await ann.challenge()
    for who, challenge in (ann, played), (bob, played), (bob, everyones):
        game = await who.play(challenge, 1)
    await challenges.close_played(app)
    unplayed = await ann.challenge(BOB)
    assert len((await privacy_rules.export(app, BOB.user_id))["matches"]) == 2
    await erasure_rules.erase_person(app, BOB.user_id)
    await settle(app)
    for challenge in played, unplayed:
        shown = await ann.get(challenge)
        assert "deleted their data" in shown["summary"]
        assert "Bob" not in json.dumps(shown)
    assert "ATTEMPT_SPENT" in str((await match_rules.board(app, BOB, game.contest.id)).obstacle)


async def test_no_route_command_or_button_gives_the_digits_before_start(app, clock, people):
    """Every id is 1, and every route and button is tried, so what is added later is tried too."""
    ann, bob, _ = people
    game = await ann.move((await ann.post("practice", timed=True))["game"], 4)
    challenge = await ann.challenge(BOB, game=game.id)
    [contest] = await match_store.contests(
        app.read().db, await match_rules.get(app.read(), ANN.server_id, 1)
    )
    assert (game.id, contest.id, challenge) == (1, 1, "challenges/1")
    board = game.deal.board
    row = board.line[:17]

    def leaks(said):
        digits = "".join(filter(str.isdigit, str(said)))
        return row in digits or board.line[-17:] in digits or game.deal.seed in str(said)

    def shown(screen):
        if not isinstance(screen, Screen):
            return screen
        files = [
            (each.alt_text, each.grid, each.filename.endswith(("json", "csv")) and each.draw())
            for each in screen.attachments
        ]
        assert not any(each.filename.endswith("gif") for each in screen.attachments)
        return screen.text, files, screen.then and shown(screen.then)

    seen = {"socket": (await bob.site.connect(bob.token, {"game": game.id})).first}
    ending = ("sign-out", "call-off", "takes-challenges", "link")
    for route in ROUTES:
        starts_it = (route.method, route.path) == ("POST", "boards/{id}")
        if not (starts_it or route.path.endswith(ending)):
            path = route.path.replace("{id}", "1").replace("{kind}", "challenge")
            status, seen[route.method, path] = await bob.site.call(bob.token, route.method, path)
            assert status < 500, path

    ctx = Context(app, BOB, 1, True, lambda _: [])
    asked = [
        (name, router.COMMANDS[name](ctx, **options))
        for name, options in (
            ("practice", {"seed": game.deal.seed}),
            ("review", {}),
            ("replay", {}),
            ("audit", {"member": ANN}),
            ("stats", {"member": ANN}),
        )
    ]
    spoiling = {"call-off-challenge", "erase-mine", "sign-out", "strike", "unrank"}
    for name in sorted(router.BUTTONS.keys() - spoiling):
        key = name + ":1" * len(router.BUTTONS[name].signature.parameters)
        asked.append((key, router.press(ctx, key)))
    for name, work in asked:
        clock.advance(seconds=30)
        seen["chat", name] = shown(await router.handle_errors(work))
    seen["export"] = await privacy_rules.export(app, BOB.user_id)
    # What the challenger can put in front of everybody.
    seen["card"] = shown(await router.press(Context(app, ANN, 1, False, lambda _: []), "share:1"))
    assert [name for name, said in seen.items() if leaks(said)] == []

    assert game.deal.seed not in str(await privacy_rules.export(app, ANN.user_id))
    assert leaks(await bob.post("boards/1"))
