import { computed } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { nameInUse } from "../../shared/actions/action.ts";
import { actionNamed } from "../../shared/actions/catalogue.ts";
import { isConscious, isDecided, sidesStanding } from "../../shared/autopilot/outcome.ts";
import { actsByItself, isPiloted, isSolo } from "../../shared/autopilot/piloting.ts";
import { deciderOf, GM } from "../../shared/combat/fair-share.ts";
import { mayStillAct } from "../../shared/combat/rounds.ts";
import { has, incapacity } from "../../shared/creature/conditions.ts";
import { findItem } from "../../shared/creature/gear.ts";
import { waitingOf } from "../../shared/engine/queue.ts";
import { endangers } from "../../shared/environment/hazard-effects.ts";
import { roundsUntil } from "../../shared/environment/hazards.ts";
import type { Creature } from "../../shared/model/creature.ts";
import { counted, listed, namesOf, titled } from "../../shared/model/words.ts";
import { waitsForMe } from "../table/attention.ts";
import { acting } from "../table/composing.ts";
import { declare } from "../table/declaring.ts";
import { endFight } from "../table/ending-fight.ts";
import { armedAim, burst } from "../table/orders.ts";
import { myPrompts } from "../table/prompts.ts";
import { armed, chooseTool, composing, dialog, stopComposing, tool, wantsExtra } from "../table/screen.ts";
import { creatures, isGm, scene, send, view } from "../table/session.ts";
import { Icon } from "../ui/icon.tsx";
import { Burst } from "./burst.tsx";
import { namesWaitedFor } from "./round-status.tsx";

function Line({ children, onCancel }: { children: ComponentChildren; onCancel?(): unknown }): JSX.Element {
  return (
    <p class="guidance" role="status">
      {children}
      {onCancel && (
        <button type="button" class="quiet" onClick={onCancel}>
          Cancel
        </button>
      )}
    </p>
  );
}

const isMyMove = computed(() => waitsForMe.value && !view.value.resolving && !view.value.paused);

const MOST_NAMED = 4;

/** A character that no player has taken is the GM's too, and is easily forgotten after a pass for the enemies. */
function GmsWaitedFor(): JSX.Element | null {
  const isByHand = (each: Creature): boolean =>
    deciderOf(view.value, each) === GM && !isPiloted(view.value, each, new Set());
  const left = creatures.value.filter((each) => isByHand(each) && mayStillAct(each));
  if (left.length === 0) return null;
  const who = left.length > MOST_NAMED ? `${left.length} of your creatures` : namesOf(left);
  return (
    <Line>
      <Icon name="hourglass" />
      The round waits for {who}.
      <button type="button" class="quiet" onClick={() => void send({ type: "pass", actors: left.map(({ id }) => id) })}>
        Pass for {left.length > 1 ? "them all" : "it"}
      </button>
    </Line>
  );
}

function FightDecided(): JSX.Element {
  const [victor] = sidesStanding(view.value, scene.value);
  return (
    <Line>
      {victor ? `Last side standing: ${titled(victor)}.` : "Nobody is left standing."}
      <button type="button" class="quiet" onClick={endFight}>
        End the fight
      </button>
    </Line>
  );
}

const awaitsItsEnd = computed(
  () => isGm.value && scene.value.fight !== null && !view.value.resolving && isDecided(view.value, scene.value),
);

/** The top bar's countdown is far from where a player is looking, and they pass when it runs out. */
function WaitedFor(): JSX.Element | null {
  if (awaitsItsEnd.value) return <FightDecided />;
  if (!isMyMove.value) return null;
  if (isGm.value) return <GmsWaitedFor />;
  return (
    <Line>
      <Icon name="hourglass" />
      The others are waiting for you. Act, or pass.
    </Line>
  );
}

/** A warned area can be wider than the screen, with its edge and its countdown out of sight. */
function Endangered({ actor }: { actor: Creature }): JSX.Element | null {
  const [hazard] = scene.value.hazards
    .filter((each) => endangers(scene.value, each, actor))
    .sort((a, b) => (a.dueAt ?? Infinity) - (b.dueAt ?? Infinity));
  const rounds = hazard && roundsUntil(scene.value, hazard);
  if (!hazard || !rounds || incapacity(actor) || myPrompts.value.length > 0) return null;
  return (
    <Line>
      <Icon name="triangle-alert" />
      {`${hazard.name}, in ${counted(rounds, "round")}. ${actor.name} is in its area.`}
    </Line>
  );
}

function isRoundSpent(): boolean {
  const { fight } = scene.value;
  return fight !== null && fight.actions >= view.value.round.limit;
}

