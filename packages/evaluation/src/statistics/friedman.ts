import { InputError, parseOptions } from "@fraudkit/core";
import { z } from "zod";
import { type Numbers, toFinite } from "../inputs.ts";
import { chiSquaredTail, criticalNormalRange, normalRangeTail } from "./distributions.ts";
import { midranks } from "./ranks.ts";
import { alphaOption, standardized, type TestResult } from "./test-result.ts";

const OWNER = "friedmanTest";

const friedmanOptions = z.object({ alpha: alphaOption });

export interface FriedmanResult extends TestResult {
  /** For each method; 1 is the best. */
  readonly meanRanks: number[];
  /** Nemenyi's: the least gap between two mean ranks that is significant. */
  readonly criticalDifference: number;
  /** Nemenyi's p-value for each pair of methods, already adjusted for the number of pairs. */
  readonly pairwisePValues: number[][];
  /** The bars of a critical-difference diagram: methods that cannot be told apart, best first. */
  readonly groups: number[][];
}

function rankBlocks(blocks: readonly Numbers[]): Float64Array[] {
  const methodCount = blocks[0]?.length ?? 0;
  if (blocks.length < 2 || methodCount < 2) {
    throw new InputError(`${OWNER}: at least 2 blocks of at least 2 methods are needed.`);
  }
  return blocks.map((block, index) => {
    const owner = `${OWNER}, block ${index + 1}`;
    if (block.length !== methodCount) {
      throw new InputError(
        `${owner}: there are ${block.length} values for ${methodCount} methods.`,
      );
    }
    return midranks(toFinite(owner, block, "value").map((value) => -value));
  });
}

function nemenyiPValues(meanRanks: number[], rankError: number): number[][] {
  const pValues = meanRanks.map(() => meanRanks.map(() => 1));
  for (const [i, rank] of meanRanks.entries()) {
    for (let j = 0; j < i; j++) {
      const range = Math.abs(rank - meanRanks[j]) / rankError;
      pValues[i][j] = pValues[j][i] = normalRangeTail(range, meanRanks.length);
    }
  }
  return pValues;
}

function groupsWithin(meanRanks: number[], criticalDifference: number): number[][] {
  const order = [...meanRanks.keys()].sort((a, b) => meanRanks[a] - meanRanks[b]);
  const runs = order.map((best, place) =>
    order.slice(place).filter((other) => meanRanks[other] - meanRanks[best] < criticalDifference),
  );
  return runs.filter((run, place) => run.length > 1 && run.at(-1) !== runs[place - 1]?.at(-1));
}

/**
 * Friedman's test of whether methods rank differently over independent blocks, such as datasets,
 * with Nemenyi's comparison of every pair. Each block holds one value for each method, and higher
 * is better. The statistic allows for ties, and the effect size is Kendall's W.
 */
export function friedmanTest(
  blocks: readonly Numbers[],
  options?: z.input<typeof friedmanOptions>,
): FriedmanResult {
  const { alpha } = parseOptions(OWNER, friedmanOptions, options);
  const ranks = rankBlocks(blocks);
  const methodCount = ranks[0].length;
  const meanRanks = Array.from(
    ranks[0],
    (_, method) => ranks.reduce((sum, block) => sum + block[method], 0) / ranks.length,
  );
  const spreadOf = (values: Numbers): number =>
    Array.from(values).reduce((sum, rank) => sum + (rank - (methodCount + 1) / 2) ** 2, 0);
  const totalSpread = ranks.reduce((sum, block) => sum + spreadOf(block), 0);
  const concordance = standardized(ranks.length * spreadOf(meanRanks), totalSpread);
  const statistic = ranks.length * (methodCount - 1) * concordance;

  const rankError = Math.sqrt((methodCount * (methodCount + 1)) / (12 * ranks.length));
  const criticalDifference = criticalNormalRange(alpha, methodCount) * rankError;
  return {
    statistic,
    pValue: chiSquaredTail(statistic, methodCount - 1),
    effectSize: concordance,
    meanRanks,
    criticalDifference,
    pairwisePValues: nemenyiPValues(meanRanks, rankError),
    groups: groupsWithin(meanRanks, criticalDifference),
  };
}
