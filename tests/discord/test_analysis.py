"""Best known scores, hints, reviews and replays, from a real worker."""

import itertools
import re
from io import BytesIO

import pytest
from PIL import Image

from bot.play.boards import best_known
from bot.screens.coach import review_game
from bot.screens.router import BUTTONS, COMMANDS, FORMS
from engine import Game, generate, play_greedy
from engine.notation import read_moves
from testkit.support import play_daily, solve_boards
from tests.discord.scenes import later, running_race
from tests.discord.seen import Message

_MOVE = re.compile(r"[A-Q]\d+-[A-Q]\d+")


@pytest.fixture(autouse=True)
async def warm_worker(app):
    """Started outside simcord, which would not wait for the solver to compile."""
    assert await best_known.of_seed(app, 0, "apple")


def moves_in(text):
    return read_moves(" ".join(_MOVE.findall(text)))


async def test_best_known_shows_everywhere_once_it_is_known(world, ann):
    assert "Best known: pending" in await ann.slash("daily")
    assert "Best known: pending" in await ann.slash("rate")
    await solve_boards(world.app)
    known = (await world.today()).deal.best_known
    result = await ann.play(await ann.open_daily())
    share = f"{100 * result.score // known}% of best known"

    assert f"Best known: {known}" in await ann.slash("rate")
    assert share in result
    assert share in await ann.press(result, "Share")
    assert share in await ann.slash("stats")
    for period in ("day", "week", "month", "all"):
        assert share in await ann.slash("leaderboard", period=period)
    world.clock.advance(days=1)
    assert re.search(r"Best known \d+", (await ann.slash("daily")).plain)


async def test_beating_best_known_is_celebrated(world, ann):
    board = await ann.open_daily()
    async with world.app.transaction() as uow:
        await uow.db.run("UPDATE boards SET par = 50")
    result = await ann.play(board)
    assert f"You beat the best known score by {result.score - 50}" in result
    assert "above best known" in await ann.press(result, "Share")


async def test_following_hints_beats_the_greedy_player(ann):
    board = await ann.play(await ann.slash("practice", seed="apple"), 25)
    while "Hint" in board.buttons:
        hinted = await ann.press(board, "Hint")
        assert hinted.id == board.id
        board = await ann.move(moves_in(hinted.text)[0])
    assert board.score > play_greedy(generate("apple")).score


async def test_a_review_and_each_replay_of_a_closed_daily(world, ann, bob):
    winner = await play_daily(world.app, bob.player)
    own = await play_daily(world.app, ann.player, 30)
    await solve_boards(world.app)
    world.clock.advance(days=1)

    review = await ann.slash("review")
    assert f"You scored {own.record.score}" in review.plain
    assert review.private
    while "Next" in review.buttons:
        review = await ann.press(review, "Next")

    known = (
        (await ann.slash("rate", day="yesterday")).plain.rpartition("Best known: ")[2].split()[0]
    )
    scores = {"My": own.record.score, "Winner's": winner.record.score, "Solver's": int(known)}
    for whose, score in scores.items():
        [(gif, alt_text)] = (await ann.press(review, f"{whose} replay")).pictures
        game = Game.replay(own.game.start, moves_in(alt_text))
        assert game.score == score
        assert Image.open(BytesIO(gif)).n_frames > len(game.moves)
        assert len(gif) < 2_000_000


async def test_a_review_needs_a_game_that_has_ended(world, ann):
    assert "no game to look back on" in await ann.slash("review")
    assert "Race #7 has not been run" in await ann.slash("review", race=7)
    board = await ann.play(await ann.slash("practice", seed="apple"), 3)
    game_id = int(board.buttons["Hint"]["custom_id"].rpartition(":")[2])
    assert "isn't over" in await ann.press_key(review_game.key(game_id))
    review = await ann.press(await ann.finish(board), "Review")
    assert "still on the board" in review
    assert "no longer here" in await ann.press_key(f"solver-line:{game_id}")
    assert "no winner" in await ann.slash("replay", of="winner")


async def test_no_command_or_button_gives_a_move_of_an_open_contest(world, admin, bob):
    today = await world.today()
    await play_daily(world.app, bob.player)
    await admin.finish(await admin.open_daily())
    race = await running_race(world, bob, admin)
    await bob.play(await bob.press(race, "Play"))
    await admin.finish(await admin.press(race, "Play"))
    # The results are up, but the race's time is not.
    assert "Results" in await later(world, race)
    await solve_boards(world.app)
    contested = "SELECT seed FROM boards JOIN contests ON board_id = boards.id"
    seeds = [row[0] for row in await world.app.read().db.rows(contested)]
    assert len(seeds) == 2

    def check(shown):
        if isinstance(shown, Message):
            everything = " ".join([shown.text, *(each.alt_text for each in shown.pictures)])
            assert not _MOVE.search(everything), everything
            assert not any(each.png.startswith(b"GIF") for each in shown.pictures)
            assert not any(seed in everything for seed in seeds)

    # Whatever can name a board or a player, in every way that it can.
    values = {"day": ["today"], "race": [1], "member": [bob.actor], "of": ["winner", "solver"]}
    for name, command in COMMANDS.items():
        takes = command.parameters
        options = [option for option in values if option in takes]
        optional = [[None] * (not takes[each].required) for each in options]
        choices = [[*none, *values[each]] for none, each in zip(optional, options, strict=True)]
        for chosen in itertools.product(*choices) if options else ():
            given = {each: value for each, value in zip(options, chosen, strict=True) if value}
            if given or name != "practice":
                check(await admin.slash(name, **given))
    assert "Best known" not in await admin.slash("rate", digits=today.deal.board.line)
    for seed in seeds:
        assert "still open" in await admin.in_dms().slash("practice", seed=seed)

    # Every game and contest has an id under 5.
    for name, first in itertools.product(sorted({*BUTTONS, *FORMS} - {"practice"}), range(1, 5)):
        rests = {"replay": ("", ":0", ":1", ":2"), "card": (":0",), "retry": (":1:1",)}
        for rest in rests.get(name, ("",)):
            world.clock.advance(seconds=1)
            check(await admin.press_key(f"{name}:{first}{rest}"))

    world.clock.advance(minutes=10)
    assert _MOVE.search((await admin.slash("replay", of="winner", race=1)).pictures[0].alt_text)


async def test_practice_begun_before_its_board_became_a_contest_gives_nothing_away(world, ann):
    await ann.slash("daily")
    await solve_boards(world.app)
    tomorrow = await world.app.read().db.value("SELECT seed FROM boards ORDER BY id DESC")
    board = await ann.play(await ann.slash("practice", seed=tomorrow), 1)
    world.clock.advance(days=1)
    assert (await world.today()).deal.seed == tomorrow
    await world.restart()
    assert "still open" in await ann.press(board, "Hint")
    await ann.finish(board)
    assert "still open" in await ann.slash("replay", of="solver")
