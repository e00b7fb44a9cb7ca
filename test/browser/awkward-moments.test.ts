import sharp from "sharp";
import { expect, onTestFinished, test } from "vitest";
import { PLAIN_HAZARD } from "../../shared/model/surroundings.ts";
import { inField, unpackedField } from "../../shared/sight/field.ts";
import { Bot, closeBots } from "../support/bot.ts";
import { post } from "../support/maps.ts";
import { seatedTable } from "../support/table.ts";
import { wireTap } from "../support/wire-tap.ts";
import { showsColour, useTabletop } from "./screen.ts";

const tabletop = useTabletop();
const addressOf = ({ origin, table, key }) => `${origin}/gm/${table}#${key}`;

/** Ada stands inside the corner of a closed room, and Orc just outside it. */
const corner = () =>
  seatedTable(
    [
      { id: "ada", name: "Ada", side: "party", at: [2, 2] },
      { id: "orc", name: "Orc", side: "enemies", at: [3, 4] },
    ],
    [],
    {
      walls: [
        [3, 0, 3, 3],
        [0, 3, 3, 3],
      ],
    },
  );

test("neither the mouse nor the keys step through the corner where two walls meet", async () => {
  const { gm: pass } = await tabletop.server.seed(corner());
  const gm = await tabletop.open(addressOf(pass));
  await gm.play("Ada");
  await gm.hover([3, 3]);
  await gm.sees(".hover-card", "no way there");
  await gm.click([3, 3]);
  await gm.page.mouse.move(0, 0);
  for (const key of ["ArrowRight", "ArrowDown"]) await gm.page.keyboard.press(key);
  await gm.sees("[data-spoken=cursor]", "no way there");
  await gm.page.waitForTimeout(420);
  await gm.page.keyboard.press("Enter");
  await gm.click([1, 1]);
  await gm.logs("Ada moves 1 m");
  expect(await gm.timePoints("Ada")).toBe("4 TP");
});

test("what is being typed into a sheet keeps its text and focus while someone else changes that creature", async () => {
  const { gm: pass } = await tabletop.server.seed(corner());
  const [gm, elsewhere] = [await tabletop.open(addressOf(pass)), await Bot.join(pass)];
  await gm.play("Ada");
  await gm.press("Sheet");
  await gm.page.getByLabel("Name", { exact: true }).fill("Ada the");
  await elsewhere.must({ type: "edit-creature", creature: "ada", set: { hp: 7 } });
  await gm.sees('[data-creature="Ada"]', "7/");
  await gm.page.keyboard.type(" Bold");
  await gm.page.keyboard.press("Tab");
  await gm.sees('[data-creature="Ada the Bold"]', "7/");
  closeBots();
});

test("a 10,205 × 3,319 picture shows to its far corner with no texture above 4,096 px", async () => {
  const { gm: pass } = await tabletop.server.seed(corner());
  const plain = (width, height, background) => ({ create: { width, height, channels: 3, background } });
  const picture = await sharp(plain(10_205, 3319, "#205080"))
    .composite([{ input: plain(200, 200, "#e08020"), left: 9800, top: 3000 }])
    .jpeg()
    .toBuffer();
  const report = await post(pass, "maps?square=200&x=0&y=0", picture);
  expect(report.pixels).toEqual([10_205, 3319]);

  const gm = await tabletop.open("about:blank");
  await gm.page.addInitScript(() => {
    const context = WebGL2RenderingContext.prototype;
    const upload = context.texImage2D;
    globalThis.widestTexture = 0;
    context.texImage2D = function (...parts) {
      const sides = parts.length === 6 ? [parts[5].width, parts[5].height] : parts.slice(3, 5);
      globalThis.widestTexture = Math.max(globalThis.widestTexture, ...sides);
      return upload.apply(this, parts);
    };
  });
  await gm.page.goto(addressOf(pass));
  await gm.press("Scenes");
  await gm.press(/^Go to /);
  await gm.press("Show the whole map");
  await showsColour(gm, [49, 15], [0xe0, 0x80, 0x20]);
  await showsColour(gm, [48, 15], [0x20, 0x50, 0x80]);
  await showsColour(gm, [49, 14], [0x20, 0x50, 0x80]);
  const widest = await gm.page.evaluate(() => globalThis.widestTexture);
  expect(widest).toBeGreaterThan(0);
  expect(widest).toBeLessThanOrEqual(4096);
});

