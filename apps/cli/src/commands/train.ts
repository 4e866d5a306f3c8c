import {
  type Classifier,
  InputError,
  type RunOptions,
  type Sampler,
  type Transformer,
} from "@fraudkit/core";
import { layoutOf, saveModel, type TrainOptions, trainDetector } from "@fraudkit/pipeline";
import { figureRows, rowsAndFrauds } from "../figures.ts";
import { checkOutput, readFile, rolesOf } from "../files.ts";
import type { CommonFlags, MethodFlags, ReadFlags, RoleFlags } from "../flags.ts";
import { aligned, figure } from "../format.ts";
import { findMethod, MethodChoice } from "../method-choice.ts";
import { printResult } from "../terminal.ts";

interface TrainFlags extends CommonFlags, ReadFlags, RoleFlags, MethodFlags {
  readonly model: string;
  readonly sampler: string;
  readonly ratio?: number;
  readonly imputer?: string;
  readonly top?: number;
  readonly minPrecision?: number;
  readonly alertsPerDay?: number;
  readonly reviewCost?: number;
  readonly out: string;
}

function methodsOf(flags: TrainFlags): Pick<TrainOptions, "classifier" | "sampler" | "imputer"> {
  const { model, sampler, ratio, imputer } = flags;
  if (sampler === "none" && ratio !== undefined) throw new InputError("--ratio needs --sampler.");
  const choice = new MethodChoice(flags);
  const methods = {
    classifier: choice.make<Classifier>(findMethod("classifier", model)),
    sampler:
      sampler === "none"
        ? undefined
        : choice.make<Sampler>(findMethod("sampler", sampler), { ratio }),
    imputer:
      imputer === undefined ? undefined : choice.make<Transformer>(findMethod("imputer", imputer)),
  };
  choice.checkAllUsed();
  return methods;
}

export default async function train(
  path: string,
  flags: TrainFlags,
  run: RunOptions,
): Promise<void> {
  const { out, seed, top, minPrecision, alertsPerDay, reviewCost } = flags;
  const options = {
    ...rolesOf(flags),
    ...methodsOf(flags),
    seed,
    top,
    minPrecision,
    alertsPerDay,
    reviewCost,
  };
  await checkOutput(out, [path]);
  const { model, heldOut, candidates, leftOut } = await trainDetector(
    await readFile(path, flags, run),
    options,
    run,
  );
  await saveModel(model, out);

  const { threshold } = model.state;
  const { label, history } = layoutOf(model);
  const columns = model.schema.map(({ name }) => name);
  printResult(flags.json, { model: out, label, columns, leftOut, candidates, threshold, heldOut }, [
    `Fraud is where "${label.column}" is "${label.positive}". The model uses ${columns.length} columns` +
      (leftOut.length > 0
        ? `, and leaves out ${leftOut.map(({ column }) => `"${column}"`).join(", ")}.`
        : "."),
    aligned([
      ["model", "weight", "cross-validated average precision"],
      ...candidates.map(({ name, weight, averagePrecision }) => [
        name,
        figure(weight, 2),
        figure(averagePrecision),
      ]),
    ]),
    `On ${history ? "the latest " : ""}${rowsAndFrauds(heldOut)}, which played no part in choosing, calibrating ` +
      `or the threshold of ${threshold.toPrecision(3)}:`,
    aligned(figureRows(heldOut)),
    `Refitted on every labelled row, and saved as ${out}.`,
  ]);
}
