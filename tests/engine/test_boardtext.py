import contextlib
import io
import json
import random

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from engine import Board, UnreadableBoardError, generate
from engine.boardtext import read_boards
from tests.engine.naive import boards

APPLE, PEAR = generate("apple"), generate("pear")
ROWS = str(APPLE).split()
FULL_WIDTH = {code: code + 0xFEE0 for code in range(0x21, 0x7F)} | {0x20: 0x3000}


def table(board, separator=",", cleared="0", before="", after="", end="\n", first=1):
    return end.join(
        before.format(number) + separator.join(str(cell or cleared) for cell in row) + after
        for number, row in enumerate(board.cells.tolist(), first)
    )


def header(separator, first=1, name="{}"):
    return separator.join(name.format(first + column) for column in range(17)) + "\n"


def saved(save, array, **options):
    file = io.BytesIO()
    save(file, array, **options)
    return file.getvalue()


def keyed(rows):
    return {str(key): value for key, value in enumerate(rows)}


def turned(board, separator=""):
    return [separator.join(map(str, column)) for column in board.cells.T]


TEXT_FORMS = {
    "clean": str,
    "one line": lambda b: b.line,
    "zeros": lambda b: table(b, ""),
    "spaces": lambda b: table(b, " ", "."),
    "indented": lambda b: table(b, "  ", ".", before="\t "),
    "commas": table,
    "comma and space": lambda b: table(b, ", "),
    "semicolons": lambda b: table(b, ";"),
    "tabs": lambda b: table(b, "\t"),
    "last separator": lambda b: table(b, after=","),
    "margins": lambda b: ",,,\n" + table(b, before=",,", after=",,,"),
    "quoted cells": lambda b: table(b, '","', before='"', after='"'),
    "quoted rows": lambda b: table(b, before='"', after='"'),
    "decimal commas": lambda b: table(b, ",0;", after=",0"),
    "double spaced": lambda b: table(b, "", end="\n\n"),
    "title": lambda b: f"Board 12 (2026-12-25 09:30:00)\n\n{b}\nScore: 96 :(",
    "numbered board": lambda b: f"12\n{b}",
    "separator hint": lambda b: "sep=;\n" + table(b, ";"),
    "header": lambda b: header(",") + table(b),
    "named header": lambda b: "row," + header(",", name="Column {}") + table(b, before="Row {},"),
    "ruler": lambda b: f"12345678901234567\n{b}",
    "letters": lambda b: "   " + " ".join("abcdefghijklmnopq\n") + table(b, " ", ".", "{:2} "),
    "row numbers": lambda b: table(b, "", ".", before="{}: "),
    "list numbers": lambda b: table(b, ", ", before="{}. "),
    "row words": lambda b: table(b, " ", before="Row {}: "),
    "row bars": lambda b: table(b, " ", before="{:2} | "),
    "both sides": lambda b: "\n".join(f"{n} {r} {n}" for n, r in enumerate(str(b).split(), 1)),
    "markdown": lambda b: (
        f"| |{header('|')[:-1]}|\n{'|--:' * 18}|\n" + table(b, " | ", " ", "| {} | ", " |")
    ),
    "code block": lambda b: f"Try this one!\n```text\n{b}\n```",
    "tight code block": lambda b: f"```{b}```",
    "block quote": lambda b: table(b, "", before="> "),
    "bullets and remarks": lambda b: table(b, "", before="- ", after="  # a row"),
    "pasted": lambda b: table(b, "", ".", end=" "),
    "pasted block": lambda b: f"```text {table(b, '', '.', end=' ')} ```",
    "pasted with numbers": lambda b: "Board 1 " + table(b, "", ".", "{} ", end=" "),
    "pasted commas": lambda b: table(b, end=" "),
    "pasted commas and spaces": lambda b: table(b, ", ", end=" "),
    "pasted spaces": lambda b: table(b, " ", ".", end=" "),
    "slashes": lambda b: table(b, "", end="/"),
    "matlab": lambda b: f"[{table(b, ' ', end='; ')}]",
    "flat csv": lambda b: table(b, end=","),
    "named line": lambda b: f"seed,board,sum\nd4094e22bdc9ae9c,{b.line},{b.total}",
    "full width": lambda b: table(b, " ", ".").translate(FULL_WIDTH),
    "json": lambda b: json.dumps(b.cells.tolist()),
    "indented json": lambda b: json.dumps(b.cells.tolist(), indent=2),
    "flat json": lambda b: json.dumps(list(b.digits)),
    "json nulls": lambda b: json.dumps([[c or None for c in r] for r in b.cells.tolist()]),
    "json strings": lambda b: json.dumps(str(b).split()),
    "json text": lambda b: json.dumps({"board": str(b)}),
    "json with more": lambda b: json.dumps(
        {"id": 10**16, "grid": b.cells.tolist(), "moves": [[1, 2, 1, 3]], "counts": b.digit_counts}
    ),
    "json named rows": lambda b: json.dumps(
        {f"row{n}": row for n, row in enumerate(b.cells.tolist(), 1)}, sort_keys=True
    ),
    "python": lambda b: f"board = [\n{table(b, ', ', before='  [', after='],  # a row')}\n]",
    "tuples": lambda b: str(tuple(map(tuple, b.cells.tolist()))),
    "a list a line": lambda b: table(b, ", ", before="[", after="]"),
    "c array": lambda b: f"int b[10][17] = {{\n{table(b, before='{{', after='},')}\n}};",
    "list in a field": lambda b: f'0,"{b.cells.tolist()}"',
    "numpy print": lambda b: str(b.cells),
    "numpy repr": lambda b: repr(b.cells),
    "numpy floats": lambda b: repr(np.where(b.cells, b.cells, np.nan)),
    "numpy flat": lambda b: str(b.cells.ravel()),
    "numpy rows": lambda b: str(list(b.cells)),
    "numpy scalars": lambda b: str([list(row) for row in b.cells]),
    "savetxt": lambda b: saved(np.savetxt, b.cells, header="a board").decode(),
    "pandas print": lambda b: (
        f"   {header('  ', 0)}{table(b, '  ', 'NaN', '{}  ', first=0)}\n\n[10 rows x 17 columns]"
    ),
    "pandas csv": lambda b: "," + header(",", 0) + table(b, ",", "", "{},", first=0),
    "pandas columns": lambda b: json.dumps(keyed(map(keyed, b.cells.T.tolist())), sort_keys=True),
    "pandas records": lambda b: json.dumps(list(map(keyed, b.cells.tolist())), sort_keys=True),
    "pandas split": lambda b: json.dumps(
        {"columns": list(range(17)), "index": list(range(10)), "data": b.cells.tolist()}
    ),
}
# Empty fields at an edge can be ambiguous, so these forms may be refused, but never misread.
EMPTY_FIELD_FORMS = ("markdown", "pandas csv")


