import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Bot, until } from "../support/bot.ts";
import { post, twoRooms } from "../support/maps.ts";
import { PHONE, useTabletop } from "./screen.ts";

const tabletop = useTabletop({ webgl: false });

/** Two rounds of the sample and the start of a third: Kestrel is struck as she backs away, and the hound goes down. */
async function playedFight() {
  const gm = await Bot.host(tabletop.server.origin, { sample: "station", settings: { fairShare: false } });
  const edit = (name, set) => gm.must({ type: "edit-creature", creature: gm.named(name).id, set });
  const order = (name, given) => gm.must({ type: "declare", actor: gm.named(name).id, order: given });
  for (const name of ["Kestrel", "Boarder"]) await edit(name, { answers: { exposure: "strike", defence: "absorb" } });
  await order("Boarder", { action: "move", to: [9, 10] });
  await order("Kestrel", { action: "move", to: [3, 9] });
  await gm.must({ type: "end-round" });
  await edit("Boarder", { hp: 60 });
  await edit("Hound", { hp: 0 });
  await gm.must({ type: "end-round" });
  return gm;
}

const addressOf = (door, { origin, table, key }) => `${origin}/${door}/${table}#${key}`;

test("a fight ends with a summary, and its replay is scrubbed, played, linked to and rewound to", async () => {
  const host = await playedFight();
  const fan = await tabletop.open(addressOf("watch", await host.link("spectator")));
  await fan.ready();
  await host.must({ type: "chat", text: "<b>*bold*</b>" });
  await host.must({ type: "end-fight" });
  await fan.press("See the summary");
  await fan.sees("dialog", /2 rounds and 1 knock-out.*Kestrel.*HP\d+10.*Hound At death's door/);
  await fan.shoot("summary");
  await fan.press("Close");
  const [download] = await Promise.all([fan.page.waitForEvent("download"), fan.press("Export the log")]);
  expect(readFileSync(await download.path(), "utf8")).toMatch(/## Round 3.*\\<b\\>\\\*bold/s);

  await fan.press("Fights and replays");
  await fan.page.getByRole("link", { name: "Replay" }).click();
  await fan.sees(".replay .round-status", "Round 1");
  const scrubber = fan.page.getByRole("slider", { name: "Moment" });
  const { x, y, width, height } = await scrubber.boundingBox();
  await fan.page.mouse.move(x + 8, y + height / 2);
  await fan.page.mouse.down();
  await fan.page.mouse.move(x + width, y + height / 2, { steps: 6 });
  await fan.page.mouse.up();
  await fan.sees(".round-status", "No fight");
  await fan.press("Hound goes down");
  await fan.sees(".round-status", "Round 2");
  await fan.sees('[data-creature="Hound"]', /death's door/i);
  await fan.page.keyboard.press("ArrowLeft");
  await fan.sees('[data-creature="Hound"]', "Unhurt");
  expect(await fan.page.content()).not.toMatch("Lurker");

  await fan.press("Link to this moment");
  const link = await fan.page.getByRole("textbox", { name: "Link for spectators" }).inputValue();
  const moment = await scrubber.inputValue();
  await fan.press("Close");
  await fan.page.keyboard.press("Home");
  await fan.choose("Speed", "8×");
  await fan.press("Play");
  await fan.logs(/Kestrel takes \d+ damage.*The fight is over/);
  await fan.page.getByRole("link", { name: "Back to live" }).click();
  await fan.sees(".viewers", "watching");
  await fan.page.close();

  const friend = await tabletop.open(link, PHONE);
  await friend.sees(".round-status", "Round 2");
  expect(await friend.page.getByRole("slider").inputValue()).toBe(moment);
  await friend.button("Previous round or knock-out").tap();
  await friend.button("Step back").tap();
  await friend.sees(".commentary", /Kestrel takes \d+ damage/);
  await friend.shoot("replay-phone");
  expect(await friend.page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  await friend.button("Summary").tap();
  await friend.sees("dialog", "Damage dealt");
  await friend.shoot("summary-phone");
  await friend.page.close();

  const gm = await tabletop.open(addressOf("gm", host.pass));
  await gm.press("Fights and replays");
  await gm.press("Publish whole");
  await gm.sees("dialog", "published whole");
  await gm.shoot("fights");
  await gm.page.goto(link.split("#")[0]);
  await gm.sees(".rivals", "Lurker");
  await gm.ready();
  await gm.shoot("replay");
  await gm.press("Rewind the table to here");
  await gm.logs("Rewound by the GM: back to round 2");
  expect(host.named("Hound").hp).toBeGreaterThan(0);
});

test("a player's replay of a running fight shows the picture as explored then, and plays on into what happens next", async () => {
  const host = await Bot.host(tabletop.server.origin);
  const ana = await host.seatPlayer("Ana", "Vex");
  const vex = host.named("Vex").id;
  const { scene } = await post(host.pass, "maps", await twoRooms());
  host.connection.look({ scene });
  await until(() => host.scene.id === scene);
  await host.must({ type: "bring", creatures: [vex], at: [1, 2], group: true });
  await host.must({ type: "start-fight", creatures: [vex] });
  const [{ began }] = (await ana.call("fights")).fights;
  const { origin, table, key } = ana.pass;

  const player = await tabletop.open(origin);
  const tiles = player.page.waitForResponse(new RegExp(`/tiles.*at=${began}`));
  await player.page.goto(`${origin}/play/${table}?replay=${scene}&at=${began}#${key}`);
  expect(Number((await tiles).headers()["content-length"])).toBeGreaterThan(100);
  await player.shoot("replay-fog");
  await host.must({ type: "end-round" });
  await player.sees(".whereabouts", "1 / 2");
  await player.page.keyboard.press("Space");
  await player.sees(".round-status", "Round 2");
  await host.must({ type: "end-round" });
  await player.sees(".round-status", "Round 3");
  expect(await player.button("Rewind the table to here").count()).toBe(0);
});

test("the summary says which side was left standing, and an open replay learns that its fight has been rewound", async () => {
  const host = await playedFight();
  for (const { id, side } of Object.values(host.view.creatures))
    if (side !== "party") await host.must({ type: "edit-creature", creature: id, set: { hp: 0 } });
  const fan = await tabletop.open(addressOf("watch", await host.link("spectator")));
  await fan.ready();
  await host.must({ type: "end-fight" });
  await fan.press("See the summary");
  await fan.sees("dialog", "Last side standing: Party");
  await fan.shoot("victory");

  await fan.press("Close");
  await fan.press("Fights and replays");
  await fan.page.getByRole("link", { name: "Replay" }).click();
  await fan.sees(".replay .round-status", "Round 1");
  await host.must({ type: "rewind", to: host.news[1].at });
  await fan.press("Step forward");
  await fan.sees(".notices", "The GM has taken this fight back");
  await fan.shoot("replay-rewound");
  expect(await fan.button("Hound goes down").count()).toBe(0);
});