function outlookAtDeathsDoor(actor: Creature): string {
  if (!isConscious(actor) && actor.breath === 0) return "is unconscious, and loses a wound each round without air.";
  if (!isConscious(actor)) return "is unconscious, and loses a wound each minute until a neighbour uses Stabilise.";
  const when = isRoundSpent() ? "after this action, the round's last" : "when the round ends";
  if (actor.breath === 0) return `falls unconscious ${when}, and loses a wound each round without air.`;
  return `falls unconscious ${when}, unless ${isRoundSpent() ? "it is a Stabilise that works" : "stabilised"}.`;
}

/** The bar still offers every action, and nothing else says that these are the last. */
function Dying({ actor }: { actor: Creature }): JSX.Element | null {
  if (!scene.value.fight || !has(actor, "deaths-door") || has(actor, "dead") || myPrompts.value.length > 0) return null;
  return (
    <Line>
      <Icon name="triangle-alert" />
      {`${actor.name} ${outlookAtDeathsDoor(actor)}`}
    </Line>
  );
}

function Piloted({ actor }: { actor: Creature }): JSX.Element | null {
  if (!actor.inFight || !actsByItself(actor) || incapacity(actor)) return null;
  return (
    <Line>
      <Icon name="bot" />
      {`The autopilot is playing ${actor.name}. Act to take over.`}
    </Line>
  );
}

function whyWaiting(): string {
  if (isRoundSpent()) return "for the next round";
  if (view.value.resolving) return "for the action in progress";
  return `because the round's last actions are held for ${listed(namesWaitedFor.value) || "others"}`;
}

/** One line above the action bar, saying what the table is waiting for this screen to do. */
export function Guidance({ actor }: { actor: Creature }): JSX.Element | null {
  const held = composing.value;
  if (burst.value) return <Burst held={burst.value} />;
  if (armed.value) {
    const user = acting.value?.actor ?? actor;
    const item = armed.value.action === "use-item" ? findItem(user.items, armed.value.item ?? "") : undefined;
    const wanted = armedAim.value === "square" ? "square" : "target";
    return (
      <Line
        onCancel={stopComposing}
      >{`${item?.name ?? nameInUse(actionNamed(armed.value.action), armed.value)}: choose a ${wanted} on the map.`}</Line>
    );
  }
  if (held?.part === "command")
    return <Line onCancel={stopComposing}>Choose what {acting.value?.actor.name} does if the hack works.</Line>;
  if (held) {
    return (
      <Line onCancel={stopComposing}>
        After {actionNamed(held.main.action).name}, choose the extra.
        <button type="button" class="quiet" onClick={() => void declare(held.main)}>
          No extra
        </button>
      </Line>
    );
  }
  if (wantsExtra.value)
    return <Line onCancel={stopComposing}>Choose the main action first, then its 0.5 TP extra.</Line>;

  const waiting = waitingOf(scene.value, actor.id);
  if (!waiting) {
    return (
      <>
        {!isGm.value && <Piloted actor={actor} />}
        {!isGm.value && <Dying actor={actor} />}
        {!isGm.value && <Endangered actor={actor} />}
        <WaitedFor />
      </>
    );
  }
  return (
    <>
      <Line onCancel={() => send({ type: "cancel", actor: actor.id })}>
        <Icon name="hourglass" />
        {actionNamed(waiting.order.action).name} is waiting {whyWaiting()}.
      </Line>
      {isGm.value && <WaitedFor />}
    </>
  );
}

function EmptyMap(): JSX.Element {
  if (tool.value === "creature") return <Line>Pick a creature from the list, then a square for it.</Line>;
  if (scene.value.trek) return <Line>Each leg of a journey makes a new map. Prepare it once the party is there.</Line>;
  return (
    <Line>
      Nobody is here yet.
      {!scene.value.picture && (
        <button type="button" class="quiet" onClick={() => (dialog.value = "import-map")}>
          Import a map
        </button>
      )}
      <button type="button" class="quiet" onClick={() => chooseTool("creature")}>
        Place creatures
      </button>
    </Line>
  );
}

export function NobodySelected(): JSX.Element {
  if (isGm.value && creatures.value.length === 0) return <EmptyMap />;
  if (isGm.value)
    return (
      <>
        <WaitedFor />
        <Line>Choose a creature to play it.</Line>
      </>
    );
  return (
    <Line>
      You have no character on the map.{!isSolo(view.value) && " If you had one, ask the GM."}
      <button type="button" class="quiet" onClick={() => (dialog.value = "pick")}>
        Pick a character
      </button>
    </Line>
  );
}
