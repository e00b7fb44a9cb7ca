import type { JSX } from "preact";
import { isCharacter } from "../../shared/intents/party.ts";
import type { Creature, StandingAnswers } from "../../shared/model/creature.ts";
import { selected } from "../table/screen.ts";
import { send, view } from "../table/session.ts";
import { CheckField, type Option, SelectField } from "../ui/fields.tsx";
import { Dialog } from "./dialog.tsx";

const DEFENCES: readonly Option<StandingAnswers["defence"]>[] = [
  ["ask", "Ask me"],
  ["block", "Always block"],
  ["dodge", "Dodge, or else block"],
  ["absorb", "Always absorb"],
];

const EXPOSURES: readonly Option<StandingAnswers["exposure"]>[] = [
  ["ask", "Ask me"],
  ["strike", "Always strike"],
  ["pass", "Never strike"],
];

const INTERRUPTS: readonly Option<StandingAnswers["interrupt"]>[] = [
  ["ask", "Ask me"],
  ["interrupt", "Always interrupt"],
  ["pass", "Never interrupt"],
];

export function AnswerFields({ creature }: { creature: Creature }): JSX.Element {
  const set = (answers: Partial<StandingAnswers>): unknown =>
    send({ type: "set-answers", actor: creature.id, answers });
  return (
    <div class="fields wide">
      <SelectField
        label="When attacked"
        value={creature.answers.defence}
        options={DEFENCES}
        onCommit={(defence) => set({ defence })}
      />
      <SelectField
        label="When an enemy is exposed"
        value={creature.answers.exposure}
        options={EXPOSURES}
        onCommit={(exposure) => set({ exposure })}
      />
      <SelectField
        label="When a power starts"
        value={creature.answers.interrupt}
        options={INTERRUPTS}
        onCommit={(interrupt) => set({ interrupt })}
      />
      {isCharacter(view.value, creature) && (
        <CheckField
          label="Moves with the party"
          value={creature.follows}
          onCommit={(follows) => send({ type: "edit-creature", creature: creature.id, set: { follows } })}
        />
      )}
    </div>
  );
}

export function AnswersDialog(): JSX.Element {
  const creature = selected.value;
  return (
    <Dialog title={`Standing answers${creature ? ` for ${creature.name}` : ""}`}>
      <p class="dim">These are given at once, without a prompt, whenever they can be paid for.</p>
      {creature && <AnswerFields creature={creature} />}
    </Dialog>
  );
}
