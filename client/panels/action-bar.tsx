import type { JSX } from "preact";
import { actionNamed } from "../../shared/actions/catalogue.ts";
import { deciderOf, GM } from "../../shared/combat/fair-share.ts";
import { mayStillAct } from "../../shared/combat/rounds.ts";
import { costText } from "../../shared/combat/time-points.ts";
import { sameData } from "../../shared/model/basics.ts";
import type { Creature } from "../../shared/model/creature.ts";
import { notify } from "../table/notice.ts";
import { chooseAction } from "../table/orders.ts";
import { armed, dialog, disarm, selected, sheetFor } from "../table/screen.ts";
import { creatures, isGm, mySeat, scene, send, view } from "../table/session.ts";
import { HealthMeter, healthText, Portrait, TimePoints } from "../ui/creature-bits.tsx";
import { GameIcon, Icon, IconButton } from "../ui/icon.tsx";
import { type Choice, quickActions } from "./quick-actions.ts";

export function ExposureMark(): JSX.Element {
  return (
    <span class="exposes" role="img" aria-label="Provokes exposure" title="Provokes exposure">
      <Icon name="triangle-alert" />
    </span>
  );
}

function shotsLeft(actor: Creature, { action, order }: Choice): string {
  const item = action.strike && actor.items.find(({ id }) => id === order.item);
  return item?.weapon?.capacity ? `${item.loaded}/${item.weapon.capacity}` : "";
}

/** A disabled action can still be pressed, and then says why: a phone has no hover to do that. */
function ActionButton({ actor, choice, index }: { actor: Creature; choice: Choice; index: number }): JSX.Element {
  const { action, label, icon, order, plan } = choice;
  const cost = plan.ok ? costText(plan.value.tp, plan.value.sp) || "Free" : "—";
  return (
    <button
      type="button"
      class="action-button"
      aria-pressed={sameData(armed.value, order)}
      aria-disabled={!plan.ok}
      title={plan.ok ? action.summary : plan.reason}
      onClick={() => (plan.ok ? chooseAction(actor, order) : notify(plan.reason))}
    >
      {index < 9 && <kbd>{index + 1}</kbd>}
      {plan.ok && plan.value.provokes && <ExposureMark />}
      <GameIcon name={icon} />
      <span class="name">{label}</span>
      <small>{[cost, shotsLeft(actor, choice)].filter(Boolean).join(" · ")}</small>
    </button>
  );
}

function PassButton({
  label,
  actors,
  hint,
}: {
  label: string;
  actors: readonly Creature[];
  hint: string;
}): JSX.Element {
  const ids = actors.filter(mayStillAct).map(({ id }) => id);
  return (
    <button
      type="button"
      class="action-button"
      disabled={ids.length === 0}
      title={hint}
      onClick={() => void send({ type: "pass", actors: ids })}
    >
      <Icon name="hourglass" />
      <span class="name">{label}</span>
      <small>{ids.length === 0 ? "Done" : "This round"}</small>
    </button>
  );
}

function Guidance({ actor }: { actor: Creature }): JSX.Element | null {
  const waiting = scene.value.queue.find((declaration) => declaration.actor === actor.id);
  if (armed.value) {
    const { name, aimsAt } = actionNamed(armed.value.action);
    return (
      <p class="guidance">
        {name}: choose a {aimsAt === "square" ? "square" : "target"} on the map.
        <button type="button" class="quiet" onClick={disarm}>
          Cancel
        </button>
      </p>
    );
  }
  if (!waiting) return null;
  const why = view.value.resolving
    ? "for the action in progress"
    : "because the round's last actions are held for others";
  return (
    <p class="guidance" role="status">
      <Icon name="hourglass" />
      {actionNamed(waiting.order.action).name} is waiting {why}.
      <button type="button" class="quiet" onClick={() => void send({ type: "cancel", actor: actor.id })}>
        Cancel
      </button>
    </p>
  );
}

function NobodySelected(): JSX.Element {
  if (!mySeat.value) {
    return (
      <p class="guidance">
        <Icon name="eye" /> You are watching.
      </p>
    );
  }
  if (isGm.value) {
    const empty = creatures.value.length === 0;
    return (
      <p class="guidance">
        {empty ? "Draw a map with the tools on the left, and add creatures." : "Click a creature to play it."}
      </p>
    );
  }
  return (
    <button type="button" class="primary large" onClick={() => (dialog.value = "pick")}>
      Pick a character
    </button>
  );
}

export function ActionBar(): JSX.Element {
  const actor = selected.value;
  if (!actor) return <NobodySelected />;
  const gmsSide = creatures.value.filter((each) => each.side === actor.side && deciderOf(view.value, each) === GM);
  return (
    <>
      <Guidance actor={actor} />
      <section class="action-bar panel" aria-label="Actions">
        <div class="actor">
          <Portrait icon={actor.icon} side={actor.side} />
          <div class="vitals">
            <strong>{actor.name}</strong>
            <HealthMeter creature={actor} />
            <small>
              {healthText(actor)} HP · {actor.sp} SP
            </small>
            {scene.value.fight && <TimePoints creature={actor} />}
          </div>
          <div class="actor-buttons">
            <IconButton
              icon="scroll-text"
              label="Sheet"
              onClick={() => (sheetFor.value = sheetFor.value ? null : actor.id)}
            />
            <IconButton icon="shield" label="Standing answers" onClick={() => (dialog.value = "answers")} />
          </div>
        </div>
        <div class="actions">
          {quickActions.value.map((choice, index) => (
            <ActionButton key={JSON.stringify(choice.order)} actor={actor} choice={choice} index={index} />
          ))}
          {scene.value.fight && (
            <PassButton
              label="Pass"
              actors={[actor]}
              hint="Take no more actions this round. You still react, and can change your mind by acting."
            />
          )}
          {scene.value.fight && isGm.value && gmsSide.length > 1 && (
            <PassButton label="Pass side" actors={gmsSide} hint={`Pass for all of your ${actor.side}.`} />
          )}
        </div>
      </section>
    </>
  );
}
