"""fraudkit's onSample, for the members of the peers' ensembles."""

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin, clone


class OnSample(ClassifierMixin, BaseEstimator):
    def __init__(self, model, most_rows, seed, fraction=0.8):
        self.model, self.most_rows, self.seed, self.fraction = model, most_rows, seed, fraction

    def fit(self, rows, labels):
        random = np.random.default_rng(self.seed)
        self.classes_ = np.unique(labels)
        rare, common = sorted((np.flatnonzero(labels == label) for label in self.classes_), key=len)
        most = self.most_rows or 2 * len(labels)
        rare = random.permutation(rare)[: min(round(self.fraction * len(rare)), most // 2)]
        common = random.permutation(common)[: min(round(self.fraction * len(common)), most - len(rare))]
        kept = np.concatenate([rare, common])
        self.model_ = clone(self.model).fit(rows[kept], labels[kept])
        return self

    def predict_proba(self, rows):
        return self.model_.predict_proba(rows)
