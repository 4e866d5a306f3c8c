"""The part of the reference CTGAN that scikit-learn does: one variational mixture a column."""

import warnings

from sklearn.exceptions import ConvergenceWarning
from sklearn.mixture import BayesianGaussianMixture


def mixtures(x):
    warnings.simplefilter("ignore", ConvergenceWarning)

    def run():
        return [
            BayesianGaussianMixture(
                n_components=10, weight_concentration_prior=0.001, random_state=1
            ).fit(column.reshape(-1, 1))
            for column in x.T
        ]

    return run, None
