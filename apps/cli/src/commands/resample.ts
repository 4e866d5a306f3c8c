import { classCounts, type RunOptions, rowsWhere, type Sampler } from "@fraudkit/core";
import { checkCsvName, writeResampled } from "@fraudkit/data";
import { applyRoles, rawSampler } from "@fraudkit/pipeline";
import { rowsAndFrauds } from "../figures.ts";
import { checkOutput, readFile, rolesOf, withoutIds } from "../files.ts";
import type { CommonFlags, MethodFlags, ReadFlags, RoleFlags } from "../flags.ts";
import { count } from "../format.ts";
import { findMethod, MethodChoice } from "../method-choice.ts";
import { printResult } from "../terminal.ts";

interface ResampleFlags extends CommonFlags, ReadFlags, RoleFlags, MethodFlags {
  readonly sampler: string;
  readonly ratio?: number;
  readonly out: string;
}

export default async function resample(
  path: string,
  flags: ResampleFlags,
  run: RunOptions,
): Promise<void> {
  const { out, ratio, positive, unlabelled } = flags;
  const choice = new MethodChoice(flags);
  const sampler = choice.make<Sampler>(findMethod("sampler", flags.sampler), { ratio });
  choice.checkAllUsed();
  checkCsvName(out);
  await checkOutput(out, [path]);
  const table = await readFile(path, flags, run);
  const { data, roles } = applyRoles(table, rolesOf(flags), run);
  const resampled = await rawSampler({ sampler }).resample(withoutIds(data, roles.use, run), run);
  await writeResampled(out, table, resampled, { label: roles.label, positive, unlabelled });

  const added = rowsWhere(resampled.origins.synthetic, 1).length;
  const totals = {
    rows: resampled.rowCount,
    frauds: classCounts(resampled).fraud,
    added,
    removed: data.rowCount + added - resampled.rowCount,
  };
  printResult(flags.json, { out, ...totals }, [
    `Wrote ${rowsAndFrauds(totals)} to ${out}: ${count(added)} added and ${count(totals.removed)} removed. ` +
      "Use it for training only, since a test on resampled rows flatters any model.",
  ]);
}
