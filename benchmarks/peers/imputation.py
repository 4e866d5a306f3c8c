"""scikit-learn's imputers on the merged table."""

import warnings

import numpy as np
from sklearn.ensemble import GradientBoostingRegressor, RandomForestRegressor
from sklearn.exceptions import ConvergenceWarning
from sklearn.experimental import enable_iterative_imputer  # noqa: F401
from sklearn.impute import IterativeImputer, KNNImputer


def contest(imputer, table, fresh, hidden):
    def run():
        # A fixed number of rounds is asked for, so not converging is no news.
        with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
            imputer.fit_transform(table)
        return imputer

    def quality(fitted):
        spread = np.nanstd(fresh, axis=0)
        errors = np.abs(fitted.transform(hidden) - fresh) / np.where(spread > 0, spread, 1)
        return float(np.nanmean(errors[np.isnan(hidden)]))

    return run, quality


def chained(estimator, rounds):
    return IterativeImputer(estimator, max_iter=rounds, tol=0, random_state=0)


def knn(**arrays):
    return contest(KNNImputer(), **arrays)


def forest(rounds, trees, **arrays):
    # Ours asks for 8 bootstrap draws in a leaf, which are 5 different rows on average.
    estimator = RandomForestRegressor(trees, min_samples_leaf=5, n_jobs=-1)
    return contest(chained(estimator, rounds), **arrays)


def boosting(rounds, trees, **arrays):
    return contest(chained(GradientBoostingRegressor(n_estimators=trees), rounds), **arrays)
