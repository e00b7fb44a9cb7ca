import { afterEach, expect, test } from "vitest";
import { Bot, closeBots, until } from "../support/bot.ts";
import { twoRooms } from "../support/maps.ts";
import { wireTap } from "../support/wire-tap.ts";
import { useTabletop } from "./screen.ts";

const tabletop = useTabletop({ webgl: false });
let tap = null;

afterEach(() => {
  closeBots();
  tap.close();
});

async function sampleBehindTap() {
  tap = await wireTap(Number(new URL(tabletop.server.origin).port));
  const settings = { fairShare: false, waitSeconds: 0 };
  return await Bot.host(tabletop.server.origin, { sample: "station", settings });
}

const addressOf = (door, { table, key }) => `${tap.origin}/${door}/${table}#${key}`;

async function playerBehindTap() {
  const host = await sampleBehindTap();
  const ana = await tabletop.open(addressOf("play", (await host.seatPlayer("Ana", "Kestrel")).pass));
  await ana.ready();
  return { host, ana };
}

async function withMoveStuck() {
  const { host, ana } = await playerBehindTap();
  const { at } = host.named("Kestrel");
  tap.silent = true;
  await ana.click([at[0] - 1, at[1]]);
  return { host, ana, at };
}

test("on a slow line, End round shows that it is on its way, and impatient clicks end one round", async () => {
  const host = await sampleBehindTap();
  const gm = await tabletop.open(addressOf("gm", host.pass));
  await gm.ready();
  tap.lagMs = 1200;
  for (let clicks = 0; clicks < 3; clicks++) await gm.press("End round");
  await gm.sees(".notices", "Sending…");
  await gm.shoot("sending");
  await gm.sees(".round-status", "Round 2");
  await gm.page.getByLabel("Chat", { exact: true }).fill("Done");
  await gm.press("Send");
  await gm.logs("Done");
  await gm.sees(".notices", /^(?!.*(Sending|already over))/);
  expect(host.scene.fight.round).toBe(2);
});

test("quick presses of Undo all count on a line that lags, and as one on a line that stalls", async () => {
  const host = await sampleBehindTap();
  const creature = host.named("Bram").id;
  for (const hp of [1, 2, 3, 4, 5, 6]) await host.must({ type: "edit-creature", creature, set: { hp } });
  const gm = await tabletop.open(addressOf("gm", host.pass));
  await gm.ready();
  async function undoThrice(lagMs) {
    tap.lagMs = lagMs;
    for (let presses = 0; presses < 3; presses++) await gm.page.keyboard.press("Control+z");
  }
  await undoThrice(100);
  await gm.sees('[data-creature="Bram"]', "3/380");
  await undoThrice(1200);
  await gm.sees('[data-creature="Bram"]', "2/380");
  // Anything that was still to be sent goes ahead of this.
  await gm.page.getByLabel("Chat", { exact: true }).fill("Done");
  await gm.press("Send");
  await gm.logs("Done");
  expect(host.named("Bram").hp).toBe(2);
});

test("a move that was stuck on the way is refused once the fight has moved on, and a GM's absence is shown", async () => {
  const { host, ana, at } = await withMoveStuck();
  await host.must({ type: "end-round" });
  await ana.sees(".notices", "You are offline");
  tap.silent = false;
  tap.cut();
  await ana.sees(".notices", "That arrived late");
  await ana.shoot("arrived-late");
  expect(host.named("Kestrel").at).toEqual(at);

  host.connection.close();
  await ana.page.getByText("The GM is offline.").waitFor();
  await ana.shoot("gm-offline");
});

