// LSTM and GRU layers. Rows are independent, so a task takes one tile of them through every step.
//
// `gates` is rows × steps × 4 units, and `hidden` is rows × steps × units: the state before each
// step. An LSTM's `memory` is rows × (2 steps + 1) × units. A GRU has none, and its two products
// each fill three of the four blocks of gates: the input's the first three, the state's the last.

import { at } from "../shared/elements";
import { neuralClear } from "./blocks";
import { gruStep, gruStepBack, lstmStep, lstmStepBack } from "./cells";
import { load4, store4 } from "./lanes";
import { multiplyPanels, pack, TILE_ROWS } from "./product";

@inline function memoryAt(memory: usize, row: i32, step: i32, steps: i32, units: i32): usize {
  return at<f32>(memory, (row * (2 * steps + 1) + 2 * step) * units);
}

export function neuralRecur(
  task: i32,
  thread: i32,
  input: usize,
  inputPanels: usize,
  statePanels: usize,
  bias: usize,
  gates: usize,
  hidden: usize,
  memory: usize,
  output: usize,
  rows: i32,
  steps: i32,
  inputs: i32,
  units: i32,
  scratch: usize,
  scratchLength: i32,
): void {
  const first = task * TILE_ROWS;
  const height = min(TILE_ROWS, rows - first);
  const panel = at<f32>(scratch, thread * scratchLength);
  const skipped = memory ? 0 : units;
  const width = 4 * units - skipped;
  const stride = steps * 4 * units;
  for (let row = first; row < first + height; row++) {
    neuralClear(at<f32>(hidden, row * steps * units), units);
    if (memory) neuralClear(memoryAt(memory, row, 0, steps, units), units);
  }
  for (let step = 0; step < steps; step++) {
    const tile = first * steps + step;
    const sums = at<f32>(gates, tile * 4 * units);
    pack(at<f32>(input, tile * inputs), steps * inputs, 1, height, inputs, TILE_ROWS, panel);
    multiplyPanels(panel, inputPanels, height, width, inputs, bias, 0, sums, stride);
    for (let row = 0; row < height; row++) {
      for (let i = width; i < 4 * units; i += 4) store4(at<f32>(sums, row * stride), i, 4 * units, load4(bias, i));
    }
    if (step > 0) {
      const recurrent = at<f32>(sums, skipped);
      pack(at<f32>(hidden, tile * units), steps * units, 1, height, units, TILE_ROWS, panel);
      multiplyPanels(panel, statePanels, height, width, units, recurrent, stride, recurrent, stride);
    }
    for (let row = first; row < first + height; row++) {
      const rowGates = at<f32>(gates, (row * steps + step) * 4 * units);
      const state = at<f32>(hidden, (row * steps + step) * units);
      const next = step + 1 < steps ? at<f32>(state, units) : at<f32>(output, row * units);
      if (memory) lstmStep(rowGates, memoryAt(memory, row, step, steps, units), next, units);
      else gruStep(rowGates, state, next, units);
    }
  }
}

/**
 * Turns `gates` into the gradients of their sums. `hiddenGradient` starts as the output's gradient,
 * `cellGradient` as zeros, and `statePanels` holds the recurrent weights transposed.
 */
export function neuralRecurGradient(
  task: i32,
  thread: i32,
  statePanels: usize,
  gates: usize,
  hidden: usize,
  memory: usize,
  hiddenGradient: usize,
  cellGradient: usize,
  rows: i32,
  steps: i32,
  units: i32,
  scratch: usize,
  scratchLength: i32,
): void {
  const first = task * TILE_ROWS;
  const height = min(TILE_ROWS, rows - first);
  const panel = at<f32>(scratch, thread * scratchLength);
  const skipped = memory ? 0 : units;
  const width = 4 * units - skipped;
  const carried = at<f32>(hiddenGradient, first * units);
  for (let step = steps - 1; step >= 0; step--) {
    for (let row = first; row < first + height; row++) {
      const rowGates = at<f32>(gates, (row * steps + step) * 4 * units);
      const incoming = at<f32>(hiddenGradient, row * units);
      if (memory) {
        const rowMemory = memoryAt(memory, row, step, steps, units);
        lstmStepBack(rowGates, rowMemory, incoming, at<f32>(cellGradient, row * units), units);
      } else {
        gruStepBack(rowGates, at<f32>(hidden, (row * steps + step) * units), incoming, units);
      }
    }
    if (step == 0) break;
    const recurrent = at<f32>(gates, (first * steps + step) * 4 * units + skipped);
    pack(recurrent, steps * 4 * units, 1, height, width, TILE_ROWS, panel);
    multiplyPanels(panel, statePanels, height, units, width, memory ? 0 : carried, memory ? 0 : units, carried, units);
  }
}
