import { spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import sharp from "sharp";
import { expect, test } from "vitest";
import { callTable, tableUrl } from "../../client/net/api.ts";
import { Quota } from "../../server/files/quota.ts";
import { openStore } from "../../server/store/store.ts";
import { Bot, until } from "../support/bot.ts";
import { chequered, colourAt, colourError, fetched, post, tileOf, twoRooms } from "../support/maps.ts";
import { CLI } from "../support/server-process.ts";
import { useServer } from "../support/use-server.ts";

const server = useServer();
const small = () => chequered([64, 64], 32).png().toBuffer();

async function inStore(work) {
  const store = await openStore(join(server.dataDir, "tables.sqlite"));
  return await work(store).finally(store.close);
}

test("an imported map is a new scene with fog, and its picture is the GM's alone", async () => {
  const gm = await Bot.host(server.origin);
  const [ana, fan] = [await gm.seatPlayer("Ana", "Vex"), await gm.admitSpectator()];
  expect((await post(ana.pass, "maps", await twoRooms())).status).toBe(403);
  const report = await post(gm.pass, "maps?name=Rooms", await twoRooms());
  expect(report).toMatchObject({ size: [10, 6], counts: { wall: 2, door: 1, light: 1 }, fog: "sight" });
  gm.connection.look({ scene: report.scene });
  await until(() => gm.scene.name === "Rooms");
  expect(Object.values(gm.scene.walls)).toContainEqual({ from: [5, 2], to: [5, 3], kind: "door", open: false });

  expect(await colourError(await tileOf(gm.pass, report.scene, "32-1-0"), [48, 176], colourAt(9, 5))).toBeLessThan(12);
  for (const pass of [ana.pass, fan.pass])
    await expect(tileOf(pass, report.scene, "32-0-0")).rejects.toThrow("no such picture");
  await expect(tileOf({ ...gm.pass, key: "wrong" }, report.scene, "32-0-0")).rejects.toThrow("does not open");
});

test("a player and a spectator are sent only the tiles that the party has explored some of", async () => {
  const gm = await Bot.host(server.origin);
  const [ana, fan] = [await gm.seatPlayer("Ana", "Vex"), await gm.admitSpectator()];
  const { scene } = await post(gm.pass, "maps", await twoRooms());
  const vex = gm.named("Vex").id;
  gm.connection.look({ scene });
  await until(() => gm.scene.id === scene);
  await gm.must({ type: "bring", creatures: [vex], at: [1, 2], group: true });
  const sent = (name) => Promise.all([ana, fan].map(async ({ pass }) => (await tileOf(pass, scene, name)).length > 0));
  expect(await sent("32-0-0")).toEqual([true, true]);
  for (const beyondTheDoor of ["32-1-0", "8-1-0"]) expect(await sent(beyondTheDoor)).toEqual([false, false]);
  await gm.must({ type: "place-creature", creature: vex, at: [7, 2] });
  expect(await sent("32-1-0")).toEqual([true, true]);
});

test("what a smaller map has cut off its picture is sent to nobody, even with no fog", async () => {
  const gm = await Bot.host(server.origin);
  const { scene } = await post(gm.pass, "maps", await twoRooms());
  gm.connection.look({ scene });
  await until(() => gm.scene.id === scene);
  await gm.must({ type: "resize-map", size: [8, 6] });
  expect((await tileOf(gm.pass, scene, "32-0-0")).length).toBeGreaterThan(0);
  expect((await tileOf(gm.pass, scene, "32-1-0")).length).toBe(0);
});

test("a photo is turned upright, and a grid of fractional squares still fits in the far corner", async () => {
  const gm = await Bot.host(server.origin);
  const upright = await chequered([1500, 700], 37.3, [5, -20]).png().toBuffer();
  const photo = await sharp(upright).rotate(270).withMetadata({ orientation: 6 }).jpeg({ quality: 95 }).toBuffer();
  const report = await post(gm.pass, "maps?square=37.3&x=5&y=17.3", photo);
  expect(report).toMatchObject({ pixels: [1500, 700], size: [40, 20], fog: "off" });
  const corner = await tileOf(gm.pass, report.scene, "37-4-2");
  expect(await colourError(corner, [7 * 37 + 4, 2 * 37 + 4], colourAt(39, 18))).toBeLessThan(16);
  expect(await colourError(corner, [7 * 37 - 5, 2 * 37 - 5], colourAt(38, 17))).toBeLessThan(16);
});

test("a file that cannot be used is refused by its cause, and changes nothing", async () => {
  const gm = await Bot.host(server.origin);
  const noisy = await sharp(randomBytes(3e4), { raw: { width: 100, height: 100, channels: 3 } })
    .png()
    .toBuffer();
  const wide = await sharp({ create: { width: 16_385, height: 8, channels: 3, background: "red" } })
    .png()
    .toBuffer();
  for (const [path, file, cause] of [
    ["maps", '<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg"/>', "SVG is not accepted"],
    [
      "maps",
      JSON.stringify({ resolution: { map_size: { x: 4, y: 4 } }, image: btoa("GIF89a") }),
      `"image" is not a PNG`,
    ],
    ["maps", noisy.subarray(0, 20_000), "cut short"],
    ["maps", wide, "16,385 × 8 px, over the limit"],
    ["handout/picture", "{}", "not a PNG, JPEG or WebP"],
  ]) {
    expect(await post(gm.pass, path, file)).toMatchObject({ status: 400, error: expect.stringContaining(cause) });
  }
  const headers = { authorization: `Bearer ${gm.pass.key}`, "content-length": 100 * 2 ** 20 + 1 };
  const unsent = request(tableUrl(gm.pass, "maps"), { method: "POST", headers });
  unsent.flushHeaders();
  expect((await new Promise((resolve) => unsent.on("response", resolve))).statusCode).toBe(413);
  unsent.destroy();
  await inStore(async ({ history, pictures }) => {
    expect((await history.load(gm.pass.table)).seq).toBe(0);
    expect(await pictures.list(gm.pass.table)).toEqual([]);
  });
});

test("a portrait is set by who may edit the sheet, and served to who sees its creature", async () => {
  const gm = await Bot.host(server.origin);
  const ana = await gm.seatPlayer("Ana", "Vex");
  const path = (name) => `creatures/${gm.named(name).id}/portrait`;
  expect((await post(ana.pass, path("Hound"), await small())).status).toBe(403);
  const sliver = await chequered([640, 2], 32).png().toBuffer();
  expect((await post(ana.pass, path("Vex"), sliver)).error).toMatch("Crop it first");
  const own = await post(ana.pass, path("Vex"), await small());
  expect(await sharp(await fetched(ana.pass, `pictures/${own.picture}`)).metadata()).toMatchObject({
    format: "webp",
    width: 256,
  });

  const { picture } = await post(gm.pass, path("Lurker"), await small());
  await expect(fetched(ana.pass, `pictures/${picture}`)).rejects.toThrow("no such picture");
  await gm.must({ type: "edit-creature", creature: gm.named("Vex").id, set: { locked: true } });
  expect((await post(ana.pass, path("Vex"), await small())).error).toMatch("locked");
});

test("a handout's picture is served only while it is shown", async () => {
  const gm = await Bot.host(server.origin);
  const fan = await gm.admitSpectator();
  const { picture } = await post(gm.pass, "handout/picture", await small());
  const look = () => fetched(fan.pass, `pictures/${picture}`);
  await expect(look()).rejects.toThrow("no such picture");
  await expect(fan.call("handout", { title: "Mine" })).rejects.toThrow("Only the GM");
  await gm.call("handout", { title: "A letter", picture });
  expect((await look()).length).toBeGreaterThan(0);
  await callTable(gm.pass, "handout", undefined, "DELETE");
  await expect(look()).rejects.toThrow("no such picture");
});

test("pictures reach delayed spectators no sooner than the rest of the table does", async () => {
  const gm = await Bot.host(server.origin);
  const link = await gm.link("spectator");
  await gm.must({ type: "set-gallery", delay: 60 });
  const { picture } = await post(gm.pass, "handout/picture", await small());
  await gm.call("handout", { title: "A letter", picture });
  await expect(fetched(link, `pictures/${picture}`)).rejects.toThrow("no such picture");
  await gm.must({ type: "set-gallery", delay: 0 });
  expect((await fetched(link, `pictures/${picture}`)).length).toBeGreaterThan(0);
});

test("a full quota reclaims what nothing refers to, spares what Undo can bring back, and then refuses", async () => {
  const gm = await Bot.host(server.origin);
  const { table } = gm.pass;
  const creature = gm.named("Hound").id;
  const { picture } = await post(gm.pass, `creatures/${creature}/portrait`, await small());
  const { picture: takenDown } = await post(gm.pass, "handout/picture", await small());
  await gm.call("handout", { title: "A letter", picture: takenDown });
  await gm.must({ type: "remove-creature", creature });
  await callTable(gm.pass, "handout", undefined, "DELETE");
  await inStore(async (store) => {
    const quota = new Quota(store, 100_000);
    const add = (...sizes) =>
      quota.newPicture(table, async (id, addTiles) => {
        for (const size of sizes) await addTiles([{ name: `t${size}`, data: Buffer.alloc(size) }]);
        return id;
      });
    const held = async () => (await store.pictures.list(table)).map(({ id }) => id).sort();
    await add(60_000);
    const second = await add(60_000);
    expect(await held()).toEqual([picture, second].sort());
    await expect(add(50_000, 50_001)).rejects.toMatchObject({ message: expect.stringContaining("quota") });
    expect(await held()).toEqual([picture]);
  });
});

test.each([
  ["one process", 1, [60_000]],
  ["two processes", 2, expect.toBeOneOf([[], [60_000]])],
])("uploads at once through %s do not add up to more than the quota", async (_, processes, kept) => {
  const { table } = (await Bot.host(server.origin)).pass;
  await inStore(async (store) => {
    const quotas = Array.from({ length: processes }, () => new Quota(store, 100_000));
    const add = (quota) =>
      quota.newPicture(table, (_id, addTiles) => addTiles([{ name: "t", data: Buffer.alloc(60_000) }]));
    await Promise.allSettled([add(quotas[0]), add(quotas.at(-1))]);
    expect((await store.pictures.list(table)).map(({ bytes }) => bytes)).toEqual(kept);
  });
});

test("inspect-map prints what an import would give, or fails with the cause", async () => {
  const file = join(server.dataDir, "rooms.dd2vtt");
  function inspect(content) {
    writeFileSync(file, content);
    return spawnSync(process.execPath, [CLI, "inspect-map", file, "--json"], { encoding: "utf8" });
  }
  expect(JSON.parse(inspect(await twoRooms()).stdout)).toEqual({
    size: [10, 6],
    walls: [
      [5, 0, 5, 2],
      [5, 3, 5, 6],
    ],
    doors: [{ at: [5, 2, 5, 3], kind: "door" }],
    lights: [{ at: [2, 1], range: 3 }],
    image: { width: 320, height: 192 },
    warnings: [expect.stringContaining("outside"), expect.stringContaining("Cut short")],
  });
  expect(inspect((await twoRooms()).subarray(0, 900))).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining("cut short"),
  });
});
