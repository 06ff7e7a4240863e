"""`applegame puzzles`: hard puzzles. Scripts read its output, so it is never translated."""

import argparse
import json
import secrets

from bot.cli.arguments import whole_number
from engine.board import COLUMNS
from engine.notation import column_letter, move_name
from engine.puzzles.mining import Puzzle, mine


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--count", metavar="N", type=whole_number(1), default=1, help="how many to print (1)"
    )
    parser.add_argument("--seed", metavar="TEXT", help="the same text gives the same puzzles")
    parser.add_argument("--json", action="store_true", help="print one JSON object a puzzle")


def run(options: argparse.Namespace) -> None:
    # A seed that is not UTF-8 still names its puzzles.
    seed = secrets.token_hex(8) if options.seed is None else ascii(options.seed)
    for number, puzzle in zip(range(1, options.count + 1), mine(seed), strict=False):
        print(json.dumps(_as_json(puzzle)) if options.json else _as_text(number, puzzle))


def _as_json(puzzle: Puzzle) -> dict[str, object]:
    return {
        "board": puzzle.board.line,
        "target": puzzle.target,
        "line": puzzle.line,
        "solve_rate": round(puzzle.solve_rate, 4),
    }


def _as_text(number: int, puzzle: Puzzle) -> str:
    letters = " ".join(column_letter(column) for column in range(1, COLUMNS + 1))
    rows = enumerate(str(puzzle.board).splitlines(), 1)
    return "\n".join(
        [
            f"Puzzle {number}: clear {puzzle.target}. "
            f"{puzzle.solve_rate:.0%} of simulated players do.",
            f"   {letters}",
            *(f"{row:2} {' '.join(cells)}" for row, cells in rows),
            f"Answer: {' '.join(map(move_name, puzzle.line))}\n",
        ]
    )
