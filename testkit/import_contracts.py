"""Two contracts for import-linter, whose own cannot match the end of a name or look at one file."""

import re
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

from importlinter import Contract, ContractCheck, output

_RUNS_SQL = re.compile(r"\bdb\.(run|run_many|row|rows|value|column|exists|execute)\(")
_DATABASE = "bot.core.database."
_MAY_CALL_STORES = ("bot.core.", "bot.play.", "bot.features.")


class _Listing(Contract):
    def check(self, graph, verbose):
        ours = sorted(each for each in graph.modules if each.startswith(("bot.", "engine.")))
        imports = {each: graph.find_modules_directly_imported_by(each) for each in ours}
        faults = list(self.faults(imports))
        return ContractCheck(kept=not faults, metadata={"faults": faults})

    def render_broken_contract(self, check):
        for fault in check.metadata["faults"]:
            output.print_error(fault)


class NoCircles(_Listing):
    """Imports inside a function or behind `TYPE_CHECKING` count too."""

    def faults(self, imports):
        try:
            TopologicalSorter(imports).prepare()
        except CycleError as error:
            yield " -> ".join(reversed(error.args[1]))


class Stores(_Listing):
    """A store is a module whose name ends in `store`, or any part of `bot.core.database`."""

    def faults(self, imports):
        for module, imported in imports.items():
            if _is_store(module):
                continue
            path = Path(*module.split(".")).with_suffix(".py")
            source = path.read_text(encoding="utf-8") if path.exists() else ""
            if imported & {"aiosqlite", "sqlite3"} or _RUNS_SQL.search(source):
                yield f"{module} runs SQL, and is not a store"
            if not module.startswith(_MAY_CALL_STORES):
                for store in filter(_is_store, imported - {f"{_DATABASE}errors"}):
                    yield f"{module} imports {store}"


def _is_store(module):
    return module.startswith(_DATABASE) or module.endswith((".store", "_store"))
