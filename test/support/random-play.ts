import { ACTIONS } from "../../shared/actions/catalogue.ts";
import { aimOf, planOrder, useOf } from "../../shared/actions/plan.ts";
import { waitOf } from "../../shared/combat/waiting.ts";
import { CHARACTERS, ENEMIES } from "../../shared/content/creatures.ts";
import { READY_HAZARDS } from "../../shared/content/hazards.ts";
import { tableFromSample } from "../../shared/content/samples/sample.ts";
import { NODES } from "../../shared/content/starter.ts";
import { streamDice } from "../../shared/engine/dice.ts";
import { openPrompts } from "../../shared/engine/frames.ts";
import { nextInQueue } from "../../shared/engine/queue.ts";
import { attempt } from "../../shared/engine/refusal.ts";
import { CONDITIONS } from "../../shared/model/conditions.ts";
import { AIRS, GRAVITIES, TERRAINS } from "../../shared/model/square.ts";
import { SKIES, TRIGGERS } from "../../shared/model/surroundings.ts";
import { activeScene, playerOf } from "../../shared/model/table.ts";

export const SECRET_NAME = "Xylograth";

const STAPLES = ACTIONS.filter(({ id }) => ["move", "attack", "grapple", "use-power", "stand-up"].includes(id));

export function keyFrom(seed) {
  const key = new Uint8Array(32);
  new DataView(key.buffer).setUint32(0, seed);
  return key;
}

export function chance(seed) {
  const dice = streamDice(keyFrom(seed), 0);
  const below = (bound) => dice.roll(bound, "") - 1;
  return {
    below,
    newId: dice.newId,
    pick: (list) => list[below(list.length || 1)],
    oneIn: (odds) => below(odds) === 0,
  };
}

/** A small, crowded map, so that random play keeps running into reactions. */
export const BRAWL = {
  name: "Brawl",
  size: [9, 7],
  ground: [
    [[7, 0, 8, 2], { gravity: "low" }],
    [[0, 5, 3, 6], { height: 8 }],
    [[5, 0, 6, 1], { height: -14 }],
  ],
  doors: [[[4, 2], [4, 4], "open"]],
  nodes: [
    [NODES.wreckage, [1, 3]],
    [NODES.overgrowth, [3, 2]],
  ],
  walls: [
    [
      [4, 0],
      [4, 2],
    ],
  ],
  creatures: [
    [CHARACTERS.vex, [2, 2]],
    [CHARACTERS.bram, [3, 3]],
    [
      { ...CHARACTERS.kestrel, powers: CHARACTERS.sable.powers, materials: { alloy: 4, chemicals: 9, fibres: 9 } },
      [3, 4],
    ],
    [CHARACTERS.oda, [2, 4]],
    [ENEMIES.hound, [4, 3]],
    [ENEMIES.boarder, [4, 4]],
    [ENEMIES.gunner, [5, 2]],
    [ENEMIES.warden, [6, 4]],
    [{ ...ENEMIES.lurker, name: SECRET_NAME, hidden: true }, [2, 3]],
  ],
};

export function brawlTable(random) {
  const table = tableFromSample(BRAWL, random.newId);
  const creatures = Object.values(table.creatures);
  for (const creature of creatures) creature.inFight = true;
  activeScene(table).buildings = {
    ruin: {
      name: "Ruin",
      side: "party",
      area: [1, 1, 3, 3],
      door: "east",
      kilograms: 20,
      footing: 100,
      hp: 250,
      maxHp: 250,
      stands: true,
      work: null,
    },
  };
  table.seats = { gm: { id: "gm", name: "GM", role: "gm", side: "party", creatures: [] } };
  creatures.slice(0, 3).forEach(({ id }, index) => {
    table.seats[`p${index}`] = { id: `p${index}`, name: `P${index}`, role: "player", side: "party", creatures: [id] };
  });
  return table;
}

function anySquare(table, random) {
  return activeScene(table).size.map((side) => random.below(side));
}

function near(table, { at }, random, range) {
  return at.map((coordinate, axis) =>
    Math.max(0, Math.min(activeScene(table).size[axis] - 1, coordinate + random.below(2 * range + 1) - range)),
  );
}

function singleOrder(table, actor, random, action) {
  const plain = { action: action.id };
  const variant = random.pick(action.variants?.(useOf(table, actor, plain)) ?? []);
  const order = { ...plain, ...variant?.order };
  const apart = ({ at }) => Math.max(Math.abs(at[0] - actor.at[0]), Math.abs(at[1] - actor.at[1]));
  const everyone = Object.values(table.creatures);
  const target = random.pick(random.oneIn(3) ? everyone : everyone.filter((other) => apart(other) <= 1));
  const aim = attempt(() => aimOf(useOf(table, actor, order))).value;
  const style = random.pick([{}, {}, {}, { aim: "upper" }, { nonlethal: true }, { rider: true }]);
  const aimed = { nothing: {}, square: { to: near(table, actor, random, 1 + random.below(3)) } }[aim] ?? {
    target: target.id,
  };
  return { ...order, ...aimed, ...(action.id === "attack" && style) };
}

/** Of a few orders drawn at random, the first that is possible, so that rare chances are taken when they come. */
export function randomOrder(table, actor, random) {
  const draw = (who) => singleOrder(table, who, random, random.oneIn(4) ? random.pick(STAPLES) : random.pick(ACTIONS));
  const draws = [draw(actor), draw(actor), draw(actor), draw(actor)];
  const order = draws.find((each) => attempt(() => planOrder(useOf(table, actor, each))).ok) ?? draws[0];
  if (order.choice === "command") return { ...order, command: draw(table.creatures[order.target]) };
  return random.oneIn(8) ? { ...order, extra: draw(actor) } : order;
}

