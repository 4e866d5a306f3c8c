import type { Figure } from "../figures/charts.ts";
import { draw } from "../figures/draw.ts";
import { type Drawing, INK, SOFT_INK, SWATCH, textWidth, WIDTH } from "../figures/drawing.ts";
import { html, Markup } from "./markup.ts";
import { scopedTitle } from "./table-text.ts";

const PADDING = 18;
const GAP = 12;
const LINE = 18;
/** Characters that XML cannot hold, even escaped. */
const NOT_XML = /[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

/** A part of the picture, drawn from the origin. */
interface Box {
  readonly width: number;
  readonly height: number;
  readonly content: Markup;
}

function chartBox(svg: string): Box {
  const [width, height] = (/viewBox="0 0 (.*?)"/.exec(svg) as string[])[1].split(" ").map(Number);
  return { width, height, content: new Markup(svg) };
}

function textBox(text: string, size: number, style?: Markup): Box {
  const content = html`<text y="13" font-size="${size}" ${style}>${text}</text>`;
  return { width: textWidth(text, size), height: LINE, content };
}

/** Sets boxes from left to right, and starts a new row when one is full. */
function flow(boxes: readonly Box[], width: number, gap: number, rowGap = 0): Box {
  let [x, y, height] = [0, 0, 0];
  const placed = boxes.map((box) => {
    if (x > 0 && x + box.width > width) [x, y] = [0, height + rowGap];
    const moved = html`<g transform="translate(${x},${y})">${box.content}</g>\n`;
    x += box.width + gap;
    height = Math.max(height, y + box.height);
    return moved;
  });
  return { width, height, content: html`${placed}` };
}

/** SVG does not wrap text. */
function paragraphBox(text: string, width: number, size: number, style: Markup): Box {
  const letters = Math.floor(width / textWidth("n", size));
  const lines = text.match(new RegExp(`\\S.{0,${letters - 1}}(?!\\S)|\\S+`, "g")) ?? [];
  const boxes = lines.map((line) => ({ ...textBox(line, size, style), width }));
  return flow(boxes, width, 0);
}

function legendBox({ legend = [] }: Drawing, width: number): Box {
  const entries = legend.map(({ name, swatch }) => {
    const label = textBox(name, 12);
    return flow([chartBox(swatch), label], SWATCH.width + GAP + label.width, GAP / 2);
  });
  return flow(entries, width, GAP);
}

function panelBox({ title, svg }: Drawing["panels"][number]): Box {
  const chart = chartBox(svg);
  const centred = html`x="${chart.width / 2}" text-anchor="middle" font-weight="600"`;
  return flow([paragraphBox(title, chart.width, 12, centred), chart], chart.width, 0);
}

/** A figure as a file of its own. It has a white ground, and so reads on a dark page too. */
export function svgFigure(figure: Figure, scope: string | undefined): string {
  const drawing = draw(figure);
  const count = drawing.panels.length;
  const columns = count === 3 || count > 4 ? 3 : 2;
  const width = count > 1 ? columns * (WIDTH + 2 * GAP) : WIDTH + 4 * GAP;
  const title = scopedTitle(figure, scope);
  const parts = [
    paragraphBox(title, width, 15, html`font-weight="600"`),
    paragraphBox(figure.caption ?? "", width, 12, html`fill="${SOFT_INK}"`),
    legendBox(drawing, width),
    ...(drawing.ramp ? [{ ...chartBox(drawing.ramp), width }] : []),
    flow(drawing.panels.map(panelBox), width, GAP, GAP),
  ].filter(({ height }) => height > 0);
  const body = flow(parts, width, 0, GAP / 2);
  const [w, h] = [width, Math.ceil(body.height)].map((side) => side + 2 * PADDING);
  return html`<svg xmlns="http://www.w3.org/2000/svg" width="${w}" height="${h}" viewBox="0 0 ${w} ${h}" role="img" font-family="system-ui, sans-serif" color="${INK}" fill="${INK}">
<title>${title}</title>
<rect width="${w}" height="${h}" rx="8" fill="white"/>
<g transform="translate(${PADDING},${PADDING})">${body.content}</g>
</svg>
`.text.replace(NOT_XML, " ");
}
