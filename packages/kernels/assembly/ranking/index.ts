export { rankingAccumulate } from "./accumulate";
export { rankingSort, rankingSortScratchLength } from "./sort";
