import { expect, test } from "vitest";
import { callTable } from "../../client/net/api.ts";
import { applyAll } from "../../shared/engine/apply.ts";
import { Bot, until } from "../support/bot.ts";
import { chequered, fetched, post, twoRooms } from "../support/maps.ts";
import { seatedTable } from "../support/table.ts";
import { useServer } from "../support/use-server.ts";

const server = useServer();
const SECRET = "Xyzzy";

/** Ada, a player's, stands beside an orc with a fight running. A hidden lurker is behind her. */
async function skirmish() {
  const creatures = [
    { id: "ada", side: "party", at: [5, 5] },
    { id: "orc", side: "enemies", at: [6, 5] },
    { id: "lurker", side: "enemies", at: [4, 5] },
  ];
  const table = seatedTable(creatures, ["ada"], { settings: { fairShare: false, waitSeconds: 0 } });
  for (const creature of Object.values(table.creatures))
    Object.assign(creature, {
      hp: 1000,
      maxHp: 1000,
      answers: { ...creature.answers, defence: "absorb", exposure: "strike" },
    });
  Object.assign(table.creatures.lurker, { name: SECRET, hidden: true, notes: "Plot twist" });
  const passes = await server.seed(table);
  const [gm, ana] = [await Bot.join(passes.gm), await Bot.join(passes.ada)];
  return { gm, ana, fan: await gm.admitSpectator() };
}

const edit = (creature, set) => ({ type: "edit-creature", creature, set });
const pathOf = ({ scene, began }, at = began) => `fights/${scene}/${at}`;
const logOf = async ({ pass }) => String(await fetched(pass, "log.md"));

/** All that the replay routes will tell someone of their latest fight. */
async function replayFor(bot) {
  const { fights } = await bot.call("fights");
  const timeline = await bot.call(pathOf(fights[0]));
  const reels = await Promise.all(timeline.steps.map((at) => bot.call(`${pathOf(fights[0], at)}/reel?ahead=50`)));
  const fighter = (id) => timeline.fighters.find((each) => each.id === id);
  return { fights, ...timeline, reels, fighter, bytes: JSON.stringify([fights, timeline, reels]) };
}

const hpOver = ({ reels }, id) => reels.map(({ view }) => view.creatures[id].hp);

test("a replay steps through what happened, and playing on from a moment agrees with seeking", async () => {
  const { gm, ana } = await skirmish();
  await gm.must(edit("ada", { hp: 700 }));
  await ana.must({ type: "chat", text: "Table talk is no step" });
  await gm.must({ type: "end-round" });
  await gm.must(edit("orc", { hp: 0 }));
  expect((await replayFor(ana)).fight.ended).toBe(null);
  await gm.must({ type: "end-fight" });
  await gm.must(edit("ada", { hp: 1 }));

  const replay = await replayFor(ana);
  expect(hpOver(replay, "ada")).toEqual([1000, 700, 700, 700, 700]);
  expect(replay.fight.ended).toBe(replay.steps.at(-1));
  expect(replay.milestones.map(({ step, label }) => `${step} ${label}`)).toEqual([
    "0 Round 1",
    "2 Round 2",
    "3 orc goes down",
  ]);
  expect(replay.fighter("ada").health).toEqual([
    [0, 100],
    [1, 70],
  ]);
  let [{ view, ahead }] = replay.reels;
  expect(ahead.map(({ at }) => at)).toEqual(replay.steps.slice(1));
  for (const [index, { changes }] of ahead.entries()) {
    view = applyAll(view, changes);
    expect(view).toEqual(replay.reels[index + 1].view);
  }
});

