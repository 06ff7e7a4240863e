from datetime import date

import pytest

from scripts import page_types


def test_the_pages_types_are_those_of_the_servers_shapes():
    written = {file.name: file.read_text("utf-8") for file in page_types.FOLDER.iterdir()}
    assert written == page_types.files(), "run `python scripts/page_types.py`"


@pytest.mark.parametrize("hint", [dict[str, object], list[date]])
def test_what_has_no_shape_is_refused(hint):
    with pytest.raises(TypeError, match="make it a TypedDict"):
        page_types.typescript(hint, "games")
