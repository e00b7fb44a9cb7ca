import { expect, test } from "vitest";
import { act, ada, answer, EVERYWHERE, endRound, fight, GUN, orc } from "../support/fight.ts";

const duel = (adaSheet, orcSheet, steps, rest = {}) =>
  fight([ada([1, 1], adaSheet), orc([2, 1], orcSheet)], steps, rest);
const attack = (more) => act("ada", "attack", "orc", more);

test("aiming low is +20 to hit for four fifths of the damage, and provokes even in melee", () => {
  const result = duel({ scores: { muscle: -20 } }, {}, [attack({ aim: "lower" }), answer("orc", "strike")], {
    rolls: { ada: [1] },
  });
  expect(result).toMatchObject({ refused: [], ada: { tp: 3.5, hp: 200 }, orc: { hp: 236 } });
});

test("aiming high is −20 to hit", () => {
  expect(duel({}, {}, [attack({ aim: "upper" })], { rolls: { ada: [20] } }).orc.hp).toBe(300);
});

test("nonlethal damage to 0 HP knocks out, a lethal hit after it brings death's door, and energy is always lethal", () => {
  expect(duel({}, { hp: 50 }, [attack({ nonlethal: true })]).orc.conditions).toEqual(["unconscious"]);
  expect(duel({}, { hp: 50 }, [attack({ nonlethal: true }), attack()]).orc.conditions).toContain("deaths-door");
  expect(duel({ weapon: { type: "energy" } }, {}, [attack({ nonlethal: true })]).refused).toEqual([0]);
});

test("a critical can swap its extra damage for a stun, or for a gash that lasts until healed", () => {
  const critical = { rolls: { ada: [100] } };
  expect(duel({}, {}, [attack({ rider: true })], critical).orc).toMatchObject({ hp: 200, conditions: ["stunned"] });
  expect(duel({}, {}, [attack({ rider: true }), endRound()], critical).orc.conditions).toEqual([]);
  expect(duel({ weapon: { type: "slashing" } }, {}, [attack({ rider: true }), endRound(3)], critical).orc.hp).toBe(170);
});

test("knockback drives the target straight away, off a ledge if there is one, and provokes nobody", () => {
  const result = duel({ weapon: { knockback: 2 } }, {}, [attack(), answer("orc", "absorb"), answer("ada", "strike")], {
    paint: [{ area: [4, 0, 9, 9], height: -4 }],
  });
  expect(result).toMatchObject({ refused: [2], orc: { at: [4, 1], hp: 100, stance: "prone" } });
});

test("a thrown weapon lands in its target's square, where it can be picked up", () => {
  const creatures = [ada([1, 1], { weapon: { kind: "thrown", range: 5 } }), orc([5, 1], { weapon: null })];
  const result = fight(creatures, [attack(), attack(), act("orc", "swap-items")]);
  expect(result).toMatchObject({
    refused: [1],
    ada: { items: [] },
    orc: { hp: 200, items: [{ name: "weapon", slot: "main-hand" }] },
  });
});

test("Execute needs a helpless target, and at death's door takes every wound", () => {
  expect(duel({}, {}, [act("ada", "execute", "orc")]).refused).toEqual([0]);
  expect(
    duel({}, { conditions: ["deaths-door", "unconscious"] }, [act("ada", "execute", "orc")]).orc.conditions,
  ).toEqual(["dead"]);
});

test("Reload takes what ammunition there is, and is refused with none", () => {
  const sheet = {
    weapon: { ...GUN, capacity: 3, ammunition: "Slugs" },
    items: [{ name: "slugs", quantity: 1 }],
    level: 50,
  };
  const result = fight(
    [ada([1, 1], sheet), orc([8, 1])],
    [attack(), attack(), act("ada", "reload"), act("ada", "reload")],
  );
  expect(result).toMatchObject({ refusals: ["ada is out of Slugs."], ada: { items: [{ loaded: 2 }] } });
});

test("worn armour and a held shield protect; stowed ones do not", () => {
  const gear = (slots) => ({
    items: [
      { name: "mail", slot: slots[0], armour: { dr: 20 } },
      { name: "shield", slot: slots[1], armour: { block: 10 } },
    ],
  });
  const hpAfter = (slots) => duel({}, gear(slots), [attack(), answer("orc", "block")]).orc.hp;
  expect([hpAfter(["worn", "off-hand"]), hpAfter(["pack", "belt"])]).toEqual([280, 250]);
});

test("bleeding costs 10 for each TP spent, through DR", () => {
  expect(duel({ conditions: ["bleeding"], dr: 50, weapon: { tp: 1.5 } }, {}, [attack()]).ada.hp).toBe(285);
});

test("the blinded miss on odd faces and Block from 25; the dazed get 3 TP and −20", () => {
  expect(duel({ conditions: ["blinded"] }, {}, [attack(), attack()], { rolls: { ada: [51, 52] } }).orc.hp).toBe(200);
  expect(duel({}, { conditions: ["blinded"] }, [attack(), answer("orc", "block")]).orc.hp).toBe(225);
  expect(duel({ conditions: ["dazed"] }, {}, [attack(), endRound()], { rolls: { ada: [20] } })).toMatchObject({
    ada: { tp: 3 },
    orc: { hp: 300 },
  });
});

test("a dual-wield extra costs 0.5 TP and its own SP, is not counted, and is judged after its main action", () => {
  const steps = [act("ada", "move", [5, 1], { extra: { do: "trip", target: "orc" } }), answer("orc", "pass")];
  expect(fight([ada([1, 1]), orc([6, 1])], steps)).toMatchObject({
    refused: [],
    actions: 1,
    ada: { tp: 3.5, sp: 150 },
    orc: { stance: "prone" },
  });
});

test("an extra rides only on a counted, unaimed action, and is never a long one", () => {
  const extra = { do: "attack", target: "orc" };
  const steps = [
    act("ada", "crouch", null, { extra }),
    attack({ aim: "upper", extra }),
    attack({ extra: { do: "heal" } }),
  ];
  expect(duel({}, {}, steps).refused).toEqual([0, 1, 2]);
});

test("a setting limits extras to 2 TP, and gravity multiplies one that is movement", () => {
  expect(
    duel({}, {}, [attack({ extra: { do: "wallop", target: "orc" } })], { settings: { dualWield: "light" } }).refused,
  ).toEqual([0]);
  expect(
    duel({}, {}, [attack({ extra: { do: "move", to: [1, 2] } })], { paint: [{ area: EVERYWHERE, gravity: "zero" }] })
      .ada.tp,
  ).toBe(2.5);
});
