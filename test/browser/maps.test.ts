import { readFileSync } from "node:fs";
import sharp from "sharp";
import { expect, test } from "vitest";
import { LAN_HOST } from "../support/chromium.ts";
import { chequered, colourAt, twoRooms } from "../support/maps.ts";
import { PHONE, showsColour, useTabletop } from "./screen.ts";

const tabletop = useTabletop();

async function pick(screen, button, name, buffer) {
  const choosing = screen.page.waitForEvent("filechooser");
  await screen.press(button);
  await (await choosing).setFiles({ name, buffer, mimeType: "application/octet-stream" });
}

function drop(screen, name, buffer) {
  return screen.page.evaluate(
    ([name, bytes]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, [...buffer]],
  );
}

test("the GM drops a map, lines up a picture, and carries the table off in a file", async () => {
  const { gm } = await tabletop.host("New table", `http://${LAN_HOST}:${tabletop.server.port}`);
  await drop(gm, "logo.png", Buffer.from("<svg></svg>"));
  await gm.sees("dialog", "SVG is not accepted");
  await gm.shoot("import-refused");
  const whole = await sharp({ create: { width: 900, height: 900, channels: 3, background: "teal" } })
    .jpeg()
    .toBuffer();
  await drop(gm, "half.jpg", whole.subarray(0, whole.length / 2));
  await gm.sees("dialog", "half.jpg was not imported. The picture is damaged or cut short");
  await drop(gm, "two_rooms.dd2vtt", await twoRooms());
  await gm.sees("dialog", /Two rooms is imported.*10 × 6 squares.*2 wall segments, 1 door.*outside the picture/);
  await gm.shoot("import-report");

  await gm.press("Import another");
  const upright = await chequered([900, 600], 75).png().toBuffer();
  const photo = await sharp(upright).rotate(270).withMetadata({ orientation: 6 }).webp({ quality: 95 }).toBuffer();
  await pick(gm, "Choose a file", "photo.webp", photo);
  await gm.sees("dialog", "9 × 6 squares");
  const sheet = gm.button("Mark a crossing");
  const { width } = await sheet.boundingBox();
  const click = (squares) => sheet.click({ position: { x: (width / 12) * squares, y: width / 12 } });
  const square = async () => Number(await gm.page.getByLabel("Pixels to a square").inputValue());
  for (const squares of [1, 7.2]) await click(squares);
  await gm.fill("Squares between marks", 6);
  await expect.poll(square).toBeGreaterThan(77);
  await click(7);
  await expect.poll(square).toBeCloseTo(75, 0);
  const clicked = await square();
  for (let pixel = 0; pixel < 3; pixel++) await sheet.press("ArrowRight");
  await expect.poll(square).toBeCloseTo(clicked + 3 / 6, 1);
  await click(7);
  await gm.page.keyboard.press("Escape");
  await gm.press("Scenes");
  await gm.press("Import a map");
  await expect.poll(square).toBeCloseTo(75, 0);
  await gm.shoot("import-align");
  await gm.press("Import");
  await gm.sees("dialog", "12 × 8 squares, from a picture of 900 × 600 px");
  await gm.press("To the map");
  await gm.press("Show the whole map");
  await showsColour(gm, [10, 6], colourAt(10, 6));
  await gm.press("Table settings");
  await gm.fill("Map width", 10);
  await gm.press("Close");
  await showsColour(gm, [10, 6], [11, 14, 20]);
  await showsColour(gm, [9, 6], colourAt(9, 6));
  await gm.shoot("trimmed");

  await gm.press("Table settings");
  const downloading = gm.page.waitForEvent("download");
  await gm.press("Export the table");
  const file = readFileSync(await (await downloading).path());
  await gm.shoot("export");
  const address = gm.page.url();
  await gm.page.goto(new URL(address).origin);
  await pick(gm, "Import a table", "table.metanoia", file);
  await gm.press("To the table");
  await gm.logs("A new scene: Two rooms");
  expect(gm.page.url()).not.toBe(address);
});

test("a player's portrait shows on the token, and a handout pops up until the GM takes it down", async () => {
  const { gm, links } = await tabletop.host();
  const ana = await tabletop.join(links.player, "Ana", "Vex", PHONE);
  const picture = await chequered([300, 200], 50).jpeg().toBuffer();
  await ana.press(/sheet/i);
  await pick(ana, "Upload a portrait", "vex.jpg", picture);
  await gm.row("Vex").locator(".portrait img").waitFor();
  await ana.shoot("portrait-sheet");
  await ana.press(/^Close/);

  await gm.press("Handout");
  await gm.fill("Title", "The <b>last</b> log");
  await gm.fill("Text", "Do not open the hold.");
  await pick(gm, "Add a picture", "log.jpg", picture);
  await gm.button("Change the picture").waitFor();
  await gm.shoot("handout-form");
  await gm.press("Show everyone");
  await ana.sees(".handout", "The <b>last</b> logDo not open the hold.");
  await expect.poll(() => ana.page.locator(".handout img").evaluate((image) => image.naturalWidth)).toBe(300);
  await ana.shoot("handout-phone");
  await ana.press("Close the handout");
  await gm.press("Close the handout");
  await gm.shoot("handout-closed");
  await ana.shoot("handout-closed-phone");
  await ana.press("The <b>last</b> log");
  await ana.sees(".handout", "Do not open");
  const fan = await tabletop.open(links.spectator);
  await fan.sees(".handout", "Do not open");
  await fan.shoot("handout-watching");
  await fan.press("Close the handout");
  await gm.press("Handout");
  await gm.press("Take it down");
  await ana.page.locator(".handout").waitFor({ state: "detached" });
});

test("on an imported map a player opens a door, and the room beyond appears", async () => {
  const { gm, links } = await tabletop.host("New table");
  await drop(gm, "two_rooms.dd2vtt", await twoRooms());
  await gm.press("To the map");
  await gm.press("Add creatures");
  await gm.press("Hound");
  await gm.click([8, 2]);
  await gm.press("Vex");
  await gm.click([4, 2]);
  await gm.press("Scenes");
  await gm.press("Move the game here");
  const ana = await tabletop.join(links.player, "Ana", "Vex");
  await ana.press("Show the whole map");
  await showsColour(ana, [1, 4], colourAt(1, 4));
  await showsColour(ana, [7, 2], [11, 14, 20]);
  expect(await ana.row("Hound").count()).toBe(0);
  await ana.shoot("door-shut");
  await gm.press("Start fight");
  await gm.press("Start with 1 creature");
  await ana.logs("A fight begins");
  await ana.hover([5, 2]);
  await ana.sees(".hover-card", "Open the door");
  await ana.click([5, 2]);
  await showsColour(ana, [7, 2], colourAt(7, 2));
  await ana.sees(".roster", "Hound");
  await ana.shoot("door-open");
  await gm.sees(".notices", "Not in the fight: Hound");
  await gm.shoot("outsiders");
  await gm.press("Bring in");
  await ana.logs("Hound joins the fight");
});
