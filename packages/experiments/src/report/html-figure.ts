import type { Charts, Figure } from "../figures/charts.ts";
import { drawBars, drawHistograms } from "../figures/draw-bars.ts";
import { drawConfusion, drawCriticalDifference, drawHeatMap } from "../figures/draw-grids.ts";
import {
  drawLines,
  drawPareto,
  drawPrecisionRecall,
  drawRoc,
  drawScatter,
} from "../figures/draw-points.ts";
import type { Drawing } from "../figures/drawing.ts";
import { html, Markup } from "./markup.ts";
import { scopedTitle } from "./table-text.ts";

const DRAW: { [Type in keyof Charts]: (chart: Charts[Type]) => Drawing } = {
  lines: drawLines,
  bars: drawBars,
  histograms: drawHistograms,
  heatMap: drawHeatMap,
  scatter: drawScatter,
  roc: drawRoc,
  precisionRecall: drawPrecisionRecall,
  confusion: drawConfusion,
  criticalDifference: drawCriticalDifference,
  pareto: drawPareto,
};

function legendOf({ legend }: Drawing): Markup | undefined {
  const pens = legend?.pens.filter(({ name }) => name !== "") ?? [];
  if (pens.length === 0) return undefined;
  const entries = pens.map(({ name, colour, dash }) => {
    const swatch =
      legend?.mark === "line"
        ? html`<path d="M0 6H26" stroke="${colour}" stroke-width="2.5" stroke-dasharray="${dash}"/>`
        : html`<rect x="14" width="12" height="12" fill="${colour}"/>`;
    return html`<li><svg width="26" height="12" aria-hidden="true">${swatch}</svg>${name}</li>`;
  });
  return html`<ul class="legend">${entries}</ul>`;
}

/** A hundredth of a pixel cannot be seen, and the digits would be most of the page. */
function compact(svg: string): Markup {
  const coordinates = / (?:d|c?[xy][12]?|width|height|transform)="[^"]*"(?=[^<>]*>)/g;
  return new Markup(svg.replace(coordinates, (numbers) => numbers.replace(/(\.\d\d)\d+/g, "$1")));
}

export function htmlFigure<Type extends keyof Charts>(
  figure: Figure<Type>,
  scope: string | undefined,
): Markup {
  const drawing = DRAW[figure.type](figure.chart);
  const panels = drawing.panels.map(
    ({ title, svg }) =>
      html`<div class="panel" role="img" aria-label="${title || figure.title}">${title !== "" && html`<div class="panel-title">${title}</div>`}${compact(svg)}</div>`,
  );
  const layout = drawing.small ? "small" : `count-${panels.length}`;
  return html`<figure>
<figcaption><strong>${scopedTitle(figure.title, scope)}</strong>${figure.caption && html`<span class="note">${figure.caption}</span>`}</figcaption>
${legendOf(drawing)}${drawing.ramp && html`<div class="ramp">${compact(drawing.ramp)}</div>`}
${panels.length > 0 ? html`<div class="panels ${layout}">${panels}</div>` : html`<p class="note">No finished cell has anything to draw here.</p>`}
</figure>
`;
}
