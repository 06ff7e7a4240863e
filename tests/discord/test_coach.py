"""The coach in Discord, with a real worker."""

import re

import pytest

from bot.features.coach import rules as coach_rules
from bot.features.practice import rules as practice_rules
from bot.features.records import rules as record_rules
from bot.play.boards import best_known
from bot.play.games.moves import finish_game, play_moves
from engine import Game, generate
from engine.notation import read_moves
from testkit.coaching import careless_game
from testkit.playing import typed
from testkit.support import open_daily, play_some

GAME = careless_game(0, generate("apple"))


@pytest.fixture(autouse=True)
async def warm_worker(app):
    """Started outside simcord, which would not wait for the kernels to compile."""
    assert await best_known.of_seed(app, 0, "apple")


async def reviewed(ann):
    board = await ann.slash("practice", seed="apple")
    return await ann.press(await ann.type_moves(board, typed(GAME.moves)), "Review")


def read_lesson(card):
    """The position that a card is about, and its two moves."""
    number = int(re.search(r"Lesson \d of \d: move (\d+)", card.plain)[1])
    named = re.search(r"You played (\S+) \S+ (\S+) \S+ was better", card.plain).groups()
    return Game.replay(GAME.start, GAME.moves[: number - 1]), *read_moves(" ".join(named))


async def test_lessons_come_one_at_a_time_and_their_sentences_fit_the_board(ann):
    first = card = await reviewed(ann)
    assert f"You scored {GAME.score}" in card
    assert card.private
    for place in (1, 2, 3):
        assert f"Lesson {place} of 3" in card
        assert card.id == first.id
        before, played, better = read_lesson(card)
        assert played == GAME.moves[len(before.moves)] != better
        named = re.findall(r"the (\d) at ([A-Q])(\d+)", card.plain)
        assert len(named) == (3 if "needed it more" in card else 2)
        for digit, column, row in named:
            assert before.board.cells[int(row) - 1, ord(column) - ord("A")] == int(digit)
        [picture] = card.pictures
        assert "Likely to be stranded" in picture.alt_text
        card = await ann.press(card, "Next")
    assert "Well spotted" in card
    assert "Try it from here" not in card.buttons


async def test_trying_it_from_here_compares_the_two_endings(ann):
    card = await reviewed(ann)
    before, _, better = read_lesson(card)
    board = await ann.press(card, "Try it from here")
    assert board.id != card.id
    assert (board.board, board.score) == (before.board, before.score)
    assert "Undo" not in board.buttons

    # Restart goes back to the lesson's position, and no further.
    moved = await ann.move(better)
    board = await ann.press(moved, "Restart")
    assert board.board == before.board
    assert "no move to take back" in await ann.press_key(moved.buttons["Undo"]["custom_id"])

    ended = await ann.play(await ann.move(better))
    margin = ended.score - GAME.score
    words = "more" if margin > 0 else "fewer"
    assert f"{abs(margin)} apples {words} than your first game's {GAME.score}" in ended
    again = await ann.press(ended, "Review")
    assert all(int(n) > len(before.moves) for n in re.findall(r": move (\d+)", again.plain))


async def test_a_second_try_is_no_personal_best_even_against_the_clock(world, ann):
    card = await reviewed(ann)
    board = await ann.press(card, "Try it from here")
    game_id = int(board.buttons["Hint"]["custom_id"].rpartition(":")[2])
    view = await practice_rules.restart(world.app, ann.player, game_id, timed=True)
    await play_some(world.app, ann.player, view)
    world.clock.advance(seconds=121)
    who = ann.player
    assert (
        await record_rules.records(world.app, who.server_id, who.user_id, who.user_id)
    ).best is None
    assert (await coach_rules.trends(world.app, who)).games == 1


async def test_a_lesson_of_a_game_that_has_since_changed_cannot_be_tried(world, ann):
    card = await reviewed(ann)
    game_id = int(card.buttons["My replay"]["custom_id"].split(":")[-2])
    await practice_rules.restart(world.app, ann.player, game_id)
    assert "has changed since" in await ann.press(card, "Try it from here")


async def test_a_timed_game_shows_where_the_time_went(world, ann):
    view = await practice_rules.begin(world.app, ann.player, seed="apple", timed=True)
    for number, move in enumerate(GAME.moves[:8], 1):
        world.clock.advance(seconds=30 if number == 5 else 2)
        await play_moves(world.app, ann.player, [move], view.record.id)
    world.clock.advance(seconds=120)

    card = await ann.slash("review")
    assert "Time ran out with" in card
    while "Next" in card.buttons:
        card = await ann.press(card, "Next")
    pauses = re.findall(r"After move (\d+) you paused for (\d+) seconds, with (\S+) in", card.plain)
    assert [pause[:2] for pause in pauses] == [("8", "76"), ("4", "30")]
    for number, _, move in pauses:
        assert Game.replay(GAME.start, [*GAME.moves[: int(number)], *read_moves(move)])
    assert "moves were left at the end" in card
    score = Game.replay(GAME.start, GAME.moves[:8]).score
    assert f"you clear {round(score / 2)} apples a minute" in await ann.slash("stats")


async def test_stats_name_habits_to_their_owner_alone_and_never_from_an_open_contest(
    world, ann, bob
):
    for number in range(3):
        assert "From your last" not in await ann.slash("stats")
        if number == 2:
            daily = await open_daily(world.app, ann.player)
            game = careless_game(number, daily.game.board)
            await play_moves(world.app, ann.player, game.moves, daily.record.id)
        else:
            view = await practice_rules.begin(world.app, ann.player, seed=str(number))
            game = careless_game(number, view.game.board)
            await play_moves(world.app, ann.player, game.moves[:-4], view.record.id)
            await finish_game(world.app, ann.player, view.record.id)
    assert "From your last" not in await ann.slash("stats")

    world.clock.advance(days=1)
    stats = await ann.slash("stats")
    assert "From your last 3 games" in stats
    assert "Look again before you finish" in stats
    assert stats.plain.count("apples a game") == 2
    assert "From your last" not in await bob.slash("stats", member=ann.actor)


async def test_a_hint_says_why(ann):
    hinted = await ann.press(await ann.slash("practice", seed="apple"), "Hint")
    assert re.search(r"Try \S+: .*\n.*the \d at [A-Q]\d+", hinted.plain)
