"""Declaring commands, buttons and forms, and the mistakes that are caught at import."""

from types import SimpleNamespace
from typing import Annotated

import pytest

from bot.core.refusals import RefusedError
from bot.i18n import lazy
from bot.play.contests.periods import Period
from bot.play.refusals import PlayReason
from bot.screens.commands import Option, command
from bot.screens.components import ButtonHandler, button
from bot.screens.router import find_handlers

WORDS = lazy("Play")


@button("sample")
async def sample(ctx, period: Period, on: bool, page: int | None = None): ...


def test_a_key_gives_back_the_arguments_that_made_it():
    assert sample.key(Period.ALL, on=True, page=0) == "sample:3:1:0"
    assert sample.key(Period.DAY, False, None) == "sample:0:0"
    period, on = sample.arguments("sample:3:1")
    assert period is Period.ALL
    assert on is True


@pytest.mark.parametrize("numbers", ["", ":0", ":9:1", ":0:1:2:3", ":0:-1", ":0:", f":0:1:{2**63}"])
def test_a_key_that_we_never_made_is_refused(numbers):
    with pytest.raises(RefusedError) as refused:
        sample.arguments("sample" + numbers)
    assert refused.value.reason is PlayReason.GONE


def test_a_key_cannot_skip_an_argument():
    @button("skipping")
    async def skipping(ctx, first: int = 0, second: int = 0): ...

    with pytest.raises(TypeError, match="only its last"):
        skipping.key(second=2)


def test_two_handlers_cannot_share_a_name():
    @button("sample")
    async def rival(ctx): ...

    declares, imports = SimpleNamespace(sample=sample), SimpleNamespace(other_name=sample)
    assert find_handlers(ButtonHandler, [declares, imports]) == {"sample": sample}
    with pytest.raises(ValueError, match=r"declared twice: by .*sample and by .*rival"):
        find_handlers(ButtonHandler, [declares, SimpleNamespace(rival=rival)])


def test_a_key_holds_only_a_plain_name_and_numbers():
    async def takes_text(ctx, seed: str): ...

    with pytest.raises(TypeError, match="`seed`"):
        button("seed")(takes_text)
    with pytest.raises(ValueError, match="small letters"):
        button("a:b")(sample.callback)


@pytest.mark.parametrize(
    "annotation",
    [
        int,
        Annotated[float, Option(WORDS)],
        Annotated[Period, Option(WORDS)],
        Annotated[bool, Option(WORDS, max=1)],
        Annotated[int, Option(WORDS, autocomplete=sample.callback)],
        Annotated[str, Option(WORDS, choices={Period.DAY: WORDS})],
    ],
)
def test_an_option_that_no_front_end_could_read_is_refused(annotation):
    async def handler(ctx, size: annotation): ...

    with pytest.raises(TypeError, match="`size` of /sample"):
        command("sample", WORDS)(handler)


@pytest.mark.parametrize("words", ["", "x" * 101, "<b>Play</b>"])
def test_words_that_discord_would_refuse_or_garble_are_refused(words):
    async def handler(ctx, size: Annotated[int, Option(lazy(words))]): ...

    with pytest.raises(ValueError, match="words for /sample"):
        command("sample", lazy(words))
    with pytest.raises(ValueError, match="words for `size`"):
        command("sample", WORDS)(handler)


@pytest.mark.parametrize("name", ["", "Stars", "two words", "x" * 33])
def test_a_name_that_discord_would_refuse_is_refused(name):
    with pytest.raises(ValueError, match="small letters"):
        command(name, WORDS)


def test_a_text_option_is_no_longer_than_discord_allows():
    async def handler(ctx, text: Annotated[str, Option(WORDS, max=6001)]): ...

    with pytest.raises(ValueError, match="0 to 6000"):
        command("sample", WORDS)(handler)