test("a second order is not sent while the first is stuck, and one that is never answered is owned up to", async () => {
  const { host, ana, at } = await withMoveStuck();
  await ana.sees(".notices", "Sending…");
  await ana.click([at[0] - 1, at[1]]);
  await ana.sees(".notices", "The last order is still on its way");
  await ana.sees(".notices", "You are offline");
  // The page's own clock tells it when to stop sending the order again. A sending that is under way has 5 s to run.
  await ana.page.clock.setSystemTime(Date.now() + 60_000);
  await ana.page.waitForTimeout(6000);
  tap.silent = false;
  tap.cut();
  await ana.sees(".notices", "was never answered");
  expect(host.named("Kestrel").at).toEqual(at);
});

test("an order that crosses another is not thought late because the computer's clock was set back", async () => {
  const { host, ana } = await playerBehindTap();
  const rejoined = ana.page.waitForEvent("websocket");
  await ana.page.clock.setSystemTime(Date.now() - 3_600_000);
  await rejoined;
  await host.must({ type: "chat", text: "Still there?" });
  await ana.logs("Still there?");
  const [x, y] = host.named("Kestrel").at;
  tap.lagMs = 600;
  await ana.click([x - 1, y]);
  await host.must({ type: "end-round" });
  await until(() => host.named("Kestrel").at[0] !== x);
  expect(host.named("Kestrel").at).toEqual([x - 1, y]);
});

test("quick steps by key all count, and one that comes while the last is on its way is said not to", async () => {
  const { host, ana } = await playerBehindTap();
  const [x, y] = host.named("Kestrel").at;
  await host.must({ type: "place-creature", creature: host.named("Oda").id, at: [x - 5, y - 2] });
  async function step() {
    for (const key of ["ArrowLeft", "Enter"]) await ana.page.keyboard.press(key);
  }
  // With time standing still for the page, every step comes within a double click of the last.
  await ana.page.evaluate(() => {
    const [wall, steady] = [Date.now(), performance.now()];
    [Date.now, performance.now] = [() => wall, () => steady];
  });
  for (const tp of [4, 3]) {
    await step();
    await expect.poll(() => ana.timePoints("Kestrel")).toMatch(new RegExp(`^${tp}`));
    await ana.page.waitForTimeout(100);
  }
  expect(host.named("Kestrel").at).toEqual([x - 2, y]);

  tap.lagMs = 800;
  await step();
  await step();
  await expect.poll(() => ana.timePoints("Kestrel")).toMatch(/^2/);
  await ana.sees(".notices", /^(?!.*Sending).*The last order is still on its way/);
});

test("Join can be pressed again after its answer was lost, and the page is not blank while the table loads", async () => {
  const host = await sampleBehindTap();
  const ana = await tabletop.open(addressOf("play", await host.link("player")));
  const loseAnswer = async (route) => {
    await route.fetch();
    await route.abort();
  };
  await ana.page.route("**/seats", loseAnswer, { times: 1 });
  await ana.page.getByLabel("Your name").fill("Ana");
  await ana.press("Join");
  await ana.sees("[role=alert]", "cannot be reached");
  await until(() => Object.keys(host.view.seats).length === 2);

  const held = [];
  await ana.page.route("**/table-page*.js", (route) => held.push(route), { times: 1 });
  await ana.press("Join");
  await until(() => held.length > 0);
  await ana.sees("h1", "Opening the table…");
  await held[0].continue();
  await ana.ready();
  expect(Object.keys(host.view.seats)).toHaveLength(2);
});

test("on a slow line, a second press of Save makes no second zone", async () => {
  const host = await sampleBehindTap();
  const gm = await tabletop.open(addressOf("gm", host.pass));
  await gm.ready();
  const before = host.scene.zones.length;
  await gm.press("Hazards and zones");
  await gm.press("Zone");
  await gm.drag([8, 9], [9, 10]);
  await gm.button("Save").waitFor();
  tap.lagMs = 800;
  for (let presses = 0; presses < 2; presses++) await gm.press("Save");
  await gm.page.getByRole("dialog").waitFor({ state: "detached" });
  await gm.page.getByLabel("Chat", { exact: true }).fill("Done");
  await gm.press("Send");
  await gm.logs("Done");
  expect(host.scene.zones).toHaveLength(before + 1);
});

