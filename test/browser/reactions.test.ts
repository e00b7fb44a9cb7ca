import { afterEach, expect, test } from "vitest";
import { Bot, closeBots } from "../support/bot.ts";
import { ada, bo, orc } from "../support/fight.ts";
import { seatedTable } from "../support/table.ts";
import { LAPTOP, PHONE, useTabletop } from "./screen.ts";

const tabletop = useTabletop({ webgl: false });
afterEach(closeBots);

/** Three orcs stand over Ada, and Bo is behind her. */
async function cornered(seat, device) {
  const orcs = ["Grik", "Grok", "Gruk"].map((name, index) => ({ ...orc([7 + index, 5], { name }), id: name }));
  const party = [ada([8, 6], { side: "party", name: "Ada" }), bo([8, 7], { side: "party", name: "Bo" })];
  const settings = { promptSeconds: 0, fairShare: false };
  const passes = await tabletop.server.seed(seatedTable([...party, ...orcs], ["ada"], { settings }));
  const { origin, table, key } = passes[seat];
  const screen = await tabletop.open(`${origin}/${seat === "gm" ? "gm" : "play"}/${table}#${key}`, device);
  await screen.ready();
  const gm = await Bot.join(passes.gm);
  const answerAll = (answer) => gm.must({ type: "answer", prompts: gm.scene.prompts.map(({ id }) => id), answer });
  const attack = () => gm.must({ type: "declare", actor: "Grok", order: { action: "attack", target: "ada" } });
  return { gm, screen, answerAll, attack };
}

test("a player who waits on several enemies reads one question, and a barred key gives its reason", async () => {
  const { gm, screen, answerAll } = await cornered("ada", PHONE);
  await gm.must({ type: "declare", actor: "ada", order: { action: "move", to: [8, 10] } });
  await screen.sees(
    ".prompts",
    /^Ada is exposed by leaving reach\. Do Grik, Grok and Gruk strike\? Waiting for the GM$/,
  );
  await screen.shoot("awaited");
  await answerAll("strike");
  await screen.sees(".prompts", "Grik attacks Ada");
  await screen.page.keyboard.press("d");
  await screen.sees(".notices", "cannot be dodged");
});

test("at death's door the prompt says that a Block saves no wound, and the log says when the GM answered", async () => {
  const { gm, screen, answerAll, attack } = await cornered("ada", LAPTOP);
  await gm.must({ type: "edit-creature", creature: "ada", set: { hp: 0, wounds: 2 } });
  await attack();
  await screen.sees(".prompts", /Block.*A hit still costs a wound.*Absorb.*A hit costs a wound/);
  await answerAll("block");
  await screen.logs(/The GM answers for Ada\..*Ada blocks.*loses a wound: 1 left/);
  await attack();
  await screen.sees(".prompts", /Block.*A hit still kills/);
  await screen.shoot("last-wound");
});

test("a preview that was left up gives way to the news that its player is hurt", async () => {
  const { gm, screen, attack } = await cornered("ada", PHONE);
  await gm.must({ type: "set-answers", actor: "ada", answers: { defence: "absorb" } });
  await screen.tap([6, 8]);
  await screen.sees(".hover-card", "Move");
  await attack();
  await screen.sees(".latest-news", /Ada takes \d+ damage/);
});

test("Undo stays under the mouse as steps go back, and the log strikes out each until it is redone", async () => {
  const { gm, screen, answerAll, attack } = await cornered("gm", { viewport: { width: 1366, height: 800 } });
  await attack();
  await answerAll("absorb");
  await gm.must({ type: "end-fight" });
  await screen.button("Start fight").waitFor();
  const { x, y } = await screen.button("Undo").boundingBox();
  const struckOut = "[role=log] [role=deletion]";
  await screen.page.mouse.click(x + 10, y + 10);
  await screen.sees(struckOut, /^The fight is over/);
  await screen.page.mouse.click(x + 10, y + 10);
  await screen.sees(struckOut, /Grok attacks Ada.*takes \d+ damage.*The fight is over/s);
  await screen.shoot("struck-out");
  await screen.press("Redo");
  await screen.sees(struckOut, /^The fight is over/);
  expect(await screen.button("Undo").boundingBox()).toMatchObject({ x, y });
});
