export { neighborsMeasureRows, neighborsPlaceRows, neighborsQuantizeRows } from "./points";
export { neighborsFindHomes, neighborsSearch } from "./search";
export { neighborsGrowSubtree, neighborsGrowTop, neighborsJoinTop } from "./tree";
