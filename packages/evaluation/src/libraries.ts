import { createRequire } from "node:module";
import type gammainc from "@stdlib/math-base-special-gammainc";
import type normalCdf from "@stdlib/stats-base-dists-normal-cdf";
import type normalQuantile from "@stdlib/stats-base-dists-normal-quantile";
import type tCdf from "@stdlib/stats-base-dists-t-cdf";
import type tQuantile from "@stdlib/stats-base-dists-t-quantile";
import type * as mathjs from "mathjs";
import type * as simpleStatistics from "simple-statistics";

interface Libraries {
  "@stdlib/math-base-special-gammainc": typeof gammainc;
  "@stdlib/stats-base-dists-normal-cdf": typeof normalCdf;
  "@stdlib/stats-base-dists-normal-quantile": typeof normalQuantile;
  "@stdlib/stats-base-dists-t-cdf": typeof tCdf;
  "@stdlib/stats-base-dists-t-quantile": typeof tQuantile;
  mathjs: typeof mathjs;
  "mathjs/number": typeof mathjs;
  "simple-statistics": typeof simpleStatistics;
}

const load = createRequire(import.meta.url);
const loaded: Partial<Libraries> = {};

/** Loads a library on first use. Together they take over half a second, which metrics never need. */
export function library<Name extends keyof Libraries>(name: Name): Libraries[Name] {
  // Resolving a name again would cost more than most of the functions take.
  loaded[name] ??= load(name);
  return loaded[name] as Libraries[Name];
}
