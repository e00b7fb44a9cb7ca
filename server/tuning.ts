import { setFlagsFromString } from "node:v8";

/** Fits V8 to a server that runs a little of everything for each intent, and keeps almost nothing of it. */
export function tuneEngine(): void {
  // An intent runs through hundreds of small functions, each once or twice. Node 20 would leave most of them unoptimised
  // for thousands of intents. Later versions count calls instead, and have no such setting.
  if (process.versions.node.startsWith("20.")) setFlagsFromString("--interrupt-budget=6000");
  // Lasting creatures and each intent's scratch copies are made by one function. Having seen the first kind last, V8
  // would make all of them in old memory, where only a full collection frees them.
  setFlagsFromString("--no-allocation-site-pretenuring");
}
