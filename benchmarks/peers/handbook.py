"""The Fraud Detection Handbook's baseline: 1, 7 and 30-day aggregates, and a random forest."""

import numpy as np
from sklearn.ensemble import RandomForestClassifier

DAY = 86400
WINDOWS = (DAY, 7 * DAY, 30 * DAY)


def _window_totals(entity, time, values, delay, window):
    """Count and sum of each row's entity over the window that ends `delay` before the row."""
    key = entity * 1e9 + (time - time.min())
    order = np.argsort(key, kind="stable")
    running = np.concatenate([[0], np.cumsum(values[order])])
    end = np.searchsorted(key[order], key - delay, side="right")
    start = np.searchsorted(key[order], key - delay - window, side="right")
    return end - start, running[end] - running[start]


def _features(time, card, terminal, amount, label, delay):
    weekday, hour = (time // DAY + 3) % 7, time % DAY // 3600
    columns = [amount, weekday >= 5, hour <= 6]
    for window in WINDOWS:
        count, spent = _window_totals(card, time, amount, 0, window)
        columns += [count, spent / count]
        count, frauds = _window_totals(terminal, time, label.astype(float), delay, window)
        columns += [count, frauds / np.maximum(count, 1)]
    return np.column_stack(columns)


def baseline(time, card, terminal, amount, label, train_rows, test_rows, delay, scores_path):
    def run():
        x = _features(time, card, terminal, amount, label, delay)
        forest = RandomForestClassifier(random_state=0, n_jobs=-1)
        forest.fit(x[train_rows], label[train_rows])
        forest.predict_proba(x[test_rows])[:, 1].tofile(scores_path)

    return run, None
