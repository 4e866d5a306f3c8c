import type { Series } from "../results/series.ts";

interface CheckBase {
  readonly label: string;
  /** Support must survive Holm's correction over the claim's checks, as when naming a best. */
  readonly holm: boolean;
}

/** One thing that must be true for a claim to hold. */
export type Check = CheckBase &
  (
    | { readonly kind: "above" | "below"; readonly a: Series; readonly b: Series | number }
    | {
        readonly kind: "equivalent";
        readonly a: Series;
        readonly b: Series;
        readonly margin: number;
      }
    | {
        readonly kind: "tested";
        readonly effect: number;
        readonly pValue: number;
        readonly alpha: number;
      }
    | { readonly kind: "observed"; readonly agrees: boolean | undefined }
  );

function ordered(kind: "above" | "below", a: Series, b: Series | number, holm = false): Check {
  const label = `${a.label} ${kind} ${typeof b === "number" ? b : b.label}`;
  return { kind, label, a, b, holm };
}

export function above(a: Series, b: Series | number): Check {
  return ordered("above", a, b);
}

export function below(a: Series, b: Series | number): Check {
  return ordered("below", a, b);
}

export function best(a: Series, rivals: readonly Series[]): Check[] {
  return rivals.map((rival) => ordered("above", a, rival, true));
}

export function worst(a: Series, rivals: readonly Series[]): Check[] {
  return rivals.map((rival) => ordered("below", a, rival, true));
}

export function equivalent(a: Series, b: Series, margin = 0.02): Check {
  const label = `${a.label} within ±${margin} of ${b.label}`;
  return { kind: "equivalent", label, a, b, margin, holm: false };
}

/** The result of another test, such as McNemar's. */
export function tested(test: {
  readonly label: string;
  /** Positive when it agrees with the claim. */
  readonly effect: number;
  /** Two-sided and uncorrected. */
  readonly pValue: number;
  readonly alpha?: number;
  readonly holm?: boolean;
}): Check {
  const { label, effect, pValue, alpha = 0.05, holm = true } = test;
  return { kind: "tested", label, effect, pValue, alpha, holm };
}

/** A fact with no sampling error. `undefined` means that the runs cannot tell. */
export function observed(label: string, agrees: boolean | undefined): Check {
  return { kind: "observed", label, agrees, holm: false };
}
