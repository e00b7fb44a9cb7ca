import { setFlagsFromString } from "node:v8";

/**
 * An intent runs through hundreds of small functions, each once or twice. Node 20 would leave most of them unoptimised
 * for thousands of intents. Later versions count calls instead, and have no such setting.
 */
export function optimiseSooner(): void {
  if (process.versions.node.startsWith("20.")) setFlagsFromString("--interrupt-budget=6000");
}
