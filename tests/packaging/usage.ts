import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { simulateDataset, writeCsv } from "@fraudkit/data";
import { beforeAll, expect, test } from "vitest";
import { LIBRARIES, readText } from "../workspace.ts";

const ROWS = 1500;

/** TensorFlow.js is CommonJS, so it enters this cache however it is imported. */
const REPORT_TENSORFLOW = `process.on("exit", () => {
  const loaded = Object.keys(require.cache).some((file) => file.includes("@tensorflow"));
  console.error("TensorFlow.js loaded: " + loaded);
});`;

const codeBlocks = (markdown, language) =>
  [...markdown.matchAll(new RegExp(`^\`\`\`${language}\r?\n(.*?)^\`\`\``, "gms"))].map(
    ([, code]) => code,
  );

function writeSimulated(file, label) {
  const { columns, labels } = simulateDataset("card_transdata", { rows: ROWS, seed: 1 });
  const rows = Array.from(labels, (fraud, row) => [
    ...columns.map(({ values }) => values[row]),
    fraud,
  ]);
  return writeCsv(file, [...columns.map(({ name }) => name), label], rows);
}

/** What any installation must do. `scope` starts its import specifiers. */
export function testUsage(project, scope) {
  const inScope = (code) => code.replaceAll('"@fraudkit/', `"${scope}/`);
  const probe = `--import=${pathToFileURL(project.path("probe.cjs")).href}`;
  const runScript = (code) => {
    project.write("script.js", inScope(code));
    return project.node(probe, "script.js");
  };

  beforeAll(async () => {
    project.write("probe.cjs", REPORT_TENSORFLOW);
    await writeSimulated(project.path("creditcard.csv"), "Class");
    await writeSimulated(project.path("payments.csv"), "is_fraud");
    project.write("today.csv", project.read("payments.csv"));
  });

  test("the library example learns, with SMOTE and boosting and without TensorFlow.js", async () => {
    const { stdout, stderr } = await runScript(readText("examples", "library.mjs"));
    expect(Number(stdout)).toBeGreaterThan(0.7);
    expect(stderr).toBe("TensorFlow.js loaded: false");
  });

  test("the library example type-checks, against every package's own types", async () => {
    const lines = [
      readText("examples", "library.mjs"),
      ...LIBRARIES.map(({ name }, index) => `export * as library${index} from "${name}";`),
      'export { contractChecks } from "@fraudkit/core/contracts";',
      "// @ts-expect-error",
      'smote({ ratio: "half" });',
    ];
    project.write("typed.ts", inScope(lines.join("\n")));
    expect((await project.typeCheck("typed.ts")).stdout).toBe("");
  });

  test("the service example scores two records", async () => {
    const { stdout } = await runScript(readText("examples", "service.mjs"));
    expect(stdout.match(/score: [\d.]/g)).toHaveLength(2);
  });

  test.each(LIBRARIES)("the README of $name prints what its comments say", async (library) => {
    const blocks = codeBlocks(readText(library.folder, "README.md"), "js");
    expect(blocks).not.toEqual([]);
    const hasNetwork = ["@fraudkit/neural", "@fraudkit/generative"].includes(library.name);
    for (const code of blocks) {
      const { stdout, stderr } = await runScript(code);
      expect(stdout).toMatch(/\d|holds/);
      expect(stdout).not.toMatch(/NaN|undefined/);
      for (const [, printed] of code.matchAll(/\); \/\/ ([^…\r\n]+)/g)) {
        expect(stdout).toContain(printed);
      }
      expect(stderr).toBe(`TensorFlow.js loaded: ${hasNetwork}`);
    }
  });

  test("the command's README trains and scores", async () => {
    const [commands] = codeBlocks(readText("apps", "cli", "README.md"), "sh");
    for (const [, words] of commands.matchAll(/^fraudkit (.+)/gm)) await project.fraudkit(words);
    const [header, ...rows] = project.read("scores.csv").trimEnd().split("\n");
    expect(header).toMatch(/^score,flagged/);
    expect(rows).toHaveLength(ROWS);
  });

  test("the command trains with SMOTE and boosting, without TensorFlow.js", async () => {
    const { stderr } = await project.fraudkit(
      "train payments.csv --label is_fraud --sampler smote --model gradient-boosting --out b.model",
      { NODE_OPTIONS: probe },
    );
    expect(stderr).toContain("TensorFlow.js loaded: false");
  });

  test("the command compares in worker processes", async () => {
    await project.fraudkit(
      "compare payments.csv --label is_fraud --model decision-tree --sampler smote --ratio 1 --repeats 2 --out compared",
    );
    expect(project.read("compared/runs.csv")).toMatch(/smote,1,decision-tree/);
    expect(existsSync(project.path("compared", "report.html"))).toBe(true);
  });
}
