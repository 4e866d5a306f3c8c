"""Logistic regression with scikit-learn's defaults."""

from sklearn.linear_model import LogisticRegression
from sklearn.metrics import average_precision_score


def logistic_fit(x, y, x_test, y_test):
    def quality(model):
        return average_precision_score(y_test, model.predict_proba(x_test)[:, 1])

    return lambda: LogisticRegression().fit(x, y), quality
