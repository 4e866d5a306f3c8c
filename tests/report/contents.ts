const onBothTables = (...titles) =>
  ["ULB", "card_transdata"].flatMap((data) => titles.map((title) => `${data}: ${title}`));

/** For each paper, how many claims it has, and how the titles of its tables and figures begin. */
export const CONTENTS = {
  "gan-augmentation": {
    claims: 15,
    tables: [
      "The features, before scaling",
      "Feature importances",
      "Set sizes",
      ...["validation rows", "test rows at the natural", "unweighted test rows"].flatMap((rows) => [
        `F1 and average precision on ${rows}`,
        `Precision and recall on ${rows}`,
      ]),
      "Boosting's AUC",
    ],
    figures: [
      "Feature distributions",
      "The GAN's losses",
      "Correlations",
      "F1 against the ratio, on test",
      "F1 against the ratio, on validation",
      "Boosting's ROC curves",
    ],
  },
  "ea-ct": {
    claims: 7,
    tables: [
      "Time and Amount after scaling",
      "The six classifiers, at the natural",
      "The six classifiers, at a balanced",
      "F1 of EA-CT, with the leak and the fraud share taken apart",
      "Leak-free ablation: F1",
      "F1 against ESMOTE-GAN, and the improvement",
      "Synthetic frauds against held-out real ones",
    ],
    figures: [
      "The columns of the data",
      "Class counts",
      "Densities before and after",
      "Real and generated rows on two principal components",
      "ROC curves",
    ],
  },
  "merge-imputation": {
    claims: 10,
    tables: [2, 4, 5, 6, 7, 8, 9, 10].map((number) => `Table ${number}:`),
    figures: [
      "Accuracy with and without the leak",
      "Class counts",
      "Accuracy on the merged table, by imputer",
      "CBPM by imputer and model",
      "Accuracy against total time, with the Pareto front",
      "ROC curves",
      "Precision-recall curves",
    ],
  },
  "dynamic-ensemble": {
    claims: 11,
    tables: [
      ...onBothTables("test metrics"),
      "card_transdata with five features: test metrics",
      "ULB split by time: test metrics",
      "Pools by their members",
      "Class overlap (degOver)",
      "Drift: test-then-train",
      "ULB in time order: test-then-train",
    ],
    figures: [
      "Class counts",
      ...onBothTables("the classes after over-sampling", "ROC curves", "confusion matrices"),
      "Drift: average precision over time",
      "ULB in time order: average precision over time",
    ],
  },
};
