import re
from pathlib import Path

import pytest
from babel.messages import Catalog

import bot.web
from bot.i18n import Language, lazy_ngettext, reading
from bot.web import words
from bot.web.languages import accepted_languages
from testkit.pseudo_language import accented, pseudo_language


@pytest.mark.parametrize(
    ("header", "tags"),
    [
        ("", []),
        ("ko-KR,ko;q=0.9,en-US;q=0.8", ["ko-KR", "ko", "en-US"]),
        ("en;q=0.5, ja ; Q=0.7 ,fr", ["fr", "ja", "en"]),
        ("ko;q=0, *;q=0.5, ja;q=high, ;;, de", ["de"]),
    ],
)
def test_languages_are_taken_in_the_order_of_their_weights(header, tags):
    assert accepted_languages(header) == tags


async def test_each_browser_gets_the_page_in_its_own_language(site):
    async def fetch(language, **headers):
        headers["Accept-Language"] = language
        async with site.http.get(site.address, headers=headers) as response:
            assert "Accept-Language" in response.headers["Vary"]
            return await response.text(), response.headers["ETag"]

    with pseudo_language("ko"):
        english, tag = await fetch("fr, en;q=0.8, ko;q=0.5")
        other, _ = await fetch("fr, ko-KR;q=0.8, en;q=0.5", **{"If-None-Match": tag})
    assert '<html lang="en">' in english
    assert "<title>Apple Game</title>" in english
    assert '<html lang="ko">' in other
    assert f"<title>{accented('Apple Game')}</title>" in other


def test_a_plural_has_a_form_for_each_category_of_its_language():
    catalogue = Catalog("pl", fuzzy=False)
    catalogue.add(("apple", "apples"), ("jabłko", "jabłka", "jabłek"))
    apples = lazy_ngettext("apple", "apples")
    assert apples.templates() == {"one": "apple", "other": "apples"}
    with reading(Language.from_catalogue("pl", catalogue)):
        assert apples.templates() == {"one": "jabłko", "few": "jabłka", "many": "jabłek"}


def test_the_page_uses_every_message_and_no_other():
    home = Path(bot.web.__file__).parent
    used = set(re.findall(r"\$(\w+)", home.joinpath("index.html").read_text("utf-8")))
    # A key, or a choice between two.
    calls = r'translate\(\s*(?:[^?()]*\?\s+"(\w+)"\s+:\s+)?"(\w+)"'
    for script in home.rglob("*.js"):
        used.update(*re.findall(calls, script.read_text("utf-8")))
    from_server = {"addressChanged", "language", "loader", "messages", "preloads", "static"}
    assert used - {"", *from_server} == set(words.declared())
