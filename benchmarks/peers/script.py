"""What an analyst would write in place of the fraudkit command, for files of numbers.

Usage: script.py VERB METHOD LIBRARY FILE
"""

import pickle
import sys

import numpy as np
import pandas as pd
from methods import classifier, imputer, make, sampler, scores_of

UNSCALED = ("gradient-boosting", "random-forest", "extra-trees", "decision-tree")
REASONS = 3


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


def decisions(rows, file):
    with open(f"{file}.pickle", "rb") as saved:
        scaler, model, slope, intercept, threshold = pickle.load(saved)
    scores = raw_scores(scaler, model, rows.to_numpy())
    calibrated = 1 / (1 + np.exp(-slope * scores - intercept))
    return model, pd.DataFrame({"score": calibrated, "flagged": (scores >= threshold).astype(int)})


def score(rows, labels, method, library, file):
    write(decisions(rows, file)[1], file)


def explain(rows, labels, method, library, file):
    model, table = decisions(rows, file)
    values = rows.to_numpy()
    effects = model.get_booster().predict(make("xgboost.DMatrix", values), pred_contribs=True)[:, :-1]
    everyone = np.arange(len(rows))
    for rank, columns in enumerate(np.argsort(-effects, axis=1)[:, :REASONS].T, 1):
        table[f"reason_{rank}"] = rows.columns[columns]
        table[f"value_{rank}"] = values[everyone, columns]
        table[f"effect_{rank}"] = effects[everyone, columns]
    write(table, file)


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
    {"train": train, "score": score, "explain": explain, "resample": resample, "impute": impute}[verb](
        table.drop(columns="label"), table["label"], *choices
    )
