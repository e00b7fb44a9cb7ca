import { computed } from "@preact/signals";
import { actionNamed } from "../../shared/actions/catalogue.ts";
import { planOrder, useOf } from "../../shared/actions/plan.ts";
import { Autopilot } from "../../shared/autopilot/autopilot.ts";
import { knownToPilot } from "../../shared/autopilot/knowledge.ts";
import { inTurnOrder, isAdvised } from "../../shared/autopilot/piloting.ts";
import { attempt } from "../../shared/engine/refusal.ts";
import type { Creature } from "../../shared/model/creature.ts";
import { plainText } from "../../shared/model/log.ts";
import { selected } from "../table/screen.ts";
import { creatures, scene, send, view } from "../table/session.ts";
import type { Advice } from "./advice.ts";

const adviser = new Autopilot();

function adviceFor(actor: Creature): Advice {
  const known = knownToPilot(view.value, actor, true);
  const idea = adviser.ideaFor(known, actor);
  const plan = idea && attempt(() => planOrder(useOf(known, actor, idea.order)));
  if (!idea || !plan?.ok) return { actor, order: undefined, words: `${actor.name} passes.` };
  const deed = plainText(actionNamed(idea.order.action).announce(useOf(known, actor, idea.order), plan.value));
  return { actor, order: idea.order, words: `${deed.replace(/\.$/, "")}: ${idea.why}.` };
}

/** One suggestion at a time: for the selected creature if it takes advice, or else for whoever has waited longest. */
export const advice = computed(() => {
  const { fight, queue } = scene.value;
  if (!fight || view.value.resolving || view.value.paused) return undefined;
  const waiting = inTurnOrder(creatures.value.filter(isAdvised)).filter(
    ({ id }) => !queue.some(({ actor }) => actor === id),
  );
  const actor = waiting.find(({ id }) => id === selected.value?.id) ?? waiting[0];
  return actor && adviceFor(actor);
});

export function follow({ actor, order }: Advice): Promise<boolean> {
  return send(
    order ? { type: "declare", actor: actor.id, order, suggested: true } : { type: "pass", actors: [actor.id] },
  );
}