function gmEdit(table, random) {
  const creature = random.pick(Object.values(table.creatures));
  const edit = (set) => ({ type: "edit-creature", creature: creature.id, set });
  const area = () => [...anySquare(table, random), ...anySquare(table, random)];
  const scene = activeScene(table);
  const shape = () => ({ centre: anySquare(table, random), radius: random.below(2) });
  const edits = [
    () => edit({ hp: random.below(400), sp: 200 }),
    () => edit({ tp: random.below(11) / 2 }),
    () => edit({ conditions: [], hp: 300, sp: 200, stance: "standing" }),
    () => edit({ conditions: [{ name: random.pick(Object.keys(CONDITIONS)), rounds: 1 + random.below(2) }] }),
    () => edit({ inFight: !random.oneIn(3) }),
    () => edit({ hidden: creature.name.startsWith(SECRET_NAME) || random.oneIn(4) }),
    () => ({ type: "place-creature", creature: creature.id, at: anySquare(table, random) }),
    () =>
      Object.keys(table.creatures).length > 6 ? { type: "remove-creature", creature: creature.id } : edit({ dr: 5 }),
    () => ({ type: "add-creature", at: anySquare(table, random), sheet: random.pick(Object.values(ENEMIES)) }),
    () => ({
      type: "paint",
      shape: { area: area() },
      layers: { gravity: random.oneIn(2) ? "normal" : random.pick(GRAVITIES) },
    }),
    () => ({
      type: "paint",
      shape: { squares: [anySquare(table, random)] },
      layers: { terrain: random.pick(TERRAINS) },
    }),
    () => ({ type: "add-wall", from: near(table, creature, random, 1), to: near(table, creature, random, 1) }),
    () => ({ type: "remove-walls", walls: Object.keys(scene.walls).slice(0, 2) }),
    () => ({ type: "pause", paused: random.oneIn(3) }),
    () => ({ type: "end-round" }),
    () => ({
      type: "put-hazard",
      hazard: {
        ...random.pick(Object.values(READY_HAZARDS)),
        when: random.pick(TRIGGERS),
        round: 1 + random.below(3),
        shape: shape(),
      },
    }),
    () => ({
      type: "put-hazard",
      hazard: { ...random.pick(Object.values(READY_HAZARDS)), when: "now", shape: shape() },
    }),
    () => ({ type: random.pick(["fire-hazard", "remove-hazard"]), id: random.pick(scene.hazards)?.id ?? "none" }),
    () => ({
      type: "put-zone",
      zone: {
        name: "Zone",
        shape: shape(),
        on: true,
        hidden: random.oneIn(2),
        layers: random.pick([
          { air: random.pick(AIRS) },
          { temperature: random.below(9) - 4 },
          { terrain: random.pick(TERRAINS) },
        ]),
      },
    }),
    () => ({ type: "paint", shape: { area: area() }, layers: random.pick([{ air: "breathable" }, { sealed: true }]) }),
    () => ({ type: "set-weather", sky: random.pick(SKIES), slick: random.oneIn(3) }),
    () => ({ type: "advance", minutes: 1 + random.below(40) }),
    () => ({ type: "paint", shape: { squares: [anySquare(table, random)] }, layers: { height: random.below(9) - 4 } }),
    () => ({ type: "drop", creatures: [creature.id], metres: 1 + random.below(12) }),
    () => ({
      type: "affect",
      creatures: [creature.id],
      damage: random.below(300),
      condition: random.pick(Object.keys(CONDITIONS)),
      rounds: 2,
    }),
    () => ({ type: "call-check", creatures: [creature.id], ability: "luck", dc: 50, secret: random.oneIn(2) }),
    () => (random.oneIn(3) ? { type: "end-fight" } : edit({ level: 1 + random.below(30) })),
    () => ({ type: "undo" }),
  ];
  if (table.paused && random.oneIn(2)) return { type: "pause", paused: false };
  if (!scene.fight && random.oneIn(2)) return { type: "start-fight", creatures: Object.keys(table.creatures) };
  return random.pick(edits)();
}

/** What the server would do if every timer ran out. */
export function timedOut(table, away = new Set()) {
  const scene = activeScene(table);
  const prompts = openPrompts(scene).map(({ id }) => id);
  if (nextInQueue(table, scene, away)) return { type: "start-next" };
  if (prompts.length > 0) return { type: "prompts-expired", prompts };
  return waitOf(table, scene, away) ? { type: "wait-expired" } : undefined;
}

/** Something that a person might send next. It is often legal, and sometimes not. */
export function randomRequest(table, random) {
  const gm = Object.values(table.seats).find(({ role }) => role === "gm").id;
  const seatOf = (creature) => playerOf(table, creature)?.id ?? gm;
  const prompt = random.pick(openPrompts(activeScene(table)));
  if (random.oneIn(10)) return { seat: gm, intent: gmEdit(table, random) };
  if (prompt && !random.oneIn(3)) {
    const intent = { type: "answer", prompts: [prompt.id], answer: random.pick(prompt.offers).answer };
    return { seat: seatOf(table.creatures[prompt.creature]), intent };
  }
  const actor = random.pick(Object.values(table.creatures));
  if (random.oneIn(25)) return { seat: seatOf(actor), intent: { type: "pass", actors: [actor.id] } };
  return {
    seat: seatOf(actor),
    intent: { type: "declare", actor: actor.id, order: randomOrder(table, actor, random) },
  };
}

/** As above, with the server's own timeouts mixed in. */
export function randomCommand(table, random) {
  const due = timedOut(table);
  const fires = due && (due.type === "start-next" ? !random.oneIn(4) : random.oneIn(10));
  return fires ? { seat: null, intent: due } : randomRequest(table, random);
}
