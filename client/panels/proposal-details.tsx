import type { JSX } from "preact";
import { actionNamed } from "../../shared/actions/catalogue.ts";
import { useOf } from "../../shared/actions/plan.ts";
import { type Preview, previewOrder } from "../../shared/actions/preview.ts";
import { portionText } from "../../shared/actions/utility/handling.ts";
import { hasHadItsShare } from "../../shared/combat/fair-share.ts";
import { woundsLeftAfterHit } from "../../shared/combat/harm.ts";
import { costText } from "../../shared/combat/time-points.ts";
import { lookUp } from "../../shared/model/basics.ts";
import type { Creature } from "../../shared/model/creature.ts";
import type { Order } from "../../shared/model/flow.ts";
import { explain } from "../../shared/model/log.ts";
import { namesOf, titled } from "../../shared/model/words.ts";
import { sneaksPast } from "../../shared/view/witness.ts";
import { piecesFor } from "../table/declaring.ts";
import { type Proposal, problemWith } from "../table/orders.ts";
import { composing, selected } from "../table/screen.ts";
import { isGm, scene, view } from "../table/session.ts";
import { Icon } from "../ui/icon.tsx";

function span([least, most]: readonly [number, number]): string {
  return least === most ? `${most}` : `${least}–${most}`;
}

function AttackOdds({ attack, target }: { attack: NonNullable<Preview["attack"]>; target: Creature }): JSX.Element {
  const { odds, modifiers, defences } = attack;
  const can = (answer: string): boolean => defences.some((offer) => offer.answer === answer && !offer.barred);
  const barred = defences.filter((offer) => offer.barred && offer.answer !== "human-shield");
  // Another side's Agility and Fortitude are not known, so whatever depends on them is an estimate.
  const isDying = woundsLeftAfterHit(target) !== undefined;
  const about = target.veiled ? "about " : "";
  return (
    <>
      <dl class="odds">
        <div>
          <dt>To hit</dt>
          <dd>{odds.hit}%</dd>
          {can("dodge") && <dd class="dim">{`${about}${odds.hitThroughDodge}% if they try to dodge`}</dd>}
        </div>
        <div>
          <dt>Damage</dt>
          <dd>{isDying ? "1 wound" : span(odds.damage)}</dd>
          {can("block") && !isDying && <dd class="dim">{`${about}${span(odds.blocked)} if blocked`}</dd>}
        </div>
      </dl>
      {!isDying && odds.critical > odds.damage[1] && <p class="dim">A critical deals up to {odds.critical}.</p>}
      {modifiers.some(([, value]) => Number(value) < 0) && <p class="dim">{explain([["", "d100"], ...modifiers])}</p>}
      {barred.length > 0 && (
        <p class="good">
          They cannot {barred.map(({ answer }) => answer).join(" or ")}.{" "}
          <span class="dim">{barred.at(-1)?.barred}</span>
        </p>
      )}
    </>
  );
}

const LONG_ACTION = "A long action: it takes all your TP each round until it is paid.";

function chanceText({ check, chance }: NonNullable<Preview["roll"]>): string {
  const isGuess = check.roller.veiled || (typeof check.dc === "object" && check.dc.owner.veiled);
  return `${check.roller.name} rolls ${titled(check.ability)}: ${isGuess ? "about " : ""}${chance}% to pass.`;
}

