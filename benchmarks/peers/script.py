"""What an analyst would write in place of the fraudkit command, for files of numbers.

Usage: script.py VERB METHOD LIBRARY FILE
"""

import pickle
import sys

import numpy as np
import pandas as pd
from methods import classifier, imputer, make, sampler, scores_of

UNSCALED = ("gradient-boosting", "random-forest", "extra-trees", "decision-tree")


def train(rows, labels, method, library, file):
    """Folds for the calibration and the threshold, a fit for the held-out fifth, and a fit on all."""
    from sklearn.linear_model import LogisticRegression
    from sklearn.metrics import average_precision_score, precision_recall_curve
    from sklearn.model_selection import StratifiedKFold, train_test_split

    rows, labels = rows.to_numpy(), labels.to_numpy()

    def fit(kept):
        scaler = None if method in UNSCALED else make("sklearn.preprocessing.StandardScaler").fit(rows[kept])
        return scaler, classifier(method, library).fit(scaled(scaler, rows[kept]), labels[kept])

    inner, held_out = train_test_split(np.arange(len(labels)), test_size=0.2, stratify=labels, random_state=0)
    scores = np.empty(len(inner))
    for fitted, tested in StratifiedKFold(3 if len(inner) > 20_000 else 5).split(inner, labels[inner]):
        scores[tested] = raw_scores(*fit(inner[fitted]), rows[inner[tested]])
    sigmoid = LogisticRegression().fit(scores[:, None], labels[inner])
    precision, recall, thresholds = precision_recall_curve(labels[inner], scores)
    threshold = thresholds[np.nanargmax((precision * recall / (precision + recall))[:-1])]
    print(average_precision_score(labels[held_out], raw_scores(*fit(inner), rows[held_out])))
    with open(f"{file}.pickle", "wb") as saved:
        pickle.dump((*fit(slice(None)), sigmoid.coef_.item(), sigmoid.intercept_.item(), threshold), saved)


def scaled(scaler, rows):
    return scaler.transform(rows) if scaler else rows


def raw_scores(scaler, model, rows):
    return scores_of(model, scaled(scaler, rows))


def score(rows, labels, method, library, file):
    with open(f"{file}.pickle", "rb") as saved:
        scaler, model, slope, intercept, threshold = pickle.load(saved)
    scores = raw_scores(scaler, model, rows.to_numpy())
    calibrated = 1 / (1 + np.exp(-slope * scores - intercept))
    write(pd.DataFrame({"score": calibrated, "flagged": (scores >= threshold).astype(int)}), file)


def resample(rows, labels, method, library, file):
    mean, deviation = rows.mean(), rows.std()
    rows, labels = sampler(method).fit_resample((rows - mean) / deviation, labels)
    write((rows * deviation + mean).assign(label=labels), file)


def impute(rows, labels, method, library, file):
    write(pd.DataFrame(imputer(method, library).fit_transform(rows), columns=rows.columns).assign(label=labels), file)


def write(table, file):
    table.to_csv(f"{file}.out.csv", index=False)
    print(len(table))


if __name__ == "__main__":
    verb, *choices = sys.argv[1:]
    table = pd.read_csv(choices[-1])
    {"train": train, "score": score, "resample": resample, "impute": impute}[verb](
        table.drop(columns="label"), table["label"], *choices
    )
