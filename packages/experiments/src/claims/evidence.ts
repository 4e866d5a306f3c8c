import { correctedPairedTest, equivalenceTest, holm } from "@fraudkit/evaluation";
import { combineSeries, type Series } from "../results/series.ts";
import type { Check } from "./checks.ts";

const ALPHA = 0.05;

export type Standing = "supported" | "refuted" | "unclear";

/** What the runs say about one check. Numbers that cannot be had are NaN. */
export interface Evidence {
  readonly label: string;
  readonly standing: Standing;
  /** Whether the means alone agree with the claim; `undefined` if they were not measured. */
  readonly meansAgree: boolean | undefined;
  readonly difference: number;
  /** The corrected 95% interval of the difference. */
  readonly low: number;
  readonly high: number;
  /** For the direction that the means take. */
  readonly pValue: number;
  /** Whether Holm's correction was applied to `pValue`. */
  readonly holm: boolean;
}

type Tested = Omit<Evidence, "label" | "standing" | "holm">;

const UNMEASURED: Tested = {
  meansAgree: undefined,
  difference: Number.NaN,
  low: Number.NaN,
  high: Number.NaN,
  pValue: Number.NaN,
};

/** `a − b` for each seed, or nothing if a seed lacks either: the rest would be a biased sample. */
function differencesOf(a: Series, b: Series | number): Series | undefined {
  const series = typeof b === "number" ? [a] : [a, b];
  const paired = combineSeries("", series, ([x, y = b as number]) => x - y);
  const complete = series.every(({ bySeed }) => bySeed.size === paired.bySeed.size);
  return complete && Number.isFinite(paired.mean) ? paired : undefined;
}

function testSeries(check: Check & { a: Series; b: Series | number }, testToTrain: number): Tested {
  const paired = differencesOf(check.a, check.b);
  if (paired === undefined) return UNMEASURED;
  const difference = paired.mean;
  const meansAgree =
    check.kind === "equivalent"
      ? Math.abs(difference) < check.margin
      : Math.sign(difference) === (check.kind === "above" ? 1 : -1);
  const values = [...paired.bySeed.values()];
  if (values.length < 2) return { ...UNMEASURED, meansAgree, difference };

  const against = (value: number): number[] => values.map(() => value);
  const { low, high, pValue } = correctedPairedTest(values, against(0), { testToTrain });
  const interval = { meansAgree, difference, low, high };
  if (check.kind !== "equivalent") return { ...interval, pValue };
  // To refute equivalence, the difference must be significantly beyond the margin.
  const { margin } = check;
  const test = meansAgree
    ? equivalenceTest(values, against(0), { testToTrain, margin })
    : correctedPairedTest(values, against(Math.sign(difference) * margin), { testToTrain });
  return { ...interval, pValue: test.pValue };
}

function testCheck(check: Check, testToTrain: number): Tested {
  if (check.kind === "observed") return { ...UNMEASURED, meansAgree: check.agrees };
  if (check.kind !== "tested") return testSeries(check, testToTrain);
  if (Number.isNaN(check.effect)) return UNMEASURED;
  const { effect, pValue } = check;
  return { ...UNMEASURED, meansAgree: effect > 0, difference: effect, pValue };
}

/**
 * Tests the checks of one claim. Support needs every check, so it needs no correction unless a
 * best is being named. One check is enough to refute, so refuting always takes Holm's.
 */
export function weighChecks(checks: readonly Check[], testToTrain: number): Evidence[] {
  const results = checks.map((check) => testCheck(check, testToTrain));
  const family = results.filter((_, index) => checks[index].kind !== "observed");
  const adjusted = holm(family.map(({ pValue }) => (Number.isNaN(pValue) ? 1 : pValue)));
  return checks.map((check, index) => {
    const result = results[index];
    const corrected =
      family.length > 1 && !Number.isNaN(result.pValue) && (check.holm || !result.meansAgree);
    const pValue = corrected ? adjusted[family.indexOf(result)] : result.pValue;
    const decided =
      check.kind === "observed"
        ? check.agrees !== undefined
        : pValue < (check.kind === "tested" ? check.alpha : ALPHA);
    const side = result.meansAgree ? "supported" : "refuted";
    const standing = decided ? side : "unclear";
    return { ...result, label: check.label, pValue, holm: corrected, standing };
  });
}
