import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { PHONE, useTabletop } from "./screen.ts";

const tabletop = useTabletop({ webgl: false });

/** Takes an action from the menu, by its search box. */
async function choose(screen, name, way) {
  await screen.page.waitForTimeout(420);
  await screen.press("More");
  await screen.page.getByLabel("Search actions").fill(name);
  await screen.press(new RegExp(`^${way ?? name}`), screen.page.getByRole("dialog"));
}

async function withoutTimers(gm) {
  await gm.press("Table settings");
  await gm.fill("Prompt countdown (s)", 0);
  await gm.fill("Wait timer (s)", 0);
  await gm.choose("Fair share", "Off");
}

const sheet = (screen) => screen.page.getByRole("complementary", { name: "Sheet" });
const asFile = (name, text) => ({ name, mimeType: "application/json", buffer: Buffer.from(text) });

test("a player builds a character, then grapples, throws, reloads, studies and stabilises", async () => {
  const { gm, links } = await tabletop.host("New table");
  await withoutTimers(gm);
  // No critical may fell the boarder early.
  await gm.fill("Critical from", 101);
  await gm.press("Close");
  await gm.press("Add creatures");
  await gm.press("Boarder");
  await gm.click([16, 10]);
  await gm.press("Paint");
  await gm.fill("Metres", -6);
  await gm.press("Rectangle");
  await gm.drag([19, 8], [22, 12]);
  await gm.logs("paints a height of −6 m");
  await gm.press("Play");

  const ana = await tabletop.open(links.player);
  await ana.page.getByLabel("Your name").fill("Ana");
  await ana.press("Join");
  await ana.page.getByLabel("Or name a new character").fill("Juno");
  await ana.press("Make it");
  await ana.choose("Point buy", "Hard: 40 points");
  await ana.sees(".sheet", "40 points left");
  await ana.fill("Muscle", "+25%");
  await ana.sees(".sheet", "15 points left");
  await ana.fill("Senses", 20);
  await ana.sees(".notices", "5 more than the point buy allows");
  await ana.fill("Senses", 15);
  await ana.sees(".sheet", "0 points left");
  // Enough that the dice cannot spoil the story.
  await ana.fill("Bodyguard", 100);
  await gm.logs("Bodyguard 0 → 100");
  await ana.fill("Heal", 100);
  await gm.logs("Heal 0 → 100");
  await ana.choose("Add an item", "Slug pistol");
  await gm.logs("gains Slug pistol");
  await ana.choose("Add an item", "Slugs");
  await gm.logs("gains Slugs");
  await ana.shoot("sheet");
  await ana.press("Close the sheet");

  // She has appeared well clear of the boarder.
  await gm.drag([8, 10], [15, 10]);
  await ana.logs("The GM moves Juno");
  await gm.play("Juno");
  await gm.press("Sheet");
  await gm.page.getByLabel("Lock the sheet").click();
  await gm.press("Close the sheet");
  await gm.play("Boarder");
  await gm.press("Standing answers");
  await gm.choose("When an enemy is exposed", "Never strike");
  await gm.press("Close");
  await gm.press("Start fight");
  await gm.press("Start with 2 creatures");

  await ana.press("More");
  await ana.shoot("action-menu");
  await ana.press("Close");
  await choose(ana, "Grapple");
  await ana.hover([16, 10]);
  await ana.sees(".hover-card", /Grapple2 TP, 50 SP.*Juno rolls Bodyguard: about 100% to pass.*Provokes Boarder/);
  await ana.click([16, 10]);
  await ana.sees('[data-creature="Boarder"]', "Grappled");

  await ana.press(/^Throw/);
  await ana.hover([20, 10]);
  await ana.sees(".hover-card", "Boarder would fall 6 m, for 150 damage");
  await ana.shoot("throw-preview");
  await ana.click([20, 10]);
  await gm.logs(/Boarder is thrown 4 m.*Boarder falls 6 m.*Boarder takes 150 damage/);

  // The bottom of the pit is out of the line of fire, except from its lip.
  await ana.hover([20, 10]);
  await ana.sees(".hover-card", "High ground is between Juno and Boarder");
  await gm.drag([15, 10], [18, 10]);
  await ana.logs(/The GM moves Juno.*The GM moves Juno/);
  await ana.click([20, 10]);
  await ana.logs("Juno shoots at Boarder");
  await ana.page.waitForTimeout(420);
  await ana.press(/^Reload/);
  await ana.logs(/Juno reloads the Slug pistol.*Juno (gets it loaded|jams it).*DC 50/);
  await gm.press("End round");

  await choose(ana, "Knowledge");
  await ana.click([20, 10]);
  await ana.page.getByLabel("What do you want to recall?").fill("Who pays them?");
  await ana.press("Study");
  await gm.press("Inbox");
  await gm.sees(".question", /Juno: Knowledge of Boarder.*Who pays them\?.*Intellect \d+/);
  await gm.shoot("inbox");
  await gm.page.getByLabel("Your private reply").fill("The Halcyon Combine.");
  await gm.sees(".question", /Your reply goes to \w+ alone/);
  await gm.shoot("inbox-recipient");
  await gm.press("Reply");
  await ana.logs("The GM to Ana: The Halcyon Combine.");
  expect(await ana.page.locator("[role=log]").textContent()).not.toMatch(/Intellect \d/);
  await gm.press("Close");

  // The same dialog opens a second time, from a click on the map.
  await choose(ana, "Knowledge");
  await ana.click([20, 10]);
  await ana.page.getByLabel("What do you want to recall?").fill("And how much?");
  await ana.press("Close");

  await gm.press("Checks and effects");
  await gm.press("All party");
  await gm.fill("Damage", 999);
  await gm.shoot("rulings");
  await gm.press("Apply");
  await ana.sees(".actor", "Death's door");
  await ana.press(/^Stabilise/);
  await ana.click([18, 10]);
  await ana.logs("Juno is stable, and awake at 1 HP");

  await ana.press("Sheet");
  await ana.sees(".sheet", "The GM has locked this sheet");
  expect(await sheet(ana).getByLabel("Muscle", { exact: true }).isDisabled()).toBe(true);
});

