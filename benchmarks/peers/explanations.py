"""TreeSHAP in XGBoost."""

import xgboost


def tree_shap(queries, saved, library):
    booster = xgboost.Booster(model_file=bytearray(saved))
    return lambda: booster.predict(xgboost.DMatrix(queries), pred_contribs=True, validate_features=False), None
