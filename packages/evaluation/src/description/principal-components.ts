import {
  alignColumns,
  checkValues,
  type Features,
  InputError,
  parseOptions,
  schemaOf,
} from "@fraudkit/core";
import { z } from "zod";
import { library } from "../libraries.ts";
import { centre, crossProducts, numericColumns } from "./correlation.ts";

const METHOD = { name: "principalComponents", traits: { gaps: false } };

const pcaOptions = z.object({
  components: z.int().min(1).default(2).describe("Components to keep"),
  standardize: z.boolean().default(false).describe("Give every column unit variance first"),
});

export interface PrincipalComponents {
  /** The numeric columns, in the order of each component's loadings. */
  readonly names: string[];
  readonly explainedVarianceRatio: number[];
  /** A unit vector for each component, whose largest entry is positive. */
  readonly loadings: number[][];
  /** The rows' coordinates: one array for each component. */
  project(features: Features): Float64Array[];
}

/** Unit eigenvectors by falling eigenvalue, each with its share of the trace. */
function principalAxes(covariance: number[][]): { share: number; axis: number[] }[] {
  const trace = covariance.reduce((sum, row, i) => sum + row[i], 0);
  if (!(trace > 0)) throw new InputError(`${METHOD.name}: no column varies.`);
  // mathjs stops at an absolute precision, so the matrix is scaled to a trace of 1.
  const scaled = covariance.map((row) => row.map((value) => value / trace));
  const { eigenvectors } = library("mathjs").eigs(scaled, { precision: 1e-15 });
  return eigenvectors.toReversed().map(({ value, vector }) => {
    const axis = vector as number[];
    const largest = axis.reduce((a, b) => (Math.abs(b) > Math.abs(a) ? b : a));
    return { share: value as number, axis: axis.map((entry) => entry * Math.sign(largest)) };
  });
}

/**
 * Principal component analysis of the numeric columns, for tables of up to about a hundred.
 *
 * @throws {InputError} If a value is missing, or there are fewer columns than components.
 */
export function principalComponents(
  features: Features,
  options?: z.input<typeof pcaOptions>,
): PrincipalComponents {
  const { components, standardize } = parseOptions(METHOD.name, pcaOptions, options);
  const columns = numericColumns(features);
  if (columns.length < components) {
    throw new InputError(
      `${METHOD.name}: ${components} components need as many numeric columns, but there are ${columns.length}.`,
    );
  }
  checkValues(METHOD, columns);
  const centred = columns.map(({ values }) => centre(values));
  const means = centred.map(({ mean }) => mean);
  const products = crossProducts(centred.map(({ deviations }) => deviations));
  const scales = products.map((row, i) =>
    standardize && row[i] > 0 ? Math.sqrt(features.rowCount / row[i]) : 1,
  );
  const axes = principalAxes(
    products.map((row, i) => row.map((value, j) => value * (scales[i] * scales[j]))),
  ).slice(0, components);
  const schema = schemaOf({ ...features, columns });

  function project(rows: Features): Float64Array[] {
    const aligned = alignColumns(rows, schema);
    checkValues(METHOD, aligned);
    return axes.map(({ axis }) => {
      const coordinates = new Float64Array(rows.rowCount);
      for (const [index, { values }] of aligned.entries()) {
        const factor = axis[index] * scales[index];
        for (let row = 0; row < values.length; row++)
          coordinates[row] += (values[row] - means[index]) * factor;
      }
      return coordinates;
    });
  }

  return {
    names: schema.map(({ name }) => name),
    explainedVarianceRatio: axes.map(({ share }) => share),
    loadings: axes.map(({ axis }) => axis),
    project,
  };
}
