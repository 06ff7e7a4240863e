"""The screenshot reader: its speed beside per-cell Tesseract, and its errors under stress.

    python -m benchmarks.reading FOLDER [--only speed|stress]

FOLDER holds screenshots, each with its board in a `.txt` file of the same name. The speed run
needs the `tesseract` program. Exits with 1 if a board is misread or the speed target is missed.

Covered cells add up to a multiple of 10, so that the checksum is no help. Lightening stands in for
the game's Light Colors mode. Tesseract's wrong cells say little about the published study, whose
screenshots were taken at twice the size rather than enlarged. The manual's times are from Tesseract
5.3.0, with OPENBLAS_NUM_THREADS=1.
"""

import argparse
import os
import shutil
import subprocess
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageOps

from engine import COLUMNS, ROWS, Board, UnreadableBoardError
from engine.boardtext import read_boards
from engine.vision import read_screenshot
from engine.vision.decoding import decode
from engine.vision.grid import Grid, find_grids
from testkit import screenshots

LEAST_SPEED_UP = 100
COVERS = ("white", "black", "gray", "#f0f0f0", "#d5f6cd", "#def8d8", "#ff3333", "#00cc66")


def outcome(data: bytes, board: Board) -> str:
    try:
        return "right" if read_screenshot(data) == board else "wrong"
    except UnreadableBoardError:
        return "refused"


def cpu_seconds() -> float:
    times = os.times()
    return time.process_time() + times.children_user + times.children_system


def read_with_tesseract(data: bytes) -> list[str]:
    """The articles' steps for each cell, on our grid, at their 2× scale."""
    image = decode(data)
    grid = find_grids(image)[0]
    command = ["tesseract", "-", "-", "--psm", "6", "--oem", "1"]
    command += ["-c", "tessedit_char_whitelist=123456789"]
    # Tesseract's threads only slow it down on so small an image.
    environment = os.environ | {"OMP_THREAD_LIMIT": "1"}
    answers = []
    for row, column in np.ndindex(ROWS, COLUMNS):
        x, y = grid.origin + grid.pitch * (column, row) - (0, 0.05 * grid.pitch[1])
        half = grid.pitch[0] * 30 / 66
        cell = image.transform(
            (60, 60),
            Image.Transform.EXTENT,
            (x - half, y - half, x + half, y + half),
            Image.Resampling.BICUBIC,
        )
        glyph = cell.crop((19, 17, 41, 50)).convert("L").point(lambda v: 0 if v > 200 else 255)
        glyph = ImageOps.expand(glyph, 15, 255).resize((128, 128)).point(lambda v: 255 * (v > 128))
        answer = subprocess.run(
            command,
            input=screenshots.saved(glyph),
            env=environment,
            capture_output=True,
            check=True,
        )
        answers.append(answer.stdout.decode().strip())
    return answers


def compare_speed(samples: dict[Path, Board], count: int) -> bool:
    if not shutil.which("tesseract"):
        sys.exit("The speed run needs Tesseract (Debian: tesseract-ocr). Or pass --only stress")
    # The articles' method knows no cleared cells.
    full = [(path, board) for path, board in samples.items() if board.is_full][:count]
    if not full:
        sys.exit("The speed run needs a screenshot of a full board")
    print("| Screenshot | Ours, CPU-s | Result | Tesseract, CPU-s | Its wrong cells |")
    print("|---|---|---|---|---|")
    ours = theirs = 0.0
    for path, board in full:
        data = path.read_bytes()
        start = cpu_seconds()
        result = outcome(data, board)
        middle = cpu_seconds()
        answers = read_with_tesseract(data)
        end = cpu_seconds()
        errors = sum(answer != digit for answer, digit in zip(answers, board.line, strict=True))
        print(f"| {path.name} | {middle - start:.3f} | {result} | {end - middle:.1f} | {errors} |")
        ours, theirs = ours + middle - start, theirs + end - middle
    print(f"\n{theirs / ours:.0f}× faster (target {LEAST_SPEED_UP}×), first-call set-up included\n")
    return theirs / ours >= LEAST_SPEED_UP


