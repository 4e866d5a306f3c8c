/** A query's region of competence, nearest row first. */
export interface Region {
  readonly labels: ArrayLike<number>;
  /** For each member, 1 for each row of the region that it classifies correctly. */
  readonly correct: readonly ArrayLike<number>[];
}

/** Turns a region into a weight for each member. All may be zero. */
export type Rule = (correct: Region["correct"]) => number[];

function countCorrect(correct: ArrayLike<number>): number {
  let count = 0;
  for (let i = 0; i < correct.length; i++) count += correct[i];
  return count;
}

function openingRun(correct: ArrayLike<number>): number {
  let run = 0;
  while (correct[run] === 1) run++;
  return run;
}

/** DES-P: every member that beats guessing in the region. */
export const betterThanChance: Rule = (members) =>
  members.map((correct) => (2 * countCorrect(correct) > correct.length ? 1 : 0));

/** KNORA-E: the members that stay perfect longest as the region grows from its nearest row. */
export const longestOracle: Rule = (members) => {
  const runs = members.map(openingRun);
  const longest = Math.max(...runs);
  return runs.map((run) => (run === longest ? 1 : 0));
};

/** KNORA-U: one vote for each row that a member gets right. */
export const unionOfOracles: Rule = (members) => members.map(countCorrect);

/** Frienemy pruning: the members that are right about both classes, or everyone if none is. */
function seeBothClasses({ labels, correct }: Region): number[] {
  const everyone = [...correct.keys()];
  const discerning = everyone.filter((member) => {
    let classes = 0;
    for (let i = 0; i < labels.length; i++) classes |= correct[member][i] << labels[i];
    return classes === 3;
  });
  return discerning.length > 0 ? discerning : everyone;
}

/** Each member's weight for one query. If nobody qualifies, the candidates count equally. */
export function competenceWeights(region: Region, rule: Rule, prune: boolean): number[] {
  const candidates = prune ? seeBothClasses(region) : [...region.correct.keys()];
  const earned = rule(candidates.map((member) => region.correct[member]));
  const anyQualifies = earned.some((weight) => weight > 0);
  const weights = region.correct.map(() => 0);
  candidates.forEach((member, index) => {
    weights[member] = anyQualifies ? earned[index] : 1;
  });
  return weights;
}
