import * as Plot from "@observablehq/plot";
import type { Item } from "./charts.ts";
import { type LegendEntry, SWATCH, svgOf } from "./drawing.ts";

/** How a name is drawn, in every panel of its figure. */
export interface Pen {
  readonly colour: string;
  readonly dash: string;
  readonly symbol: Plot.SymbolName;
}

/**
 * Okabe and Ito's colours, which stay distinct under colour blindness, with an indigo for their
 * yellow, which is faint on white. The dashes and symbols tell names apart in grey print.
 */
const PENS: readonly Pen[] = [
  { colour: "#0072b2", dash: "none", symbol: "circle" },
  { colour: "#e69f00", dash: "7 3", symbol: "triangle" },
  { colour: "#009e73", dash: "1 3", symbol: "square" },
  { colour: "#cc79a7", dash: "8 3 1 3", symbol: "diamond" },
  { colour: "#333333", dash: "3 4", symbol: "cross" },
  { colour: "#56b4e9", dash: "14 4", symbol: "star" },
  { colour: "#d55e00", dash: "6 3 1 3 1 3", symbol: "wye" },
  { colour: "#332288", dash: "1 3 1 8", symbol: "hexagon" },
];

export function lineStyle({ colour, dash }: Pen): Plot.LineOptions {
  return { stroke: colour, strokeDasharray: dash };
}

export function dotStyle({ colour, symbol }: Pen): Plot.DotOptions {
  return { fill: colour, symbol };
}

type Mark = "line" | "dot";

function swatch(pen: Pen, marks: readonly Mark[]): string {
  return svgOf({
    ...SWATCH,
    marginTop: 0,
    marginRight: 0,
    marginBottom: 0,
    marginLeft: 0,
    axis: null,
    marks: [
      marks.includes("line") ? Plot.lineY([0, 0], { ...lineStyle(pen), strokeWidth: 2 }) : null,
      marks.includes("dot")
        ? Plot.dot([0], { ...dotStyle(pen), x: null, y: null, frameAnchor: "middle", r: 4 })
        : null,
    ],
  });
}

/** Gives each name a pen. The legend shows the `marks` that the chart draws with it. */
export function pensFor(
  items: readonly Item[],
  marks: readonly Mark[],
): { penOf: (item: Item) => Pen; legend: LegendEntry[] } {
  const names = [...new Set(items.map(({ name = "" }) => name))];
  const penOf = ({ name = "" }: Item): Pen => PENS[names.indexOf(name) % PENS.length];
  const legend = names
    .filter((name) => name !== "" && marks.length > 0)
    .map((name) => ({ name, swatch: swatch(penOf({ name }), marks) }));
  return { penOf, legend };
}
