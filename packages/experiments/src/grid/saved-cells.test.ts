import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { machineName } from "./machine.ts";
import { saveCell, savedCells } from "./saved-cells.ts";

test("times that are compared never come from two machines", async () => {
  const folder = mkdtempSync(join(tmpdir(), "cells-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const here = machineName();
  const sets = {
    whole: ["far", "far"],
    begunThere: ["far", undefined],
    begunHere: [here, undefined],
    mixed: [here, "far"],
    untimed: ["far", undefined],
  };
  const jobs = Object.entries(sets).flatMap(([set, machines]) =>
    machines.map((machine, index) => ({
      id: set + index,
      timedWith: set === "untimed" ? undefined : set,
      machine,
    })),
  );
  for (const { machine, ...job } of jobs) {
    if (machine) await saveCell(folder, job, { status: "finished", machine });
  }
  expect([...(await savedCells(folder, jobs)).keys()]).toEqual([
    "whole0",
    "whole1",
    "begunHere0",
    "mixed0",
    "untimed0",
  ]);
});
