export { type BorderRows, findBorderRows } from "./border-rows.ts";
export {
  findNeighbors,
  findNeighborsWithin,
  type NeighborSearch,
  neighborSearch,
} from "./find-neighbors.ts";
export type { SearchOptions } from "./options.ts";
export type { Neighbors } from "./search.ts";
