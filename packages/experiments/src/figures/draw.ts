import type { Charts, Figure } from "./charts.ts";
import { drawBars, drawDots } from "./draw-bars.ts";
import { drawPrecisionRecall, drawRoc } from "./draw-curves.ts";
import { drawConfusion, drawHeatMap } from "./draw-grids.ts";
import { drawHistograms } from "./draw-histograms.ts";
import { drawLines, drawPareto, drawScatter } from "./draw-points.ts";
import { drawCriticalDifference } from "./draw-ranks.ts";
import type { Drawing } from "./drawing.ts";

const DRAW: { [Type in keyof Charts]: (chart: Charts[Type]) => Drawing } = {
  lines: drawLines,
  bars: drawBars,
  dots: drawDots,
  histograms: drawHistograms,
  heatMap: drawHeatMap,
  scatter: drawScatter,
  roc: drawRoc,
  precisionRecall: drawPrecisionRecall,
  confusion: drawConfusion,
  criticalDifference: drawCriticalDifference,
  pareto: drawPareto,
};

/** The page and the figure's own file show the same drawing. */
const drawn = new WeakMap<object, Drawing>();

export function draw<Type extends keyof Charts>({ type, chart }: Figure<Type>): Drawing {
  const drawing = drawn.get(chart) ?? DRAW[type](chart);
  drawn.set(chart, drawing);
  return drawing;
}
