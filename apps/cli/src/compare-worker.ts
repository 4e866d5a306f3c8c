import { cellWorker } from "@fraudkit/experiments";
import { runCell } from "./compare/cell.ts";

export default cellWorker(runCell);
