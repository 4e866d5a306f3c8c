import * as Plot from "@observablehq/plot";
import type { Charts, Item, Point } from "./charts.ts";
import { axis, type Drawing, domainOf, drawPanels, INK, pensFor } from "./drawing.ts";

const MOST_SCATTER_POINTS = 600;
const MOST_MARKED_POINTS = 15;

function pointsOf({ x, y }: { x: ArrayLike<number>; y: ArrayLike<number> }): Point[] {
  return Array.from(x, (value, index) => ({ x: value, y: y[index] }));
}

/** The same axes for every panel, so that panels can be compared by eye. */
function commonAxes(
  { x, y, logX, logY }: Omit<Charts["lines"], "series">,
  points: readonly Point[],
): Plot.PlotOptions {
  const xs = points.map((point) => point.x);
  const ys = points.flatMap(({ y, sd = 0 }) => [y, y - sd, y + sd]);
  return {
    x: { ...axis(x, logX), domain: domainOf(xs, logX), inset: 8 },
    y: { ...axis(y, logY), domain: domainOf(ys, logY), inset: 8 },
  };
}

export function drawLines(chart: Charts["lines"]): Drawing {
  const { pens, penOf } = pensFor(chart.series);
  const points = chart.series.flatMap((series) => series.points);
  const panels = drawPanels(chart.series, (inPanel) => ({
    ...commonAxes(chart, points),
    marks: inPanel.flatMap((series) => {
      const { colour, dash } = penOf(series);
      const marked = series.points.length <= MOST_MARKED_POINTS ? series.points : [];
      return [
        Plot.ruleX(
          series.points.filter(({ sd = 0 }) => sd > 0),
          { x: "x", y1: (p) => p.y - p.sd, y2: (p) => p.y + p.sd, stroke: colour, opacity: 0.6 },
        ),
        Plot.line(series.points, { x: "x", y: "y", stroke: colour, strokeDasharray: dash }),
        Plot.dot(marked, { x: "x", y: "y", fill: colour, r: 2.5 }),
      ];
    }),
  }));
  return { panels, legend: { mark: "line", pens } };
}

function drawCurves(chart: Charts["roc"], kind: "roc" | "precisionRecall"): Drawing {
  const { pens, penOf } = pensFor(chart.series);
  const roc = kind === "roc";
  const chance = pointsOf({ x: [0, 1], y: [0, 1] });
  const panels = drawPanels(chart.series, (inPanel) => ({
    height: 320,
    x: { ...axis(roc ? "False positive rate" : "Recall"), domain: [0, 1], inset: 3 },
    y: { ...axis(roc ? "True positive rate" : "Precision"), domain: [0, 1], inset: 3 },
    marks: [
      roc ? Plot.line(chance, { x: "x", y: "y", stroke: "#bbb", strokeWidth: 1 }) : null,
      inPanel.map((series) =>
        Plot.line(pointsOf(series.curves[kind]), {
          x: "x",
          y: "y",
          // Precision cannot be interpolated along a straight line.
          curve: roc ? "linear" : "step-before",
          stroke: penOf(series).colour,
          strokeDasharray: penOf(series).dash,
        }),
      ),
    ],
  }));
  return { panels, legend: { mark: "line", pens } };
}

export const drawRoc = (chart: Charts["roc"]): Drawing => drawCurves(chart, "roc");

export const drawPrecisionRecall = (chart: Charts["precisionRecall"]): Drawing =>
  drawCurves(chart, "precisionRecall");

export function drawScatter(chart: Charts["scatter"]): Drawing {
  const { pens, penOf } = pensFor(chart.series);
  const thinned = chart.series.map((series) => {
    const stride = Math.ceil(series.x.length / MOST_SCATTER_POINTS);
    return { ...series, points: pointsOf(series).filter((_, index) => index % stride === 0) };
  });
  const points = thinned.flatMap((series) => series.points);
  const panels = drawPanels(thinned, (inPanel) => ({
    ...commonAxes(chart, points),
    height: 320,
    marks: inPanel.map((series) =>
      Plot.dot(series.points, { x: "x", y: "y", r: 1.8, fill: penOf(series).colour, opacity: 0.6 }),
    ),
  }));
  return { panels, legend: { mark: "block", pens } };
}

export function drawPareto(chart: Charts["pareto"]): Drawing {
  const { pens, penOf } = pensFor(chart.points);
  const colour = (point: Item): string => penOf(point).colour;
  const panels = drawPanels(chart.points, (points) => {
    const front = points.filter(({ onFront }) => onFront).sort((a, b) => a.x - b.x);
    // Numbers stay apart where names would collide, and the key is drawn under the axis.
    const key = front.map(({ label }, index) => `${index + 1}  ${label}`);
    const keyHeight = 14 * key.length + 8;
    return {
      ...commonAxes(chart, chart.points),
      height: 290 + keyHeight,
      marginTop: 22,
      marginBottom: 40 + keyHeight,
      color: { type: "identity" },
      marks: [
        Plot.axisX({
          tickFormat: ",~r",
          ticks: 5,
          labelOffset: 36,
          labelAnchor: "center",
          labelArrow: "none",
          marginBottom: 0,
        }),
        Plot.line(front, { x: "x", y: "y", curve: "step-after", stroke: "#999" }),
        Plot.dot(points, { x: "x", y: "y", r: 4, stroke: colour }),
        Plot.dot(front, { x: "x", y: "y", r: 4, fill: colour }),
        Plot.text(front, {
          x: "x",
          y: "y",
          text: (_, i) => `${i + 1}`,
          dx: -10,
          dy: -5,
          fill: INK,
        }),
        Plot.text([key.join("\n")], {
          frameAnchor: "bottom-left",
          lineAnchor: "top",
          lineHeight: 1.27,
          dy: 48,
        }),
      ],
    };
  });
  return { panels, legend: { mark: "block", pens } };
}
