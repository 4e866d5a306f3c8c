export { mixtureDrawModes, mixtureExpectation } from "./responsibilities";