/** The preview of an order with no target, in one line. */
export function previewLine({ plan, roll, warnings, provoked }: Preview): string {
  return [
    roll && chanceText(roll),
    ...warnings,
    plan.isLong && LONG_ACTION,
    provoked.length > 0 && `Provokes ${namesOf(provoked)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** A lone piece is taken on the click, with no list to name it. */
function lootHeadline(order: Order): string {
  const [only, another] = piecesFor(order);
  const owner = lookUp(view.value.creatures, order.target)?.name ?? "";
  return only && !another ? `Loot ${owner}: ${only.label}` : `Loot ${owner}`;
}

function headline({ actor, order, preview }: Proposal): string {
  const { name, strike, walk } = actionNamed(order.action);
  const weapon = strike && actor.items.find(({ id }) => id === order.item)?.name;
  if (order.action === "use-power") return order.choice ?? name;
  if (order.action === "use-door") return "Open the door";
  if (order.action === "give" && preview.ok) return `Give ${portionText(useOf(view.value, actor, order))}`;
  if (order.action === "loot") return lootHeadline(order);
  if (weapon) return `${name}: ${weapon}`;
  if (!preview.ok || preview.value.plan.metres === 0) return name;
  const { path, metres } = preview.value.plan;
  return `${name} ${walk ? path.length - 1 : metres} m`;
}

/** The ground, or a setting for diagonals, can make a walk use more or less of a creature's speed than its length. */
function speedUsed({ order, plan: { metres, path } }: Preview): string | undefined {
  return actionNamed(order.action).walk && metres > 0 && metres !== path.length - 1
    ? `It counts as ${metres} m of speed.`
    : undefined;
}

function willWait({ actor, order }: Proposal): boolean {
  const [{ fight }, { limit, held }] = [scene.value, view.value.round];
  if (!fight || held === 0 || actionNamed(order.action).uncounted) return false;
  return hasHadItsShare(view.value, actor, limit - fight.actions - held);
}

/** A command is the last thing confirmed, and the hack that carries it is yet to be paid for and rolled. */
function HackFirst(): JSX.Element | null {
  const [held, hacker] = [composing.value, selected.value];
  if (held?.part !== "command" || !hacker) return null;
  const hack = previewOrder(useOf(view.value, hacker, held.main));
  if (!hack.ok) return null;
  const cost = costText(hack.value.plan.tp);
  return (
    <p class="caution">
      The hack comes first{cost && `, for ${cost}`}. {previewLine(hack.value)}
    </p>
  );
}

/** The consequence before the click: the cost, the odds, and who would get a swing. */
export function ProposalDetails({ proposal }: { proposal: Proposal }): JSX.Element {
  const preview = proposal.preview.ok ? proposal.preview.value : undefined;
  const problem = problemWith(proposal);
  const target = lookUp(view.value.creatures, proposal.order.target);
  // Other actions' notes include what they use up or give. A move's are all about harm on the way.
  const isMovement = actionNamed(proposal.order.action).group === "Movement";
  return (
    <section>
      <h3>
        {headline(proposal)}
        {preview && <span class="cost">{costText(preview.plan.tp, preview.plan.sp, preview.plan.mp) || "Free"}</span>}
      </h3>
      {problem ? <p class="problem">{problem}</p> : <HackFirst />}
      {preview && !problem && preview.plan.multiplier > 1 && preview.plan.tp > 0 && (
        <p class="dim">Gravity makes it ×{preview.plan.multiplier}.</p>
      )}
      {preview && speedUsed(preview) && <p class="dim">{speedUsed(preview)}</p>}
      {target && isGm.value && sneaksPast(target, proposal.actor.side) && (
        <p class="problem">
          {proposal.actor.name}'s side has not noticed {target.name}.
        </p>
      )}
      {!problem && willWait(proposal) && <p>It will wait: the round's last actions are held for others.</p>}
      {proposal.isToDoor && <p>As far as the closed door.</p>}
      {preview?.plan.isLong && <p class="dim">{LONG_ACTION}</p>}
      {preview?.attack && target && <AttackOdds attack={preview.attack} target={target} />}
      {preview?.roll && <p>{chanceText(preview.roll)}</p>}
      {preview?.warnings.map((warning) => (
        <p key={warning} class={isMovement || preview.dangers.includes(warning) ? "caution" : undefined}>
          {warning}
        </p>
      ))}
      {preview && preview.provoked.length > 0 && (
        <p class="problem">
          <Icon name="triangle-alert" /> Provokes {namesOf(preview.provoked)}
          {proposal.actor.sneak && proposal.order.to && !isGm.value && ", if you have been noticed"}
        </p>
      )}
    </section>
  );
}
