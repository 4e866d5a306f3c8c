import * as Plot from "@observablehq/plot";
import { parseHTML } from "linkedom";
import type { Item } from "./charts.ts";

/** Okabe and Ito's palette, which stays distinct under colour blindness, with its yellow last. */
const PALETTE = [
  "#0072b2",
  "#e69f00",
  "#009e73",
  "#cc79a7",
  "#333333",
  "#56b4e9",
  "#d55e00",
  "#c9bb2a",
];
const DASHES = ["none", "7 3", "2 2", "9 3 2 3", "4 4"];

export const INK = "#1c2430";
export const WIDTH = 380;

/** How a name is drawn, in every panel of its figure. */
export interface Pen {
  readonly name: string;
  readonly colour: string;
  /** Tells lines apart in grey print, and when colours repeat. */
  readonly dash: string;
}

export interface Panel {
  readonly title: string;
  readonly svg: string;
}

export interface Drawing {
  readonly panels: readonly Panel[];
  readonly legend?: { readonly mark: "line" | "block"; readonly pens: readonly Pen[] };
  /** A colour scale, as SVG. */
  readonly ramp?: string;
  /** Many small panels. */
  readonly small?: boolean;
}

export function pensFor(items: readonly Item[]): { pens: Pen[]; penOf: (item: Item) => Pen } {
  const names = [...new Set(items.map(({ name = "" }) => name))];
  const pens = names.map((name, index) => ({
    name,
    colour: PALETTE[index % PALETTE.length],
    dash: DASHES[index % DASHES.length],
  }));
  return { pens, penOf: ({ name = "" }) => pens[names.indexOf(name)] };
}

const { document } = parseHTML("<!doctype html><html></html>");

export function svgOf(options: Plot.PlotOptions): string {
  const svg = Plot.plot({
    document,
    className: "plot",
    width: WIDTH,
    height: 270,
    marginTop: 12,
    marginRight: 14,
    marginBottom: 40,
    marginLeft: 54,
    ...options,
  });
  // The page's style sheet serves every chart.
  svg.querySelector("style").remove();
  return svg.outerHTML;
}

export function drawPanels<Drawn extends Item>(
  items: readonly Drawn[],
  plot: (inPanel: Drawn[]) => Plot.PlotOptions,
): Panel[] {
  return [...new Set(items.map(({ panel = "" }) => panel))].map((title) => ({
    title,
    svg: svgOf(plot(items.filter(({ panel = "" }) => panel === title))),
  }));
}

export function axis(label: string, log = false): Plot.ScaleOptions {
  return {
    label,
    labelAnchor: "center",
    labelArrow: "none",
    type: log ? "log" : "linear",
    grid: true,
    ticks: 5,
    // The default would write 0.04 seconds as "40m".
    ...(log && { tickFormat: ",~r" }),
  };
}

/** The range of the values that an axis can show. */
export function domainOf(values: readonly number[], log = false): [number, number] {
  const shown = values.filter((value) => Number.isFinite(value) && (!log || value > 0));
  if (shown.length === 0) return log ? [1, 10] : [0, 1];
  const low = shown.reduce((a, b) => Math.min(a, b));
  const high = shown.reduce((a, b) => Math.max(a, b));
  if (low < high) return [low, high];
  return log ? [low / 2, high * 2] : [low - 0.5, high + 0.5];
}

/** Room for tick labels, which cannot be measured without a browser. */
export function marginFor(labels: readonly string[], fontSize = 11): number {
  const longest = Math.max(0, ...labels.map((label) => label.length));
  return Math.min(WIDTH * 0.45, 14 + longest * fontSize * 0.6);
}
