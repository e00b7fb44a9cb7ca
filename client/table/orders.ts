import { computed } from "@preact/signals";
import type { Use } from "../../shared/actions/action.ts";
import { actionNamed } from "../../shared/actions/catalogue.ts";
import { aimOf } from "../../shared/actions/plan.ts";
import { destinationFor, type Preview, previewOrder } from "../../shared/actions/preview.ts";
import { closedDoorsBeside, doorsAtHand, doorToward, liesBetween } from "../../shared/actions/utility/door.ts";
import { apart } from "../../shared/board/measuring.ts";
import { footprint, shifted } from "../../shared/board/shapes.ts";
import { distance, groundDistance, isAstride, occupantAt } from "../../shared/board/space.ts";
import { onMap } from "../../shared/board/squares.ts";
import { stopsWalking } from "../../shared/board/walls.ts";
import { isWithin } from "../../shared/combat/bonds.ts";
import { rangeOf } from "../../shared/combat/threat.ts";
import { has, isHelpless, isOpenToSearch } from "../../shared/creature/conditions.ts";
import { heldArms } from "../../shared/creature/gear.ts";
import { type Attempt, attempt } from "../../shared/engine/refusal.ts";
import type { Point } from "../../shared/model/basics.ts";
import type { Creature } from "../../shared/model/creature.ts";
import type { Order } from "../../shared/model/flow.ts";
import { squaresBeside } from "./bodies.ts";
import { acting, movesParty, styled } from "./composing.ts";
import { squaresAcross } from "./doors.ts";
import { armed, pointed, tool, wantsExtra, waypoints } from "./screen.ts";
import { scene, view } from "./session.ts";

/** What a click on a square would order, and what would come of it. */
export interface Proposal {
  readonly actor: Creature;
  readonly order: Order;
  readonly preview: Attempt<Preview>;
  /** A walk that ends short of the square, at a closed door. */
  readonly isToDoor?: boolean;
}

function creaturesAt(at: Point): Creature[] {
  const everyone = Object.values((acting.value?.table ?? view.value).creatures);
  return everyone.filter((creature) => groundDistance(creature, { at, size: 1, altitude: 0 }) === 0);
}

/** The living come before the dead who share their square. */
export function creatureAt(at: Point): Creature | undefined {
  const here = creaturesAt(at);
  const plane = acting.value?.actor.plane;
  return (
    here.find((creature) => !has(creature, "dead") && creature.plane === plane) ??
    here.find((creature) => !has(creature, "dead")) ??
    here[0]
  );
}

/** What a click on an empty square means when no action is chosen. */
export function walkingOrder(actor: Creature): Order {
  if (has(actor, "climbing")) return { action: "climb" };
  return { action: actor.stance === "prone" ? "crawl" : "move" };
}

/** What the chosen action is waiting to be pointed at. It may have become impossible since it was chosen. */
export const armedAim = computed(() => {
  const [context, order] = [acting.value, armed.value];
  const aim = context && order && attempt(() => aimOf({ ...context, order }));
  return aim ? (aim.ok ? aim.value : "creature") : undefined;
});

export function propose(context: Omit<Use, "order">, plain: Order): Proposal {
  const order = styled(plain);
  // A party walks as warily as a player, whoever leads it.
  const byPlayer = context.byPlayer || (movesParty(order) && !wantsExtra.value && !context.occasion);
  return { actor: context.actor, order, preview: previewOrder({ ...context, order, byPlayer }) };
}

/** An action with no target to point at, held until its outcome has been seen: an area around its user, or a risk by touch. */
export const burst = computed(() => {
  const [context, order] = [acting.value, armed.value];
  return context && order && armedAim.value === "nothing" ? propose(context, order) : undefined;
});

export function radiusOf({ preview }: Proposal): number {
  return preview.ok ? (preview.value.blast?.radius ?? 0) : 0;
}

function isInBurst(at: Point): boolean {
  const held = burst.value;
  return held !== undefined && groundDistance(held.actor, { at, size: 1, altitude: 0 }) <= radiusOf(held);
}

export function problemWith({ preview }: Proposal): string | undefined {
  return preview.ok ? preview.value.unaffordable : preview.reason;
}

/** Of the weapons in hand, the first that can be used and gives no swing away; failing that, the first that can be used. */
function bestAttack(context: Omit<Use, "order">, target: Creature): Proposal {
  const order = { action: "attack", target: target.id };
  const arms = heldArms(context.actor);
  const options = arms.map((arm) => propose(context, { ...order, item: arm.item?.id }));
  const usable = options.filter((option) => !problemWith(option));
  const safe = usable.find(({ preview }) => preview.ok && preview.value.provoked.length === 0);
  // An empty gun is the reason why not, rather than a blade that could never have reached.
  const metres = distance(context.scene, context.actor, target);
  const inRange = arms.findIndex((arm) => rangeOf(context.table, context.actor, arm) >= metres);
  return safe ?? usable[0] ?? options[inRange] ?? options[0] ?? propose(context, order);
}

/** A plain click means another side's fallen, unless someone else stands over them. */
function bodiesPointedAt(actor: Creature, at: Point): Creature[] {
  const uppermost = creatureAt(at);
  if (uppermost && uppermost.id !== actor.id && !isOpenToSearch(uppermost)) return [];
  return creaturesAt(at).filter(({ side }) => side !== actor.side);
}

