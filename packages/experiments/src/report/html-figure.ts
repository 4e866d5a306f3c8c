import type { Figure } from "../figures/charts.ts";
import { draw } from "../figures/draw.ts";
import type { Drawing } from "../figures/drawing.ts";
import { html, Markup } from "./markup.ts";
import { scopedTitle } from "./table-text.ts";

function legendOf({ legend = [] }: Drawing): Markup | false {
  const entries = legend.map(
    ({ name, swatch }) =>
      html`<li><span aria-hidden="true">${new Markup(swatch)}</span>${name}</li>`,
  );
  return entries.length > 0 && html`<ul class="legend">${entries}</ul>`;
}

export function htmlFigure(figure: Figure, scope: string | undefined): Markup {
  const drawing = draw(figure);
  const panels = drawing.panels.map(
    ({ title, svg }) =>
      html`<div class="panel" role="img" aria-label="${title || figure.title}">${title !== "" && html`<div class="panel-title">${title}</div>`}${new Markup(svg)}</div>`,
  );
  const layout = drawing.small ? "small" : `count-${panels.length}`;
  return html`<figure>
<figcaption><strong>${scopedTitle(figure, scope)}</strong>${figure.caption && html`<span class="note">${figure.caption}</span>`}</figcaption>
${legendOf(drawing)}${drawing.ramp && html`<div class="ramp">${new Markup(drawing.ramp)}</div>`}
${panels.length > 0 ? html`<div class="panels ${layout}">${panels}</div>` : html`<p class="note">No finished cell has anything to draw here.</p>`}
</figure>
`;
}
