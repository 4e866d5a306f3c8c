import { LeakError } from "@fraudkit/core";
import { evaluate, measure, weightsForFraudShare } from "@fraudkit/evaluation";
import { type Measurement, type Split, timed } from "@fraudkit/experiments";
import { datasetBehind, naturalFraudShare } from "./datasets.ts";
import type { Bench, Cell, Labels, MeasureOptions, Protocol } from "./protocol.ts";

const METRICS = ["accuracy", "precision", "recall", "f1", "roc-auc", "average-precision"] as const;
const LEAKS = { synthetic: "synthetic-rows", seen: "fitted-rows" } as const;

export interface Recorder
  extends Pick<Bench, "run" | "fit" | "measure" | "measureScores" | "record" | "naturalWeights"> {
  readonly measurements: readonly Measurement[];
  readonly notices: ReadonlySet<string>;
}

/** The splits that a set of rows is reported as, each with the fraud share it is weighted to. */
function weightings({ split = "test" }: MeasureOptions, dataset: string): [Split, number?][] {
  if (split === "validation") return [[split]];
  const name = datasetBehind(dataset);
  const natural: [Split, number][] = name ? [["test-natural", naturalFraudShare(name)]] : [];
  return [[split], ...natural, ["test-balanced", 0.5]];
}

/** Measures in the same way for every paper, and keeps what one cell has measured. */
export function createRecorder(
  protocol: Pick<Protocol, "name" | "datasets">,
  cell: Cell,
): Recorder {
  const measurements: Measurement[] = [];
  const notices = new Set<string>();
  const run = { onNotice: (message: string) => void notices.add(message) };

  function labelled(labels: Labels = {}): Omit<Measurement, "split" | "metric" | "value"> {
    const given = { ...cell, ...labels };
    const { mode = "leak-free", dataset = protocol.datasets[0], ratio } = given;
    const { imputer = "none", sampler = "none", model = "none" } = given;
    return { paper: protocol.name, mode, dataset, imputer, sampler, ratio, model, seed: cell.seed };
  }

  const record: Bench["record"] = (metrics, labels) => {
    for (const [metric, value] of Object.entries(metrics)) {
      measurements.push({ ...labelled(labels), split: labels?.split ?? "test", metric, value });
    }
  };

  const measureScores: Bench["measureScores"] = (labels, scores, options = {}) => {
    for (const [split, fraudShare] of weightings(options, labelled(options).dataset)) {
      const { metrics } = measure(labels, scores, { threshold: options.threshold, fraudShare });
      for (const name of METRICS) record({ [name]: metrics[name] }, { ...options, split });
    }
  };

  return {
    measurements,
    notices,
    run,
    record,
    measureScores,
    async fit(classifier, train, labels) {
      const { value, seconds } = await timed(() => classifier.fit(train, run));
      record({ "fit-seconds": seconds }, labels);
      return value;
    },
    async measure(model, rows, options = {}) {
      const { allow = [], split = "test" } = options;
      if (allow.length > 0 && split === "test" && labelled(options).mode === "leak-free") {
        throw new LeakError(`${protocol.name}: only the published mode may let test rows leak.`);
      }
      const { scores } = await evaluate(model, rows, { allow: allow.map((l) => LEAKS[l]) }, run);
      measureScores(rows.labels, scores, options);
      return scores;
    },
    naturalWeights(labels, dataset = labelled().dataset) {
      const name = datasetBehind(dataset);
      if (name === undefined) throw new Error(`"${dataset}" has no natural fraud share.`);
      return weightsForFraudShare(labels, naturalFraudShare(name));
    },
  };
}
