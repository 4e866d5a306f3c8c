"""Times script.py as a whole process, for src/jobs/command.ts."""

import subprocess
import sys
from pathlib import Path

SCRIPT = Path(__file__).with_name("script.py")


def process(verb, method, library, file):
    def run(verb=verb):
        arguments = [sys.executable, SCRIPT, verb, method, library, file]
        return subprocess.run(arguments, check=True, stdout=subprocess.PIPE, text=True).stdout

    if verb != "score":
        return run, float
    run("train")
    return run, None
