"""What no walk can reach: every refusal, and what Discord shows of a command before it is run."""

import pytest

from bot.core.refusals import Reason, RefusedError
from bot.core.text import refusals
from bot.i18n import best_language, reading
from bot.screens.router import COMMANDS
from bot.web.text import replies as page_text
from testkit.walk import LANGUAGES, assert_no_english, english_in, speaking


@pytest.fixture(params=LANGUAGES)
def language(request):
    with speaking(request.param), reading(best_language()):
        yield


def explained(explain, reason):
    facts = {}
    while True:
        try:
            return explain(RefusedError(reason, **facts))
        except KeyError as missing:
            (name,) = missing.args
            assert isinstance(name, str), f"{reason} has no message"
            facts[name] = 2


@pytest.mark.parametrize("explain", [refusals.explain, page_text.refusal])
def test_every_refusal_is_translated(language, explain):
    assert_no_english(
        [explained(explain, reason) for kind in Reason.__subclasses__() for reason in kind]
    )


def test_every_description_and_choice_is_translated(language):
    messages = []
    for command in COMMANDS.values():
        messages.append(command.description)
        for parameter in command.parameters.values():
            messages += [parameter.option.description, *parameter.option.choices.values()]
    assert_no_english([str(message) for message in messages])


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Šçóŕé 12 · 3 moves", {"moves"}),
        ("ţŵó àƥƥĺés", {"s"}),
        ("`/daily day:today` <t:1:R> G3-H3 /help Asia/Seoul", set()),
        ("\\`not code\\` ţŕý/again", {"not", "code", "again"}),
    ],
)
def test_the_check_tells_english_from_notation(text, words):
    assert english_in(text) == words
