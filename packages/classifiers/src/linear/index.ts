export { type LogisticState, logisticRegression } from "./logistic-regression.ts";
