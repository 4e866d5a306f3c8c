"""The peers of src/jobs/evaluation.ts. Each gives the same number as ours."""

import numpy as np
from scipy import stats
from sklearn.metrics import average_precision_score, f1_score, roc_auc_score
from statsmodels.stats.contingency_tables import mcnemar
from statsmodels.stats.proportion import proportions_ztest


def bootstrap(labels, scores):
    random = np.random.default_rng(0)
    classes = [np.flatnonzero(labels == label) for label in (0, 1)]
    draws = (np.concatenate([random.choice(rows, len(rows)) for rows in classes]) for _ in range(1000))
    return np.quantile([average_precision_score(labels[rows], scores[rows]) for rows in draws], 0.025)


def paired_errors(labels, scores, others):
    first, second = ((values >= 0.5) == labels for values in (scores, others))
    return [[0, np.count_nonzero(first & ~second)], [np.count_nonzero(second & ~first), 0]]


def corrected_tail(differences, distance):
    """The upper tail of t at `distance`, with Nadeau and Bengio's variance for five folds."""
    error = np.sqrt(differences.var(ddof=1) * (1 / len(differences) + 0.25))
    return stats.t.sf(distance(abs(differences.mean())) / error, len(differences) - 1)


def compute(labels, scores, others, method, library):
    run = {
        "areas": lambda: roc_auc_score(labels, scores) + average_precision_score(labels, scores),
        "f1": lambda: f1_score(labels, scores >= 0.5),
        "bootstrap": lambda: bootstrap(labels, scores),
        "mcnemar": lambda: mcnemar(paired_errors(labels, scores, others)).pvalue,
        "proportions": lambda: proportions_ztest([950, 930], [1000, 1000])[1],
        "wilcoxon": lambda: stats.wilcoxon(scores, others).pvalue,
        "friedman": lambda: stats.friedmanchisquare(*scores.reshape(-1, 3).T).pvalue,
        "corrected": lambda: 2 * corrected_tail(scores - others, lambda mean: mean),
        "equivalence": lambda: corrected_tail(scores - others, lambda mean: 0.02 - mean),
    }[method]
    return run, float
