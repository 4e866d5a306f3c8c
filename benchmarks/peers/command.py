"""Times script.py as a whole process, for src/jobs/command.ts."""

import pickle
import subprocess
import sys

import script
from sklearn.metrics import average_precision_score


def run(*arguments):
    command = [sys.executable, script.__file__, *arguments]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def train(queries, answers, method, library, file):
    def quality(_):
        with open(f"{file}.pickle", "rb") as saved:
            scaler, model, *_ = pickle.load(saved)
        return average_precision_score(answers, script.raw_scores(scaler, model, queries))

    return lambda: run("train", method, library, file), quality


def process(verb, method, library, file):
    needs_model = verb in ("score", "explain")
    if needs_model:
        run("train", method, library, file)
    return lambda: run(verb, method, library, file), None if needs_model else float
