export { DAY, formatDuration, parseDuration } from "./durations.ts";
export { History, timesIn } from "./history.ts";
export { type HistoryOptions, type HistorySpec, lookBack } from "./spec.ts";
