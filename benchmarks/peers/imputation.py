"""The peers of src/jobs/imputation.ts."""

import numpy as np
from methods import imputer


def impute(table, fresh, hidden, method, library):
    chosen = imputer(method, library)

    def quality(_):
        spread = np.nanstd(fresh, axis=0)
        errors = np.abs(chosen.transform(hidden) - fresh) / np.where(spread > 0, spread, 1)
        return float(np.nanmean(errors[np.isnan(hidden)]))

    return lambda: chosen.fit_transform(table), quality
