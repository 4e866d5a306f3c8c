"""Each library's classifier with its default settings, told which columns are categories."""

import numpy as np
import pandas as pd
from sklearn.metrics import average_precision_score


def _frame(matrix, category_counts):
    """A gap is a category of its own, because CatBoost refuses gaps there."""
    frame = pd.DataFrame(matrix, columns=[f"x{index}" for index in range(matrix.shape[1])])
    for name, count in zip(frame.columns, category_counts):
        if count:
            frame[name] = pd.Categorical(frame[name].fillna(count).astype(int), range(count + 1))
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
    return forest(random_state=seed)


def mean_average_precision(library, category_counts, seeds, **arrays):
    """`arrays` holds x_SEED, y_SEED, test_x_SEED and test_y_SEED for each seed's split."""
    categories = [index for index, count in enumerate(category_counts) if count]

    def on_split(seed):
        train, test = (_frame(arrays[f"{x}_{seed}"], category_counts) for x in ("x", "test_x"))
        if library in ("random forest", "extra trees"):
            train, test = pd.get_dummies(train), pd.get_dummies(test)
        model = _model(library, categories, seed).fit(train, arrays[f"y_{seed}"])
        return average_precision_score(arrays[f"test_y_{seed}"], model.predict_proba(test)[:, 1])

    return lambda: [on_split(seed) for seed in seeds], np.mean
