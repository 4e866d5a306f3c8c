import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseHTML } from "linkedom";
import { afterAll, beforeAll, expect, test } from "vitest";
import * as experiments from "../index.ts";

const { curvesOf, histogram, table, writeReport } = experiments;
const NAME = '<img src=x>"</svg>';
const folder = mkdtempSync(join(tmpdir(), "report-"));
const read = (...path) => readFileSync(join(folder, ...path), "utf8");

/** One of each kind of figure, with `items` standing for its data. */
function figures(items) {
  const text = { title: NAME, caption: NAME, x: NAME, y: NAME, value: NAME };
  const named = (item) =>
    items([
      { name: NAME, panel: NAME, ...item },
      { name: "__proto__", panel: NAME, ...item },
    ]);
  const curves = curvesOf([0, 1, 0, 1], [0.1, 0.4, 0.5, 0.9]);
  const drawn = [
    experiments.lineChart({
      ...text,
      series: named({
        points: [
          { x: 1, y: 2, sd: Number.NaN },
          { x: 2, y: Number.NaN },
        ],
      }),
    }),
    experiments.barChart({ ...text, bars: named({ label: NAME, value: 3, sd: 1 }) }),
    experiments.dotChart({ ...text, dots: named({ label: NAME, value: 3, sd: Number.NaN }) }),
    experiments.histogramChart({ ...text, series: named({ histogram: histogram([1, 1]) }) }),
    experiments.heatMap({
      ...text,
      maps: named({ rows: [NAME], columns: [NAME, "b"], values: [[1, Number.NaN]] }),
    }),
    experiments.scatterChart({ ...text, series: named({ cloud: [{ x: 1, y: 3, count: 2 }] }) }),
    experiments.rocChart({ ...text, series: named({ curves }) }),
    experiments.precisionRecallChart({ ...text, series: named({ curves }) }),
    experiments.confusionChart({
      ...text,
      matrices: named({ truePositives: 0, falsePositives: 2, falseNegatives: 0, trueNegatives: 4 }),
    }),
    experiments.criticalDifferenceChart({
      ...text,
      ranks: named({ rank: 1.5 }),
      criticalDifference: 1,
    }),
    experiments.paretoChart({ ...text, points: named({ label: NAME, x: 1, y: 1, onFront: true }) }),
  ];
  return drawn.map((figure) => ({ ...figure, title: `${figure.type} ${NAME}` }));
}

const awkward = table({
  name: "awkward",
  title: "T",
  main: true,
  columns: ["=1+1", "n"],
  rows: [["[a]|b_c\n50% & \\x <i>", -1.5]],
});
let page;

beforeAll(async () => {
  const claim = { text: NAME, source: NAME, test: () => [experiments.observed(NAME, false)] };
  const study = { runs: new experiments.Runs([]), modes: ["leak-free"], testFraction: 0.2 };
  const prose = {
    title: NAME,
    citation: NAME,
    summary: NAME,
    dataStatement: NAME,
    notices: [NAME],
  };
  const row = {
    paper: "p",
    mode: "leak-free",
    dataset: "d",
    imputer: "none",
    sampler: "none",
    model: "m",
    seed: 1,
    split: "test",
  };
  await writeReport(folder, {
    title: NAME,
    manifest: { seeds: [1] },
    measurements: [
      { ...row, metric: "f1", value: 0.5 },
      { ...row, ratio: 0.1, metric: "precision", value: Number.NaN },
    ],
    sections: [
      {
        ...prose,
        name: "full",
        scope: "on the subset",
        claims: [claim, { ...claim, scope: "on streams" }].map((one) =>
          experiments.judgeClaim(one, study),
        ),
        failures: [{ label: "cell 3", error: NAME }],
        blocks: [awkward, ...figures((items) => items)],
      },
      { ...prose, name: "empty", blocks: figures(() => []) },
    ],
  });
  page = parseHTML(read("report.html")).document;
});
afterAll(() => rmSync(folder, { recursive: true }));

test("runs.csv has the fixed columns, and no value for an undefined metric", () => {
  expect(read("runs.csv").split("\n")).toEqual([
    "paper,mode,dataset,imputer,sampler,ratio,model,seed,split,metric,value",
    "p,leak-free,d,none,none,,m,1,test,f1,0.5",
    "p,leak-free,d,none,none,0.1,m,1,test,precision,",
    "",
  ]);
  expect(JSON.parse(read("manifest.json"))).toEqual({ seeds: [1] });
});

test("the page opens with verdicts and failures, and every figure names its data", () => {
  const source = read("report.html");
  expect(source.indexOf('class="claim"')).toBeLessThan(source.indexOf("<figure"));
  expect(page.querySelector(".claim").textContent).toMatch(/does not hold\s*on the subset/);
  expect(page.querySelector(".claim + .claim .scope").textContent).toBe("on streams");
  expect(read("full.md")).toContain("**does not hold (on streams)**");
  expect(page.querySelector(".failures").textContent).toContain("cell 3");
  const drawn = [...page.querySelectorAll("section:first-of-type figure")];
  expect(drawn).toHaveLength(12);
  for (const figure of drawn) expect(figure.textContent).toContain("(on the subset)");
  expect(drawn.filter((figure) => figure.querySelector(".panel svg"))).toHaveLength(11);
  expect(source).not.toMatch(/NaN|undefined|Infinity/);
});

test("users' text stays text in HTML and SVG", () => {
  expect(read("report.html")).not.toContain("<img");
  expect(page.querySelector("h1").textContent).toBe(NAME);
  expect(page.querySelector(".panel svg").textContent).toContain(NAME);
  expect(page.querySelector(".legend").textContent).toContain("__proto__");
});

test("users' text stays text in Markdown, LaTeX and CSV", () => {
  const row = String.raw`| \[a\]\|b\_c 50% \& \\x \<i\> | -1.500 |`;
  expect(read("tables", "full-awkward.md")).toContain(row);
  expect(read("full.md")).toContain(row);
  expect(read("full.md")).not.toMatch(/(?<!\\)</);
  expect(read("tables", "full-awkward.tex")).toContain(
    String.raw`{[}a]\textbar{}b\_c 50\% \& \textbackslash{}x \textless{}i\textgreater{} & -1.500 \\`,
  );
  expect(read("tables", "full-awkward.csv")).toMatch(
    /^"?'=1\+1"?,n,scope\n.*,-1\.5,on the subset\n$/s,
  );
});

test("each figure has a file of its own, whatever its title", () => {
  const files = readdirSync(join(folder, "figures"));
  expect(files).toHaveLength(2 * 11);
  expect(files).toContain("full-roc-img-src-x-svg.svg");
  for (const file of files) expect(read("figures", file)).not.toMatch(/<img|NaN|undefined/);
});

test("clouds share one grid, and keep counts in place of points", () => {
  const [near, far] = experiments.cloudsOf([
    [
      [0, 0.2, 0.9],
      [0, 1, 1.9],
    ],
    [[40], [80]],
  ]);
  expect(near).toEqual([{ x: 0.5, y: 1, count: 3 }]);
  expect(far).toEqual([{ x: 39.5, y: 79, count: 1 }]);
});

test("a histogram counts its upper end, skips gaps, and remembers values out of range", () => {
  expect(histogram([0, 0.9, 1, 2, 5, Number.NaN], { bins: 2, range: [0, 2] })).toEqual({
    start: 0,
    end: 2,
    counts: [2, 2],
    total: 5,
  });
});
