"""The peers of src/jobs/neighbors.ts, each with its default settings, on every core that it can use."""

from imblearn.over_sampling import ADASYN, SMOTE
from imblearn.under_sampling import EditedNearestNeighbours
from sklearn.metrics import average_precision_score
from sklearn.neighbors import KNeighborsClassifier
from sklearn.svm import SVC

SAMPLERS = {
    "smote": SMOTE(random_state=0),
    "adasyn": ADASYN(random_state=0),
    "edited": EditedNearestNeighbours(n_jobs=-1),
}


def resample(rows, labels, sampler):
    return lambda: SAMPLERS[sampler].fit_resample(rows, labels), lambda result: len(result[1])


def knn(rows, labels, queries, answers):
    def run():
        return KNeighborsClassifier(n_jobs=-1).fit(rows, labels).predict_proba(queries)[:, 1]

    return run, lambda scores: average_precision_score(answers, scores)


def svc(rows, labels, queries, answers):
    def run():
        return SVC().fit(rows, labels).decision_function(queries)

    return run, lambda scores: average_precision_score(answers, scores)
