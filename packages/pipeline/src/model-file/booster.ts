import { InputError, type Model } from "@fraudkit/core";
import { isDetector } from "../detector/state.ts";
import type { PipelineState } from "../pipeline.ts";

function refuse(reason: string): never {
  throw new InputError(
    `This model is not one booster: ${reason}. Train it with --model gradient-boosting, and no --imputer.`,
  );
}

/**
 * The boosted trees inside a trained model, for `toXgboostJson`. Their scores are not calibrated.
 *
 * @throws {InputError} If the model is a blend, changes its columns first, or is of another kind.
 */
export function boosterOf(model: Model): Model {
  const { name } = model.descriptor;
  if (isDetector(model)) {
    const { members } = model.state;
    if (members.length > 1) refuse(`it is a blend of ${members.length}`);
    return boosterOf(members[0].model);
  }
  if (name !== "pipeline") return name === "gradient-boosting" ? model : refuse(`it is a ${name}`);
  const { transforms, model: last } = model.state as PipelineState;
  if (transforms.length > 0) refuse(`its rows pass through a ${transforms[0].descriptor.name}`);
  return boosterOf(last);
}
