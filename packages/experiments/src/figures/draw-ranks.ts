import * as Plot from "@observablehq/plot";
import { formatNumber } from "../report/table-text.ts";
import type { Charts } from "./charts.ts";
import { axis, type Drawing, INK, marginFor, svgOf } from "./drawing.ts";

/** Demšar's diagram, with one method to a row. A bar joins ranks that the test cannot tell apart. */
export function drawCriticalDifference(chart: Charts["criticalDifference"]): Drawing {
  const ranks = chart.ranks
    .toSorted((a, b) => a.rank - b.rank)
    .map((method, row) => ({ ...method, row }));
  const reach = ranks.map(({ rank }) =>
    ranks.findLastIndex((other) => other.rank - rank <= chart.criticalDifference),
  );
  const groups = ranks
    .filter(({ row }) => reach[row] > row && reach[row] !== reach[row - 1])
    .map(({ rank, row }, index) => ({
      from: rank,
      to: ranks[reach[row]].rank,
      row: -1 - index * 0.45,
    }));
  const top = -1.5 - groups.length * 0.45;
  const label = `Mean rank (critical difference ${formatNumber(chart.criticalDifference, 2)})`;
  const marginLeft = marginFor(ranks.map(({ name }) => name));
  const svg = svgOf({
    height: 52 + 20 * (ranks.length - top),
    marginTop: 40,
    marginBottom: 4,
    marginRight: 34,
    marginLeft,
    x: {
      ...axis(label),
      grid: false,
      axis: "top",
      domain: [1, Math.max(2, ranks.length)],
      inset: 6,
    },
    y: { axis: null, domain: [ranks.length - 0.5, top] },
    marks: [
      Plot.ruleX(ranks, { x: "rank", y1: top, y2: "row", stroke: "#aaa" }),
      Plot.ruleY(ranks, { y: "row", x1: 1, x2: "rank", stroke: "#ddd" }),
      Plot.ruleY(groups, {
        y: "row",
        x1: "from",
        x2: "to",
        stroke: INK,
        strokeWidth: 3.5,
        strokeLinecap: "round",
      }),
      Plot.dot(ranks, { x: "rank", y: "row", fill: "#0072b2" }),
      Plot.text(ranks, {
        x: "rank",
        y: "row",
        text: ({ rank }) => formatNumber(rank, 2),
        textAnchor: "start",
        dx: 6,
        stroke: "white",
        strokeWidth: 6,
        fill: INK,
      }),
      Plot.text(ranks, {
        y: "row",
        text: "name",
        frameAnchor: "left",
        textAnchor: "end",
        dx: -4,
        lineWidth: marginLeft / 12,
      }),
    ],
  });
  return { panels: ranks.length > 0 ? [{ title: "", svg }] : [] };
}
