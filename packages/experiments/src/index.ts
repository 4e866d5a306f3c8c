export {
  above,
  below,
  best,
  type Check,
  equivalent,
  observed,
  tested,
  worst,
} from "./claims/checks.ts";
export type { Evidence } from "./claims/evidence.ts";
export {
  type Claim,
  countVerdicts,
  type JudgedClaim,
  judgeClaim,
  type Verdict,
} from "./claims/verdict.ts";
export {
  barChart,
  confusionChart,
  criticalDifferenceChart,
  dotChart,
  type Figure,
  heatMap,
  histogramChart,
  lineChart,
  paretoChart,
  precisionRecallChart,
  rocChart,
  scatterChart,
} from "./figures/charts.ts";
export {
  type Cloud,
  type Curves,
  cloudsOf,
  curvesOf,
  type Histogram,
  histogram,
} from "./figures/summaries.ts";
export { cellWorker, describeError } from "./grid/cell-worker.ts";
export { type CodeVersion, codeVersion } from "./grid/code-version.ts";
export { timed, workerCount } from "./grid/machine.ts";
export { progressBar } from "./grid/progress-bar.ts";
export { redisQueue } from "./grid/redis/redis-queue.ts";
export { type GridOptions, type GridProgress, runGrid } from "./grid/run-grid.ts";
export type { CellContext, CellQueue, Job, Outcome } from "./grid/types.ts";
export {
  type Block,
  code,
  type Failure,
  heading,
  paragraph,
  type Report,
  type Section,
} from "./report/types.ts";
export { MODE_NAMES } from "./report/wording.ts";
export { writeReport } from "./report/write-report.ts";
export {
  type Field,
  type Filter,
  type Measurement,
  type Mode,
  Runs,
  type Split,
} from "./results/runs.ts";
export { combineSeries, type Series, type Spread, seriesOf, spreadOf } from "./results/series.ts";
export { meanTable, type Table, type TableCell, table } from "./results/tables.ts";
