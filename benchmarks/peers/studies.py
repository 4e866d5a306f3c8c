"""The steps of src/jobs/studies.ts, each by the library that is quickest at it."""

import numpy as np
from methods import booster, classifier, imputer, make, perceptron, sampler, scores_of
from sklearn.metrics import accuracy_score, average_precision_score, f1_score, roc_auc_score
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler


def measure(model, rows, labels, threshold=0.5):
    scores = scores_of(model, rows)
    flags = scores >= threshold
    roc_auc_score(labels, scores), f1_score(labels, flags)
    return {"accuracy": accuracy_score(labels, flags), "precision": average_precision_score(labels, scores)}


def augmentation(ulb_train, ulb_train_labels, ulb_test, ulb_test_labels):
    ratios = (0.1, 0.3, 0.5, 0.8, 1.0)
    samplers = [sampler(name).set_params(sampling_strategy=ratio) for name in ("smote", "adasyn") for ratio in ratios]

    def cell(chosen):
        rows, labels = chosen.fit_resample(ulb_train, ulb_train_labels) if chosen else (ulb_train, ulb_train_labels)
        fitted, held, fitted_labels, held_labels = train_test_split(
            rows, labels, test_size=0.1, stratify=labels, random_state=0
        )
        for method in ("logistic-regression", "random-forest", "gradient-boosting"):
            model = classifier(method, "XGBoost").fit(fitted, fitted_labels)
            measure(model, held, held_labels)
            yield measure(model, ulb_test, ulb_test_labels)["precision"]

    return lambda: [value for chosen in (None, *samplers) for value in cell(chosen)], np.mean


def merge(**arrays):
    def cell(table, method):
        filler, scaler = imputer(method, "LightGBM", rounds=2, forest_trees=25), StandardScaler()
        train = scaler.fit_transform(filler.fit_transform(arrays[f"{table}_train"]))
        test = scaler.transform(filler.transform(arrays[f"{table}_test"]))
        for model, threshold in (
            (perceptron(epochs=15, early_stopping=True), 0.5),
            (make("networks.Network", "cnn", epochs=15, validation=0.1), 0.5),
            (make("networks.Network", "lstm", epochs=15, steps=1, validation=0.1), 0.5),
            (booster("LightGBM", depth=3, rate=0.1), 0.5),
            (classifier("nearest-neighbors", "scikit-learn"), 0.5),
            (classifier("svm", "scikit-learn"), 0),
        ):
            # Keras holds out the last rows, so they must not be one source's or one class's.
            order = np.random.default_rng(0).permutation(len(train))
            model.fit(train[order], arrays[f"{table}_train_labels"][order])
            yield measure(model, test, arrays[f"{table}_test_labels"], threshold)["accuracy"]

    arms = [("ulb", "knn"), ("amexpert", "knn")]
    arms += [("merged", method) for method in ("cart", "gradient-boosting", "knn", "random-forest")]
    return lambda: [value for arm in arms for value in cell(*arm)], np.mean
