import { createRequire } from "node:module";
import type { RunOptions } from "@fraudkit/core";
import { Command, type OutputConfiguration } from "commander";
import {
  addLabelValueFlags,
  addMethodFlags,
  addReadFlags,
  addRoleFlags,
  list,
  numberIn,
  wholeNumber,
} from "./flags.ts";
import { terminalRun } from "./terminal.ts";

/** A command's module gets its arguments, then its flags, then the run's controls. */
type Loader = () => Promise<{ default: (...args: never[]) => Promise<void> }>;

const fraction = numberIn(0, 1);

/** Commander quotes a misspelt option, which may be `--redis` with its password. */
const OUTPUT: OutputConfiguration = {
  outputError: (text, write) => write(text.replace(/\/\/.*@/, "//***@")),
};

function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  fraudkit ${line}\n`).join("")}`;
}

function inspect(): Command {
  return addReadFlags(addRoleFlags(new Command("inspect"), false))
    .description("describe a file's columns, classes and traps")
    .argument("<file>")
    .addHelpText(
      "after",
      examples("inspect payments.csv", "inspect payments.csv --label is_fraud"),
    );
}

function compare(): Command {
  const command = new Command("compare")
    .description("find which samplers and models work on a file")
    .argument("<file>")
    .option("--model <a,b>", "models", list)
    .option("--sampler <a,b>", "samplers; no resampling is always included", list)
    .option(
      "--ratio <r,s>",
      "frauds per legitimate row after resampling (default: 0.1,1)",
      (text) => list(text).map(fraction),
    )
    .option("--repeats <n>", "how many splits, or with --time how many folds", wholeNumber(2), 5)
    .option("--workers <n>", "processes (default: one for each core)", wholeNumber(1))
    .option(
      "--redis <url>",
      "share the work with other machines that run the same command; FRAUDKIT_REDIS_PASSWORD can hold the password",
    )
    .requiredOption("--out <folder>", "where to write the report; a stopped run resumes there");
  return addReadFlags(addRoleFlags(addMethodFlags(command))).addHelpText(
    "after",
    examples(
      "compare payments.csv --label is_fraud --out comparison",
      "compare payments.csv --label is_fraud --model auto,svm --sampler smote,ctgan --ratio 0.1 --out comparison",
      "compare payments.csv --label is_fraud --redis redis://queue:6379 --out comparison",
    ),
  );
}

function train(): Command {
  const command = new Command("train")
    .description("train a calibrated model with a threshold, and save it")
    .argument("<file>")
    .option("--model <name>", 'one from "fraudkit methods", instead of a blend', "auto")
    .option("--sampler <name>", "rebalances the training rows", "none")
    .option("--ratio <r>", "frauds per legitimate row after resampling (default: 1)", fraction)
    .option("--imputer <name>", "fills gaps first (default: the median, where a model needs it)")
    .option("--top <k>", "the k of precision at k (default: 100)", wholeNumber(1))
    .requiredOption("--out <model>", "the model file to write");
  addMethodFlags(command)
    .optionsGroup("Threshold (default: the best F1):")
    .option("--min-precision <p>", "catch the most frauds at this precision", fraction)
    .option("--alerts-per-day <n>", "flag this many rows a day; needs --time", numberIn(0))
    .option(
      "--review-cost <cost>",
      "weigh each review against missed amounts; needs --amount",
      numberIn(0),
    );
  return addReadFlags(addRoleFlags(command)).addHelpText(
    "after",
    examples(
      "train payments.csv --label is_fraud --out fraud.model",
      "train payments.csv --label is_fraud --model gradient-boosting --set trees=300 --min-precision 0.9 --out fraud.model",
      "train payments.csv --label is_fraud --time paid_at --entity card,shop --amount total --out fraud.model",
    ),
  );
}

function withModel(name: string): Command {
  return new Command(name)
    .argument("<model>")
    .argument("<file>")
    .option("--history <file>", "earlier labelled transactions, for a model trained with --entity")
    .option("--threshold <t>", "flag from this score, instead of the model's threshold", fraction);
}