test("an import that the line cuts off says whether it arrived, and can be tried again if not", async () => {
  const host = await sampleBehindTap();
  const gm = await tabletop.open(addressOf("gm", host.pass));
  await gm.ready();
  await gm.press("Scenes");
  await gm.press("Import a map");
  await gm.page.route(/\/maps\?/, (route) => route.abort(), { times: 1 });
  const file = { name: "crypt.dd2vtt", buffer: await twoRooms(), mimeType: "application/json" };
  await gm.page.locator("dialog input[type=file]").setInputFiles(file);
  await gm.sees("dialog", "The line broke while importing crypt.dd2vtt. It has not arrived so far.");
  await gm.shoot("import-cut-off");

  // This time the file gets through, and only the answer is lost.
  await gm.page.route(/\/maps\?/, async (route) => {
    await route.fetch({ postData: file.buffer });
    await route.abort();
  });
  await gm.press("Try again");
  await gm.sees("dialog", /Crypt is imported.*The line broke before its report came/);
  await gm.shoot("import-unreported");
  expect(host.view.sceneList.filter(({ name }) => name === "Crypt")).toHaveLength(1);
});

test("on a slow line, a second press of Fire now between its two steps makes no second hazard", async () => {
  const host = await sampleBehindTap();
  const gm = await tabletop.open(addressOf("gm", host.pass));
  await gm.ready();
  const rockfalls = () => host.scene.hazards.filter(({ name }) => name === "Rockfall");
  await gm.press("Hazards and zones");
  await gm.press(/^Rockfall/);
  await gm.drag([8, 9], [9, 10]);
  await gm.choose("When", "Every N rounds");
  tap.lagMs = 800;
  await gm.press("Fire now");
  await gm.logs(/Rockfall/);
  await gm.press("Fire now");
  await gm.page.getByRole("dialog").waitFor({ state: "detached" });
  await gm.page.getByLabel("Chat", { exact: true }).fill("Done");
  await gm.press("Send");
  await gm.logs("Done");
  expect(rockfalls()).toHaveLength(1);
});

test("on a slow line, a stroke is shown to be on its way, and a tool says that it has not loaded", async () => {
  const host = await sampleBehindTap();
  const gm = await tabletop.open(addressOf("gm", host.pass));
  await gm.ready();
  await gm.press("Paint");
  tap.lagMs = 2000;
  await gm.drag([6, 12], [9, 12]);
  await gm.sees(".notices", "Sending…");
  await gm.shoot("stroke-under-way");
  await gm.press("Walls and doors");
  await gm.click([8, 9]);
  await gm.sees(".notices", "Walls and doors has not loaded yet");
  await gm.shoot("tool-loading");
});

test("a note typed offline is sent on reconnecting, though its sheet is shut, and a number is marked as unsaved", async () => {
  const { host, ana } = await playerBehindTap();
  await ana.press("Sheet");
  await ana.page.getByLabel(/^Notes/).waitFor();
  await ana.page.context().setOffline(true);
  await ana.sees(".notices", "offline");
  await ana.fill("SP", 120);
  await ana.sees(".sheet", "120 was not saved.");
  await ana.shoot("number-unsaved");
  await ana.page.getByLabel(/^Notes/).fill("The hounds got out");
  await ana.press("Close the sheet");
  tap.lagMs = 700;
  await ana.page.context().setOffline(false);
  await until(() => host.named("Kestrel").notes === "The hounds got out", "the note");
  // Reopened before the answer has come.
  await ana.press("Sheet");
  await expect.poll(() => ana.page.locator(".unsaved").count()).toBe(0);
  await ana.page.getByLabel(/^Notes/).fill("The hounds got out again");
  await ana.press("Close the sheet");
  await expect.poll(() => host.named("Kestrel").notes).toBe("The hounds got out again");
});
