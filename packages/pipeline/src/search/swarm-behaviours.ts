import type { RandomStream } from "@fraudkit/core";

/** One coordinate of one particle, and what draws it. */
export interface Coordinate {
  readonly position: number;
  readonly velocity: number;
  readonly ownBest: number;
  readonly swarmBest: number;
}

/** Gives the coordinate's next position. `elapsed` runs from 0 to 1 over the search. */
export type Behaviour = (coordinate: Coordinate, elapsed: number, random: RandomStream) => number;

/** Clerc and Kennedy's constriction coefficient. */
const INERTIA = 0.729844;

function accelerated(pulls: (elapsed: number) => readonly [own: number, swarm: number]): Behaviour {
  return ({ position, velocity, ownBest, swarmBest }, elapsed, random) => {
    const [own, swarm] = pulls(elapsed);
    return (
      position +
      INERTIA * velocity +
      own * random.uniform() * (ownBest - position) +
      swarm * random.uniform() * (swarmBest - position)
    );
  };
}

const bareBones: Behaviour = ({ ownBest, swarmBest }, _elapsed, random) =>
  (ownBest + swarmBest) / 2 + Math.abs(ownBest - swarmBest) * random.normal();

/** The pool of dynamic heterogeneous PSO. */
export const BEHAVIOURS: Readonly<Record<string, Behaviour>> = {
  socialOnly: accelerated(() => [0, 2.5]),
  bareBones,
  timeVarying: accelerated((elapsed) => [2.5 - 2 * elapsed, 0.5 + 2 * elapsed]),
  modifiedBareBones: (coordinate, elapsed, random) =>
    random.uniform() < 0.5 ? coordinate.ownBest : bareBones(coordinate, elapsed, random),
  cognitiveOnly: accelerated(() => [2.5, 0]),
};
