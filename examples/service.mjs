// Trains on simulated payments, saves the model, and then scores single records as a service would.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gradientBoosting } from "@fraudkit/classifiers";
import { readTable, simulateTransactions, writeCsv } from "@fraudkit/data";
import {
  historyFor,
  loadModel,
  readLabelledFile,
  recordRows,
  saveModel,
  scoreRecord,
  trainDetector,
} from "@fraudkit/pipeline";

const folder = await mkdtemp(join(tmpdir(), "fraudkit-example-"));
const [file, modelFile] = [join(folder, "payments.csv"), join(folder, "fraud.model")];

const { data, times, cards, terminals } = simulateTransactions({
  cards: 100,
  terminals: 50,
  days: 60,
  seed: 1,
});
const amounts = data.columns.find(({ name }) => name === "amount").values;
const rows = Array.from(times, (at, row) => [
  at,
  cards[row],
  terminals[row],
  amounts[row],
  data.labels[row],
]);
await writeCsv(file, ["at", "card", "shop", "total", "fraud"], rows);

async function trainAndLoad(roles) {
  const classifier = gradientBoosting({ trees: 30 });
  const { model } = await trainDetector(await readTable(file), {
    label: "fraud",
    classifier,
    ...roles,
  });
  await saveModel(model, modelFile);
  return loadModel(modelFile);
}

const plain = await trainAndLoad({ ignore: ["at", "card", "shop"] });
console.log("By amount alone:", await scoreRecord(plain, { total: 900 }));

const model = await trainAndLoad({ time: "at", entities: ["card", "shop"], amount: "total" });
const history = historyFor(model, await readLabelledFile(model, file));
const payment = { at: times.at(-1) + 60, card: 7, shop: 3, total: 900 };
console.log("With the card's history:", await scoreRecord(model, payment, history));
// No label is read until the delay has passed. If it turns out to be fraud, add it again with [1].
history.add(recordRows(model, [payment]), [0]);

await rm(folder, { recursive: true });
