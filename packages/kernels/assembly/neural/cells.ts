// One step of a recurrent cell for one row. `gates` holds four blocks of `units` values: the sums
// on entry, the activated gates after the forward step, and the sums' gradients after the backward.

import { at } from "../shared/elements";
import { sigmoid, sigmoidSlope, tanh, tanhSlope } from "./activation";
import { flushTiny, load4, multiplyAdd, store4 } from "./lanes";

@inline function gate(gates: usize, block: i32, units: i32, unit: i32): v128 {
  return load4(gates, block * units + unit);
}

@inline function setGate(gates: usize, block: i32, units: i32, unit: i32, values: v128): void {
  store4(at<f32>(gates, block * units), unit, units, values);
}

/** Short loops of one function each keep its constants in registers, and overlap better. */
function applySigmoid(values: usize, start: i32, end: i32): void {
  for (let i = start; i < end; i += 4) store4(values, i, end, sigmoid(load4(values, i)));
}

function applyTanh(values: usize, start: i32, end: i32): void {
  for (let i = start; i < end; i += 4) store4(values, i, end, tanh(load4(values, i)));
}

/**
 * The blocks are input, forget, output and candidate. `memory` holds the cell before this step and
 * then the tanh of the cell after it, which is followed by the next step's memory.
 */
export function lstmStep(gates: usize, memory: usize, nextHidden: usize, units: i32): void {
  applySigmoid(gates, 0, 3 * units);
  applyTanh(gates, 3 * units, 4 * units);
  for (let unit = 0; unit < units; unit += 4) {
    const kept = f32x4.mul(gate(gates, 1, units, unit), load4(memory, unit));
    const cell = multiplyAdd(gate(gates, 0, units, unit), gate(gates, 3, units, unit), kept);
    setGate(memory, 1, units, unit, cell);
    setGate(memory, 2, units, unit, cell);
  }
  applyTanh(memory, units, 2 * units);
  for (let unit = 0; unit < units; unit += 4) {
    store4(nextHidden, unit, units, f32x4.mul(gate(gates, 2, units, unit), gate(memory, 1, units, unit)));
  }
}

/** Replaces the cell's gradient with that of the step before. */
export function lstmStepBack(gates: usize, memory: usize, hiddenGradient: usize, cellGradient: usize, units: i32): void {
  for (let unit = 0; unit < units; unit += 4) {
    const input = gate(gates, 0, units, unit);
    const forget = gate(gates, 1, units, unit);
    const output = gate(gates, 2, units, unit);
    const candidate = gate(gates, 3, units, unit);
    const squashed = gate(memory, 1, units, unit);
    const hidden = flushTiny(load4(hiddenGradient, unit));
    const cell = flushTiny(multiplyAdd(f32x4.mul(hidden, output), tanhSlope(squashed), load4(cellGradient, unit)));
    setGate(gates, 0, units, unit, f32x4.mul(f32x4.mul(cell, candidate), sigmoidSlope(input)));
    setGate(gates, 1, units, unit, f32x4.mul(f32x4.mul(cell, load4(memory, unit)), sigmoidSlope(forget)));
    setGate(gates, 2, units, unit, f32x4.mul(f32x4.mul(hidden, squashed), sigmoidSlope(output)));
    setGate(gates, 3, units, unit, f32x4.mul(f32x4.mul(cell, input), tanhSlope(candidate)));
    store4(cellGradient, unit, units, f32x4.mul(cell, forget));
  }
}

/** The blocks are the candidate's input part, update, reset and the candidate's recurrent part. */
export function gruStep(gates: usize, hidden: usize, nextHidden: usize, units: i32): void {
  applySigmoid(gates, units, 3 * units);
  for (let unit = 0; unit < units; unit += 4) {
    const sum = multiplyAdd(gate(gates, 2, units, unit), gate(gates, 3, units, unit), gate(gates, 0, units, unit));
    const candidate = tanh(sum);
    setGate(gates, 0, units, unit, candidate);
    const change = f32x4.sub(load4(hidden, unit), candidate);
    store4(nextHidden, unit, units, multiplyAdd(gate(gates, 1, units, unit), change, candidate));
  }
}

/** Leaves in `hiddenGradient` the part that reaches the step before without passing a gate. */
export function gruStepBack(gates: usize, hidden: usize, hiddenGradient: usize, units: i32): void {
  for (let unit = 0; unit < units; unit += 4) {
    const candidate = gate(gates, 0, units, unit);
    const update = gate(gates, 1, units, unit);
    const reset = gate(gates, 2, units, unit);
    const incoming = flushTiny(load4(hiddenGradient, unit));
    const direct = f32x4.mul(incoming, update);
    const sum = f32x4.mul(f32x4.sub(incoming, direct), tanhSlope(candidate));
    const change = f32x4.sub(load4(hidden, unit), candidate);
    setGate(gates, 0, units, unit, sum);
    setGate(gates, 1, units, unit, f32x4.mul(f32x4.mul(incoming, change), sigmoidSlope(update)));
    setGate(gates, 2, units, unit, f32x4.mul(f32x4.mul(sum, gate(gates, 3, units, unit)), sigmoidSlope(reset)));
    setGate(gates, 3, units, unit, f32x4.mul(sum, reset));
    store4(hiddenGradient, unit, units, direct);
  }
}
