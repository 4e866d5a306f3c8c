import * as Plot from "@observablehq/plot";
import type { Charts } from "./charts.ts";
import { axis, type Drawing, drawPanels, WIDTH } from "./drawing.ts";
import { lineStyle, pensFor } from "./pens.ts";
import type { Histogram } from "./summaries.ts";

const MOST_LARGE_PANELS = 9;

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
  const { penOf, legend } = pensFor(series, ["line"]);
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
      const pen = penOf(item);
      return [
        Plot.areaY(points, { x: "0", y2: "1", y1: 0, curve, fill: pen.colour, fillOpacity: 0.15 }),
        Plot.line(points, { ...lineStyle(pen), curve, strokeWidth: 1.2 }),
      ];
    }),
  }));
  return { panels, small, legend };
}
