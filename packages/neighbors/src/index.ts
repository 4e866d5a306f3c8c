export { type BorderRows, findBorderRows } from "./border-rows.ts";
export { findNeighbors, findNeighborsWithin } from "./find-neighbors.ts";
export type { SearchOptions } from "./options.ts";
export type { Neighbors } from "./search.ts";
