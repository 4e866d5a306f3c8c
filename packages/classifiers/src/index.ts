export * from "./distance/index.ts";
export * from "./linear/index.ts";
export * from "./networks/index.ts";
export * from "./trees/index.ts";