def legible_variants(image: Image.Image, grid: Grid) -> Iterator[tuple[str, bytes]]:
    """Changes that hide nothing."""
    yield "As given", screenshots.saved(image)
    yield "JPEG 70", screenshots.saved(image, "JPEG", quality=70)
    for pitch in (24, 25, 27, 30, 37, 44, 58, 99):
        for resample in (Image.Resampling.LANCZOS, Image.Resampling.BILINEAR):
            scaled = screenshots.rescaled(image, pitch / grid.pitch[0], resample)
            yield "24–99 px a cell", screenshots.saved(scaled)
            yield "24–99 px, JPEG 70", screenshots.saved(scaled, "JPEG", quality=70)
        scaled = screenshots.rescaled(image, pitch / grid.pitch[0], Image.Resampling.NEAREST)
        yield "24–99 px, nearest neighbour", screenshots.saved(scaled)
    for pitch in (14, 16, 18, 20, 22):
        scaled = screenshots.rescaled(image, pitch / grid.pitch[0])
        yield "14–22 px", screenshots.saved(scaled)
        yield "14–22 px, JPEG 70", screenshots.saved(scaled, "JPEG", quality=70)
    for quality in (10, 20, 30, 50):
        yield "JPEG 10–50", screenshots.saved(image, "JPEG", quality=quality)
    for quality in (50, 70, 80, 90):
        yield "WebP 50–90", screenshots.saved(image, "WEBP", quality=quality, method=2)
    for colours in (32, 256):
        yield "Palette", screenshots.saved(image.quantize(colours))
    for wash in (0.2, 0.35, 0.5, 0.65):
        light = screenshots.lightened(image, wash)
        yield "Lightened", screenshots.saved(light)
        yield "Lightened, JPEG 70", screenshots.saved(light, "JPEG", quality=70)
    for tint in ("#ffe0b0", "#b0b0b0"):
        night = np.asarray(image) * (np.asarray(Image.new("RGB", (1, 1), tint)) / 255)
        yield "Night tint, or dimmed", screenshots.saved(Image.fromarray(night.astype(np.uint8)))
    for radius in (0.02, 0.03, 0.045, 0.06):
        blur = ImageFilter.GaussianBlur(radius * float(grid.pitch[0]))
        yield "Blurred", screenshots.saved(image.filter(blur))
    for seed, size in enumerate([(1920, 1080), (2560, 1440), (3840, 2160)]):
        desktop = screenshots.on_desktop(
            screenshots.rescaled(image, 33 / grid.pitch[0]), seed, size
        )
        yield "On a dark desktop", screenshots.saved(desktop, "JPEG", quality=90)


def hiding_variants(image: Image.Image, grid: Grid, board: Board) -> Iterator[tuple[str, bytes]]:
    """Changes that hide something. Covers hide a multiple of 10, so the checksum cannot help."""
    random = np.random.default_rng(board.total)
    for colour in COVERS * 2:
        for _ in range(1000):
            column, row = first = random.integers(0, (COLUMNS, ROWS))
            last = np.minimum(first + random.integers(0, 4, 2), (COLUMNS - 1, ROWS - 1))
            hidden = int(board.cells[row : last[1] + 1, column : last[0] + 1].sum())
            if hidden and not hidden % 10:
                break
        corners = grid.origin + grid.pitch * np.array([first - 0.5, last + 0.5])
        painted = image.copy()
        ImageDraw.Draw(painted).rectangle(corners.ravel().tolist(), colour)
        yield "Cells covered", screenshots.saved(painted)
        yield "Cells covered", screenshots.saved(painted, "JPEG", quality=70)
        light = screenshots.lightened(painted, 0.5)
        yield "Cells covered", screenshots.saved(light, "JPEG", quality=85)
    for _ in range(12):
        x, y = grid.origin + grid.pitch * random.uniform(0, (COLUMNS - 1, ROWS - 1))
        yield (
            "A pointer",
            screenshots.saved(screenshots.with_pointer(image, x, y, grid.pitch[0] / 33)),
        )
    for side in range(4):
        axis, is_far = side % 2, side > 1
        for depth in (-0.3, 0, 0.5, 1.5):
            box = [0, 0, image.width, image.height]
            cell = (COLUMNS, ROWS)[axis] - 1 - depth if is_far else depth
            box[side] = round(grid.origin[axis] + cell * grid.pitch[axis])
            yield "An edge cut off", screenshots.saved(image.crop((box[0], box[1], box[2], box[3])))
    for turn in Image.Transpose:
        yield "Turned or mirrored", screenshots.saved(image.transpose(turn))


def stress(samples: dict[Path, Board]) -> bool:
    tally: dict[str, Counter[str]] = defaultdict(Counter)
    for path, board in samples.items():
        image = decode(path.read_bytes())
        grid = find_grids(image)[0]
        for variants in (legible_variants(image, grid), hiding_variants(image, grid, board)):
            for kind, data in variants:
                tally[kind][outcome(data, board)] += 1
    tally["All"] = total = sum(tally.values(), Counter())
    print("| Variant | Right | Refused | Wrong |\n|---|---|---|---|")
    for kind, counts in tally.items():
        print(f"| {kind} | {counts['right']} | {counts['refused']} | {counts['wrong']} |")
    return not total["wrong"]


def main() -> int:
    parser = argparse.ArgumentParser(description="Measure the screenshot reader.")
    parser.add_argument("folder", type=Path, help="screenshots, each with a .txt of its board")
    parser.add_argument("--only", choices=["speed", "stress"])
    parser.add_argument("--boards", type=int, default=3, help="how many to give Tesseract")
    options = parser.parse_args()
    samples = {
        path: read_boards(path.with_suffix(".txt").read_bytes())[0]
        for path in sorted(options.folder.glob("*"))
        if path.suffix != ".txt" and path.with_suffix(".txt").exists()
    }
    if not samples:
        parser.error(f"{options.folder} holds no screenshot with a .txt beside it")
    is_fast = options.only == "stress" or compare_speed(samples, options.boards)
    is_safe = options.only == "speed" or stress(samples)
    return 0 if is_fast and is_safe else 1


if __name__ == "__main__":
    sys.exit(main())
