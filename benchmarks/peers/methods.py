"""Each method of src/methods.ts with the same settings, on every core that it can use.

A library is imported only when it is asked for, because the command's jobs time start-up too.
"""

import importlib
import warnings

# A fixed number of epochs or rounds is asked for, so not converging is no news.
warnings.simplefilter("ignore")


def make(path, *arguments, **settings):
    module, name = path.rsplit(".", 1)
    return getattr(importlib.import_module(module), name)(*arguments, **settings)


def one_hot(model, categories):
    if not categories:
        return model
    encoder = make("sklearn.preprocessing.OneHotEncoder", handle_unknown="ignore")
    columns = make("sklearn.compose.make_column_transformer", (encoder, categories), remainder="passthrough")
    return make("sklearn.pipeline.make_pipeline", columns, model)


def booster(library, task="Classifier", depth=6, rate=0.3):
    """XGBoost's defaults in each library's words. Categories stay codes, which is quickest."""
    if library == "XGBoost":
        return make(f"xgboost.XGB{task}", max_depth=depth, learning_rate=rate)
    if library == "LightGBM":
        return make(
            f"lightgbm.LGBM{task}", max_depth=depth, num_leaves=2**depth, learning_rate=rate,
            reg_lambda=1, min_child_weight=1, min_child_samples=1, verbose=-1,
        )
    return make(
        f"sklearn.ensemble.HistGradientBoosting{task}", max_depth=depth, max_leaf_nodes=None,
        learning_rate=rate, l2_regularization=1, min_samples_leaf=1, early_stopping=False,
    )


def on_sample(model, most_rows, seed):
    return make("on_sample.OnSample", model, most_rows, seed)


def svm_member(seed):
    return on_sample(make("sklearn.svm.SVC", probability=True, random_state=seed), 4000, seed)


def vote(members, n_jobs=None):
    named = [(str(index), member) for index, member in enumerate(members)]
    return make("sklearn.ensemble.VotingClassifier", named, voting="soft", n_jobs=n_jobs)


def pool():
    boosters = [on_sample(booster("XGBoost"), None, seed) for seed in range(5)]
    # The pool keeps a quarter of the rows to select members by.
    return on_sample(vote([*boosters, *map(svm_member, range(5))], n_jobs=-1), None, 0).set_params(fraction=0.75)


def perceptron(epochs, **settings):
    """In single precision, like ours, which is its quickest."""
    network = make(
        "sklearn.neural_network.MLPClassifier", (128, 64, 32), alpha=0, batch_size=32, max_iter=epochs,
        random_state=0, **settings,
    )
    single = make("sklearn.preprocessing.FunctionTransformer", importlib.import_module("numpy").float32)
    return make("sklearn.pipeline.make_pipeline", single, network)


def classifier(method, library, categories=()):
    if library == "Keras":
        return make("networks.Network", method, epochs=10)
    return {
        "gradient-boosting": lambda: booster(library),
        "random-forest": lambda: make("sklearn.ensemble.RandomForestClassifier", n_jobs=-1, random_state=0),
        "extra-trees": lambda: make("sklearn.ensemble.ExtraTreesClassifier", n_jobs=-1, random_state=0),
        "decision-tree": lambda: make("sklearn.tree.DecisionTreeClassifier", random_state=0),
        "logistic-regression": lambda: one_hot(make("sklearn.linear_model.LogisticRegression"), categories),
        "nearest-neighbors": lambda: make("sklearn.neighbors.KNeighborsClassifier", n_jobs=-1),
        # Ours also fits five folds for its probabilities, which the peer is spared.
        "svm": lambda: one_hot(make("sklearn.svm.SVC"), categories),
        "ann": lambda: perceptron(epochs=10),
        "voting": lambda: vote([booster("XGBoost"), svm_member(0)]),
        "classifier-pool": pool,
    }[method]()


def scores_of(model, rows):
    return model.predict_proba(rows)[:, 1] if hasattr(model, "predict_proba") else model.decision_function(rows)


def sampler(method, categories=()):
    seeded = {"random_state": 0}
    if method == "smote" and categories:
        return make("imblearn.over_sampling.SMOTENC", categories, **seeded)
    path, settings = {
        "smote": ("over_sampling.SMOTE", seeded),
        "adasyn": ("over_sampling.ADASYN", seeded),
        "borderline-smote": ("over_sampling.BorderlineSMOTE", seeded),
        "random-over-sampling": ("over_sampling.RandomOverSampler", seeded),
        "random-under-sampling": ("under_sampling.RandomUnderSampler", seeded),
        "edited-nearest-neighbors": ("under_sampling.EditedNearestNeighbours", {"n_jobs": -1}),
        "tomek-links": ("under_sampling.TomekLinks", {"n_jobs": -1}),
        "smote-enn": ("combine.SMOTEENN", {**seeded, "n_jobs": -1}),
        "smote-tomek": ("combine.SMOTETomek", {**seeded, "n_jobs": -1}),
    }[method]
    if method in ("adasyn", "borderline-smote"):
        # Their own searches use one core.
        option, count = ("n_neighbors", 6) if method == "adasyn" else ("m_neighbors", 11)
        settings = {**settings, option: make("sklearn.neighbors.NearestNeighbors", n_neighbors=count, n_jobs=-1)}
    return make(f"imblearn.{path}", **settings)


def imputer(method, library, rounds=3, forest_trees=20):
    if method in ("mean", "median", "mode"):
        return make("sklearn.impute.SimpleImputer", strategy=method.replace("mode", "most_frequent"))
    if method == "knn":
        return make("sklearn.impute.KNNImputer")
    importlib.import_module("sklearn.experimental.enable_iterative_imputer")
    estimator = {
        "cart": lambda: make("sklearn.tree.DecisionTreeRegressor", min_samples_leaf=5),
        "gradient-boosting": lambda: booster(library, "Regressor", depth=3, rate=0.1),
        # Ours asks for 8 bootstrap draws in a leaf, which are 5 different rows on average.
        "random-forest": lambda: make(
            "sklearn.ensemble.RandomForestRegressor", forest_trees, min_samples_leaf=5, n_jobs=-1
        ),
    }[method]()
    return make("sklearn.impute.IterativeImputer", estimator, max_iter=rounds, tol=0, random_state=0)
