import { createHash } from "node:crypto";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { expect, onTestFinished, test, vi } from "vitest";
import { temporaryFolder } from "../../../../fixtures/data/files.mjs";
import { catalogue } from "./entries.ts";
import { findDataset, loadDataset } from "./find.ts";

const NAME = "card_transdata";
const entry = catalogue[NAME];
const CSV = `${entry.features.join()},fraud\n1.5,2,3,1,0,0,1,0.0\n9.5,2,3,1,0,0,1,1.0\n`;
const sha256 = (bytes) => createHash("sha256").update(bytes).digest("hex");
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true }).filter((path) => path !== NAME);

async function serve(handler) {
  const server = createServer(handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return `http://127.0.0.1:${server.address().port}`;
}

/** Makes a local server the dataset's publisher. */
async function publish(body, download, wholeCounts = { legitimate: 1, fraud: 1 }) {
  const url = await serve((request, response) =>
    request.url === "/" ? response.writeHead(302, { location: "/file" }).end() : response.end(body),
  );
  vi.stubEnv("FRAUDKIT_MIRROR", "");
  catalogue[NAME] = { ...entry, wholeCounts, download: { url, ...download } };
  onTestFinished(() => {
    catalogue[NAME] = entry;
    vi.unstubAllEnvs();
  });
}

test("a mirror's file is downloaded once, with progress, and is called a subset", async () => {
  const body = gzipSync(CSV);
  const mirror = await serve((request, response) =>
    request.url === `/${NAME}/${NAME}.csv.gz` ? response.end(body) : response.writeHead(404).end(),
  );
  const folder = temporaryFolder();
  const onProgress = vi.fn();
  const loaded = await loadDataset(NAME, { folder, mirror }, { onProgress });
  expect(loaded).toMatchObject({
    coverage: "subset",
    counts: { legitimate: 1, fraud: 1 },
    sha256: sha256(body),
  });
  expect(onProgress).toHaveBeenLastCalledWith({
    stage: "download",
    done: body.length,
    total: body.length,
  });
  expect((await findDataset(NAME, { folder, download: false })).path).toBe(loaded.path);
});

test.each([
  [
    "a cut connection",
    (response) =>
      response.writeHead(200, { "content-length": 9999 }).write(CSV, () => response.destroy()),
  ],
  ["a login page", (response) => response.end("<html>\n<p>Sign in</p>\n</html>")],
  ["a refusal", (response) => response.writeHead(403).end()],
  ["no such file", (response) => response.writeHead(404).end()],
])("%s leaves no file, and says how to place one", async (_, answer) => {
  const folder = temporaryFolder();
  const mirror = await serve((_request, response) => answer(response));
  await expect(findDataset(NAME, { folder, mirror })).rejects.toThrow(
    /Could not download.*put it at/,
  );
  expect(filesIn(folder)).toEqual([]);
});

test("a download can be aborted", async () => {
  const controller = new AbortController();
  const mirror = await serve(() => controller.abort(new Error("stopped")));
  const finding = findDataset(
    NAME,
    { folder: temporaryFolder(), mirror },
    { signal: controller.signal },
  );
  await expect(finding).rejects.toThrow(/^stopped$/);
});

const ZIP = zipSync({ "other.csv": Buffer.from("a"), [entry.file]: Buffer.from(CSV) });

test.each([
  ["a zip", ZIP, { zipped: true }],
  ["a checksum", CSV, { sha256: sha256(CSV) }],
])("the publisher's file, with %s, is whole", async (_, body, download) => {
  await publish(body, download);
  expect(await loadDataset(NAME, { folder: temporaryFolder() })).toMatchObject({
    coverage: "whole",
    sha256: sha256(CSV),
  });
});

test.each([
  ["too few rows", ZIP, { zipped: true }],
  ["another checksum", CSV, { sha256: sha256("") }],
])("the publisher's file, with %s, is not kept", async (_, body, download) => {
  await publish(body, download, { legitimate: 2, fraud: 1 });
  const folder = temporaryFolder();
  await expect(findDataset(NAME, { folder })).rejects.toThrow("not the published file");
  expect(filesIn(folder)).toEqual([]);
});
