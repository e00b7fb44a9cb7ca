import { afterEach, expect, test } from "vitest";
import { LIMITS } from "../../shared/model/limits.ts";
import { Bot, closeBots } from "../support/bot.ts";
import { wireTap } from "../support/wire-tap.ts";
import { useTabletop } from "./screen.ts";

const tabletop = useTabletop({ webgl: false });
let tap = null;

afterEach(() => {
  closeBots();
  tap.close();
});

async function atNotes() {
  tap = await wireTap(Number(new URL(tabletop.server.origin).port));
  const host = await Bot.host(tabletop.server.origin);
  const { table, key } = (await host.seatPlayer("Ana", "Kestrel")).pass;
  const ana = await tabletop.open(`${tap.origin}/play/${table}#${key}`);
  await ana.ready();
  await ana.press("Sheet");
  const write = (notes) => host.must({ type: "edit-creature", creature: host.named("Kestrel").id, set: { notes } });
  return { host, ana, write, box: ana.page.getByLabel(/^Notes/) };
}

test("a note that is put back in a reopened sheet, while its change is on the way, is put back at the table", async () => {
  const { host, ana, write, box } = await atNotes();
  await write("Precious");
  await expect.poll(() => box.inputValue()).toBe("Precious");
  tap.silent = true;
  await box.fill("oops");
  await ana.press("Close the sheet");
  await ana.press("Sheet");
  await box.fill("Precious");
  await box.press("Tab");
  tap.silent = false;
  tap.cut();
  await ana.sees(".notices", /^(?!.*(offline|Sending))/);
  await ana.press("Close the sheet");
  await ana.page.getByLabel("Chat", { exact: true }).fill("Done");
  await ana.press("Send");
  await ana.logs("Done");
  expect(host.named("Kestrel").notes).toBe("Precious");
});

test("the page asks before it closes on a note that was refused, though the sheet is shut", async () => {
  const { ana, write, box } = await atNotes();
  const asks = () => ana.page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  expect(await asks()).toBe(false);
  await box.fill("An evening's notes");
  await write("y".repeat(LIMITS.notes));
  await ana.press("Close the sheet");
  await ana.sees(".notices", "Notes");
  await expect.poll(asks).toBe(true);
});
