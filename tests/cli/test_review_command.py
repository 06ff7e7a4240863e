import json

import pytest

from testkit.coaching import board_of

pytestmark = pytest.mark.usefixtures("compiled_solver")

TRAP = str(board_of("...9..", "4.91.6"))


def test_json_has_the_score_and_each_lesson(applegame):
    result = applegame("review", "-", "--moves", "d1d2", "--json", given=TRAP)
    lesson = {"number": 1, "played": [1, 4, 2, 4], "better": [2, 3, 2, 4], "gain": 2.0}
    assert json.loads(result.stdout) == {"score": 2, "lessons": [lesson]}


def test_text_says_why_or_that_there_was_no_mistake(applegame):
    shown = applegame("review", "-", "--moves", "1 4 2 4", given=TRAP).stdout
    assert "Your move left the 6 at F2 blocked by the 9 at C2." in shown
    shown = applegame("review", "-", "--moves", "c2d2 a2f2", given=TRAP).stdout
    assert "No real mistake" in shown
    assert "Move 1, a good move" in shown


@pytest.mark.parametrize(
    ("moves", "given", "cause"),
    [
        ("d1d2 a2c2", TRAP, "move 2, A2-C2: "),
        ("d1", TRAP, "--moves: "),
        ("", TRAP, "--moves: "),
        ("d1d2", f"{TRAP}\n\n{TRAP}", "standard input holds 2"),
    ],
)
def test_bad_input_is_named(applegame, moves, given, cause):
    result = applegame("review", "-", "--moves", moves, given=given)
    assert (result.returncode, result.stdout) == (1, "")
    assert cause in result.stderr
