import re
from pathlib import Path

import pytest
from babel.messages import Catalog

import bot.web
from bot.i18n import Language
from bot.i18n.scripts import messages_in
from bot.web.languages import accepted_languages
from bot.web.wording import translations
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
    forms = translations(Language.from_catalogue("pl", catalogue))["apple|apples"]
    assert forms == {"one": "jabłko", "few": "jabłka", "many": "jabłek"}


def test_every_call_in_the_scripts_has_a_message_that_can_be_found():
    scripts = list(Path(bot.web.__file__).parent.rglob("*.js"))
    for script in scripts:
        calls = re.findall(r"(?<!function )\b(?:_|[np]gettext)\(", script.read_text("utf-8"))
        assert len(calls) == len(list(messages_in(script))), script
    assert sum(len(list(messages_in(script))) for script in scripts) > 200


def test_a_message_is_found_inside_anothers_parts_and_with_its_note(tmp_path):
    script = tmp_path / "screen.js"
    script.write_text(
        """// Translators: keep it short.
        link(_("Say \\"{word}\\"", { word: pgettext("button", "Play") }));
        ngettext(
          "apple", "apples", count);"""
    )
    assert list(messages_in(script)) == [
        (None, 'Say "{word}"', None, "Translators: keep it short."),
        ("button", "Play", None, None),
        (None, "apple", "apples", None),
    ]
