import * as classifiers from "@fraudkit/classifiers";
import { type Descriptor, descriptorsIn } from "@fraudkit/core";
import * as data from "@fraudkit/data";
import * as ensembles from "@fraudkit/ensembles";
import * as generative from "@fraudkit/generative";
import * as imputation from "@fraudkit/imputation";
import * as resampling from "@fraudkit/resampling";
import { detector } from "./detector/detector.ts";
import { forwardSelection } from "./forward-selection.ts";
import { pipeline } from "./pipeline.ts";
import { rawSampler } from "./raw-sampler.ts";

const own = { detector, forwardSelection, pipeline, rawSampler };

/** Every method that the packages export. Model files and the command find methods here. */
export const builtInMethods: readonly Descriptor[] = [
  ...new Set(
    [data, resampling, classifiers, imputation, generative, ensembles, own].flatMap(descriptorsIn),
  ),
];
