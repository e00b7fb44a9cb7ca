import { mkdirSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "libsql";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { launchChromium } from "../support/chromium.ts";
import { colourError } from "../support/maps.ts";
import { startServer } from "../support/server-process.ts";

export const LAPTOP = { viewport: { width: 1440, height: 900 } };
export const TABLET = { viewport: { width: 1080, height: 810 }, hasTouch: true, isMobile: true };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** WebGL is drawn in software here, so fewer pixels make the suite much quicker. Pictures that are kept get them all. */
export const SHARPNESS = process.env.SCREENSHOTS ? 1 : 0.5;

const WITHOUT_WEBGL = ["--disable-gpu", "--disable-software-rasterizer", "--disable-webgl"];

const FOLDS = [
  [".top-bar nav", "Menu"],
  [".tool-rail", "Tools"],
];

/** One person's browser. It acts only as a person can: by clicking, tapping, typing and reading. */
export class Screen {
  problems = [];

  constructor(page) {
    this.page = page;
    page.setDefaultTimeout(20_000);
    page.on("pageerror", (error) => this.problems.push(error.stack));
    page.on(
      "console",
      (message) => /Content Security Policy/.test(message.text()) && this.problems.push(message.text()),
    );
    page.on("dialog", (dialog) => dialog.accept());
  }

  button(name, within = this.page) {
    return within.getByRole("button", { name, exact: typeof name === "string" });
  }

  /** A button that a narrow screen folds away is reached by unfolding what holds it. */
  async press(name, within) {
    for (const [holder, opener] of within ? [] : FOLDS) {
      const folded = this.page
        .locator(holder)
        .getByRole("button", { name, exact: typeof name === "string", includeHidden: true });
      if ((await folded.count()) > 0 && !(await this.button(name).isVisible())) await this.button(opener).click();
    }
    await this.button(name, within).click();
  }

  async ready() {
    await this.page.locator("canvas[data-camera]").waitFor();
  }

  /** Where a square's middle is on the screen. */
  async spot([x, y]) {
    await this.ready();
    const [left, top, square] = (await this.page.locator("canvas").getAttribute("data-camera")).split(" ").map(Number);
    return [left + (x + 0.5) * square, top + (y + 0.5) * square];
  }

  async hover(square) {
    await this.page.mouse.move(...(await this.spot(square)));
  }

  /** Two orders in quick succession would count as one double click. */
  takeABreath() {
    return this.page.waitForTimeout(420);
  }

  async click(square, options) {
    await this.takeABreath();
    await this.page.mouse.click(...(await this.spot(square)), options);
  }

  async tap(square) {
    await this.page.touchscreen.tap(...(await this.spot(square)));
  }

  async drag(from, to) {
    await this.takeABreath();
    await this.hover(from);
    await this.page.mouse.down();
    await this.page.mouse.move(...(await this.spot(to)), { steps: 4 });
    await this.page.mouse.up();
  }

  row(name) {
    return this.page.locator(`[data-creature="${name}"]`);
  }

  /** Selects a creature from the roster, unless it already is. */
  async play(name) {
    const button = this.row(name).getByRole("button");
    if ((await button.getAttribute("aria-pressed")) !== "true") await button.click();
  }

  async fill(label, text, within = this.page) {
    const field = within.getByLabel(label, { exact: true });
    await field.fill(String(text));
    await field.press("Tab");
  }

  choose(label, option, within = this.page) {
    return within.getByRole("combobox", { name: label, exact: true }).selectOption({ label: option });
  }

  /** Waits until the text of what the selector finds matches. */
  sees(selector, text) {
    const read = async () => (await this.page.locator(selector).allTextContents()).join("\n");
    return expect.poll(read).toMatch(text);
  }

  logs(text) {
    return this.sees("[role=log]", text);
  }

  timePoints(name) {
    return this.row(name).locator(".pips").getAttribute("aria-label");
  }

  /** Saved only when SCREENSHOTS names a folder. */
  async shoot(name) {
    if (!process.env.SCREENSHOTS) return;
    mkdirSync(process.env.SCREENSHOTS, { recursive: true });
    await this.page.waitForTimeout(500);
    await this.page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });
  }
}

