export { treesAssignBins, treesBinColumn } from "./binning";
export { treesDivideSamples, treesGrowTree } from "./forest";
export { treesSearchColumns } from "./forest-search";
export { treesGradients, treesPackGradients, treesPartition, treesSettleLeaf } from "./gradients";
export { treesAddRows, treesFillHistograms, treesSearchChildren } from "./histograms";
export { treesLayOut, treesScore, treesWalk } from "./scoring";
export { treesExplain } from "./shap";
export { treesSweep, treesSweepRows } from "./sweeping";
export { treesFillTile } from "./table";
