import { defineSampler } from "@fraudkit/core";
import { checkRowCount, mismatchOf } from "../neighborhood.ts";
import { interpolationOptions } from "../over-sampling/minority.ts";
import { applySmote } from "../over-sampling/smote.ts";
import { editingOptions, outvotedRows } from "./edited-nearest-neighbors.ts";
import { removeRows } from "./remove-rows.ts";
import { linkedRows } from "./tomek-links.ts";

/** SMOTE, then edited nearest neighbours on both classes (Batista, Prati and Monard, 2004). */
export const smoteEnn = defineSampler({
  name: "smote-enn",
  summary: "SMOTE, then drops rows of either class whose neighbours disagree with them",
  options: interpolationOptions.extend({
    cleaningNeighbors: editingOptions.shape.neighbors,
    rule: editingOptions.shape.rule,
  }),
  traits: { gaps: false },
  async resample(data, { cleaningNeighbors, rule, ...options }, run) {
    const enlarged = await applySmote("smote-enn", data, options, run);
    checkRowCount("smote-enn", "cleaningNeighbors", cleaningNeighbors, enlarged);
    const editing = { neighbors: cleaningNeighbors, rule, classes: "both" } as const;
    const outvoted = await outvotedRows(enlarged, editing, mismatchOf(data), run);
    return removeRows("smote-enn", enlarged, outvoted);
  },
});

/** SMOTE, then both ends of every Tomek link are dropped (Batista, Bazzan and Monard, 2003). */
export const smoteTomek = defineSampler({
  name: "smote-tomek",
  summary: "SMOTE, then drops both rows of every Tomek link",
  options: interpolationOptions,
  traits: { gaps: false },
  async resample(data, options, run) {
    const enlarged = await applySmote("smote-tomek", data, options, run);
    return removeRows("smote-tomek", enlarged, await linkedRows(enlarged, mismatchOf(data), run));
  },
});
