"""The buttons and forms that version 6 sent still do what they did, on its database.

There, Ann played Daily #1 (game 1) and #2 (game 4), is playing #3 (game 7) and Race #1 (game 11),
and has practice in her direct messages (game 13). Cat's game 9 is struck.
"""

import json
import shutil
from datetime import datetime

import pytest

from bot.core.app import NO_SERVER, open_app
from bot.core.refusals import RefusedError
from bot.features.privacy.rules import export
from bot.features.races import states as race_states
from bot.features.reminders import rules as reminder_rules
from bot.features.sign_in.rules import open_links
from bot.play.games.views import view_game
from bot.screens import router
from bot.screens.context import Context
from bot.screens.screen import Delivery, Form
from testkit.support import SERVER, player
from tests.releases.make import FOLDER, PLAYERS

NOTES = json.loads((FOLDER / "version-6.json").read_text())
ANN, BOB, CAT = PLAYERS
ANN_IN_DMS = player(1, NO_SERVER, "Ann")


@pytest.fixture
async def released(app, tmp_path, clock):
    clock.now = datetime.fromisoformat(NOTES["now"])
    path = shutil.copyfile(FOLDER / "version-6.sqlite", tmp_path / "released.db")
    async with open_app(path, clock) as opened:
        opened.job_runner.best_known_seconds = app.job_runner.best_known_seconds
        yield opened


def context(app, who):
    return Context(app, who, 10, True, lambda _: [])


@pytest.fixture
def press(released):
    """A refusal is raised, and so fails the test."""
    return lambda key, who=ANN: router.press(context(released, who), key)


async def record_of(app, game_id, who=ANN):
    return (await view_game(app, who, game_id)).record


def file_types(screen):
    return {each.filename.rpartition(".")[2] for each in screen.attachments}


async def test_keys_that_open_a_game(press):
    for key, game_id in (("daily", 7), ("daily:1", 7), ("game:7", 7), ("race:1", 11)):
        assert (await press(key)).game_id == game_id, key


async def test_the_form_and_practice(released, press):
    form = await press("form:13", ANN_IN_DMS)
    assert isinstance(form, Form)
    assert form.filled_in == "A1-A2"
    assert (await press("hint:13", ANN_IN_DMS)).attachments[0].grid.marked

    for key in ("undo:13", "restart:13"):
        board = await press(key, ANN_IN_DMS)
        assert (await record_of(released, board.game_id, ANN_IN_DMS)).score == 0
        await router.submit(context(released, ANN_IN_DMS), "moves:13", "b1c1")
        assert (await record_of(released, 13, ANN_IN_DMS)).score == 2
    assert (await press("practice", ANN_IN_DMS)).game_id > 13


async def test_finishing_and_sharing(released, press):
    await press("ask-finish:7")
    assert not (await record_of(released, 7)).finished
    await press("finish:7")
    assert (await record_of(released, 7)).finished
    card = await press("share:1")
    assert card.delivery is Delivery.PUBLIC
    assert "135" in card.text


async def test_reviews_and_replays(press):
    assert "41" in (await press("review:4")).text
    replays = [await press(f"replay:3:{whose}", CAT) for whose in range(3)]
    assert [file_types(each) for each in replays] == [{"gif"}] * 3
    own, winners, solvers = (each.text for each in replays)
    assert "Cat" in own
    assert "135" in winners
    assert "solver" in solvers.lower()


async def test_leaderboards(press):
    for key, best in (("leaderboard:0:1", 135), ("page:1:2:1", 176), ("page:3:3:0", 186)):
        page = await press(key)
        assert f"{best}" in page.text, key
        assert page.delivery is not Delivery.PUBLIC
    assert "December" in (await press("page:2:3:1")).text


async def test_a_rematch(released, press, clock):
    clock.advance(minutes=3)
    await press("rematch:1")
    await press("join:2", BOB)
    await press("two-minutes:2")
    await press("start:2")
    state = await race_states.watch(released, SERVER, 2)
    assert (state.phase, state.race.minutes) == (race_states.Phase.COUNTDOWN, 2)
    assert len(state.entrants) == 2


async def test_striking_and_restoring(released, press):
    for struck in (0, 1):
        await press(f"strike:9:{struck}")
        assert (await record_of(released, 9, CAT)).struck == struck


async def test_reminders_and_personal_data(released, press):
    await press(f"stop-reminders:{SERVER}", ANN_IN_DMS)
    assert (await reminder_rules.current(released, ANN))[0] is None

    assert (await press("my-data")).buttons
    await press("ask-erase")
    assert len(json.loads((await press("export-mine")).attachments[0].draw())["games"]) == 5
    await press("erase-mine")
    assert (await export(released, ANN.user_id))["games"] == []


async def test_a_link_to_one_game_is_refused(released):
    with pytest.raises(RefusedError, match="BAD_LINK"):
        (await open_links(released, "")).read(NOTES["link"])
