/** The kernels' `Split`, as indices into doubles. */
export const SPLIT = {
  worth: 0,
  column: 1,
  bin: 2,
  gapsGoLeft: 3,
  leftWeight: 4,
  weight: 5,
  sum: 6,
  length: 16,
} as const;

/** The kernels' `Prefix`. */
export const PREFIX_BYTES = 32;
