"""Times one peer. Reads its request as JSON from a file, and writes the answer to another."""

import importlib
import json
import sys
import time

import numpy as np


def main(request_path, answer_path):
    with open(request_path, encoding="utf-8") as file:
        request = json.load(file)
    arrays = {
        name: np.fromfile(array["path"], dtype=array["dtype"]).reshape(array["shape"])
        for name, array in request["arrays"].items()
    }
    module, function = request["function"].split(".")
    prepare = getattr(importlib.import_module(module), function)
    run, quality = prepare(**arrays, **request["settings"])

    budget = request["budget"]
    seconds = []
    while len(seconds) < budget["mostRuns"] and sum(seconds) < budget["seconds"]:
        start = time.perf_counter()
        result = run()
        seconds.append(time.perf_counter() - start)

    answer = {"seconds": seconds}
    if quality is not None:
        answer["quality"] = float(quality(result))
    with open(answer_path, "w", encoding="utf-8") as file:
        json.dump(answer, file)


if __name__ == "__main__":
    main(*sys.argv[1:])
