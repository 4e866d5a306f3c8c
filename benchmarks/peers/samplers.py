"""The peers of src/jobs/samplers.ts."""

from methods import sampler


def resample(rows, labels, method, categories, library):
    chosen = sampler(method, categories)
    return lambda: chosen.fit_resample(rows, labels), lambda result: len(result[1])
