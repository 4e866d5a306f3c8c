import { execFile } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { best, judgeClaim, Runs, seriesOf, writeReport } from "@fraudkit/experiments";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { closestColours, launchChromium } from "./browser.ts";
import { CONTENTS } from "./contents.ts";
import * as inPage from "./in-page.ts";

const DESKTOP = { width: 1200, height: 900 };
const PHONE = { width: 360, height: 740 };
/** A4 inside margins of 14 mm, at 96 pixels an inch. */
const PAPER = { width: 688, height: 1017 };

const bench = fileURLToPath(new URL("../../apps/bench/dist/main.js", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "report-"));
const address = (...path) => pathToFileURL(join(folder, ...path)).href;
const requests = [];
const complaints = [];
let browser;
let page;

async function open(url) {
  const opened = await browser.newPage({ viewport: DESKTOP, offline: true });
  await opened.goto(url);
  return opened;
}

async function show(shown, viewport) {
  await shown.emulateMedia({ media: viewport === PAPER ? "print" : "screen" });
  await shown.setViewportSize(viewport);
}

const sideways = (shown) =>
  shown.evaluate(() => document.documentElement.scrollWidth - window.innerWidth);

beforeAll(async () => {
  browser = await launchChromium();
  await promisify(execFile)(process.execPath, [bench, "--quick", "--out", folder]);
  page = await open("about:blank");
  page.on("request", (request) => requests.push(request.url()));
  page.on("console", (message) => complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.message));
  await page.goto(address("report.html"));
});
afterAll(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

test("it opens offline, asks for nothing and logs nothing, and its links stay inside it", async () => {
  expect(requests).toEqual([address("report.html")]);
  expect(complaints).toEqual([]);
  const links = await page.$$eval("a", (all) => all.map((a) => a.getAttribute("href")));
  expect(links).toHaveLength(8);
  for (const link of links) expect(await page.locator(link).count()).toBe(1);
  expect(await page.innerText("body")).not.toMatch(/NaN|undefined|Infinity|failed/);
});

describe.each(Object.entries(CONTENTS))("%s", (paper, contents) => {
  test("has its claims before any table or figure", async () => {
    const claims = page.locator(`#${paper}-claims ~ .claims`).first().locator(".claim .verdict");
    expect(await claims.allInnerTexts()).toEqual(Array(contents.claims).fill("no verdict"));
    const [claim, figure] = [claims.last(), page.locator("figure").first()];
    expect((await claim.boundingBox()).y).toBeLessThan((await figure.boundingBox()).y);
  });

  test("has every table and figure, each filled and marked as simulated", async () => {
    const blocks = await page.$eval(`section:has(#${paper})`, inPage.blocksOf);
    for (const kind of ["tables", "figures"]) {
      const titles = blocks.filter((block) => block.kind === kind).map(({ title }) => title);
      const isMissing = (start) => !titles.some((title) => title.startsWith(start));
      expect(contents[kind].filter(isMissing)).toEqual([]);
    }
    expect(blocks.filter(({ title }) => !title.endsWith("(simulated)"))).toEqual([]);
    const empty = blocks.filter(({ filled }) => !filled).map(({ title }) => title);
    // Its cells are words.
    expect(empty.filter((title) => !title.startsWith("The setting chosen"))).toEqual([]);
  });
});

test("every axis has a label", async () => {
  const axes = await page.$$eval(".panel svg, .ramp svg", inPage.axesOf);
  expect(axes.length).toBeGreaterThan(await page.locator(".panel").count());
  expect(axes.filter(({ label }) => label === "")).toEqual([]);
});

test.each([
  ["a desktop", DESKTOP],
  ["a phone", PHONE],
  ["paper", PAPER],
])("on %s, nothing is cut off, crowded or too small", async (_, viewport) => {
  await show(page, viewport);
  expect(await sideways(page)).toBe(0);
  // On a screen, a wide table scrolls in its own box.
  const fitting = `p, figcaption, .legend li, .panel text, ${viewport === PAPER ? "table" : ".scroll"}`;
  expect(await page.$$eval(fitting, inPage.beyondTheSides)).toEqual([]);
  expect(await page.$$eval(".panel svg", inPage.collisionsIn)).toEqual([]);
  expect(await page.$$eval(".panel text", inPage.smallestLetters)).toBeGreaterThan(6.5);
});

test("on paper, each chart fits on one sheet", async () => {
  await show(page, PAPER);
  const heights = await page.$$eval(".panel", (all) => all.map((panel) => panel.offsetHeight));
  expect(Math.max(...heights)).toBeLessThan(PAPER.height);
});

test("claims with their evidence fit a phone and paper too", async () => {
  const series = (label, level) =>
    seriesOf(
      label,
      [1, 2, 3].map((i) => [i, level * (1 + i / 99)]),
    );
  const claim = {
    text: "On card_transdata with five features, the vote of a mixed pool is the best model.",
    source: "Section 5.1, Table 3",
    test: (_, mode) =>
      best(series("Pool's vote (average precision)", mode === "published" ? 0.9 : 0.1), [
        series("Boosting-only pool's vote (average precision)", 0.5),
      ]),
  };
  const study = { runs: new Runs([]), modes: ["leak-free", "published"], testFraction: 0.2 };
  const section = { name: "a", title: "A", dataStatement: "Made up.", scope: "on the subset" };
  const sections = [{ ...section, claims: [judgeClaim(claim, study)], blocks: [] }];
  await writeReport(join(folder, "judged"), {
    title: "T",
    sections,
    measurements: [],
    manifest: {},
  });

  const judged = await open(address("judged", "report.html"));
  await judged.getByText("Every comparison").click();
  expect(await judged.innerText(".claim")).toMatch(
    /holds only as published.*on the subset.*Leak-free: refuted.*As published: supported/s,
  );
  for (const viewport of [PHONE, PAPER]) {
    await show(judged, viewport);
    expect(await sideways(judged)).toBe(0);
  }
});

describe("colours", () => {
  /** Over five times the least difference that can be seen. */
  const DISTINCT = 12;

  test("no legend relies on colour alone", async () => {
    const legends = await page.$$eval(".legend", inPage.legendEntries);
    expect(legends.length).toBeGreaterThan(15);
    for (const entries of legends)
      expect(new Set(entries.map(({ shape }) => shape)).size).toBe(entries.length);
  });

  test.each(["protanopia", "deuteranopia", "tritanopia"])("stay apart under %s", async (type) => {
    const entries = (await page.$$eval(".legend", inPage.legendEntries)).flat();
    const colours = [...new Set(entries.map(({ colour }) => colour))];
    expect(colours).toHaveLength(8);
    const closest = await closestColours(browser, [...colours, "white"], type);
    expect(closest.distance, closest.colours.join(" and ")).toBeGreaterThan(DISTINCT);
  });

  test("the simulation does confuse a red with a green", async () => {
    const { distance } = await closestColours(browser, ["#d62728", "#2ca02c"], "deuteranopia");
    expect(distance).toBeLessThan(DISTINCT);
  });
});

test("each figure's own file is valid SVG, with its own ground and all of its text inside", async () => {
  const files = readdirSync(join(folder, "figures"));
  expect(files).toHaveLength(await page.locator("figure:has(.panel)").count());
  const sources = files.map((file) => readFileSync(join(folder, "figures", file), "utf8"));
  const faults = await (await open("about:blank")).evaluate(inPage.faultsOfPictures, sources);
  expect(files.flatMap((file, i) => faults[i].map((fault) => `${file}: ${fault}`))).toEqual([]);
});
