"""The bundled catalogues are complete and correct, and pictures can draw them."""

import pytest

from bot.i18n import best_language, extraction, plain_text, reading
from bot.i18n.languages import CATALOGUES
from bot.play.boards.text import score_caption
from bot.play.places.zones import find_zone
from bot.render import lettering

PATHS = sorted(CATALOGUES.glob("*.po"))


@pytest.fixture(scope="module")
def template():
    return extraction.extract()


def test_korean_and_japanese_are_bundled():
    assert {"ko", "ja"} <= {path.stem for path in PATHS}


@pytest.mark.parametrize("path", PATHS, ids=lambda path: path.stem)
def test_every_message_has_a_sound_translation(path, template):
    problems = list(extraction.problems(path, template))
    command = f"python -m bot.i18n.extraction {path.stem}"
    advice = f"Run `{command}`, then mend what `{command} --check` lists."
    assert not problems, "\n".join([advice, *problems])


def test_the_fonts_have_every_letter():
    # Emoji and other symbols are for messages, and are left out of pictures on purpose.
    letters = (each for each in extraction.characters_used() if each.isalnum())
    lacking = "".join(sorted(each for each in letters if not lettering.can_draw(each)))
    assert not lacking, f"Run `python scripts/cut_font.py`, as pictures cannot draw {lacking}"


def test_a_korean_caption_is_drawn_whole():
    with reading(best_language("ko")), plain_text():
        caption = score_caption(12)
    assert caption == "점수 12"
    assert lettering.fit(caption, 40, 1000) == ("점수 12", 40)
    assert lettering.width_of(caption, 40) > lettering.width_of(" 12", 40) + 60


@pytest.mark.parametrize(("city", "zone"), [("서울", "Asia/Seoul"), ("東京", "Asia/Tokyo")])
def test_a_city_is_read_in_its_own_language(city, zone):
    assert find_zone(city) == zone
