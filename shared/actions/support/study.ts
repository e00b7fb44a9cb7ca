import { score } from "../../creature/stats.ts";
import { type Check, opposedBy, rollCheck } from "../../engine/checks.ts";
import { tell } from "../../engine/game.ts";
import { phrase } from "../../model/log.ts";
import { counted } from "../../model/words.ts";
import type { Action, Use } from "../action.ts";
import { otherOf, targetOf } from "../targets.ts";
import { askGm, checkGmCanAnswer } from "./inbox.ts";

interface Way extends Pick<Action, "id" | "name" | "icon" | "summary" | "aimsAt" | "asks" | "check"> {
  /** What differs from a plain Intellect check. Without a DC, the GM judges by the total. */
  differs?(use: Use): Partial<Check>;
  guidance(use: Use, passed: boolean): string;
}

/** Every kind of Study is rolled in secret, and answered by the GM. */
function study({ differs, guidance, ...way }: Way): Action {
  return {
    check: (use) => void (use.order.target && targetOf(use)),
    ...way,
    group: "Support",
    family: "Study",
    quiet: true,
    tp: 1,
    provokes: true,
    ready: ({ table }) => checkGmCanAnswer(table),
    warnings: () => ["Rolled in secret. The GM answers you privately."],
    announce: (use) =>
      use.order.target
        ? phrase`${use.actor} studies ${targetOf(use)} (${way.name}).`
        : phrase`${use.actor} studies (${way.name}).`,
    resolve(game, use) {
      const { actor, order } = use;
      const special = differs?.(use);
      const rolled = rollCheck(game, { roller: actor, ability: "intellect", dc: 0, isTask: true, ...special });
      const sums = special?.dc === undefined ? rolled.sums.slice(0, 1) : rolled.sums;
      const subject = order.target ? `${way.name} of ${targetOf(use).name}` : way.name;
      askGm(game, actor, subject, { text: order.text ?? "", sums, guidance: guidance(use, rolled.passed) });
      tell(game, { kind: "result", text: phrase`${actor} rolls in secret.`, sums, only: [] });
      return undefined;
    },
  };
}

export const knowledge = study({
  id: "knowledge",
  name: "Knowledge",
  icon: "open-book",
  summary: "Recall one fact about a creature. It may not be true.",
  aimsAt: "creature",
  asks: "What do you want to recall?",
  guidance: () => "Give one fact. The rarer the creature and the lower the roll, the less sure it is.",
});

export const analyse = study({
  id: "analyse",
  name: "Analyse",
  icon: "microscope",
  summary: "Work out the properties of an object or a resource node.",
  aimsAt: "nothing",
  asks: "What do you analyse?",
  guidance: () => "Describe its properties.",
});

export const investigation = study({
  id: "investigation",
  name: "Investigation",
  icon: "magnifying-glass",
  summary: "Search for clues or hidden things, with Senses.",
  aimsAt: "nothing",
  asks: "What do you look for?",
  differs: () => ({ ability: "senses" }),
  guidance: () => "Say what clues or secrets turn up.",
});

export const hardRead = study({
  id: "hard-read",
  name: "Hard Read",
  icon: "brainstorm",
  summary: "Predict an opponent's next move: Intellect at −50, against their Composure.",
  aimsAt: "enemy",
  check: otherOf,
  differs: (use) => ({ situation: [["Hard Read", -50]], dc: opposedBy(otherOf(use), "composure") }),
  guidance: (_use, passed) =>
    passed ? "It worked: tell them what the target will do next." : "It failed: be vague, or wrong.",
});

export const quickThinking = study({
  id: "quick-thinking",
  name: "Quick Thinking",
  icon: "light-bulb",
  summary: "Get a hint: three lines, and one more or fewer for each 15 Nerve.",
  aimsAt: "nothing",
  asks: "What are you stuck on?",
  guidance({ actor }) {
    const lines = Math.max(1, 3 + Math.trunc(score(actor, "nerve") / 15));
    return `Give ${counted(lines, "line")} of thought. The higher the roll, the truer they are.`;
  },
});