@pytest.mark.parametrize("form", TEXT_FORMS)
@settings(max_examples=12)
@given(several=st.lists(boards(), min_size=1, max_size=3))
def test_every_form_round_trips(form, several):
    # One of only 0 and 1 would be taken for the others' mask.
    assume(len(several) == 1 or all(board.total > board.apples for board in several))
    write = TEXT_FORMS[form]
    assert read_boards(write(APPLE)) == [APPLE]
    excuse = [UnreadableBoardError] if form in EMPTY_FIELD_FORMS else []
    with contextlib.suppress(*excuse):
        assert read_boards("\n".join(map(write, several))) == several


@given(st.lists(boards(), min_size=1, max_size=3), st.sampled_from(",;\t"), st.booleans())
def test_empty_fields_are_read_right_or_called_ambiguous(several, separator, spaced):
    between = f"\n{separator * 16}\n" if spaced else "\n"
    text = between.join(table(board, separator, "") for board in several)
    with contextlib.suppress(UnreadableBoardError):
        assert read_boards(text) == several


def test_empty_fields_and_rows_are_cleared_cells():
    cells = APPLE.cells.copy()
    cells[0] = cells[4] = cells[2:5, 0] = cells[7, 3:6] = cells[9, 16] = 0
    board = Board.from_cells(cells)
    for separator in ",;\t":
        assert read_boards(table(board, separator, "")) == [board]


