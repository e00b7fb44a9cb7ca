import type { JSX } from "preact";
import { ANSWER_NAMES } from "../../shared/model/answer-names.ts";
import { ANSWERS } from "../../shared/model/flow.ts";
import { Dialog } from "../dialogs/dialog.tsx";
import { ANSWER_KEYS } from "../table/prompts.ts";
import { toolsOnOffer } from "../tools/tools.ts";

const KEYS: readonly (readonly [string, string])[] = [
  ["Arrows", "Move the square cursor; with Shift, five squares"],
  ["Enter", "Move to, attack or use the tool on the cursor's square"],
  ["[ and ]", "Put the cursor on the previous or next creature, nearest enemies first"],
  [", and .", "Play your previous or next creature"],
  ["1 to 9", "Choose from the action bar"],
  ["M", "Every action"],
  ["Q", "Pass"],
  ["O", "Describe the surroundings"],
  ["/ or Ctrl+K", "Search commands"],
  ["Esc", "Back out"],
  ["Ctrl+Z", "Undo, or take back your move"],
  ["?", "This sheet"],
];

export function KeysDialog(): JSX.Element {
  const answers = ANSWERS.map((answer) => [ANSWER_KEYS[answer], `Answer: ${ANSWER_NAMES[answer]}`] as const);
  const tools = toolsOnOffer.value.map(({ key, label }) => [key, `Tool: ${label}`] as const);
  return (
    <Dialog title="Keys" wide>
      <dl class="key-sheet">
        {[...KEYS, ...answers, ...tools].map(([key, use]) => (
          <div key={key}>
            <dt>{key}</dt>
            <dd class="dim">{use}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
