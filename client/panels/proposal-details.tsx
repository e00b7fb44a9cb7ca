import type { JSX } from "preact";
import { actionNamed } from "../../shared/actions/catalogue.ts";
import type { Preview } from "../../shared/actions/preview.ts";
import { costText } from "../../shared/combat/time-points.ts";
import { lookUp } from "../../shared/model/basics.ts";
import { listed } from "../../shared/model/words.ts";
import type { Proposal } from "../table/orders.ts";
import { view } from "../table/session.ts";
import { problemWith } from "../tools/play.ts";
import { Icon } from "../ui/icon.tsx";

function span([least, most]: readonly [number, number]): string {
  return least === most ? `${most}` : `${least}–${most}`;
}

function AttackOdds({ attack, veiled }: { attack: NonNullable<Preview["attack"]>; veiled: boolean }): JSX.Element {
  const { odds, defences } = attack;
  const can = (answer: string): boolean => defences.some((offer) => offer.answer === answer && !offer.barred);
  const barred = defences.filter((offer) => offer.barred).map((offer) => offer.answer);
  // Another side's Agility and Fortitude are not known, so whatever depends on them is an estimate.
  const about = veiled ? "about " : "";
  return (
    <>
      <dl class="odds">
        <div>
          <dt>To hit</dt>
          <dd>{odds.hit}%</dd>
          {can("dodge") && <dd class="dim">{`${about}${odds.hitThroughDodge}% if dodged`}</dd>}
        </div>
        <div>
          <dt>Damage</dt>
          <dd>{span(odds.damage)}</dd>
          {can("block") && <dd class="dim">{`${about}${span(odds.blocked)} if blocked`}</dd>}
        </div>
      </dl>
      {barred.length > 0 && <p class="good">They cannot {barred.join(" or ")}.</p>}
    </>
  );
}

function headline({ actor, order, preview }: Proposal): string {
  const { name, strike } = actionNamed(order.action);
  const weapon = strike && actor.items.find(({ id }) => id === order.item)?.name;
  if (weapon) return `${name}: ${weapon}`;
  return preview.ok && preview.value.plan.metres > 0 ? `${name} ${preview.value.plan.metres} m` : name;
}

/** The consequence before the click: the cost, the odds, and who would get a swing. */
export function ProposalDetails({ proposal }: { proposal: Proposal }): JSX.Element {
  const preview = proposal.preview.ok ? proposal.preview.value : undefined;
  const problem = problemWith(proposal);
  const target = lookUp(view.value.creatures, proposal.order.target);
  return (
    <section>
      <h3>
        {headline(proposal)}
        {preview && <span class="cost">{costText(preview.plan.tp, preview.plan.sp) || "Free"}</span>}
      </h3>
      {problem && <p class="problem">{problem}</p>}
      {preview && !problem && preview.plan.multiplier > 1 && preview.plan.tp > 0 && (
        <p class="dim">Gravity makes it ×{preview.plan.multiplier}.</p>
      )}
      {preview?.attack && <AttackOdds attack={preview.attack} veiled={target?.veiled ?? false} />}
      {preview && preview.provoked.length > 0 && (
        <p class="problem">
          <Icon name="triangle-alert" /> Provokes {listed(preview.provoked.map(({ name }) => name))}
        </p>
      )}
    </section>
  );
}
