import { expect, test } from "vitest";
import { effectOf } from "../../client/panels/answer-effects.ts";
import { useOf } from "../../shared/actions/plan.ts";
import { previewOrder } from "../../shared/actions/preview.ts";
import { SUPPLIES, WEAPONS } from "../../shared/content/gear.ts";
import { POWERS } from "../../shared/content/powers.ts";
import { has } from "../../shared/creature/conditions.ts";
import { act, ada, answer, bo, fight, orc } from "../support/fight.ts";
import { Rules, seatedTable } from "../support/table.ts";

const holding = (item) => ({ items: [{ ...item, slot: "main-hand" }] });
const underAda = (terrain) => ({ paint: [{ area: [5, 5, 5, 5], terrain }] });
const ATTACK = { action: "attack", target: "orc" };

/** Ada stands beside an orc, and Bo, her ally, beyond it. */
function table({ adas = {}, orcs = {}, bos = {}, others = [], paint = [] } = {}) {
  const creatures = [
    ada([5, 5], { side: "party", ...adas }),
    orc([6, 5], orcs),
    bo([7, 5], { side: "party", ...bos }),
    ...others,
  ];
  return new Rules(seatedTable(creatures, ["ada"], { paint, settings: { fairShare: false } }));
}

function previewed(rules, order) {
  const view = rules.view("side:party");
  return previewOrder(useOf(view, view.creatures.ada, order)).value;
}

/** What each of Ada's buttons says. */
function buttons(rules) {
  const view = rules.view("side:party");
  const prompt = rules.scene.prompts.find(({ creature, answer }) => creature === "ada" && answer === null);
  return Object.fromEntries(
    prompt.offers.map((offer) => [offer.answer, effectOf(view, offer, view.creatures.ada, prompt)]),
  );
}

test.each(["attack", "trip", "grapple"])("on the last wound, Block says that a hit still kills (%s)", (action) => {
  const rules = table({ adas: { conditions: ["deaths-door"], answers: { exposure: "pass" } }, bos: { at: [1, 1] } });
  rules.edit("ada", { wounds: 1 });
  rules.declare("gm", "orc", { action, target: "ada" });
  expect(buttons(rules)).toMatchObject({ block: "A hit still kills", absorb: "A hit kills" });
});

test.each([
  [4, /provokes imp$/],
  [0, /avoid it$/],
])("Dodge names an enemy with %i TP only if it can pay to strike", (tp, text) => {
  const rules = table({ others: [{ id: "imp", at: [4, 5], tp }] });
  rules.declare("gm", "orc", { action: "attack", target: "ada" });
  expect(buttons(rules).dodge).toMatch(text);
});

test("a failed Dodge does not provoke an enemy that its knockback only then brings near", () => {
  const creatures = [
    ada([5, 5], { side: "party" }),
    orc([6, 5], { side: "enemy", ...holding(WEAPONS.maul) }),
    { id: "imp", side: "enemy", at: [2, 5], answers: { exposure: "strike" } },
  ];
  const after = fight(creatures, [act("orc", "attack", "ada"), answer("ada", "dodge")], {
    rolls: { ada: [1], orc: [70, 1] },
  });
  expect(after.ada.at).toEqual([3, 5]);
  expect(after.lines.join(" ")).not.toMatch("takes the opening");
});

test("Interrupt says what the ground underfoot would do", () => {
  const orcs = { powers: [POWERS.arcBolt], at: [9, 5] };
  const rules = table({ adas: holding(WEAPONS.pistol), orcs, ...underAda("dangerous") });
  rules.declare("gm", "orc", { action: "use-power", target: "ada" });
  expect(buttons(rules).interrupt).toMatch(/Dangerous ground: 50 damage\.$/);
});

test("a power's preview names who may Interrupt it", () => {
  const order = { action: "use-power", target: "orc" };
  const adas = { powers: [POWERS.arcBolt] };
  expect(previewed(table({ adas }), order).dangers).toEqual(["orc may Interrupt it."]);
  expect(previewed(table({ adas, orcs: { tp: 0 } }), order).dangers).toEqual([]);
});

