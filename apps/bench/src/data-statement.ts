import { catalogue } from "@fraudkit/data";
import { naturalFraudShare, type OpenedDataset, rowsIn } from "./datasets.ts";
import { isSimulated, type Study } from "./study.ts";

const SCOPES = { simulated: "simulated", other: "on other data", subset: "on the subset" } as const;

const TITLES = { ulb: "ULB", amexpert: "AmExpert", card_transdata: "card_transdata" } as const;

const count = (rows: number): string => rows.toLocaleString("en-US");
const percent = (share: number): string => `${(share * 100).toPrecision(3)}%`;

function describe({ name, counts, coverage }: OpenedDataset): string {
  const title = TITLES[name];
  const share = percent(counts.fraud / rowsIn(counts));
  const size = `${count(rowsIn(counts))} rows, ${count(counts.fraud)} of them positive (${share})`;
  const whole = `${count(rowsIn(catalogue[name].wholeCounts))} rows`;
  const natural = percent(naturalFraudShare(name));
  return {
    whole: `${title} has the size of the whole dataset: ${size}.`,
    subset: `${title} is a subset: ${size}, where the whole dataset has ${whole} (${natural}).`,
    other: `${title} is not the paper's file, which has ${whole}: it has ${size}.`,
    simulated: `${title} is simulated: ${size}.`,
  }[coverage];
}

/** The few words that qualify every table, figure and verdict, unless the study is the full one. */
export function scopeOf(study: Study): string | undefined {
  const scope = Object.entries(SCOPES).find(([coverage]) =>
    study.datasets.some((dataset) => dataset.coverage === coverage),
  );
  const words = [scope?.[1], study.plan.quick && !isSimulated(study) && "quick run"];
  return words.filter(Boolean).join(", ") || undefined;
}

export function dataStatement(study: Study): string {
  const { plan, datasets } = study;
  const sentences = [
    isSimulated(study) &&
      "These results come from simulated data, and say nothing about the paper.",
    ...datasets.map(describe),
    datasets.some(({ coverage }) => coverage !== "whole") &&
      "Figures at the natural share weight the test rows to the whole dataset's share of positives.",
    plan.quick && "This is a quick run, with a smaller grid and shorter training than the study.",
    plan.seeds.length > 1
      ? `Seeds: ${plan.seeds.join(", ")}; ± is the sample SD over them.`
      : `One seed (${plan.seeds[0]}), which is too few for an SD or an interval.`,
  ];
  return sentences.filter(Boolean).join(" ");
}
