// Lets `npm start` and `npm test` work on a fresh clone. Plain JavaScript, since nothing is installed yet.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const INSTALLED = "node_modules/.package-lock.json";

/** @param {string} file */
function packagesIn(file) {
  return JSON.parse(readFileSync(file, "utf8")).packages;
}

function isInstalled() {
  if (!existsSync(INSTALLED)) return false;
  const installed = packagesIn(INSTALLED);
  return Object.entries(packagesIn("package-lock.json")).every(
    ([path, wanted]) => path === "" || wanted.optional || installed[path]?.version === wanted.version,
  );
}

if (!isInstalled()) {
  console.error("Installing dependencies…");
  // No dependency needs its install script, and skipping ours avoids building twice.
  const install = spawnSync("npm ci --include=dev --ignore-scripts --loglevel=error", {
    stdio: ["ignore", 2, 2],
    shell: true,
  });
  process.exit(install.status ?? 1);
}
