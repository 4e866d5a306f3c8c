import * as Plot from "@observablehq/plot";
import { formatNumber } from "../report/table-text.ts";
import type { Charts } from "./charts.ts";
import { axis, type Drawing, domainOf, drawPanels, INK, marginFor } from "./drawing.ts";
import { dotStyle, pensFor } from "./pens.ts";

type Estimate = Charts["bars"]["bars"][number];
/** An estimate, with its place counted from the top, and the ends of its whisker. */
type Placed = Estimate & Record<"slot" | "low" | "high", number>;

const SLOT_PIXELS = { single: 24, grouped: 13 };

/** Three digits for the largest value, and the same decimals for the others. */
function formatFor(values: readonly number[]): (value: number) => string {
  const [, largest] = domainOf([0, ...values.map(Math.abs)]);
  const digits = values.every(Number.isInteger) ? 0 : largest > 10 ? 1 : largest > 1.5 ? 2 : 3;
  return (value) => formatNumber(value, digits);
}

function withEnds(item: Estimate): Omit<Placed, "slot"> {
  return { ...item, low: item.value - (item.sd || 0), high: item.value + (item.sd || 0) };
}

/** Rows of estimates on one scale, each with its whisker and its number. */
function drawRows(
  items: readonly Estimate[],
  { value, fromZero }: { value: string; fromZero: boolean },
  markOf: (item: Placed) => Plot.Markish,
): Drawing["panels"] {
  const ends = items.map(withEnds).flatMap(({ low, high }) => [low, high]);
  const format = formatFor(items.map((item) => item.value));
  const marginLeft = marginFor(items.map(({ label }) => label));
  return drawPanels(items, (inPanel) => {
    const labels = [...new Set(inPanel.map(({ label }) => label))];
    const groups = labels.map((label) => inPanel.filter((item) => item.label === label));
    const grouped = inPanel.length > labels.length;
    const gap = grouped ? 0.7 : 0;
    const slotOf = (item: Estimate): number =>
      groups.flat().indexOf(item) + labels.indexOf(item.label) * gap;
    const slots = inPanel.length + labels.length * gap;
    const shown = inPanel
      .filter((item) => Number.isFinite(item.value))
      .map((item) => ({ ...withEnds(item), slot: slotOf(item) }));
    return {
      height: 52 + slots * (grouped ? SLOT_PIXELS.grouped : SLOT_PIXELS.single),
      marginLeft,
      marginRight: marginFor(items.map((item) => format(item.value))),
      x: {
        ...axis(value),
        domain: domainOf(fromZero ? [0, ...ends] : ends),
        ticks: fromZero ? 3 : 4,
        insetLeft: fromZero ? 0 : 8,
      },
      y: { axis: null, domain: [slots - 0.5 - gap / 2, -0.5 - gap / 2] },
      marks: [
        Plot.ruleY(grouped ? groups.slice(1) : [], {
          y: ([first]) => slotOf(first) - 0.5 - gap / 2,
          stroke: "#dde2e8",
        }),
        fromZero ? shown.map(markOf) : null,
        Plot.ruleY(shown, { y: "slot", x1: "low", x2: "high", stroke: INK }),
        fromZero ? null : shown.map(markOf),
        Plot.text(shown, {
          x: ({ high }) => (fromZero ? Math.max(0, high) : high),
          y: "slot",
          text: (item) => format(item.value),
          textAnchor: "start",
          dx: 7,
        }),
        Plot.text(groups, {
          y: (group) => slotOf(group[0]) + (group.length - 1) / 2,
          text: ([first]) => first.label,
          frameAnchor: "left",
          dx: -6,
          textAnchor: "end",
          lineWidth: marginLeft / 12,
        }),
      ],
    };
  });
}

export function drawBars({ bars, value }: Charts["bars"]): Drawing {
  const { penOf } = pensFor(bars, []);
  const panels = drawRows(bars, { value, fromZero: true }, (bar) =>
    Plot.rect([bar], {
      x1: 0,
      x2: "value",
      y1: bar.slot - 0.38,
      y2: bar.slot + 0.38,
      fill: penOf(bar).colour,
    }),
  );
  return { panels };
}

export function drawDots({ dots, value }: Charts["dots"]): Drawing {
  const { penOf, legend } = pensFor(dots, ["dot"]);
  const panels = drawRows(dots, { value, fromZero: false }, (dot) =>
    Plot.dot([dot], { x: "value", y: "slot", r: 4, ...dotStyle(penOf(dot)) }),
  );
  return { panels, legend };
}
