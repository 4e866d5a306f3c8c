"""Each library's classifier with its default settings, told which columns are categories."""

import numpy as np
import pandas as pd
from sklearn.metrics import average_precision_score


def _frame(matrix, categories, counts):
    frame = pd.DataFrame(matrix, columns=[f"x{index}" for index in range(matrix.shape[1])])
    for index, count in zip(categories, counts):
        codes = np.nan_to_num(matrix[:, index], nan=count).astype(int)
        frame[f"x{index}"] = pd.Categorical(codes, categories=range(count + 1))
    return frame


def _model(library, categories, seed):
    if library == "XGBoost":
        from xgboost import XGBClassifier

        return XGBClassifier(enable_categorical=True, random_state=seed)
    if library == "LightGBM":
        from lightgbm import LGBMClassifier

        return LGBMClassifier(random_state=seed, verbose=-1)
    if library == "CatBoost":
        from catboost import CatBoostClassifier

        return CatBoostClassifier(
            cat_features=categories, random_seed=seed, verbose=False, allow_writing_files=False
        )
    from sklearn.ensemble import ExtraTreesClassifier, RandomForestClassifier

    forest = RandomForestClassifier if library == "random forest" else ExtraTreesClassifier
    return forest(random_state=seed, n_jobs=-1)


def fit_default(x, y, test_x, test_y, library, categories, seed):
    counts = [int(np.nanmax(np.concatenate([x[:, i], test_x[:, i]]))) + 1 for i in categories]
    train, test = _frame(x, categories, counts), _frame(test_x, categories, counts)
    if library in ("random forest", "extra trees"):
        train, test = pd.get_dummies(train), pd.get_dummies(test)
    model = _model(library, categories, seed)
    return (
        lambda: model.fit(train, y),
        lambda fitted: average_precision_score(test_y, fitted.predict_proba(test)[:, 1]),
    )
