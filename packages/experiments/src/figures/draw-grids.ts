import * as Plot from "@observablehq/plot";
import { formatNumber } from "../report/table-text.ts";
import type { Charts } from "./charts.ts";
import {
  axis,
  type Drawing,
  domainOf,
  drawPanels,
  INK,
  marginFor,
  svgOf,
  WIDTH,
} from "./drawing.ts";

const MOST_NUMBERED_COLUMNS = 8;
const LABEL_ROOM = 12;
const RAMP_STEPS = 60;

function ramp(
  label: string,
  [low, high]: readonly [number, number],
  color: Plot.ScaleOptions,
): string {
  const step = (high - low) / RAMP_STEPS;
  const starts = Array.from({ length: RAMP_STEPS }, (_, index) => low + index * step);
  return svgOf({
    height: 52,
    marginTop: 0,
    marginLeft: 14,
    x: { ...axis(label), grid: false, domain: [low, high] },
    color,
    marks: [
      Plot.barX(starts, {
        x1: (x) => x,
        x2: (x) => Math.min(high, x + 1.5 * step),
        fill: (x) => x + step / 2,
        shapeRendering: "crispEdges",
      }),
    ],
  });
}

export function drawHeatMap({ x, y, maps, value, domain: given }: Charts["heatMap"]): Drawing {
  const domain =
    given ?? domainOf(maps.flatMap((map) => map.values.flatMap((row) => Array.from(row))));
  const diverging = domain[0] < 0 && domain[1] > 0;
  const color: Plot.ScaleOptions = diverging
    ? { type: "diverging", scheme: "BuRd", domain }
    : { type: "linear", scheme: "Blues", domain };
  const strength = (cell: number): number =>
    diverging
      ? Math.abs(cell) / Math.max(-domain[0], domain[1])
      : (cell - domain[0]) / (domain[1] - domain[0]);
  const panels = drawPanels(maps, ([{ rows, columns, values }]) => {
    const cells = rows
      .flatMap((row, i) => columns.map((column, j) => ({ row, column, value: values[i][j] })))
      .filter((cell) => Number.isFinite(cell.value));
    const numbered = columns.length <= MOST_NUMBERED_COLUMNS;
    const fontSize = numbered ? 11 : 8;
    const marginLeft = marginFor(rows, fontSize) + LABEL_ROOM;
    const marginBottom = marginFor(columns, fontSize) + LABEL_ROOM;
    const side = Math.min(30, (WIDTH - marginLeft) / columns.length);
    return {
      height: 12 + marginBottom + side * rows.length,
      marginLeft,
      marginBottom,
      x: { type: "band", domain: columns, padding: 0 },
      y: { type: "band", domain: rows, padding: 0 },
      color,
      marks: [
        Plot.axisX({ label: x, labelAnchor: "center", tickRotate: -90, tickSize: 0, fontSize }),
        Plot.axisY({ label: y, labelAnchor: "center", tickSize: 0, fontSize }),
        Plot.cell(cells, { x: "column", y: "row", fill: "value", shapeRendering: "crispEdges" }),
        [true, false].map((dark) =>
          Plot.text(
            cells.filter((cell) => numbered && strength(cell.value) > 0.6 === dark),
            {
              x: "column",
              y: "row",
              text: (cell) => formatNumber(cell.value, 3),
              fill: dark ? "white" : INK,
            },
          ),
        ),
      ],
    };
  });
  return { panels, ramp: ramp(value, domain, color) };
}

export function drawConfusion({ matrices }: Charts["confusion"]): Drawing {
  const domain = ["Legitimate", "Fraud"];
  const panels = drawPanels(matrices, ([matrix]) => {
    const cells = [
      [matrix.trueNegatives, matrix.falsePositives],
      [matrix.falseNegatives, matrix.truePositives],
    ].flatMap((counts, i) =>
      counts.map((count, j) => ({
        actual: domain[i],
        predicted: domain[j],
        count,
        // Shading by the share of the actual class keeps the rare one visible.
        share: count / (counts[0] + counts[1]) || 0,
      })),
    );
    const place = { x: "predicted", y: "actual" };
    const band = { domain, padding: 0.03, tickSize: 0, labelAnchor: "center" } as const;
    return {
      width: WIDTH / 2,
      height: 184,
      marginTop: 2,
      marginRight: 2,
      marginLeft: 36,
      marginBottom: 36,
      x: { ...band, label: "Predicted" },
      y: band,
      color: { type: "linear", domain: [0, 1], range: ["#f1f6fa", "#7fbbe0"] },
      marks: [
        Plot.axisY({
          label: "Actual",
          labelAnchor: "center",
          tickSize: 0,
          tickRotate: -90,
          textAnchor: "middle",
        }),
        Plot.cell(cells, { ...place, fill: "share" }),
        Plot.text(cells, {
          ...place,
          text: ({ count, share }) => `${formatNumber(count, 0)}\n${formatNumber(share * 100, 2)}%`,
          lineHeight: 1.3,
        }),
      ],
    };
  });
  return { panels, small: true };
}
