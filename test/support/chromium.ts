import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

/** A name that Chromium maps to loopback, but does not count as a secure context: what a LAN address looks like. */
export const LAN_HOST = "table.test";

function findChromium() {
  // The headless shell is the same engine without the browser's own windows, so it opens pages sooner.
  const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.CHROMIUM ?? candidates.find(existsSync);
  if (!found) throw new Error("The browser tests need Chromium on the PATH, or its path in CHROMIUM.");
  return found;
}

export function launchChromium(flags = []) {
  const args = ["--enable-unsafe-swiftshader", `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`, "--no-proxy-server"];
  return chromium.launch({ executablePath: findChromium(), args: [...args, ...flags] });
}