def test_a_spreadsheets_blank_rows_are_not_cleared_rows():
    blank = "\n" + "," * 16 + "\n"
    assert read_boards((table(APPLE) + blank) * 10) == [APPLE] * 10


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp949"]
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(encoding, newline):
    assert read_boards(f"사과 게임\n{APPLE}\n".replace("\n", newline).encode(encoding)) == [APPLE]
    # Libraries that guess an encoding by its statistics take so many dots for noise.
    sparse = Board.from_cells(np.where(APPLE.cells > 7, APPLE.cells, 0))
    text = f"사과 게임\n{table(sparse, ' ', '.')}\n" * 2
    assert read_boards(text.replace("\n", newline).encode(encoding)) == [sparse] * 2


@pytest.mark.parametrize("kind", ["u1", ">i4", "f8"])
def test_npy_files(kind):
    stack = np.stack([APPLE.cells, PEAR.cells]).astype(kind)
    assert read_boards(saved(np.save, stack)) == [APPLE, PEAR]
    assert read_boards(saved(np.save, np.asfortranarray(stack[0]))) == [APPLE]


def test_many_boards_in_one_structure():
    stack = np.stack([APPLE.cells, PEAR.cells])
    numbered = "\n".join(table(b, end=",").join((f"{n},", "")) for n, b in enumerate([APPLE, PEAR]))
    for text in (str(stack), json.dumps([APPLE.line, PEAR.line]), f"{APPLE.line} {PEAR.line}"):
        assert read_boards(text) == [APPLE, PEAR]
    assert read_boards(numbered) == [APPLE, PEAR]


def lines(*rows):
    return "\n".join(rows)


REFUSALS = [
    ("", "it is empty"),
    ("hello", "no line is a row"),
    (lines(*turned(APPLE)), "Line 1: this is 17 rows of 10"),
    (lines(*turned(APPLE, ",")), "17 rows of 10"),
    (" ".join(turned(APPLE)), "17 rows of 10"),
    (f"```{' '.join(turned(APPLE))}```", "17 rows of 10"),
    (" ".join(turned(APPLE, ",")), "17 rows of 10"),
    ("; ".join(turned(APPLE, " ")), "17 rows of 10"),
    ("  ".join(turned(APPLE, " ")), "17 rows of 10"),
    (f"[{'; '.join(turned(APPLE, ' '))}]", "17 rows of 10"),
    (str(APPLE.cells.T), "17 rows of 10"),
    (saved(np.save, APPLE.cells.T), "17 rows of 10"),
    (json.dumps([APPLE.cells.tolist(), PEAR.cells.T.tolist()]), "17 rows of 10"),
    (json.dumps(keyed(map(keyed, APPLE.cells.tolist()))), "rows or columns"),
    (lines(*ROWS[:9]), "Line 1: there are 9 rows from here to line 9"),
    (lines(*ROWS, ROWS[0]), "11 rows"),
    (lines(",".join(sorted(f"c{n}" for n in range(17))), table(APPLE)), "columns out of order"),
    (" ".join(ROWS[:9]), "9 rows on this line"),
    (lines(*ROWS, "", *["xxxxxxxxxxxx12345"] * 10), "Line 12: cell 1 is 'x'"),
    (json.dumps([{"board": APPLE.line}, {"board": PEAR.line[:50]}]), "there are 50 cells"),
    (lines(*ROWS, "", *ROWS[:9]), "Line 12: there are 9 rows"),
    (lines(*ROWS[:9], "", *ROWS, ROWS[0]), "Line 11: the blank line above"),
    (lines(*(row[:16] for row in ROWS)), "Line 1: there are 16 cells"),
    (lines(*(row + "1" for row in ROWS)), "Line 1: there are 18 cells"),
    (lines(*ROWS[:3], ROWS[3][1:], ROWS[4] + "1", *ROWS[5:]), "Line 4: there are 16 cells"),
    (lines("Title", *ROWS[:2], "l" + ROWS[2][1:], *ROWS[3:]), "Line 4: cell 1 is 'l'"),
    (lines(APPLE.line, PEAR.line[:-1] + "?"), "Line 2: cell 170 is '?'"),
    (lines(APPLE.line, PEAR.line[:-1]), "Line 2: there are 169 cells"),
    (lines(APPLE.line, PEAR.line[:6]), "Line 2"),
    ("1," + table(APPLE, end=","), "171 cells"),
    (table(APPLE).replace("9", "10", 1), "cell 1 is '10'"),
    (table(APPLE).replace("9", "#REF!", 1), "Line 1: cell 1 is '#REF!'"),
    (table(APPLE).replace("9", "-9", 1), "cell 1 is '-9'"),
    (table(APPLE).replace("9", "9.5", 1), "cell 1 is '9.5'"),
    (str(APPLE).replace("9", "²", 1), "cell 1 is '²'"),
    (lines(*(f"{n},{','.join(row[:16])}" for n, row in enumerate(ROWS))), "16 cells after the row"),
    (lines(*(",".join(row[:16]) + "," for row in ROWS)), "column 17 is empty"),
    (table(APPLE, after=",").replace("9,", "", 1), "Line 1: this row has fewer fields"),
    (lines(*map(",".join, ROWS[:9]), "," * 16), "Line 10: this could be a blank line"),
    (lines(*(row[:15] + "00" for row in ROWS)), "spreadsheet rounds"),
    (lines(*(f"{int(row):.5E}" for row in ROWS)), "spreadsheet has rounded"),
    (str(np.stack([APPLE.cells] * 9)), "'...' hides"),
    (json.dumps(APPLE.cells.tolist())[:-9], "never closed"),
    ("[" * 10_000, "nested too deeply"),
    (b"PK\x03\x04", "save the board as CSV"),
    (b"\x89PNG\r\n", "a picture"),
    (saved(np.save, APPLE.cells)[:-1], "damaged"),
    (bytes(range(256)), "not text"),
]


