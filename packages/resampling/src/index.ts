export { editedNearestNeighbors } from "./cleaning/edited-nearest-neighbors.ts";
export { smoteEnn, smoteTomek } from "./cleaning/smote-then-clean.ts";
export { tomekLinks } from "./cleaning/tomek-links.ts";
export { adasyn } from "./over-sampling/adasyn.ts";
export { borderlineSmote } from "./over-sampling/borderline-smote.ts";
export { randomOverSampling } from "./over-sampling/random-over-sampling.ts";
export { smote } from "./over-sampling/smote.ts";
export { randomUnderSampling } from "./random-under-sampling.ts";
export { ratioOption, type Shortfall, shortfall } from "./ratio.ts";
