import * as Plot from "@observablehq/plot";
import { parseHTML } from "linkedom";
import type { Item } from "./charts.ts";

export const INK = "#1c2430";
export const SOFT_INK = "#566070";
export const WIDTH = 380;

export const SWATCH = { width: 32, height: 16 };

export interface LegendEntry {
  readonly name: string;
  /** A sample of its marks, as SVG. */
  readonly swatch: string;
}

interface Panel {
  readonly title: string;
  readonly svg: string;
}

export interface Drawing {
  readonly panels: readonly Panel[];
  readonly legend?: readonly LegendEntry[];
  /** A colour scale, as SVG. */
  readonly ramp?: string;
  /** Many small panels. */
  readonly small?: boolean;
}

const { document } = parseHTML("<!doctype html><html></html>");

/** A hundredth of a pixel cannot be seen, and the digits would be most of the page. */
function compact(svg: string): string {
  const coordinates = / (?:d|c?[xy][12]?|width|height|transform)="[^"]*"(?=[^<>]*>)/g;
  return svg.replace(coordinates, (numbers) => numbers.replace(/(\.\d\d)\d+/g, "$1"));
}

export function svgOf(options: Plot.PlotOptions): string {
  const svg = Plot.plot({
    document,
    className: "plot",
    width: WIDTH,
    height: 270,
    marginTop: 12,
    marginRight: 18,
    marginBottom: 40,
    marginLeft: 54,
    ...options,
  });
  // The page's style sheet serves every chart.
  svg.querySelector("style").remove();
  return compact(svg.outerHTML);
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

export function axis(label: string): Plot.ScaleOptions {
  return { label, labelAnchor: "center", labelArrow: "none", type: "linear", grid: true, ticks: 5 };
}

/** Plot's own ticks can collide on a logarithmic axis, and would write 0.04 seconds as "40m". */
export function logAxis(label: string, [from, to]: readonly number[]): Plot.ScaleOptions {
  // A factor of 5 always holds two of the ticks.
  const widening = Math.sqrt(Math.max(1, (5 * from) / to));
  const [low, high] = [from / widening, to * widening];
  const multiples = high / low >= 100 ? [1] : [1, 2, 5];
  const ticks: number[] = [];
  for (let power = Math.floor(Math.log10(low)); power <= Math.log10(high); power++)
    ticks.push(...multiples.map((multiple) => Number(`${multiple}e${power}`)));
  return {
    ...axis(`${label} (log scale)`),
    type: "log",
    domain: [low, high],
    ticks: ticks.filter((tick) => tick > 0.999 * low && tick <= high),
    tickFormat: (tick: number) => tick.toLocaleString("en-US", { maximumSignificantDigits: 1 }),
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

/** An estimate for the widest of the usual fonts: text cannot be measured without a browser. */
export function textWidth(text: string, fontSize: number): number {
  return Math.ceil(text.length * fontSize * 0.62);
}

/** Room for tick labels. */
export function marginFor(labels: readonly string[], fontSize = 11): number {
  const widest = Math.max(0, ...labels.map((label) => textWidth(label, fontSize)));
  return Math.min(WIDTH * 0.45, 14 + widest);
}
