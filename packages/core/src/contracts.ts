import { classifierChecks, fittedChecks } from "./contracts/fitted-checks.ts";
import { methodChecks, supervisedChecks } from "./contracts/method-checks.ts";
import { samplerChecks, seededSamplerChecks } from "./contracts/sampler-checks.ts";
import { type Checks, Subject } from "./contracts/subject.ts";
import type { Descriptor } from "./methods/types.ts";

export { exampleData } from "./contracts/example-data.ts";

export interface ContractCheck {
  readonly name: string;
  /** Rejects if the method breaks the contract. */
  readonly run: () => Promise<void>;
}

function checksFor(subject: Subject): Checks {
  switch (subject.descriptor.role) {
    case "sampler":
      return {
        ...supervisedChecks,
        ...samplerChecks,
        ...(subject.hasOption("seed") && seededSamplerChecks),
      };
    case "classifier":
      return { ...supervisedChecks, ...fittedChecks, ...classifierChecks };
    default:
      return fittedChecks;
  }
}

/**
 * The checks that every method must pass, for any test runner.
 *
 * @param others The descriptors of the methods that this one is built from.
 * @example for (const check of contractChecks(mySampler.descriptor)) test(check.name, check.run);
 */
export function contractChecks(
  descriptor: Descriptor,
  others: readonly Descriptor[] = [],
): ContractCheck[] {
  const subject = new Subject(descriptor, others);
  return Object.entries({ ...methodChecks, ...checksFor(subject) }).map(([name, check]) => ({
    name,
    run: () => check(subject),
  }));
}
