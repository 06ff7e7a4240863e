from collections import defaultdict

import pytest

from bot.core.refusals import Reason, RefusedError
from bot.core.text import labels, refusals
from bot.play.boards import best_known_text
from bot.play.boards import text as board_text
from bot.play.kinds import DAILY, RACE
from bot.play.refusals import PlayReason
from bot.screens.router import COMMANDS
from engine import Move, generate


@pytest.mark.parametrize("reason", [each for kind in Reason.__subclasses__() for each in kind])
def test_every_refusal_has_a_sentence(reason):
    assert reason.value.format_map(defaultdict(str)).endswith(".")


def test_a_players_text_in_a_refusal_stays_text():
    refusal = RefusedError(PlayReason.UNREADABLE_TIME, text="{text} *")
    assert r"\{text\} \*" in refusals.explain(refusal)


def test_descriptions_and_labels_are_within_discords_limits():
    options = [
        each.option.description
        for command in COMMANDS.values()
        for each in command.parameters.values()
    ]
    commands = [command.description for command in COMMANDS.values()]
    assert max(map(len, [*commands, *options, labels.MOVES_PLACEHOLDER])) <= 100
    assert len(labels.MOVES_FIELD) <= 45


def test_the_longest_alt_text_fits():
    text = board_text.alt_text(
        generate("pie"), "Daily #99999", 5, "Score 170", Move(10, 16, 10, 17)
    )
    assert "Last move P10-Q10" in text
    assert len(text) <= 1024


def test_the_text_boards_letters_stand_over_their_columns():
    board = generate("pie")
    letters, *rows = board_text.grid(board).split("```")[1].strip("\n").splitlines()
    assert rows[9].startswith("10 ")
    assert rows[2][letters.index("G")] == str(board.cells[2, 6])
    assert {len(row) for row in rows} == {len(letters)}


def test_a_share_of_the_best_known_is_shown_only_without_a_clock():
    assert best_known_text.share(154, 155, DAILY) == "99% of best known"
    assert best_known_text.share(154, 155, RACE) is None
    assert best_known_text.share(154, None, DAILY) is None


def test_grades_run_from_easy_to_very_hard():
    assert (board_text.grade(0), board_text.grade(5)) == ("☆☆☆☆☆ Easy", "★★★★★ Very hard")
    assert board_text.mean_stars([1, 2, 2]) == "Mean difficulty 1.7 ★"
