"""What Discord's apps do that its documentation does not say."""

import pytest

from bot.core.text import labels
from testkit.playing import board_in, moves_on, open_daily, score_in, typed
from testkit.pseudo_language import pseudo_language


async def test_a_phone_shows_each_form_afresh(bot, alice):
    alice.user.on_phone = True
    board, ids = await open_daily(alice), set()
    for _ in range(3):
        form, score = await alice.click(board, labels.TYPE_MOVES), score_in(board)
        assert form.modal.title.endswith(f"Score {score}")
        ids |= {form.modal.custom_id, form.modal.fields[0].custom_id}
        await alice.submit(form, typed(moves_on(board)[:1]))
        assert score_in(board) > score
    assert len(ids) == 6


async def test_a_form_that_an_earlier_version_opened_still_plays(bot, alice):
    board = await open_daily(alice)
    form = await alice.click(board, labels.TYPE_MOVES)
    form.modal = type(form.modal)(
        {
            "title": "Moves",
            "custom_id": "moves:1",
            "components": [
                {"type": 18, "label": "Moves", "component": {"type": 4, "custom_id": "text"}}
            ],
        }
    )
    await alice.submit(form, typed(moves_on(board)[:1]))
    assert score_in(board) > 0


@pytest.mark.parametrize("command", ["practice", "leaderboard", "rate"])
async def test_a_suggestion_sent_by_its_name_is_understood(bot, alice, command):
    first = board_in(await open_daily(alice))
    bot.advance(days=1)
    await open_daily(alice)
    shown = (await alice.pick(command, "day", "25")).message
    assert "I can't read" not in shown.text
    assert board_in(shown) == first if command == "practice" else "Daily #1" in shown.text


async def test_a_suggestions_name_is_understood_in_the_readers_language(bot, alice, bob):
    await open_daily(alice)
    bot.advance(days=1)
    await open_daily(alice)
    bob.user.locale = "el"
    with pseudo_language("el"):
        (name,) = (await bob.autocomplete("practice", day="#1")).choices
        shown = (await bob.pick("practice", "day", "#1")).message
    assert "Daily" not in name
    assert shown.attachments