export function showsColour(screen, square, colour, { within = 16 } = {}) {
  const error = async () => {
    const spot = (await screen.spot(square)).map((pixels) => Math.round(pixels * SHARPNESS));
    return await colourError(await screen.page.screenshot(), spot, colour);
  };
  return expect.poll(error, { timeout: 30_000 }).toBeLessThan(within);
}

/** Every new table gets the same dice, so that a rare critical cannot spoil a story on one run in fifty. */
function seedDice({ dataDir }) {
  const store = new Sqlite(join(dataDir, "tables.sqlite"));
  store.exec(`pragma busy_timeout = 2000; create trigger seeded after insert on tables
    begin update tables set dice_key = '${"5eed".repeat(16)}' where id = new.id; end`);
  store.close();
}

/**
 * A server and a browser for one test file. Any uncaught error in any page fails the test. Files that are about the panels
 * go without WebGL, which is quicker here, and tries the plain canvas that the map then falls back on.
 */
export function useTabletop({ webgl = true, settings = {} } = {}) {
  let browser = null;
  let screens = [];
  const tabletop = {
    server: undefined,

    async open(url, device = LAPTOP) {
      const screen = new Screen(
        await (await browser.newContext({ deviceScaleFactor: SHARPNESS, ...device })).newPage(),
      );
      screens.push(screen);
      // Chromium logs nothing for a breach that the page catches.
      await screen.page.addInitScript(() =>
        addEventListener("securitypolicyviolation", ({ blockedURI, sourceFile }) =>
          console.error(`Content Security Policy: ${blockedURI} in ${sourceFile}`),
        ),
      );
      await screen.page.goto(url);
      return screen;
    },

    /** Presses a button on the home page, and copies the links that the new table offers. */
    async host(button = "Start a sample fight", origin = tabletop.server.origin, device = LAPTOP) {
      const gm = await tabletop.open(origin, device);
      await gm.shoot("home");
      await gm.press(button);
      const linkIn = (name) => gm.page.getByRole("textbox", { name }).inputValue();
      await expect.poll(() => linkIn("Player link")).toMatch("#");
      await expect.poll(() => linkIn("Spectator link")).toMatch("#");
      const links = { player: await linkIn("Player link"), spectator: await linkIn("Spectator link") };
      await gm.shoot("invite");
      await gm.press("To the table");
      await gm.ready();
      return { gm, links };
    },

    async join(link, name, character, device) {
      const player = await tabletop.open(link, device);
      await player.page.getByLabel("Your name").fill(name);
      await player.press("Join");
      await player.page.getByRole("dialog").waitFor();
      await player.shoot("pick");
      await player.press(new RegExp(`^${character}`), player.page.getByRole("dialog"));
      await player.sees(".actor", character);
      await player.ready();
      return player;
    },
  };

  beforeAll(async () => {
    tabletop.server = await startServer({ settings });
    seedDice(tabletop.server);
    browser = await launchChromium(webgl ? [] : WITHOUT_WEBGL);
  });
  afterEach(async ({ task }) => {
    const open = screens;
    screens = [];
    if (task.result?.state === "fail") console.error(`The server said:\n${tabletop.server.output().slice(-2000)}`);
    for (const [index, screen] of open.entries()) {
      if (task.result?.state === "fail" && !screen.page.isClosed()) await screen.shoot(`failed-${index}`);
      await screen.page.context().close();
    }
    expect(open.flatMap((screen) => screen.problems)).toEqual([]);
  });
  afterAll(async () => {
    await browser?.close();
    await tabletop.server?.stop();
  });
  return tabletop;
}