test("an attack's preview says whom its target can use as a shield", () => {
  const rules = table();
  rules.edit("bo", { conditions: [{ name: "grappled", source: "orc" }] });
  expect(previewed(rules, ATTACK).dangers).toEqual(["orc can haul bo into the way."]);
});

test("bleeding is previewed with the death's door that it brings", () => {
  const rules = table({ adas: { conditions: ["bleeding"] } });
  rules.edit("ada", { hp: 10 });
  expect(previewed(rules, ATTACK).dangers).toEqual(["Bleeding: 10 damage. That means death's door."]);
  rules.declare("ada", "ada", ATTACK);
  expect(has(rules.table.creatures.ada, "deaths-door")).toBe(true);
});

test("an attack on one's own Wallop victim is previewed with the Wallop over", () => {
  const rules = table();
  rules.edit("orc", { conditions: ["walloped", "distracted"].map((name) => ({ name, source: "ada" })) });
  const { dangers, attack } = previewed(rules, ATTACK);
  expect(dangers).toEqual(["It ends the Wallop on orc."]);
  rules.declare("ada", "ada", ATTACK);
  expect(attack.defences).toEqual(rules.scene.prompts[0].offers);
});

test("a blow that a collapse would put out of reach is previewed as lost", () => {
  const rules = table(underAda("fragile"));
  expect(previewed(rules, ATTACK).dangers).toContain("The collapse comes first, and the Attack would be lost.");
  expect(previewed(rules, ATTACK).attack).toBeUndefined();
  rules.declare("ada", "ada", ATTACK);
  expect(rules.log("gm")).toMatch("cannot finish the Attack");
});

test("healing is not promised to the dying", () => {
  const rules = table({ adas: holding(SUPPLIES.patch), bos: { at: [4, 5], conditions: ["deaths-door"] } });
  expect(previewed(rules, { action: "use-item", target: "bo" }).warnings.join(" ")).toMatch("It cannot heal bo");
});

test("fire's preview names whom hydrogen doubles it for", () => {
  const rules = table({ adas: { powers: [POWERS.emberBloom] }, paint: [{ area: [7, 0, 19, 11], air: "hydrogen" }] });
  const { warnings, caught } = previewed(rules, { action: "use-power", to: [10, 5] });
  expect(caught.map(({ id }) => id)).toEqual(["ada", "orc", "bo"]);
  expect(warnings).toContain("Hydrogen doubles the damage to bo.");
});

test("an Execute is previewed with the fall that its knockback brings", () => {
  const paint = [{ area: [7, 0, 19, 11], height: -10 }];
  const rules = table({ adas: holding(WEAPONS.maul), orcs: { conditions: ["helpless"] }, bos: { at: [1, 1] }, paint });
  expect(previewed(rules, { action: "execute", target: "orc" }).warnings).toContain(
    "orc would fall 10 m, for 250 damage.",
  );
});

test("a critical that is traded for its rider is not previewed as multiplied", () => {
  const rules = table({ adas: holding(WEAPONS.maul) });
  const [plain, traded] = [false, true].map((rider) => previewed(rules, { ...ATTACK, rider }).attack.odds);
  expect(plain.critical).toBeGreaterThan(plain.damage[1]);
  expect(traded.critical).toBe(traded.damage[1]);
});

test.each([
  [{ action: "swap-items", item: "Vacuum suit", slot: "belt" }, "vacuum", true],
  [{ action: "drop", item: "Vacuum suit" }, "vacuum", true],
  [{ action: "give", item: "Vacuum suit", target: "orc" }, "vacuum", true],
  [{ action: "drop", item: "Pebble" }, "vacuum", false],
  [{ action: "drop", item: "Vacuum suit" }, "breathable", false],
])("%o, where the air is %s, warns of being left without a suit: %s", (order, air, warns) => {
  const items = [{ name: "Vacuum suit", grants: "sealed-suit", slot: "worn" }, { name: "Pebble" }];
  const rules = table({ adas: { items }, paint: [{ area: [5, 5, 5, 5], air }] });
  const warning = "ada would be left without a suit. Vacuum: death's door at once.";
  expect(previewed(rules, order).dangers).toEqual(warns ? [warning] : []);
});
