"""The page in the player's own language and time zone."""

import pytest

from bot.features.preferences import languages
from bot.i18n import _, best_language, plain_text, reading
from bot.play.players.model import Player
from testkit.support import play_daily

ANN = Player(10, 1, "Ann")


async def test_a_chosen_language_replaces_the_browsers(app, site, browser):
    await languages.choose_for_player(app, ANN, "ko")
    tab = await browser.open(f"{site.address}#{site.home_token(ANN)}", (390, 664), locale="ja-JP")
    await tab.sees("#masthead")
    await tab.page.wait_for_function("() => document.querySelector('#screen button')")
    with reading(best_language("ko")), plain_text():
        assert await tab.page.title() == _("Apple Game")
    text = await tab.page.inner_text("body")
    assert any("가" <= each <= "힣" for each in text)
    assert not any("ぁ" <= each <= "ヿ" for each in text)
    assert await tab.page.evaluate("() => getComputedStyle(document.body).wordBreak") == "keep-all"


async def test_the_words_are_sent_again_only_for_another_language(app, site):
    token = site.home_token(ANN)
    for choice, wording in ((None, None), ("en", None), ("ja", "ja")):
        await languages.choose_for_player(app, ANN, choice)
        _status, answer = await site.sign_in(token)
        assert answer.get("wording", {}).get("language") == wording


@pytest.mark.parametrize(
    ("zone", "time"), [("Asia/Seoul", "09:00."), ("", "00:00 UTC."), ("../x", "00:00 UTC.")]
)
async def test_a_refusal_gives_its_time_in_the_devices_zone(app, site, zone, time):
    view = await play_daily(app, ANN)
    path = f"games/{view.record.id}/review?zone={zone}"
    _status, answer = await site.call(site.token(ANN, view), "GET", path)
    assert f"open until 26 Dec {time}" in str(answer)
