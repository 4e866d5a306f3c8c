export * from "./distance/index.ts";
export * from "./networks/index.ts";
