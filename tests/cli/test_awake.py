"""Keeping the computer awake. wakepy's own switches stand in for the desktop."""

import logging

import pytest
import wakepy

from bot.cli.awake import kept_awake
from bot.cli.errors import CommandError
from bot.cli.settings import settings_from


@pytest.mark.parametrize(
    ("values", "desktop", "is_awake", "said"),
    [
        ({}, "WAKEPY_FAKE_SUCCESS", True, "Keeping this computer awake"),
        ({}, "WAKEPY_FORCE_FAILURE", False, "This system offers no way to keep it awake"),
        ({"APPLEGAME_KEEP_AWAKE": "0"}, "WAKEPY_FAKE_SUCCESS", False, None),
    ],
)
def test_it_is_on_by_default_and_says_so(monkeypatch, caplog, values, desktop, is_awake, said):
    monkeypatch.setenv(desktop, "1")
    caplog.set_level(logging.INFO)
    with kept_awake(is_wanted=settings_from(values).keeps_awake):
        assert any(mode.active for mode in wakepy.global_modes()) == is_awake
    assert wakepy.global_modes() == []
    assert [line.startswith(said) for line in caplog.messages] == ([True] if said else [])


def test_a_value_that_is_not_understood_is_refused():
    with pytest.raises(CommandError, match="must be 1, or 0"):
        settings_from({"APPLEGAME_KEEP_AWAKE": "never"})
