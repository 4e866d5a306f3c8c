import type { Cloud, Curves, Histogram } from "./summaries.ts";

/** Something drawn. Items with different panels go in separate charts, side by side. */
export interface Item {
  /** Picks the colour, dashes and symbol, and appears in the legend. */
  readonly name?: string;
  readonly panel?: string;
}

interface Axes {
  /** The axis's label. */
  readonly x: string;
  readonly y: string;
  readonly logX?: boolean;
}

export interface Point {
  readonly x: number;
  readonly y: number;
  /** Drawn as a whisker on each side of `y`. */
  readonly sd?: number;
}

interface Estimate extends Item {
  /** Names its row. */
  readonly label: string;
  readonly value: number;
  readonly sd?: number;
}

/** What each kind of figure is drawn from. */
export interface Charts {
  lines: Axes & {
    readonly series: readonly (Item & { readonly points: readonly Point[] })[];
    /** Each is drawn as an upright rule. */
    readonly events?: readonly { readonly panel?: string; readonly x: number }[];
  };
  /** One bar for each label, from zero. */
  bars: {
    /** The label of the value axis. */
    readonly value: string;
    readonly bars: readonly Estimate[];
  };
  /** For values that are close together. A label may have a dot of each name. */
  dots: { readonly value: string; readonly dots: readonly Estimate[] };
  histograms: {
    readonly x?: string;
    readonly style?: "bars" | "density";
    readonly series: readonly (Item & { readonly histogram: Histogram })[];
  };
  heatMap: {
    readonly x: string;
    readonly y: string;
    /** The label of the colour scale. */
    readonly value: string;
    readonly domain?: readonly [number, number];
    readonly maps: readonly (Item & {
      readonly rows: readonly string[];
      readonly columns: readonly string[];
      readonly values: readonly ArrayLike<number>[];
    })[];
  };
  scatter: Axes & { readonly series: readonly (Item & { readonly cloud: Cloud })[] };
  roc: { readonly series: readonly (Item & { readonly curves: Curves })[] };
  precisionRecall: Charts["roc"];
  confusion: {
    readonly matrices: readonly (Item & {
      readonly truePositives: number;
      readonly falsePositives: number;
      readonly falseNegatives: number;
      readonly trueNegatives: number;
    })[];
  };
  criticalDifference: {
    /** Mean ranks, where 1 is best. */
    readonly ranks: readonly { readonly name: string; readonly rank: number }[];
    readonly criticalDifference: number;
  };
  /** Smaller `x` and bigger `y` are better. */
  pareto: Axes & {
    readonly points: readonly (Item & { label: string; x: number; y: number; onFront: boolean })[];
  };
}

interface Captioned {
  /** Also names its file. */
  readonly title: string;
  readonly caption?: string;
  /** Names the data behind it, where that is not its section's. */
  readonly scope?: string;
}

/** A figure as plain data. It is drawn when the report is written. */
export interface Figure<Type extends keyof Charts = keyof Charts> extends Captioned {
  readonly kind: "figure";
  readonly type: Type;
  readonly chart: Charts[Type];
}

function figureOf<Type extends keyof Charts>(type: Type) {
  return (chart: Captioned & Charts[Type]): Figure => ({
    kind: "figure",
    title: chart.title,
    caption: chart.caption,
    scope: chart.scope,
    type,
    chart,
  });
}

export const lineChart = figureOf("lines");
export const barChart = figureOf("bars");
export const dotChart = figureOf("dots");
export const histogramChart = figureOf("histograms");
export const heatMap = figureOf("heatMap");
export const scatterChart = figureOf("scatter");
export const rocChart = figureOf("roc");
export const precisionRecallChart = figureOf("precisionRecall");
export const confusionChart = figureOf("confusion");
export const criticalDifferenceChart = figureOf("criticalDifference");
export const paretoChart = figureOf("pareto");
