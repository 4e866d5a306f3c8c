import * as Plot from "@observablehq/plot";
import type { Charts } from "./charts.ts";
import {
  axis,
  type Drawing,
  domainOf,
  drawPanels,
  INK,
  marginFor,
  pensFor,
  WIDTH,
} from "./drawing.ts";
import type { Histogram } from "./summaries.ts";

const BAR_PIXELS = 15;
const MOST_LARGE_PANELS = 9;

function shortNumber(value: number): string {
  return value.toLocaleString(
    "en-US",
    Math.abs(value) >= 1000
      ? { maximumFractionDigits: 0 }
      : { maximumSignificantDigits: 3, minimumSignificantDigits: Number.isInteger(value) ? 1 : 3 },
  );
}

export function drawBars({ bars, value, log }: Charts["bars"]): Drawing {
  const { pens, penOf } = pensFor(bars);
  const endOf = (bar: (typeof bars)[number]): number => bar.value + (bar.sd || 0);
  const [least, most] = domainOf(
    bars.flatMap((bar) => [bar.value < 0 ? bar.value - (bar.sd || 0) : bar.value, endOf(bar), 0]),
    log,
  );
  const base = log ? 10 ** (Math.ceil(Math.log10(least)) - 1) : 0;
  const marginLeft = marginFor(bars.map(({ label }) => label));
  const panels = drawPanels(bars, (inPanel) => {
    const labels = [...new Set(inPanel.map(({ label }) => label))];
    // Each bar has a slot of its own, with a gap between labels.
    const gap = inPanel.length > labels.length ? 0.6 : 0.15;
    const groups = labels.map((label) => inPanel.filter((bar) => bar.label === label));
    const placed = groups.flatMap((group, index) =>
      group.map((bar) => ({ ...bar, slot: groups.flat().indexOf(bar) + index * gap })),
    );
    const middles = labels.map((label, index) => ({
      label,
      slot: (placed.find((bar) => bar.label === label)?.slot ?? 0) + (groups[index].length - 1) / 2,
    }));
    const slots = inPanel.length + (labels.length - 1) * gap;
    const shown = placed.filter((bar) => Number.isFinite(bar.value) && (!log || bar.value > 0));
    return {
      height: 52 + Math.max(slots * BAR_PIXELS, Math.min(slots * 28, 120)),
      marginLeft,
      marginRight: 52,
      x: { ...axis(value, log), domain: [log ? base : least, most], ticks: 3 },
      y: { axis: null, domain: [slots - 0.4, -0.6] },
      color: { type: "identity" },
      marks: [
        Plot.rect(shown, {
          x1: base,
          x2: "value",
          y1: (bar) => bar.slot - 0.44,
          y2: (bar) => bar.slot + 0.44,
          fill: (bar) => penOf(bar).colour,
        }),
        Plot.ruleY(
          shown.filter(({ sd = 0 }) => sd > 0),
          {
            y: "slot",
            x1: (bar) => Math.max(log ? base : least, bar.value - bar.sd),
            x2: endOf,
            stroke: INK,
          },
        ),
        Plot.text(shown, {
          x: (bar) => Math.max(base, endOf(bar)),
          y: "slot",
          text: (bar) => shortNumber(bar.value),
          textAnchor: "start",
          dx: 4,
        }),
        Plot.text(middles, {
          y: "slot",
          text: "label",
          frameAnchor: "left",
          dx: -6,
          textAnchor: "end",
          lineWidth: marginLeft / 12,
        }),
      ],
    };
  });
  return { panels, legend: { mark: "block", pens } };
}

/** The height of each bin at its middle, with a zero at each end to close the shape. */
function outline({ start, end, counts, total }: Histogram, density: boolean): [number, number][] {
  const width = (end - start) / counts.length;
  const heights = counts.map((count) => (total > 0 ? count / total / (density ? width : 1) : 0));
  if (density) return heights.map((height, bin) => [start + (bin + 0.5) * width, height]);
  const steps = heights.map((height, bin): [number, number] => [start + bin * width, height]);
  return [[start, 0], ...steps, [end, 0]];
}

function isInThousands({ histogram: { start, end } }: { histogram: Histogram }): boolean {
  return end - start >= 5000;
}

function compactTick(value: number): string {
  return value.toLocaleString("en-US", { notation: "compact", maximumSignificantDigits: 4 });
}

function densityTick(value: number): string {
  return value > 0 && value < 0.001 ? value.toExponential() : String(value);
}

export function drawHistograms({ series, x = "Value", style }: Charts["histograms"]): Drawing {
  const { pens, penOf } = pensFor(series);
  const density = style === "density";
  const small = new Set(series.map(({ panel }) => panel)).size > MOST_LARGE_PANELS;
  const curve = density ? "monotone-x" : "step-after";
  const panels = drawPanels(series, (inPanel) => ({
    ...(small && { width: WIDTH / 2, height: 130, marginLeft: 46, marginBottom: 34, marginTop: 8 }),
    x: {
      ...axis(x),
      grid: false,
      ticks: small ? 3 : 4,
      ...(inPanel.some(isInThousands) && { tickFormat: compactTick }),
    },
    y: {
      ...axis(density ? "Density" : "Share of rows"),
      ticks: small ? 2 : 5,
      tickFormat: density ? densityTick : "~%",
      zero: true,
    },
    marks: inPanel.flatMap((item) => {
      const points = outline(item.histogram, density);
      const { colour, dash } = penOf(item);
      return [
        Plot.areaY(points, { x: "0", y2: "1", y1: 0, curve, fill: colour, fillOpacity: 0.18 }),
        Plot.line(points, {
          curve,
          stroke: colour,
          strokeWidth: 1.2,
          strokeDasharray: density ? dash : "none",
        }),
      ];
    }),
  }));
  return { panels, small, legend: { mark: density ? "line" : "block", pens } };
}
