import { expect, test } from "vitest";
import { callApi } from "../../client/net/api.ts";
import { Bot, closeBots } from "../support/bot.ts";
import { LAN_HOST } from "../support/chromium.ts";
import { useTabletop } from "./screen.ts";

const HOST_KEY = "open sesame";
const tabletop = useTabletop({ webgl: false, settings: { HOST_KEY, LIMITS: "on" } });

test("the home page asks for the host key when it is needed, and then remembers it", async () => {
  const origin = `http://${LAN_HOST}:${tabletop.server.port}`;
  const gm = await tabletop.open(origin);
  const field = gm.page.getByLabel("Host key");
  await gm.button("New table").waitFor();
  expect(await field.count()).toBe(0);
  await gm.press("New table");
  await gm.sees("[role=status]", "needs its host key");
  await gm.shoot("host-key");
  await field.fill("open barley");
  await gm.press("Continue");
  await gm.sees("[role=status]", "not this server's host key");
  await field.fill(HOST_KEY);
  await field.press("Enter");
  await gm.button("To the table").waitFor();

  await gm.page.goto(origin);
  await gm.press("Play against the autopilot");
  await gm.ready();
});

test("names and chat that look like markup stay text, on every screen and in the exported log", async () => {
  const marked = (word) => `"><img id=planted src=x>${word}`;
  const { origin } = tabletop.server;
  const made = await callApi(`${origin}/api/tables`, HOST_KEY, { sample: "station", name: marked("Table") });
  const bot = await Bot.join({ origin, ...made });
  const ana = await bot.seatPlayer(marked("Ana"), "Vex");
  const creature = bot.named("Vex").id;
  await bot.must({ type: "edit-creature", creature, set: { name: marked("Vex"), notes: marked("Notes") } });
  await bot.must({ type: "set-scene", name: marked("Scene") });
  await ana.must({ type: "chat", text: `${marked("Chat")} [link](javascript:alert(1))` });
  await ana.must({ type: "ask-gm", actor: creature, text: marked("Question") });
  await bot.must({ type: "affect", creatures: [creature], damage: 30 });

  const gm = await tabletop.open(`${origin}/gm/${made.table}#${made.key}`);
  const fan = await tabletop.open(`${origin}/watch/${made.table}#${(await bot.link("spectator")).key}`);
  async function showsAsText(screen, word) {
    await screen.sees("body", marked(word));
    expect(await screen.page.locator("#planted, a[href^=javascript]").count()).toBe(0);
  }
  for (const word of ["Table", "Vex", "Chat"]) await showsAsText(gm, word);
  await showsAsText(fan, "Vex");
  await gm.shoot("markup");
  for (const [dialog, word] of [
    ["Inbox", "Question"],
    ["People", "Ana"],
  ]) {
    await gm.press(dialog);
    await showsAsText(gm, word);
    await gm.press("Close");
  }
  await bot.call("handout", { title: marked("Title"), text: marked("Handout") });
  await showsAsText(fan, "Title");

  const log = await (
    await fetch(`${origin}/api/tables/${made.table}/log.md`, { headers: { authorization: `Bearer ${made.key}` } })
  ).text();
  expect(log).toContain("\\<img id=planted src=x\\>Chat \\[link\\]");
  expect(log).not.toMatch(/(?<!\\)[<[]/);
  await gm.page.goto(origin);
  await showsAsText(gm, "Table");
  closeBots();
});
