"""The ranking metrics in scikit-learn."""

from sklearn.metrics import average_precision_score, roc_auc_score


def areas(labels, scores):
    return lambda: roc_auc_score(labels, scores) + average_precision_score(labels, scores), float
