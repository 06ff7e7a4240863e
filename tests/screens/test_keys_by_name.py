import ast
from pathlib import Path

import bot
from bot.screens.router import BUTTONS


def test_each_key_that_is_made_by_name_fits_a_handler():
    sources = (file.read_text("utf-8") for file in Path(bot.__file__).parent.rglob("*.py"))
    calls = [
        node.args
        for source in sources
        if "key_of(" in source
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Call) and ast.unparse(node).startswith("key_of('")
    ]
    assert calls
    for name, *arguments in calls:
        BUTTONS[name.value].signature.bind(*arguments)
