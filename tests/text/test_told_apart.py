import pytest

from bot.core.text.names import told_apart
from bot.play.players.model import Player


def shown(*names, ids=(501111, 502222, 503333)):
    return list(told_apart(map(Player, [1] * 3, ids, names)).values())


def test_only_names_that_clash_are_tagged():
    assert shown("Sam", "Ann", "Sam") == ["Sam #1111", "Ann", "Sam #3333"]


@pytest.mark.parametrize("blank", ["", "\u3164", "\u2800\u2800", "\u200b \ufe0f", "\uffa0"])
def test_a_blank_name_is_just_its_tag(blank):
    assert shown(blank, "Ann") == ["#1111", "Ann"]


@pytest.mark.parametrize("twin", ["Sa\u200bm", "Sam\u3164", "\uff33am"])
def test_a_difference_that_cannot_be_seen_is_none(twin):
    assert shown("Sam", twin) == ["Sam #1111", f"{twin} #2222"]


def test_a_name_that_copies_a_tag_is_tagged_too():
    assert shown("Sam", "Sam", "Sam #1111") == ["Sam #1111", "Sam #2222", "Sam #1111 #3333"]


def test_tags_grow_until_they_differ_and_fit_beside_the_longest_name():
    assert shown("x" * 32, "x" * 32, ids=(910000, 920000)) == [
        "x" * 25 + " #10000",
        "x" * 25 + " #20000",
    ]