@pytest.mark.parametrize(("source", "cause"), REFUSALS, ids=[cause for _, cause in REFUSALS])
def test_refusals_name_the_cause(source, cause):
    with pytest.raises(UnreadableBoardError) as refusal:
        read_boards(source)
    assert cause in str(refusal.value)


@pytest.mark.parametrize("form", ["clean", "one line", "spaces", "commas", "json", "pasted"])
def test_a_lost_or_doubled_digit_is_always_refused(form):
    text = "\n".join(map(TEXT_FORMS[form], [APPLE, PEAR]))
    for place in range(0, len(text), 3):
        if text[place].isdigit():
            damages = [text[place] * 2] if form == "commas" else ["", text[place] * 2]
            for damage in damages:
                with pytest.raises(UnreadableBoardError):
                    read_boards(text[:place] + damage + text[place + 1 :])


def assert_boards_or_refusal(source):
    try:
        found = read_boards(source)
    except UnreadableBoardError as error:
        found = str(error)
        assert len(found.encode()) < 400
        assert "\n" not in found
    assert found


@given(st.binary() | st.text() | st.text("0123456789.,;:|\t\n []{}()\"'`#\\"))
def test_anything_gives_boards_or_a_refusal(source):
    assert_boards_or_refusal(source)


@pytest.mark.parametrize("form", TEXT_FORMS)
def test_damaged_files_give_boards_or_a_refusal(form):
    rng, original = random.Random(form), TEXT_FORMS[form](APPLE).encode()
    for _ in range(20):
        data = bytearray(original)
        for _ in range(rng.randint(1, 4)):
            place = rng.randrange(len(data) + 1)
            data[place : place + rng.choice([0, 1, 40])] = rng.choices(b'0.,;\n []{}":\xff', k=1)
        assert_boards_or_refusal(bytes(data))


def test_real_files(shared_data):
    assert len(read_boards((shared_data / "real_boards.txt").read_bytes())) == 156
    assert read_boards((shared_data / "misread_board.txt").read_bytes())[0].total == 789
