// Each job is one whole process, start-up included, against a Python script that does the same.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { readTable, stratifiedSplit } from "@fraudkit/data";
import { averagePrecision } from "@fraudkit/evaluation";
import { loadModel } from "@fraudkit/pipeline";
import { withHiddenCells } from "../hidden-cells.ts";
import type { Inputs, RawShape } from "../inputs.ts";
import { type Contest, type Job, pythonPeers } from "../job.ts";
import { CLASSIFIERS, type Entry, IMPUTERS, SAMPLERS, UNMATCHED_CLASSIFIERS } from "../methods.ts";

const COMMAND = join(import.meta.dirname, "../../../apps/cli/dist/main.js");
const PRINT_PEAK = pathToFileURL(join(import.meta.dirname, "../print-peak.js")).href;

type Method = Omit<Entry, "shapes">;

function node(...args: string[]): string {
  return execFileSync(process.execPath, args, { encoding: "utf8", stdio: "pipe" });
}

function wholeProcess(args: readonly string[]): Pick<Contest<string>, "run" | "peakBytes"> {
  return {
    run: () => node(COMMAND, ...args),
    // In a run of its own, because a preloaded module would slow the timed ones.
    peakBytes: () =>
      Number(
        node("--import", PRINT_PEAK, COMMAND, ...args)
          .split("\n")
          .at(-1),
      ),
  };
}

function methodFlags(flag: string, { method, options = {} }: Method): string[] {
  const settings = Object.entries(options).flatMap((setting) => ["--set", setting.join("=")]);
  return ["--label", "label", flag, method, ...settings];
}

function peersOf({ method, libraries }: Method, verb: string, file: string): Contest["peers"] {
  return pythonPeers(libraries, "command.process", { verb, method, file });
}

/** The `--file` itself has another label column, so every shape is written anew. */
async function fileOf(inputs: Inputs, shape: RawShape): Promise<string> {
  return inputs.csv(shape, await inputs.raw(shape));
}

function trainJob(entry: Method, shape: RawShape): Job {
  return {
    name: `command-train/${entry.method}/${shape}`,
    async prepare(inputs): Promise<Contest<string>> {
      const { train, test } = stratifiedSplit(await inputs.raw(shape));
      const file = await inputs.csv(`${shape}-train`, train);
      const out = `${file}.model`;
      return {
        ...wholeProcess(["train", file, ...methodFlags("--model", entry), "--out", out]),
        quality: {
          name: "AP",
          async of() {
            const model = await loadModel(out);
            return averagePrecision(test.labels, await model.score(test));
          },
        },
        arrays: { queries: test, answers: test.labels },
        peers: pythonPeers(entry.libraries, "command.train", { method: entry.method, file }),
      };
    },
  };
}

function scoreJob(entry: Method, shape: RawShape, verb: "score" | "explain" = "score"): Job {
  return {
    name: `command-${verb}/${entry.method}/${shape}`,
    async prepare(inputs) {
      const file = await fileOf(inputs, shape);
      const [model, out] = [`${file}.model`, `${file}.scores.csv`];
      node(COMMAND, "train", file, ...methodFlags("--model", entry), "--out", model);
      return {
        ...wholeProcess([
          "score",
          model,
          file,
          "--out",
          out,
          ...(verb === "score" ? [] : ["--explain"]),
        ]),
        peers: peersOf(entry, verb, file),
      };
    },
  };
}

function rewriteJob(verb: "resample" | "impute", entry: Method, shape: RawShape): Job {
  return {
    name: `command-${verb}/${entry.method}/${shape}`,
    async prepare(inputs): Promise<Contest<string>> {
      const imputes = verb === "impute";
      const file = imputes
        ? await inputs.csv(`${shape}-gaps`, withHiddenCells(await inputs.raw(shape)))
        : await fileOf(inputs, shape);
      const flags = methodFlags(imputes ? "--imputer" : "--sampler", entry);
      const out = `${file}.out.csv`;
      return {
        ...wholeProcess([verb, file, ...flags, "--out", out]),
        quality: { name: "rows", of: async () => (await readTable(out)).rowCount },
        peers: peersOf(entry, verb, file),
      };
    },
  };
}

function named(entries: readonly Method[], name: string): Method {
  const [entry] = entries.filter(({ method }) => method === name);
  return entry;
}

const BOOSTING = named(CLASSIFIERS, "gradient-boosting");
/** The default model, which no peer has. */
const BLEND: Method = { method: "auto", libraries: [] };
/** The library's jobs have these methods' peers. */
const GENERATORS: Method[] = ["gan", "ctgan", "ea-ct", "ea-ct-ensemble"].map((method) => ({
  method,
  libraries: [],
}));

export const jobs: Job[] = [
  { name: "command-help", prepare: async () => ({ ...wholeProcess(["--help"]), peers: [] }) },
  ...[...CLASSIFIERS, ...UNMATCHED_CLASSIFIERS, BLEND].map((entry) => trainJob(entry, "small")),
  trainJob(BOOSTING, "taiwan"),
  trainJob(BOOSTING, "ulb"),
  trainJob(named(CLASSIFIERS, "random-forest"), "taiwan"),
  trainJob(named(CLASSIFIERS, "logistic-regression"), "ulb"),
  ...[...CLASSIFIERS, BLEND].map((entry) => scoreJob(entry, "small")),
  scoreJob(BOOSTING, "ulb"),
  scoreJob({ ...BOOSTING, libraries: ["XGBoost"] }, "taiwan", "explain"),
  ...[...SAMPLERS, ...GENERATORS].map((entry) => rewriteJob("resample", entry, "small")),
  rewriteJob("resample", named(SAMPLERS, "smote"), "taiwan"),
  rewriteJob("resample", named(SAMPLERS, "smote"), "ulb"),
  ...IMPUTERS.map((entry) => rewriteJob("impute", entry, "small")),
  rewriteJob("impute", named(IMPUTERS, "median"), "tall"),
];