test("a hidden creature is in no byte, makes no step and counts in no tally, until the GM publishes the fight", async () => {
  const { gm, ana, fan } = await skirmish();
  await gm.must(edit("orc", { hp: 777 }));
  const { steps } = await replayFor(ana);
  await gm.must(edit("lurker", { hp: 123 }));
  await gm.must(edit("orc", { notes: "Plot twist" }));
  await ana.must({ type: "chat", text: "/w GM Plot twist" });
  await gm.must({ type: "add-scene", name: "Plot twist", size: [10, 10] });
  expect((await replayFor(ana)).steps).toEqual(steps);
  // Leaving the orc's reach exposes her to it.
  await ana.must({ type: "declare", actor: "ada", order: { action: "move", to: [5, 8] } });
  const publish = (by, published) => by.call(`fights/${gm.scene.id}/${steps[0]}/publication`, { published });
  await expect(publish(gm, true)).rejects.toThrow("once it is over");
  await gm.must({ type: "end-fight" });

  for (const bot of [ana, fan]) {
    const replay = await replayFor(bot);
    expect(replay.bytes).not.toMatch(/Xyzzy|lurker|Plot twist|"hp":777/);
    expect(replay.fighter("orc")).toMatchObject({
      health: [
        [0, 100],
        [1, 80],
      ],
      veiled: true,
      exposuresUsed: 1,
    });
    expect(replay.fighter("ada")).toMatchObject({ exposuresGiven: 1, taken: 1000 - ana.view.creatures.ada.hp });
    expect(await logOf(bot)).not.toMatch(SECRET);
  }

  await expect(publish(ana, true)).rejects.toThrow("Only the GM");
  await publish(gm, true);
  const whole = await replayFor(fan);
  expect(whole.reels.at(-1).view.creatures).toMatchObject({ lurker: { name: SECRET, hp: 123 }, orc: { hp: 777 } });
  expect(whole.bytes).not.toMatch("Plot twist");
  const copy = await post({ origin: server.origin }, "import", await fetched(gm.pass, "export"));
  expect(copy.error).toBeUndefined();
  expect((await callTable({ origin: server.origin, ...copy }, "fights")).fights).toEqual(whole.fights);
  await publish(gm, false);
  expect((await replayFor(fan)).bytes).not.toMatch(SECRET);

  await publish(gm, true);
  await gm.must({ type: "undo" });
  expect((await replayFor(fan)).bytes).not.toMatch(SECRET);
});

test("what was undone or rewound is skipped, and what was redone is back", async () => {
  const { gm, ana } = await skirmish();
  const story = async () => hpOver(await replayFor(ana), "ada");
  for (const hp of [900, 800, 700]) await gm.must(edit("ada", { hp }));
  const { steps } = await replayFor(gm);
  expect(await story()).toEqual([1000, 900, 800, 700]);
  await gm.must({ type: "undo" });
  expect(await story()).toEqual([1000, 900, 800]);
  await gm.must({ type: "redo" });
  expect(await story()).toEqual([1000, 900, 800, 700]);
  await gm.must({ type: "end-fight" });
  await gm.must({ type: "start-fight", creatures: ["ada"] });
  expect((await ana.call("fights")).fights).toHaveLength(2);
  await gm.must({ type: "rewind", to: steps[1] });
  await gm.must(edit("ada", { hp: 5 }));
  const replay = await replayFor(ana);
  expect([replay.fights.length, hpOver(replay, "ada")]).toEqual([1, [1000, 900, 5]]);
  expect(replay.bytes).not.toMatch(/Undone|Rewound|→ 700/);
  expect((await ana.call(`${pathOf(replay.fight, steps[3])}/reel`)).view.creatures.ada.hp).toBe(900);
});

test("a spectator's delay holds for the list, the timeline, any moment asked for and the export", async () => {
  const { gm, fan } = await skirmish();
  await gm.must({ type: "set-gallery", delay: 120 });
  await gm.must(edit("ada", { name: "Spoiler" }));
  await gm.must({ type: "end-fight" });
  await gm.call(`${pathOf((await replayFor(gm)).fight)}/publication`, { published: true });
  const replay = await replayFor(fan);
  const future = await fan.call(`${pathOf(replay.fight, Date.now() + 1000)}/reel?ahead=9`);
  expect(replay.bytes + JSON.stringify(future) + (await logOf(fan))).not.toMatch(/Spoiler|Xyzzy/);
  expect(replay.fight).toMatchObject({ ended: null, published: false });
  await gm.must({ type: "set-gallery", delay: 0 });
  expect((await replayFor(fan)).bytes).toMatch("Spoiler");
});

