import * as Plot from "@observablehq/plot";
import type { Charts, Point } from "./charts.ts";
import { axis, type Drawing, domainOf, drawPanels, INK, logAxis } from "./drawing.ts";
import { dotStyle, lineStyle, pensFor } from "./pens.ts";

const MOST_MARKED_POINTS = 15;

/** The same axes for every panel, so that panels can be compared by eye. */
function commonAxes(
  { x, y, logX }: Omit<Charts["scatter"], "series">,
  points: readonly Point[],
): Plot.PlotOptions {
  const xs = points.map((point) => point.x);
  const ys = points.flatMap(({ y, sd = 0 }) => [y, y - sd, y + sd]);
  const domain = domainOf(xs, logX);
  // Weeks and epochs have no halves.
  const ticks = xs.every(Number.isInteger) ? Math.min(5, domain[1] - domain[0]) : 5;
  return {
    x: { ...(logX ? logAxis(x, domain) : { ...axis(x), domain, ticks }), inset: 8 },
    y: { ...axis(y), domain: domainOf(ys), nice: true, inset: 8 },
  };
}

export function drawLines(chart: Charts["lines"]): Drawing {
  const { series, events = [] } = chart;
  const marked = series.every(({ points }) => points.length <= MOST_MARKED_POINTS);
  const { penOf, legend } = pensFor(series, marked ? ["line", "dot"] : ["line"]);
  const points = series.flatMap((item) => item.points);
  const panels = drawPanels(series, (inPanel) => ({
    ...commonAxes(chart, points),
    marks: [
      Plot.ruleX(
        events.filter(({ panel }) => panel === inPanel[0].panel),
        { x: "x", stroke: "#8b96a5", strokeWidth: 2 },
      ),
      inPanel.flatMap((item) => {
        const pen = penOf(item);
        return [
          Plot.ruleX(
            item.points.filter(({ sd = 0 }) => sd > 0),
            {
              x: "x",
              y1: (p) => p.y - p.sd,
              y2: (p) => p.y + p.sd,
              stroke: pen.colour,
              opacity: 0.6,
            },
          ),
          Plot.line(item.points, { x: "x", y: "y", ...lineStyle(pen) }),
          marked ? Plot.dot(item.points, { x: "x", y: "y", r: 2.8, ...dotStyle(pen) }) : null,
        ];
      }),
    ],
  }));
  return { panels, legend };
}

export function drawScatter(chart: Charts["scatter"]): Drawing {
  const { penOf, legend } = pensFor(chart.series, ["dot"]);
  const squares = chart.series.flatMap(({ cloud }) => cloud);
  const [, most] = domainOf([1, 2, ...squares.map(({ count }) => count)]);
  const panels = drawPanels(chart.series, (inPanel) => ({
    ...commonAxes(chart, squares),
    height: 320,
    r: { type: "log", domain: [1, most], range: [1.6, 4.5] },
    // An outline keeps an earlier series visible behind a later one in the same square.
    marks: inPanel.map((item, index) => {
      const pen = penOf(item);
      const outline = index < inPanel.length - 1 && { stroke: pen.colour, strokeWidth: 1.5 };
      return Plot.dot(item.cloud, { x: "x", y: "y", r: "count", ...dotStyle(pen), ...outline });
    }),
  }));
  return { panels, legend };
}

export function drawPareto(chart: Charts["pareto"]): Drawing {
  const { penOf, legend } = pensFor(chart.points, ["dot"]);
  const panels = drawPanels(chart.points, (points) => {
    const front = points.filter(({ onFront }) => onFront).sort((a, b) => a.x - b.x);
    // Numbers stay apart where names would collide, and the key is drawn under the axis.
    const key = [
      "The Pareto front, in filled marks:",
      ...front.map(({ label }, index) => `${index + 1}  ${label}`),
    ];
    const keyHeight = 14 * key.length + 8;
    const axes = commonAxes(chart, chart.points);
    return {
      ...axes,
      x: { ...axes.x, labelOffset: 36 },
      height: 290 + keyHeight,
      marginTop: 22,
      marginBottom: 40 + keyHeight,
      marks: [
        Plot.line(front, { x: "x", y: "y", curve: "step-after", stroke: "#999" }),
        points.map((point) => {
          const pen = penOf(point);
          const hollow = !point.onFront && { fill: "none", stroke: pen.colour };
          return Plot.dot([point], { x: "x", y: "y", r: 4, ...dotStyle(pen), ...hollow });
        }),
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
  return { panels, legend };
}
