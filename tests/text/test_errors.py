import re
from string import Formatter

import pytest

from bot.core.text.engine_errors import explain
from bot.i18n import Medium, reading
from engine import WrongSumError
from engine.errors import EngineError, UnreadableMovesError
from engine.messages import Code, Message
from testkit.pseudo_language import pseudo_language


def error_with(code, count):
    names = [name for _, name, _, _ in Formatter().parse(code.value[-1] or code.value[0]) if name]
    facts = dict.fromkeys(names, count)
    if "places" in facts:
        facts["places"] = (Message.of(Code.PLACE, row=1, column=2),) * 2
    return EngineError.of(code, **facts)


@pytest.mark.parametrize("count", [1, 2])
def test_every_code_is_in_the_catalogues_and_reads_as_the_engine_words_it(count):
    with pseudo_language("ko") as language, reading(medium=Medium.PLAIN):
        for code in Code:
            error = error_with(code, count)
            assert explain(error).removesuffix(".") == str(error)
            with reading(language):
                assert not re.search("[A-Za-z]", explain(error)), code


def test_what_a_player_typed_stays_text():
    error = UnreadableMovesError.of(Code.NOT_A_MOVE, line=1, found="**@everyone")
    assert explain(error) == "Line 1: “\\*\\*\\@\u200beveryone” is not a cell or a move."
    wrong_sum = WrongSumError.of(Code.WRONG_SUM, total=9, working="4 + 5")
    assert explain(wrong_sum) == "That adds up to 9 (4 + 5)."