test("on a slow line, quick edits of one list are all kept, and a second Enter adds nothing", async () => {
  const tap = await wireTap(tabletop.server.port);
  onTestFinished(() => tap.close());
  const { gm: pass } = await tabletop.server.seed(corner());
  const [gm, witness] = [await tabletop.open(addressOf({ ...pass, origin: tap.origin })), await Bot.join(pass)];
  await gm.play("Ada");
  await gm.press("Sheet");
  await gm.page.getByLabel("Muscle", { exact: true }).waitFor();
  tap.lagMs = 300;
  await gm.fill("Muscle", 11);
  await gm.fill("Agility", 12);
  await expect.poll(() => witness.named("Ada").scores).toMatchObject({ muscle: 11, agility: 12 });

  await gm.press("Scenes");
  await gm.page.getByLabel("Or name a blank one").fill("Cellar");
  for (let press = 0; press < 2; press++) await gm.page.keyboard.press("Enter");
  await gm.sees(".notices", "Only GMs can see Cellar");
  expect(witness.view.sceneList).toHaveLength(2);
  closeBots();
});

test("a tool is put down when a fight takes it away, and firing a hazard by hand leaves its trigger", async () => {
  const { gm: pass } = await tabletop.server.seed(corner());
  const [gm, other] = [await tabletop.open(addressOf(pass)), await Bot.join(pass)];
  await other.must({ type: "end-fight" });
  await gm.play("Ada");
  await gm.press("Build");
  await other.must({ type: "start-fight", creatures: ["ada", "orc"] });
  await gm.hover([1, 1]);
  await gm.sees(".hover-card", /1 TP/);

  await other.must({
    type: "put-hazard",
    hazard: { ...PLAIN_HAZARD, name: "Trap", shape: { squares: [[6, 6]] }, when: "enter", times: 0 },
  });
  await gm.press("Hazards and zones");
  await gm.press(/^Trap/);
  await gm.press("Fire now");
  await expect.poll(() => other.scene.hazards).toMatchObject([{ when: "enter", fired: 1 }]);
  closeBots();
});

test("the ruler reads the range that a shot would use, and names what is in the way", async () => {
  const { gm: pass } = await tabletop.server.seed(corner());
  const [gm, bot] = [await tabletop.open(addressOf(pass)), await Bot.join(pass)];
  onTestFinished(closeBots);
  await bot.must({ type: "add-wall", from: [8, 0], to: [8, 3], kind: "window" });
  await bot.must({ type: "paint", shape: { squares: [[8, 8]] }, layers: { height: 5 } });
  await gm.press("Ruler");
  for (const [from, to, reading] of [
    [[5, 5], [9, 6], /^4 m$/],
    [[1, 1], [5, 1], "4 m. A wall is in the way"],
    [[5, 1], [10, 1], "5 m. A window is in the way"],
    [[5, 8], [11, 8], "6 m. High ground is in the way"],
  ]) {
    await gm.hover(from);
    await gm.page.mouse.down();
    await gm.page.mouse.move(...(await gm.spot(to)), { steps: 3 });
    await gm.sees("[data-spoken=sketch]", reading);
    await gm.shoot("ruler");
    await gm.page.mouse.up();
  }
});

test("Start fight ticks a large enemy of which only a part is in sight, and not one that is wholly out of it", async () => {
  const cast = [
    { id: "ada", name: "Ada", side: "party", at: [2, 3] },
    { id: "ogre", name: "Ogre", side: "enemies", at: [7, 1], size: 3 },
    { id: "rat", name: "Rat", side: "enemies", at: [11, 1] },
  ];
  const walls = [
    [0, 3, 7, 3],
    [7, 1, 7, 3],
    [10, 3, 20, 3],
    [10, 0, 10, 3],
  ];
  const { gm: pass } = await tabletop.server.seed(seatedTable(cast, [], { walls }));
  const [gm, bot] = [await tabletop.open(addressOf(pass)), await Bot.join(pass)];
  onTestFinished(closeBots);
  await bot.must({ type: "end-fight" });
  await bot.must({ type: "set-scene", fog: "sight" });
  expect(inField(unpackedField(bot.view.scenes[bot.view.activeScene].inSight), [7, 1])).toBe(false);
  await gm.press("Start fight");
  const isTicked = (name) => gm.page.getByRole("checkbox", { name }).isChecked();
  expect([await isTicked("Ogre"), await isTicked("Rat")]).toEqual([true, false]);
});

test("choosing an action from the list again keeps it in hand, and a rival left out of a fight is offered to the GM", async () => {
  const { gm: pass } = await tabletop.server.seed({
    ...corner(),
    seats: { ...corner().seats, kim: { id: "kim", name: "Kim", role: "player", side: "enemies", creatures: ["orc"] } },
  });
  const [gm, bot] = [await tabletop.open(addressOf(pass)), await Bot.join(pass)];
  onTestFinished(closeBots);
  await gm.play("Ada");
  for (const _time of [1, 2]) {
    await gm.press("More");
    await gm.press(/^Dive/, gm.page.getByRole("dialog"));
    await gm.sees(".guidance", "Dive: choose a square");
  }
  await bot.must({ type: "set-scene", fog: "sight" });
  await bot.must({ type: "edit-creature", creature: "orc", set: { inFight: false } });
  await gm.sees(".notices", "Not in the fight: Orc");
});
