import {
  type Block,
  code,
  paragraph,
  paretoChart,
  precisionRecallChart,
  table,
} from "@fraudkit/experiments";
import { join } from "shlex";
import type { ReadFlags, RoleFlags } from "../flags.ts";
import { figure } from "../format.ts";
import { kebabCase } from "../method-choice.ts";
import type { Difference, Ranked } from "./ranking.ts";
import { nameOf, resamplingOf, type Setup } from "./setups.ts";

const CARRIED_FLAGS = [
  "label",
  "positive",
  "unlabelled",
  "ignore",
  "use",
  "time",
  "timeUnit",
  "entity",
  "amount",
  "labelDelay",
  "encoding",
  "delimiter",
  "decimal",
  "dateOrder",
  "header",
  "sheet",
  "missing",
  "text",
  "seed",
] as const;

export const LEGEND =
  "AP is average precision, with its 95% interval. A difference marked * is real: it passes a paired test " +
  "corrected for overlapping splits and for the number of setups. F1 is at 0.5 after resampling. CBPM " +
  "weighs AP against fitting time.";

/** Quoted for a POSIX shell. */
export function trainCommand(
  path: string,
  flags: ReadFlags & RoleFlags & { seed?: number },
  { model, sampler, ratio, settings }: Setup,
): string {
  const values = [
    ...CARRIED_FLAGS.map((name) => [kebabCase(name), flags[name]] as const),
    ["model", model],
    ["sampler", sampler === "none" ? undefined : sampler],
    ["ratio", ratio],
    ...settings.map((setting) => ["set", setting] as const),
    ["out", "fraud.model"],
  ] as const;
  const words = values.flatMap(([name, value]) =>
    value === undefined ? [] : [`--${name}`, String(value)],
  );
  return join(["fraudkit", "train", path.startsWith("-") ? `./${path}` : path, ...words]);
}

function differenceText(against: Difference | undefined): string {
  if (!against) return "";
  return `${against.difference < 0 ? "−" : "+"}${figure(Math.abs(against.difference))}${against.isReal ? "*" : ""}`;
}

export function rankingRows(ranking: readonly Ranked[]): string[][] {
  return [
    ["model", "resampling", "AP", "95% interval", "vs best", "vs none", "F1", "fit (s)", "CBPM"],
    ...ranking.map(({ setup, averagePrecision: { mean, low, high }, ...entry }) => [
      setup.model,
      resamplingOf(setup),
      figure(mean),
      `${figure(low)}–${figure(high)}`,
      differenceText(entry.againstBest),
      differenceText(entry.againstPlain),
      figure(entry.f1),
      figure(entry.fitSeconds, 2),
      figure(entry.cbpm, 2),
    ]),
  ];
}

export function conclusion(ranking: readonly Ranked[]): string {
  const [best, ...others] = ranking;
  const behind = others.filter(({ againstBest }) => againstBest?.isReal).length;
  const helped = ranking.filter(
    ({ againstPlain }) => againstPlain?.isReal && againstPlain.difference > 0,
  );
  const [cheapest] = ranking.toSorted((a, b) => b.cbpm - a.cbpm);
  return (
    `Best: ${nameOf(best.setup)}. Of the ${others.length} other setups, ${behind} are really worse, and these ` +
    `splits cannot tell the rest from it. Resampling really helps ${helped.length === 0 ? "nowhere" : `in: ${helped.map(({ setup }) => nameOf(setup)).join("; ")}`}. ` +
    `CBPM picks ${nameOf(cheapest.setup)}.`
  );
}

export function reportBlocks(ranking: readonly Ranked[], command: string): Block[] {
  const [columns, ...rows] = rankingRows(ranking);
  const bestOfEachModel = ranking.filter(
    ({ setup }, index) => ranking.findIndex((other) => other.setup.model === setup.model) === index,
  );
  return [
    paragraph(conclusion(ranking), { main: true }),
    table({
      name: "ranking",
      title: "Ranking by average precision",
      note: LEGEND,
      main: true,
      columns,
      rows,
    }),
    paretoChart({
      title: "Average precision against fitting time",
      x: "seconds to fit, on one thread",
      y: "average precision",
      logX: true,
      points: ranking.map(({ setup, fitSeconds, averagePrecision, onParetoFront }) => ({
        label: nameOf(setup),
        name: setup.model,
        x: fitSeconds,
        y: averagePrecision.mean,
        onFront: onParetoFront,
      })),
    }),
    precisionRecallChart({
      title: "Precision and recall of each model's best setup, on the last split",
      series: bestOfEachModel.map(({ setup, results }) => ({
        name: nameOf(setup),
        curves: results[results.length - 1].curves,
      })),
    }),
    paragraph("To train the winner:"),
    code(command),
  ];
}
