"""The messages in JavaScript, which marks them with `_`, `ngettext` and `pgettext` as Python does.

Babel's own reader misses a call inside another's parts, and is too slow to run at each start.
"""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

_STRING = r'"(?:[^"\\]|\\.)*"'
_CALL = re.compile(
    rf"(?://\ (?P<note>Translators:.*)\n.*?)?\b(?P<function>_|ngettext|pgettext)"
    rf"\(\s*(?P<first>{_STRING})(?:,\s*(?P<second>{_STRING}))?"
)


class ScriptMessage(NamedTuple):
    context: str | None
    english: str
    plural: str | None
    note: str | None


def messages_in(script: Path) -> Iterator[ScriptMessage]:
    for call in _CALL.finditer(script.read_text(encoding="utf-8")):
        first, second = json.loads(call["first"]), json.loads(call["second"] or "null")
        if call["function"] == "pgettext":
            yield ScriptMessage(first, second, None, call["note"])
        else:
            yield ScriptMessage(None, first, second, call["note"])