function addLaterLabelFlags(command: Command): Command {
  command
    .optionsGroup("Labels (default: as in training):")
    .option("--label <column>", "the label's column");
  return addReadFlags(addLabelValueFlags(command));
}

function score(): Command {
  const command = withModel("score")
    .description("score every row of a file")
    .option("--keep <a,b>", "columns to copy to the output, such as an id", list)
    .option("--explain", "add each row's main reasons")
    .option("--reasons <n>", "how many reasons", wholeNumber(1), 3)
    .requiredOption("--out <csv>", "the file to write");
  return addLaterLabelFlags(command).addHelpText(
    "after",
    examples(
      "score fraud.model today.csv --keep payment_id --explain --out scores.csv",
      "score fraud.model today.csv --history payments.csv --out scores.csv",
    ),
  );
}

function evaluate(): Command {
  const command = withModel("evaluate")
    .description("measure a saved model on newly labelled rows")
    .option("--top <k>", "the k of precision at k (default: 100)", wholeNumber(1))
    .option("--in-sample", "go on although the model was trained on these rows")
    .option("--out <folder>", "also write a report there");
  return addLaterLabelFlags(command).addHelpText(
    "after",
    examples("evaluate fraud.model march.csv --out march-report"),
  );
}

function resample(): Command {
  const command = new Command("resample")
    .description("write a rebalanced copy of a training file")
    .argument("<file>")
    .requiredOption("--sampler <name>", "a sampler or generator")
    .option("--ratio <r>", "frauds per legitimate row afterwards (default: 1)", fraction)
    .requiredOption("--out <csv>", "the file to write");
  return addReadFlags(addRoleFlags(addMethodFlags(command))).addHelpText(
    "after",
    examples(
      "resample training.csv --label is_fraud --sampler smote --ratio 0.1 --out balanced.csv",
    ),
  );
}

function impute(): Command {
  const command = new Command("impute")
    .description("write a copy of a file with its gaps filled")
    .argument("<file>")
    .option("--imputer <name>", "how to fill gaps", "gradient-boosting")
    .option("--label <column>", "the label, which is neither used nor filled")
    .option("--ignore <a,b>", "other columns to neither use nor fill", list)
    .option("--use <a,b>", "columns to use although they look like ids", list)
    .requiredOption("--out <csv>", "the file to write");
  return addReadFlags(addMethodFlags(command)).addHelpText(
    "after",
    examples("impute payments.csv --label is_fraud --imputer knn --out filled.csv"),
  );
}

function methods(): Command {
  return new Command("methods")
    .description("list the models, samplers and imputers, or one's options")
    .argument("[name]")
    .addHelpText("after", examples("methods", "methods gradient-boosting"));
}

// Each command loads on use, so that --help answers at once.
const COMMANDS: readonly (readonly [() => Command, Loader])[] = [
  [inspect, () => import("./commands/inspect.ts")],
  [compare, () => import("./commands/compare.ts")],
  [train, () => import("./commands/train.ts")],
  [score, () => import("./commands/score.ts")],
  [evaluate, () => import("./commands/evaluate.ts")],
  [resample, () => import("./commands/resample.ts")],
  [impute, () => import("./commands/impute.ts")],
  [methods, () => import("./commands/methods.ts")],
];

export function createProgram(signal: AbortSignal): Command {
  const program = new Command("fraudkit")
    .description("Fraud detection on imbalanced data, without leaks.")
    .version(createRequire(import.meta.url)("../package.json").version)
    .configureOutput(OUTPUT)
    .exitOverride()
    .addHelpText(
      "after",
      examples(
        "inspect payments.csv --label is_fraud",
        "train payments.csv --label is_fraud --out fraud.model",
        "score fraud.model today.csv --explain --out scores.csv",
      ),
    );
  for (const [define, load] of COMMANDS) {
    const command = define()
      .optionsGroup("Options:")
      .option("--json", "print the result as JSON")
      .configureOutput(OUTPUT)
      .exitOverride();
    command.action(async () => {
      const action = (await load()).default as (...args: unknown[]) => Promise<void>;
      const run: RunOptions = terminalRun(signal);
      await action(...command.processedArgs, command.opts(), run);
    });
    program.addCommand(command);
  }
  return program;
}
