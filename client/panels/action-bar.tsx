import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { deciderOf, GM } from "../../shared/combat/fair-share.ts";
import { mayStillAct } from "../../shared/combat/rounds.ts";
import { costText } from "../../shared/combat/time-points.ts";
import { has } from "../../shared/creature/conditions.ts";
import { followersOf } from "../../shared/intents/party.ts";
import { sameData } from "../../shared/model/basics.ts";
import type { Creature } from "../../shared/model/creature.ts";
import { counted, listed } from "../../shared/model/words.ts";
import { acting } from "../table/composing.ts";
import { toggleAction } from "../table/declaring.ts";
import { notify } from "../table/notice.ts";
import { toggleSheet } from "../table/over-prompt.ts";
import { myPrompts } from "../table/prompts.ts";
import {
  armed,
  dialog,
  leadsParty,
  pointed,
  putTapAway,
  selected,
  stopComposing,
  toggleLeading,
} from "../table/screen.ts";
import { creatures, isGm, scene, send, view } from "../table/session.ts";
import { ConditionTags, HealthMeter, healthText, Portrait, TimePoints } from "../ui/creature-bits.tsx";
import { GameIcon, Icon, IconButton } from "../ui/icon.tsx";
import { useSettling } from "../ui/settling.ts";
import { AttackStyles } from "./attack-style.tsx";
import { Guidance, NobodySelected } from "./guidance.tsx";
import { type Choice, quickActions } from "./quick-actions.ts";

export function ExposureMark(): JSX.Element {
  return (
    <span class="exposes" role="img" aria-label="Provokes exposure" title="Provokes exposure">
      <Icon name="triangle-alert" />
    </span>
  );
}

export function priceOf({ plan }: Choice): string {
  return plan.ok ? costText(plan.value.tp, plan.value.sp, plan.value.mp) || "Free" : "";
}

function shotsLeft({ action, order }: Choice): string {
  const item = action.strike && acting.value?.actor.items.find(({ id }) => id === order.item);
  if (item?.depleted) return "Depleted";
  return item?.weapon?.capacity ? `${item.loaded}/${item.weapon.capacity}` : "";
}

/** A disabled action can still be pressed, and then says why: a phone has no hover to do that. */
function ActionButton({ choice, index }: { choice: Choice; index: number }): JSX.Element {
  const { action, label, icon, order, plan } = choice;
  return (
    <button
      type="button"
      class="action-button"
      aria-pressed={sameData(armed.value, order)}
      aria-disabled={!plan.ok}
      title={plan.ok ? action.summary : plan.reason}
      onClick={() => (plan.ok ? toggleAction(order) : notify(plan.reason))}
    >
      <GameIcon name={icon} />
      <span class="name">{label}</span>
      <small>{[priceOf(choice), shotsLeft(choice)].filter(Boolean).join(" · ") || "—"}</small>
      {plan.ok && plan.value.provokes && <ExposureMark />}
      {index < 9 && <kbd>{index + 1}</kbd>}
    </button>
  );
}

function QuickActions(): JSX.Element {
  const row = useRef<HTMLDivElement>(null);
  const choices = quickActions.value;
  // What has just become most urgent comes first, and must not arrive out of sight in a row that was scrolled.
  useLayoutEffect(() => row.current?.scrollTo({ left: 0 }), [choices[0]?.action.id]);
  return (
    <div ref={row} class="actions">
      {choices.map((choice, index) => (
        <ActionButton key={JSON.stringify(choice.order)} choice={choice} index={index} />
      ))}
    </div>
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
      onClick={() => {
        putTapAway();
        stopComposing();
        void send({ type: "pass", actors: ids });
      }}
    >
      <Icon name="hourglass" />
      <span class="name">{label}</span>
    </button>
  );
}

function Actor({ actor }: { actor: Creature }): JSX.Element {
  const health = has(actor, "deaths-door") ? `${counted(actor.wounds, "wound")} left` : `${healthText(actor)} HP`;
  return (
    <div class="actor">
      <Portrait {...actor} />
      <div class="vitals">
        <span class="line">
          <strong>{actor.name}</strong>
          {scene.value.fight && <TimePoints creature={actor} />}
        </span>
        <HealthMeter creature={actor} />
        <small>
          {[health, `${actor.sp} SP`, actor.powers.some(({ mp }) => mp > 0) && `${actor.mp} MP`]
            .filter(Boolean)
            .join(" · ")}
        </small>
        <span class="tags">
          {actor.sneak && <span class="tag">{isGm.value ? `sneaking: ${actor.sneak.total}` : "sneaking"}</span>}
          <ConditionTags creature={actor} />
        </span>
      </div>
      <IconButton icon="scroll-text" label="Sheet" onClick={() => toggleSheet(actor.id)} />
      <IconButton icon="shield" label="Standing answers" onClick={() => (dialog.value = "answers")} />
    </div>
  );
}

/** As `sideways.css` has it. */
const SIDEWAYS = matchMedia("(min-width: 560px) and (max-width: 1000px) and (max-height: 500px)");
const isUnderPreview = computed(() => pointed.value?.byTouch === true && SIDEWAYS.matches);

export function ActionBar(): JSX.Element {
  const actor = selected.value;
  // On a phone the bar grows back into the place of a prompt that is answered, or comes out from under a tap's preview.
  const isRegrowing = useSettling(myPrompts.value.length > 0);
  const isUncovered = useSettling(isUnderPreview.value) && !isUnderPreview.value;
  const isSettling = isRegrowing || isUncovered;
  if (!actor) return <NobodySelected />;
  const gmsSide = creatures.value.filter((each) => each.side === actor.side && deciderOf(view.value, each) === GM);
  const inFight = scene.value.fight !== null;
  return (
    <>
      <Guidance actor={actor} />
      <section class={isSettling ? "action-bar panel settling" : "action-bar panel"} aria-label="Actions">
        <div class="bar-head">
          <Actor actor={actor} />
          <AttackStyles />
        </div>
        <div class="bar-body">
          <QuickActions key={actor.id} />
          <button
            type="button"
            class="action-button"
            title="Every action (M)"
            onClick={() => (dialog.value = "actions")}
          >
            <Icon name="layout-grid" />
            <span class="name">More</span>
          </button>
          {!inFight && followersOf(view.value, actor).length > 0 && (
            <button
              type="button"
              class="action-button"
              aria-pressed={leadsParty.value}
              title={`When you move, ${listed(followersOf(view.value, actor).map(({ name }) => name))} will follow.`}
              onClick={toggleLeading}
            >
              <Icon name="footprints" />
              <span class="name">As a party</span>
            </button>
          )}
          {inFight && (
            <PassButton
              label="Pass"
              actors={[actor]}
              hint="Take no more actions this round. You still react, and can change your mind by acting."
            />
          )}
          {inFight && isGm.value && gmsSide.length > 1 && (
            <PassButton label="Pass side" actors={gmsSide} hint={`Pass for all of your ${actor.side}.`} />
          )}
        </div>
      </section>
    </>
  );
}
