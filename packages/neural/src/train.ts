import { checkpoint, FraudkitError, type RunOptions } from "@fraudkit/core";

export interface TrainingPlan<Loss extends string> {
  /** The method's name, for errors. */
  readonly name: string;
  readonly epochs: number;
  readonly stepsPerEpoch: number;
  /** Takes one step, and returns its losses by name. Both indices count from 0. */
  step(indexInEpoch: number, epoch: number): Record<Loss, number>;
  afterEpoch?(): "stop" | undefined | Promise<"stop" | undefined>;
}

/**
 * Runs the steps, with progress and cancellation, and returns each loss's mean in every epoch.
 *
 * @throws {FraudkitError} At the first loss that is not finite.
 */
export async function train<Loss extends string>(
  plan: TrainingPlan<Loss>,
  run: RunOptions = {},
): Promise<Record<Loss, number[]>> {
  const { name, epochs, stepsPerEpoch } = plan;
  const history: Record<string, number[]> = {};
  for (let epoch = 0; epoch < epochs; epoch++) {
    for (let index = 0; index < stepsPerEpoch; index++) {
      for (const [key, loss] of Object.entries<number>(plan.step(index, epoch))) {
        if (!Number.isFinite(loss)) {
          throw new FraudkitError(
            `${name}: the ${key} loss became ${loss} at step ${index + 1} of epoch ${epoch + 1}. ` +
              "Lower the learning rate, or look for extreme values in the data.",
          );
        }
        history[key] ??= [];
        history[key][epoch] = (history[key][epoch] ?? 0) + loss / stepsPerEpoch;
      }
      await checkpoint(run);
    }
    await checkpoint(run, { stage: "epochs", done: epoch + 1, total: epochs });
    if ((await plan.afterEpoch?.()) === "stop") break;
  }
  return history;
}
