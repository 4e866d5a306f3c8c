"""The peers of src/jobs/trees.ts, on every core that they can use."""

import lightgbm
import xgboost
from sklearn.ensemble import ExtraTreesClassifier, RandomForestClassifier
from sklearn.metrics import average_precision_score
from sklearn.tree import DecisionTreeClassifier

MODELS = {
    "xgboost": xgboost.XGBClassifier(tree_method="hist"),
    # XGBoost's defaults, in LightGBM's words.
    "lightgbm": lightgbm.LGBMClassifier(
        max_depth=6, num_leaves=64, learning_rate=0.3, reg_lambda=1, min_child_weight=1, min_child_samples=1, verbose=-1
    ),
    "forest": RandomForestClassifier(n_jobs=-1, random_state=0),
    "extra-trees": ExtraTreesClassifier(n_jobs=-1, random_state=0),
    "cart": DecisionTreeClassifier(random_state=0),
}


def fit(rows, labels, queries, answers, model):
    def quality(fitted):
        return average_precision_score(answers, fitted.predict_proba(queries)[:, 1])

    return lambda: MODELS[model].fit(rows, labels), quality


def score(queries, saved):
    booster = xgboost.Booster(model_file=bytearray(saved))
    return lambda: booster.inplace_predict(queries, validate_features=False), None


def explain(queries, saved):
    booster = xgboost.Booster(model_file=bytearray(saved))
    return lambda: booster.predict(xgboost.DMatrix(queries), pred_contribs=True, validate_features=False), None
