"""The peers of src/jobs/data.ts."""

import pandas as pd
from sklearn.compose import make_column_transformer
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import OneHotEncoder, RobustScaler, StandardScaler


def read(file, library):
    return lambda: pd.read_csv(file), len


def transform(rows, method, categories, library):
    encoder = (OneHotEncoder(sparse_output=False), categories)
    step = {
        "standard-scaler": StandardScaler(),
        "robust-scaler": RobustScaler(),
        "one-hot-encoder": make_column_transformer(encoder, remainder="passthrough"),
    }[method]
    return lambda: step.fit_transform(rows), None


def split(rows, labels, library):
    return lambda: train_test_split(rows, labels, test_size=0.2, stratify=labels), None
