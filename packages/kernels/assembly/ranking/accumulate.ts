import { get, put } from "../shared/elements";
import { scoreOf } from "./keys";

/**
 * Merges the two sorted classes of `rankingSort`. For each distinct score, from the highest, it
 * writes the weight of each class at or above it. Returns the number of distinct scores.
 */
export function rankingAccumulate(
  keys: usize,
  weights: usize,
  fraudCount: i32,
  rowCount: i32,
  thresholds: usize,
  truePositives: usize,
  falsePositives: usize,
): i32 {
  let fraud = 0;
  let legitimate = fraudCount;
  let fraudWeight = 0.0;
  let legitimateWeight = 0.0;
  let last = -1;
  // No score has this key: it is the pattern of a NaN.
  let previous = u64.MAX_VALUE;
  for (let step = 0; step < rowCount; step++) {
    const fraudKey = fraud < fraudCount ? get<u64>(keys, fraud) : u64.MAX_VALUE;
    const legitimateKey = legitimate < rowCount ? get<u64>(keys, legitimate) : u64.MAX_VALUE;
    // Arithmetic stands in for branches, which would be mispredicted where the classes mix.
    const isFraud = <i32>(fraudKey < legitimateKey);
    const key = min(fraudKey, legitimateKey);
    const weight = weights ? get<f64>(weights, select<i32>(fraud, legitimate, isFraud)) : 1.0;
    fraudWeight += weight * <f64>isFraud;
    legitimateWeight += weight * <f64>(1 - isFraud);
    fraud += isFraud;
    legitimate += 1 - isFraud;
    last += <i32>(key != previous);
    previous = key;
    put<f64>(thresholds, last, scoreOf(key));
    put<f64>(truePositives, last, fraudWeight);
    put<f64>(falsePositives, last, legitimateWeight);
  }
  return last + 1;
}