test("a GM designs a power in a form, and content survives export and import", async () => {
  const { gm } = await tabletop.host();
  await gm.press("Library");
  await gm.press("Powers");
  await gm.press("New power");
  await gm.fill("Power name", "Static Lash");
  await gm.fill("Range", 8);
  await gm.fill("Damage", 33);
  await gm.shoot("library-form");
  await gm.press("Save");
  await gm.sees("dialog", "Static Lash");
  await gm.shoot("library");
  const [download] = await Promise.all([gm.page.waitForEvent("download"), gm.press("Export")]);
  const pack = readFileSync(await download.path(), "utf8");

  const { gm: other } = await tabletop.host();
  await other.press("Library");
  const picker = other.page.locator("input[type=file]");
  await picker.setInputFiles(asFile("bad.json", pack.replace('"damage": 33', '"damage": "lots"')));
  await other.sees("dialog", "powers[0].effect.damage: must be a number");
  await picker.setInputFiles(asFile("pack.json", `\ufeff${pack.replaceAll("\n", "\r\n")}`));
  await other.sees("dialog", "pack.json is imported");
  await other.press("Close");
  await other.press("Sheet");
  await other.choose("Add a perk or power", "Static Lash");
  await other.press("Close the sheet");
  await other.press(/^Static Lash/);
  await other.click([9, 8]);
  await other.logs(/Vex uses Static Lash on Hound.*Hound takes 33 damage/);
});

test("a dual-wield extra and a hack's command are each chosen on the map, on a phone too", async () => {
  const { gm, links } = await tabletop.host();
  await withoutTimers(gm);
  await gm.press("Close");
  const ana = await tabletop.join(links.player, "Ana", "Kestrel", PHONE);
  await ana.button("Dual-wield").tap();
  await ana.tap([8, 9]);
  await ana.tap([8, 9]);
  await ana.sees(".guidance", "After Move, choose the extra");
  await ana.tap([9, 8]);
  await ana.sees(".hover-card", /Arc sabre0.5 TP/);
  await ana.shoot("phone-extra");
  await ana.tap([9, 8]);
  await gm.logs(/Kestrel moves 1 m.*As an extra, Kestrel attacks Hound/);
  expect(await gm.timePoints("Kestrel")).toBe("3.5 TP");
  await ana.button("More").tap();
  await ana.shoot("phone-menu");

  await gm.play("Oda");
  await gm.press("Sheet");
  await gm.fill("Intellect", 200);
  await gm.press("Close the sheet");
  await choose(gm, "Hack", "Move or Action");
  await gm.click([10, 10]);
  await gm.sees(".guidance", "Choose what Hound 2 does");
  await gm.click([12, 9]);
  await gm.logs(/Hound 2 is hacked.*Under the hack, Hound 2 moves 2 m/);
});
