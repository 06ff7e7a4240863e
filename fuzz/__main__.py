"""python -m fuzz TARGET [SECONDS]. An input that fails is saved as `crash-*` or `timeout-*`."""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["bot", "engine"]):
    from fuzz.targets import TARGETS


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", choices=TARGETS)
    parser.add_argument("seconds", type=int, nargs="?", default=60)
    parser.add_argument("--corpus", type=Path, help="a folder in which to keep the inputs found")
    options = parser.parse_args()
    if options.corpus is None:
        # libFuzzer ends its process without any cleaning up, so it gets a process of its own.
        with tempfile.TemporaryDirectory() as folder:
            command = [sys.executable, "-m", "fuzz", *sys.argv[1:], f"--corpus={folder}/corpus"]
            return subprocess.call(command, env=os.environ | {"TMPDIR": folder})

    target, examples = TARGETS[options.target]
    options.corpus.mkdir(exist_ok=True)
    for number, example in enumerate(examples):
        (options.corpus / f"example-{number}").write_bytes(example)
    flags = [f"-max_total_time={options.seconds}", "-timeout=10"]
    atheris.Setup([sys.argv[0], *flags, str(options.corpus)], target)
    atheris.Fuzz()
    return 0


sys.exit(main())
