import {
  type Classifier,
  defineClassifier,
  type Factory,
  type FittedParts,
  flagScores,
  InputError,
  type Model,
  rowRange,
  type Scorer,
  takeRows,
} from "@fraudkit/core";
import { confusionMatrix, gMean } from "@fraudkit/evaluation";
import { z } from "zod";
import { meanScores, scoreMembers } from "../members.ts";
import {
  fitPool,
  POOL_CHECK_OPTIONS,
  POOL_TRAITS,
  type PoolState,
  poolOptions,
} from "../pool/pool.ts";
import {
  betterThanChance,
  competenceWeights,
  longestOracle,
  type Rule,
  unionOfOracles,
} from "./competence.ts";
import { type RegionSettings, regionFinder, regionOptions } from "./region.ts";

export interface SelectorState extends PoolState, RegionSettings {}

const selectorOptions = poolOptions.extend(regionOptions.shape);

type SelectorFactory = Factory<z.input<typeof selectorOptions>, Classifier<SelectorState>>;

/** The rows that some members flag and others do not. Elsewhere no choice could change the flag. */
function contestedRows(scores: readonly Float64Array[]): Int32Array {
  const shares = meanScores(scores.map((member) => flagScores(member)));
  return rowRange(0, shares.length).filter((row) => shares[row] > 0 && shares[row] < 1);
}

/**
 * With rare fraud, a member that hardly ever flags is perfect in nearly every region. The whole
 * selection set exposes it. Drawing distant frauds into each region would too, but that rewards
 * members that raise false alarms.
 */
function screened(state: SelectorState): SelectorState {
  const merits = state.scores.map(
    (member) => gMean(confusionMatrix(state.labels, flagScores(member))) ** 2,
  );
  const least = state.screen * Math.max(...merits);
  const passes = (_: unknown, member: number): boolean => merits[member] >= least;
  return { ...state, members: state.members.filter(passes), scores: state.scores.filter(passes) };
}

function selectingScorer(state: SelectorState, rule: Rule): Scorer {
  const findRegions = regionFinder(state);
  return async (features, run) => {
    const scores = await scoreMembers(state.members, features, run);
    const result = meanScores(scores);
    const contested = contestedRows(scores);
    if (contested.length === 0) return result;
    const regionOf = await findRegions(takeRows(features, contested), run);
    contested.forEach((row, query) => {
      let sum = 0;
      let total = 0;
      competenceWeights(regionOf(query), rule, state.prune).forEach((weight, member) => {
        sum += weight * scores[member][row];
        total += weight;
      });
      result[row] = sum / total;
    });
    return result;
  };
}

function defineSelector(name: string, summary: string, rule: Rule): SelectorFactory {
  return defineClassifier({
    name,
    summary,
    options: selectorOptions,
    traits: POOL_TRAITS,
    checkOptions: POOL_CHECK_OPTIONS,
    categories: "codes",
    fit: async (
      data,
      { neighbors, region, screen, prune, ...pool },
      run,
    ): Promise<SelectorState> => ({
      ...(await fitPool(data, pool, run)),
      neighbors,
      region,
      screen,
      prune,
    }),
    scorer: (state) => selectingScorer(screened(state), rule),
  });
}

/** DES-P: each row is scored by the members that beat guessing on the selection rows near it. */
export const desP: SelectorFactory = defineSelector(
  "des-p",
  "Dynamic selection of the members that beat guessing near each row",
  betterThanChance,
);

/** KNORA-Eliminate: each row is scored by the members that are perfect furthest around it. */
export const knoraE: SelectorFactory = defineSelector(
  "knora-e",
  "Dynamic selection of the members that make no mistake near each row",
  longestOracle,
);

/** KNORA-Union: members are weighted by how many of the nearby selection rows they get right. */
export const knoraU: SelectorFactory = defineSelector(
  "knora-u",
  "Dynamic weighting of members by their right answers near each row",
  unionOfOracles,
);

export function isSelector({ descriptor }: Classifier): boolean {
  return [desP, knoraE, knoraU].some((factory) => factory.descriptor.name === descriptor.name);
}

/**
 * Puts a selector on a pool that is already fitted, so that several can share its members and
 * selection rows. Of the selector's options, `neighbors`, `region`, `screen` and `prune` apply.
 *
 * @example selectFrom(await classifierPool().fit(train), knoraE({ neighbors: 5 }))
 * @throws {InputError} If `pool` is not a fitted pool or selector, or `selector` is not a selector.
 */
export function selectFrom(
  { schema, fittedOn, state }: FittedParts<PoolState>,
  selector: Classifier<SelectorState>,
): Model<SelectorState> {
  if (!state?.selection || !selector.descriptor.restore || !isSelector(selector)) {
    throw new InputError(
      "selectFrom: give a fitted classifierPool, then desP(), knoraE() or knoraU().",
    );
  }
  const selecting = { ...state, ...regionOptions.parse(selector.options) };
  return selector.descriptor.restore({
    schema,
    fittedOn,
    state: selecting,
  }) as Model<SelectorState>;
}
