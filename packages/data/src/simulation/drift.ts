export const DRIFTS = ["none", "abrupt", "gradual", "recurring"] as const;

interface DriftPattern {
  /** The chance that the second concept applies, at a share of the whole period. */
  secondConcept(progress: number): number;
  /** The shares of the period at which a change starts or, if it is gradual, also ends. */
  readonly changes: readonly number[];
}

export const DRIFT_PATTERNS: Readonly<Record<(typeof DRIFTS)[number], DriftPattern>> = {
  none: { secondConcept: () => 0, changes: [] },
  abrupt: { secondConcept: (progress) => (progress >= 0.5 ? 1 : 0), changes: [0.5] },
  gradual: { secondConcept: (progress) => (progress - 0.3) / 0.4, changes: [0.3, 0.7] },
  recurring: {
    secondConcept: (progress) => Math.floor(progress * 4) % 2,
    changes: [0.25, 0.5, 0.75],
  },
};
