import { useEffect, useState } from "preact/hooks";
import type { PastStep } from "../../shared/protocol/wire.ts";
import { callTable, messageOf } from "../net/api.ts";
import { notify } from "./notice.ts";
import { entry, view } from "./session.ts";

/** The steps that a GM can go back to, oldest first. Undefined until they have come. */
export function useSteps(): readonly PastStep[] | undefined {
  const [steps, setSteps] = useState<readonly PastStep[]>();
  useEffect(() => {
    callTable<{ steps: PastStep[] }>(entry().pass, "steps").then(
      (answer) => setSteps(answer.steps),
      (error) => notify(messageOf(error)),
    );
  }, [view.value.undo, view.value.redo]);
  return steps;
}
