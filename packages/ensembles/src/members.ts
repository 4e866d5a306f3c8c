import {
  type Classifier,
  checkpoint,
  deriveSeed,
  type Features,
  isMethod,
  type Method,
  type Model,
  methodOption,
  type RunOptions,
} from "@fraudkit/core";
import { z } from "zod";

export const membersOption = z.array(methodOption<Classifier>("classifier")).min(1).max(1000);

/** A copy of `method` in which every seed, in nested methods too, is mixed with an ensemble's. */
export function reseeded<Given extends Method>(method: Given, seed: number, member: number): Given {
  const renew = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(renew);
    return isMethod(value) ? reseeded(value, seed, member) : value;
  };
  const entries = Object.entries(method.options).map(([name, value]) => [
    name,
    name === "seed" ? deriveSeed(seed, "member", member, value as number) : renew(value),
  ]);
  return method.descriptor.create(Object.fromEntries(entries)) as Given;
}

/** The controls for a member's work: its progress would be mistaken for the ensemble's. */
export function memberRun({ signal, onNotice }: RunOptions): RunOptions {
  return { signal, onNotice };
}

/** `work` on each item in turn, since each already uses every core. */
export async function forEachMember<Item, Result>(
  items: readonly Item[],
  run: RunOptions,
  work: (item: Item, index: number, run: RunOptions) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const [index, item] of items.entries()) {
    results.push(await work(item, index, memberRun(run)));
    await checkpoint(run, { stage: "members", done: index + 1, total: items.length });
  }
  return results;
}

export function scoreMembers(
  members: readonly Model[],
  features: Features,
  run: RunOptions,
): Promise<Float64Array[]> {
  return forEachMember(members, run, (member, _, inner) => member.score(features, inner));
}

/** The weighted mean of the members' scores for each row. Weights that are all zero count equally. */
export function meanScores(
  scores: readonly ArrayLike<number>[],
  weights?: readonly number[],
): Float64Array {
  const used = weights?.some((weight) => weight > 0) ? weights : scores.map(() => 1);
  const total = used.reduce((sum, weight) => sum + weight, 0);
  const means = new Float64Array(scores[0].length);
  scores.forEach((member, index) => {
    for (let row = 0; row < means.length; row++) means[row] += used[index] * member[row];
  });
  for (let row = 0; row < means.length; row++) means[row] /= total;
  return means;
}
