import { expect, test } from "vitest";
import { useTabletop } from "./screen.ts";

const tabletop = useTabletop();

async function fitted(screen) {
  await screen.press("Show the whole map");
  return screen;
}

test("the GM breaches the hull, and a player and a spectator watch the air go and a creature fall", async () => {
  const { gm, links } = await tabletop.host();
  const ana = await fitted(await tabletop.join(links.player, "Ana", "Vex"));
  const fan = await fitted(await tabletop.open(links.spectator));
  await fitted(gm);
  await gm.drag([9, 8], [13, 15]);
  await gm.logs("The GM moves Hound");

  await gm.press("Hazards and zones");
  await gm.choose("Shape", "Circle");
  await gm.press("Hull breach");
  await gm.drag([13, 17], [13, 15]);
  await gm.sees(".casualties", /Hound: 140 HP, dead.*Lurker: 180 HP, death's door/);
  await gm.shoot("hazard-form");
  await gm.press("Fire now");
  for (const screen of [ana, fan]) {
    await screen.logs(
      /Hull breach!.*The air rushes out of \d+ squares.*Hound is dragged 2 m.*Hound falls 8 m.*Damage 200= 200 \(50 for each 2 m/,
    );
    await screen.sees(".legend", "Vacuum");
    expect(await screen.page.content()).not.toMatch("Lurker");
  }
  await fan.shoot("breach");

  // The hold's doors were shut, so the party still breathes. It takes a patched hull to give the hold its air back.
  await ana.sees(".actor", "300/300");
  await gm.press("Walls and doors");
  await gm.press("Repressurise a room");
  await gm.click([9, 15]);
  await gm.sees(".notices", "still open to vacuum");
  await gm.press("Wall");
  await gm.drag([9.5, 17.5], [16.5, 17.5]);
  await gm.logs("draws a wall");
  await gm.press("Repressurise a room");
  await gm.click([9, 15]);
  await ana.logs("Air returns to");

  // The airlock's door opens from the action bar, and the gravity failure gives its warning.
  await ana.click([4, 12]);
  await ana.press(/^Open south door/);
  await fan.logs("Vex opens a door");
  await gm.press("End round");
  await ana.sees(".round-status", "Round 2");
  await ana.hover([11, 9]);
  await ana.sees(".hover-card", "Gravity failing. In 2 rounds");
  await ana.shoot("warning");
});

test("a hidden zone is unknown until it is met, and the clock runs a storm outside a fight", async () => {
  const { gm, links } = await tabletop.host("a cliff in a storm");
  await gm.shoot("cliff");
  const ana = await fitted(await tabletop.join(links.player, "Ana", "Vex"));
  await fitted(gm);
  await gm.press("End fight");
  await gm.press("Hazards and zones");
  await gm.press("Zone");
  await gm.drag([5, 1], [8, 2]);
  await gm.fill("Name", "Dead air");
  await gm.choose("Air", "Airless");
  await gm.page.getByLabel("Hidden until met").click();
  await gm.press("Save");
  await gm.logs('Zone "Dead air" is on');
  await gm.shoot("console");
  expect(await ana.page.content()).not.toMatch(/Dead air|Airless/);

  await ana.click([6, 2]);
  await ana.logs(/Vex comes upon: Dead air.*had no time to take a breath/);
  await ana.sees(".actor", "suffocating");
  await ana.click([6, 4]);
  await ana.logs("Vex can breathe again");
  await gm.press("Start the countdown of Lightning");
  await gm.press("+1 h");
  await ana.logs("1 hour later");
  await ana.sees(".round-status", "1 h 00 · Storm");
  await gm.press("Rest");
  await gm.press("Propose it");
  await ana.sees(".rest-card", "Lightning may strike");
  await ana.shoot("rest-in-storm");

  const { gm: caver } = await tabletop.host("a collapsing ice cave");
  await fitted(caver);
  await caver.sees(".legend", "Slippery ground");
  await caver.shoot("ice-cave");
});
