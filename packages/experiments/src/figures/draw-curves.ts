import * as Plot from "@observablehq/plot";
import type { Charts } from "./charts.ts";
import { axis, type Drawing, domainOf, drawPanels, logAxis, SOFT_INK } from "./drawing.ts";
import { lineStyle, pensFor } from "./pens.ts";
import type { Curve } from "./summaries.ts";

const HEIGHT = 300;
const ROC_STEPS = 200;
const CHANCE = { x: [0, 1], y: [0, 1] };

function unitAxis(label: string): Plot.ScaleOptions {
  return { ...axis(label), domain: [0, 1], inset: 3 };
}

/** A straight segment bends on a logarithmic axis, so the curve is read at many rates. */
export function atLogSteps({ x, y }: Curve, least: number): [number, number][] {
  return Array.from({ length: ROC_STEPS + 1 }, (_, step) => {
    const rate = least ** (1 - step / ROC_STEPS);
    const i = x.findLastIndex((value) => value <= rate);
    const slope = i + 1 < x.length ? (y[i + 1] - y[i]) / (x[i + 1] - x[i]) : 0;
    return [rate, y[i] + slope * (rate - x[i])];
  });
}

/** Fraud models work at tiny false positive rates, which a linear axis would hide in its edge. */
export function drawRoc({ series }: Charts["roc"]): Drawing {
  const { penOf, legend } = pensFor(series, ["line"]);
  const [smallest] = domainOf([0.01, 1, ...series.flatMap(({ curves }) => curves.roc.x)], true);
  const least = 10 ** Math.floor(Math.log10(Math.max(smallest, 1e-4)));
  const panels = drawPanels(series, (inPanel) => ({
    height: HEIGHT,
    x: { ...logAxis("False positive rate", [least, 1]), inset: 3 },
    y: unitAxis("True positive rate"),
    marks: [
      Plot.line(atLogSteps(CHANCE, least), { stroke: "#bbb", strokeWidth: 1 }),
      Plot.text([[0.2, 0.2]], { text: ["Guessing"], textAnchor: "end", dx: -6, fill: SOFT_INK }),
      inPanel.map((item) => Plot.line(atLogSteps(item.curves.roc, least), lineStyle(penOf(item)))),
    ],
  }));
  return { panels, legend };
}

export function drawPrecisionRecall({ series }: Charts["precisionRecall"]): Drawing {
  const { penOf, legend } = pensFor(series, ["line"]);
  const panels = drawPanels(series, (inPanel) => ({
    height: HEIGHT,
    x: unitAxis("Recall"),
    y: unitAxis("Precision"),
    marks: inPanel.map((item) => {
      const { x, y } = item.curves.precisionRecall;
      // Precision cannot be interpolated along a straight line.
      return Plot.line(x, { x, y, curve: "step-before", ...lineStyle(penOf(item)) });
    }),
  }));
  return { panels, legend };
}
