"""A sentence names a command or an option as Discord lists it for that reader."""

import pytest

from bot.core.refusals import RefusedError, require_at_most_one, require_between
from bot.core.text import refusals
from bot.i18n import ENGLISH, _, best_language, reading
from bot.screens.help_text import commands
from bot.web.wording import translations

KOREAN = best_language("ko")


@pytest.fixture(autouse=True)
def korean():
    with reading(KOREAN, commands_in=KOREAN):
        yield


def refusal_of(check, *arguments, **options):
    with pytest.raises(RefusedError) as refused:
        check(*arguments, **options)
    return refusals.explain(refused.value)


def test_help_lists_translated_commands_beside_those_that_stay_english():
    text = commands(has_page=True)
    assert "`/leaderboard` `/역대우승` `/전적`" in text
    assert "/stats" not in text


def test_a_refusal_names_options_in_the_readers_language():
    assert "`별`, `시드`" in refusal_of(require_at_most_one, stars=1, seed="a")
    assert "`분`" in refusal_of(require_between, "minutes", 99, 1, 30)


def test_the_options_of_a_command_that_stays_english_stay_english():
    assert "`day`, `seed`" in refusal_of(require_at_most_one, "rate", day="#1", seed="a")


@pytest.mark.parametrize(
    ("commands_in", "typed"),
    [
        (KOREAN, "`/알림 시각:20:00`"),
        (ENGLISH, "`/remind time:20:00`"),
        (best_language("ja"), "`/remind time:20:00`"),
        (None, "`/remind time:20:00`"),
    ],
)
def test_only_a_reader_whose_discord_is_in_the_language_gets_translated_names(commands_in, typed):
    with reading(KOREAN, commands_in=commands_in):
        text = _("You have no reminder here. <code>/remind time:20:00</code> sets one.")
    assert text.startswith("설정된 알림이 없어요")
    assert typed in text


def test_the_page_names_a_button_by_its_label_and_leaves_every_part_to_its_script():
    words = translations(KOREAN)
    invitation = words["{name} has a race for everyone here. Join it from {home}."]
    assert "{home}에서" in invitation
    assert "{name}" in invitation
    assert words["Home"] != "Home"