/** The first of these who has something to take. A body may lie under someone, even under whoever searches it. */
function looting(context: Omit<Use, "order">, bodies: readonly Creature[]): Proposal | undefined {
  const searches = bodies.filter(isOpenToSearch).map(({ id }) => propose(context, { action: "loot", target: id }));
  return searches.find((search) => !problemWith(search));
}

/** A route that does not exist takes long to rule out, so only the nearest few squares are tried. */
const APPROACHES_TRIED = 3;

/** Once the fight is over, whoever points at the helpless means to search them, not to finish them. That takes a chosen weapon. */
function approachBody(context: Omit<Use, "order">, body: Creature): Proposal {
  const { table, actor } = context;
  const search = propose(context, { action: "loot", target: body.id });
  if (isWithin(table, actor, body, 1)) return search;
  const walks: Proposal[] = [];
  for (const to of squaresBeside(table, actor, body).slice(0, APPROACHES_TRIED)) {
    const walk = propose(context, { ...walkingOrder(actor), to });
    if (walk.preview.ok && walk.preview.value.warnings.length === 0) return walk;
    walks.push(walk);
  }
  const isHarmless = ({ preview }: Proposal): boolean => preview.ok && preview.value.dangers.length === 0;
  return walks.find(isHarmless) ?? walks.find(({ preview }) => preview.ok) ?? walks[0] ?? search;
}

/** Where a creature stands to cover a square. A large one goes no further than it must, and keeps clear of walls and others. */
function standingOver({ table, scene, actor }: Omit<Use, "order">, at: Point): Point {
  const { size } = actor;
  if (size === 1) return at;
  const fits = (corner: Point): boolean =>
    onMap(scene, corner, size) &&
    !isAstride(scene, corner, size, stopsWalking) &&
    !occupantAt(table, actor, corner, actor.altitude);
  const corners = footprint(shifted(at, [1 - size, 1 - size]), size).filter(fits);
  return corners.toSorted((a, b) => apart(a, actor.at) - apart(b, actor.at))[0] ?? at;
}

/** A way round that is this many steps longer than the walk to a door is not what a click just past that door meant. */
const DETOUR = 3;

function stepsIn({ preview }: Proposal): number {
  return preview.ok ? preview.value.plan.path.length : Infinity;
}

/** For a square just past a closed door: walking up to that door, or opening it if it is at hand. */
function approachDoor(context: Omit<Use, "order">, at: Point): Proposal | undefined {
  const { actor } = context;
  const [id, door] = closedDoorsBeside(context.scene, at)[0] ?? [];
  if (!door) return undefined;
  const isAcross = footprint(actor.at, actor.size).some((own) => liesBetween(door, own, at));
  if (isAcross && doorsAtHand(context).some(([atHand]) => atHand === id))
    return propose(context, { action: "use-door", choice: id });
  return squaresAcross(door, at, actor.at)
    .map((across) => standingOver(context, across))
    .map((to) => ({ ...propose(context, { ...walkingOrder(actor), to }), isToDoor: true }))
    .find(({ preview }) => preview.ok);
}

/** Whoever points just past a door wants to go through it, not the long way round. */
function plainWalk(context: Omit<Use, "order">, at: Point): Proposal {
  const door = doorToward(context, at);
  if (door) return propose(context, { action: "use-door", choice: door });
  const direct = propose(context, { ...walkingOrder(context.actor), to: standingOver(context, at) });
  const byDoor = approachDoor(context, at);
  return byDoor && stepsIn(byDoor) + DETOUR <= stepsIn(direct) ? byDoor : direct;
}

/** The dead can be walked over, so a square that is meant for a route is not searched. */
export function proposalAt(at: Point, isRoute = waypoints.value.length > 0): Proposal | undefined {
  const context = acting.value;
  if (!context || !onMap(scene.value, at)) return undefined;
  const { actor, occasion } = context;
  const there = creatureAt(at);
  const chosen = armed.value;
  if (armedAim.value === "nothing") return isInBurst(at) ? burst.value : undefined;
  const isCalm = !context.scene.fight && !occasion;
  const maySearch = chosen ? chosen.action === "loot" : isCalm && !isRoute;
  const search = maySearch && looting(context, chosen ? creaturesAt(at) : bodiesPointedAt(actor, at));
  if (search) return search;
  if (chosen && armedAim.value !== "square") return there && propose(context, { ...chosen, target: there.id });
  if (!chosen && there && !has(there, "dead")) {
    const isFairGame = occasion === "hacked" ? there.id !== actor.id : there.side !== actor.side;
    if (!isFairGame) return undefined;
    return isCalm && isHelpless(there) ? approachBody(context, there) : bestAttack(context, there);
  }
  const via = waypoints.value;
  if (!chosen && via.length === 0) return plainWalk(context, at);
  const order = chosen ?? walkingOrder(actor);
  const to = actionNamed(order.action).walk ? standingOver(context, at) : destinationFor({ ...context, order }, at);
  return propose(context, { ...order, to, ...(via.length > 0 && { via }) });
}

export const proposal = computed(() =>
  tool.value === "play" && pointed.value ? proposalAt(pointed.value.at) : undefined,
);
