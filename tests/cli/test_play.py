import re

import pytest

from bot.cli.terminal.commands import UsageError, read_command
from bot.discord.definitions import definition_of
from bot.play.contests.periods import Period
from bot.play.players.local import local_player
from bot.screens.router import COMMANDS
from engine import Board, generate, play_greedy
from engine.notation import move_name


def last_board(output):
    rows = re.findall(r"^ ?\d+ ((?:[ \[][1-9.][ \]]){17}) \d+$", output, re.MULTILINE)
    return Board.from_line(re.sub("[^1-9.]", "", "".join(rows[-10:])))


def test_two_people_play_one_board_from_a_pipe(applegame):
    game = play_greedy(last_board(applegame("play", given="/daily").stdout))
    script = [f"/move {' '.join(map(str, move))}" for move in game.moves]
    ann = applegame("play", "--as", "*Ann_", given="\r\n".join(script))
    assert f"No move is left · Final score {game.score} · Rank 1 of 1" in ann.stdout
    assert last_board(ann.stdout) == game.board
    assert "\x1b" not in ann.stdout

    bob = applegame("play", "--as", "Bob", given=f"{move_name(game.moves[0])}\n/leaderboard\n")
    assert re.search(rf"#1 {game.score} \*Ann_.*\n#2 \d+ Bob · ⏳ still playing ◀", bob.stdout)


def test_buttons_and_forms_are_typed(applegame):
    script = (
        "/practice seed:apple\ntype moves\nb1c1 a1a2\nfix moves\np2q2\nUndo\nfinish\nyes, finish"
    )
    output = applegame("play", given=script).stdout
    assert "Not yet played: A1-A2" in output
    assert "You finished · Final score 2" in output
    assert last_board(output).total == generate("apple").total - 10


def test_a_race_in_the_terminal(applegame):
    output = applegame(
        "play", "--as", "Ann", given="/race 2\nstart\nplay\nfinish\nyes, finish"
    ).stdout
    before, _, after = output.partition("Press Play!")
    assert "Get ready" in before
    assert not re.search(r"A  B  C", before)
    assert re.search(r"Results\n#1 0 Ann", after)


def test_every_command_has_the_same_options_as_in_discord():
    for command in COMMANDS.values():
        options = definition_of(command, for_accounts=False)["options"]
        assert list(command.parameters) == [each["name"] for each in options]


@pytest.mark.parametrize(
    ("line", "options"),
    [
        ("/move 1 2 1 3", {"r1": 1, "c1": 2, "r2": 1, "c2": 3}),
        ("/move r1: 1 c2:3 r2:1 c1:2", {"r1": 1, "c1": 2, "r2": 1, "c2": 3}),
        ("/moves a1b1 c2:d2", {"moves": "a1b1 c2:d2"}),
        ("/leaderboard week page:2", {"period": Period.WEEK, "page": 2}),
        ("/leaderboard period:all time", {"period": Period.ALL}),
        ("/leaderboard all-time", {"period": Period.ALL}),
        ("/setup zone:new york time:9:30 pm", {"zone": "new york", "time": "9:30 pm"}),
        ("/race 30", {"minutes": 30}),
        ("/remind off", {"off": True}),
        ("/stats @Ann Lee", {"member": local_player("Ann Lee")}),
    ],
)
def test_options_go_in_order_or_by_name(line, options):
    assert read_command(line)[1] == options


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("/", "There is no"),
        ("/dance", "no /dance"),
        ("/move 1 2", "r1 c1 r2 c2"),
        ("/race soon", "“soon”"),
        ("/race 31", "more than 30"),
        ("/review race:0", "less than 1"),
        ("/practice seed:", "at least 1 character"),
        ("/setup zone:" + "x" * 101, "at most 100 characters"),
        ("/daily 2", "`/daily`"),
    ],
)
def test_a_mistyped_command_says_how_to_use_it(line, cause):
    with pytest.raises(UsageError, match=cause):
        read_command(line)


def test_a_path_in_nobodys_home_is_refused(applegame):
    path = "~no-such-user/apples"
    assert path in applegame("play", given=f"/rate file:{path}\n").stdout
    assert "APPLEGAME_DB: ~no-such-user is nobody's" in applegame("play", APPLEGAME_DB=path).stderr
