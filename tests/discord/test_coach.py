"""The coach in Discord, with a real worker."""

import re

import pytest

from bot.features.coach import rules as coach_rules
from bot.features.coach import trend_text
from bot.features.practice import rules as practice_rules
from bot.features.records import rules as record_rules
from bot.play.boards import best_known
from bot.play.games.moves import finish_game, play_moves
from engine import Game, generate
from engine.notation import move_name, read_moves
from testkit.coaching import careless_game
from testkit.playing import typed
from testkit.support import open_daily

GAME = careless_game(0, generate("apple"))


@pytest.fixture(autouse=True)
async def warm_worker(app):
    """Started outside simcord, which would not wait for the kernels to compile."""
    assert await best_known.of_seed(app, 0, "apple")


async def reviewed(ann):
    board = await ann.slash("practice", seed="apple")
    question = await ann.press(await ann.type_moves(board, typed(GAME.moves)), "Review")
    card = await ann.press(question, "See the answer")
    _, played, better = read_lesson(card)
    asked = f"{question.plain} {question.pictures[0].alt_text}"
    assert move_name(played) in asked
    assert move_name(better) not in asked
    assert "stranded" not in asked
    assert list(question.buttons) == ["Try it from here", "See the answer", "Next"]
    return card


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
    assert "My replay" in card.buttons


async def test_trying_it_from_here_compares_the_two_endings(ann):
    card = await reviewed(ann)
    before, played, better = read_lesson(card)
    board = await ann.press(card, "Try it from here")
    assert board.id != card.id
    assert (board.board, board.score) == (before.board, before.score)
    assert "Undo" not in board.buttons
    assert "Find a better move" in board
    assert move_name(better) not in board
    assert f"Try {move_name(better)}" in await ann.press(board, "Hint")
    repeated = await ann.move(played)
    assert f"The coach's move was {move_name(better)}" in repeated
    board = await ann.press(repeated, "Undo")
    assert "Find a better move" in board

    # Restart goes back to the lesson's position, and no further.
    moved = await ann.move(better)
    assert "You found it" in moved
    board = await ann.press(moved, "Restart")
    assert "Find a better move" in board
    assert board.board == before.board
    assert "no move to take back" in await ann.press_key(moved.buttons["Undo"]["custom_id"])

    ended = await ann.play(await ann.move(better))
    margin = ended.score - GAME.score
    words = "more" if margin > 0 else "fewer"
    assert f"{abs(margin)} apples {words} than your first game's {GAME.score}" in ended
    again = await ann.press(ended, "Review")
    assert all(int(n) > len(before.moves) for n in re.findall(r": move (\d+)", again.plain))


async def test_a_second_try_has_the_time_that_was_left_from_its_first_move(world, ann):
    app, who = world.app, ann.player
    first = (await practice_rules.begin(app, who, seed="apple", timed=True)).record
    for move in GAME.moves:
        world.clock.advance(seconds=2)
        await play_moves(app, who, [move], first.id)
    card = await ann.press(await ann.slash("review"), "See the answer")
    before, _, better = read_lesson(card)
    left = 120 - 2 * (len(before.moves) + 1)
    assert f"fits in the {left} seconds" in card

    board = await ann.press(card, "Try it from here")
    game_id = int(board.buttons["Hint"]["custom_id"].rpartition(":")[2])
    for _ in range(2):
        assert f"with the {left} seconds that you had left" in board
        world.clock.advance(minutes=5)
        view = (await play_moves(app, who, [better], game_id)).view
        assert (view.record.ends_at - app.now()).total_seconds() == left
        world.clock.advance(seconds=left + 5)
        ended = await ann.press_key(board.buttons["Hint"]["custom_id"])
        assert "Time is up" in ended
        assert "fewer than your first game's" in ended
        assert "Little to review" in await ann.press(ended, "Review")
        board = await ann.press(ended, "Restart")
    assert (await record_rules.records(app, who.server_id, who.user_id, who.user_id)).best is None
    assert (await coach_rules.trends(app, who)).games == 1

    # The lesson stays when the first game is played again, too.
    await practice_rules.restart(app, who, first.id)
    assert re.search(r"the \d at", (await ann.press(board, "Hint")).plain)


async def test_one_move_is_little_to_review(ann):
    board = await ann.type_moves(await ann.slash("practice", seed="apple"), typed(GAME.moves[:1]))
    await ann.press_key(board.buttons["Hint"]["custom_id"].replace("hint", "finish"))
    card = await ann.slash("review")
    assert "Little to review" in card
    card = await ann.press(card, "Next")
    assert re.search(r"You stopped with about \d+ apples still", card.plain)


async def test_a_lesson_of_a_game_that_has_since_changed_cannot_be_tried(world, ann):
    card = await reviewed(ann)
    game_id = int(card.buttons["Next"]["custom_id"].split(":")[1])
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
    assert "Where the time went" in card
    assert re.search(r"The clock cost you about \d+ apples.*pauses account for", card.plain)
    pauses = re.findall(r"After move (\d+) you paused for (\d+) seconds, with (\S+) in", card.plain)
    assert [pause[:2] for pause in pauses] == [("8", "76"), ("4", "30")]
    for number, _, move in pauses:
        assert Game.replay(GAME.start, [*GAME.moves[: int(number)], *read_moves(move)])
    assert "moves were left at the end" in card
    score = Game.replay(GAME.start, GAME.moves[:8]).score
    assert f"you clear {round(score / 2)} apples a minute" in await ann.all_stats()


async def test_stats_name_habits_to_their_owner_alone_and_never_from_an_open_contest(
    world, ann, bob
):
    for number in range(3):
        assert f"advice needs {3 - number} more game" in await ann.all_stats()
        if number == 2:
            daily = await open_daily(world.app, ann.player)
            game = careless_game(number, daily.game.board)
            await play_moves(world.app, ann.player, game.moves, daily.record.id)
        else:
            view = await practice_rules.begin(world.app, ann.player, seed=str(number))
            game = careless_game(number, view.game.board)
            await play_moves(world.app, ann.player, game.moves[:-4], view.record.id)
            await finish_game(world.app, ann.player, view.record.id)
    assert "From your last" not in await ann.all_stats()

    world.clock.advance(days=1)
    stats = await ann.all_stats()
    assert "From your last 3 games" in stats
    assert "Look again before you finish" in stats
    assert stats.plain.count("apples a game") == 2
    assert "From your last" not in await bob.all_stats(member=ann.actor)


@pytest.mark.parametrize(
    ("out_of_time", "given_up", "advice"),
    [(0, 0, "work on single choices"), (6, 0, "Work on speed"), (0, 6, "Play on to the end")],
)
def test_there_is_always_something_to_work_on(out_of_time, given_up, advice):
    assert advice in trend_text.trends(coach_rules.Trends(10, None, [], out_of_time, given_up))[1]


async def test_a_hint_says_why(ann):
    hinted = await ann.press(await ann.slash("practice", seed="apple"), "Hint")
    assert re.search(r"Try \S+: .*\n.*the \d at [A-Q]\d+", hinted.plain)
