"""The peers of src/jobs/classifiers.ts."""

from methods import classifier, scores_of
from sklearn.metrics import average_precision_score

SINGLE_ROWS = 100


def fit(rows, labels, queries, answers, **choice):
    model = classifier(**choice)
    return lambda: model.fit(rows, labels), lambda fitted: average_precision_score(answers, scores_of(fitted, queries))


def fit_and_score(rows, labels, queries, answers, **choice):
    model = classifier(**choice)
    return lambda: scores_of(model.fit(rows, labels), queries), lambda scores: average_precision_score(answers, scores)


def quickest_scorer(rows, labels, library, **choice):
    """The boosters' own objects skip the checks of their scikit-learn wrappers."""
    model = classifier(library=library, **choice).fit(rows, labels)
    if library == "XGBoost":
        return model.get_booster().inplace_predict
    if library == "LightGBM":
        return model.booster_.predict
    return lambda queries: scores_of(model, queries)


def score(queries, answers, **training):
    scorer = quickest_scorer(**training)
    return lambda: scorer(queries), lambda scores: average_precision_score(answers, scores)


def score_singly(queries, answers, **training):
    scorer = quickest_scorer(**training)
    return lambda: [scorer(queries[row : row + 1]) for row in range(SINGLE_ROWS)], None
