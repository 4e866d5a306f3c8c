export { linearHessian, linearMoments } from "./curvature";
export { linearBlockRows } from "./design";
export { linearLoss } from "./loss";