test("a fight in a scene that was never shown does not exist, and pictures are those known at the moment", async () => {
  const { gm, ana } = await skirmish();
  const { scene } = await post(gm.pass, "maps?name=Vault", await twoRooms());
  const home = gm.scene.id;
  await post(gm.pass, "creatures/lurker/portrait", await chequered([64, 64], 32).png().toBuffer());
  await until(() => gm.view.creatures.lurker.portrait);
  const { portrait } = gm.view.creatures.lurker;
  gm.connection.look({ scene });
  await until(() => gm.scene.id === scene);
  await gm.must({ type: "bring", creatures: ["lurker"], at: [8, 4], group: false });
  await gm.must({ type: "start-fight", creatures: ["lurker"] });
  const { fight: secret } = await replayFor(gm);
  expect([secret.name, (await ana.call("fights")).fights.map((fight) => fight.scene)]).toEqual(["Vault", [home]]);
  await expect(ana.call(pathOf(secret))).rejects.toThrow("no such fight");

  await gm.must({ type: "bring", creatures: ["ada"], at: [1, 2], group: true });
  await gm.must({ type: "place-creature", creature: "ada", at: [7, 2] });
  await gm.must({ type: "end-fight" });
  await gm.must({ type: "remove-creature", creature: "lurker" });
  const { steps, fight } = await replayFor(ana);
  expect(fight.began).toBeGreaterThan(secret.began);
  const hasFarRoom = async (at) => (await fetched(ana.pass, `scenes/${scene}/tiles?names=32-1-0&at=${at}`)).length > 4;
  const face = () => fetched(ana.pass, `pictures/${portrait}?scene=${scene}&at=${steps[0]}`);
  expect([await hasFarRoom(steps[0]), await hasFarRoom(steps[1])]).toEqual([false, true]);
  await expect(face()).rejects.toThrow("no such picture");
  await gm.call(`${pathOf(secret)}/publication`, { published: true });
  expect([await hasFarRoom(steps[0]), (await face()).length > 0]).toEqual([true, true]);
});

test("the exported log has one's own whispers and nobody else's, and a bad address is told why", async () => {
  const { gm, ana, fan } = await skirmish();
  await ana.must({ type: "chat", text: "/w GM psst" });
  await gm.must({ type: "end-round" });
  expect(await logOf(ana)).toMatch(/^# .*\n+## Round 1\n\n- .*psst\n.*\n\n## Round 2\n/);
  expect(await logOf(fan)).not.toMatch("psst");
  await expect(ana.call(`fights/${gm.scene.id}/noon`)).rejects.toThrow("must be a time");
  await expect(ana.call(`fights/${gm.scene.id}/1/reel?ahead=51`)).rejects.toThrow("ahead");
  await expect(callTable(await gm.link("player"), "fights")).rejects.toThrow("Take a seat");
});

test("an exported log strikes out what was undone, but not what was redone or said", async () => {
  const { gm, ana } = await skirmish();
  await gm.must(edit("ada", { hp: 700 }));
  await gm.must(edit("ada", { hp: 600 }));
  await ana.must({ type: "chat", text: "Ouch" });
  for (const type of ["undo", "undo", "redo"]) await gm.must({ type });
  const struck = (await logOf(ana)).split("\n").filter((line) => line.includes("~~"));
  expect(struck).toEqual([expect.stringMatching(/^- ~~.*600.*~~$/)]);
});

test("an exported log says where things happen whenever that changes, to those who know the place", async () => {
  const gm = await Bot.host(server.origin);
  const ana = await gm.seatPlayer("Ana", "Vex");
  await gm.must({ type: "add-scene", name: "Cellar", size: [9, 9] });
  await until(() => gm.view.sceneList.length === 2);
  gm.connection.look({ scene: gm.view.sceneList[1].id });
  await until(() => gm.scene.name === "Cellar");
  await gm.must({ type: "add-creature", at: [1, 1], sheet: { name: "Rat" } });
  expect(await logOf(gm)).toMatch(/\*In Cellar\*\s+- The GM adds Rat/);
  expect(await logOf(ana)).not.toMatch("Cellar");
});
