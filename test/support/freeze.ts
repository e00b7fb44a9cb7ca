import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { STARTER } from "../../shared/content/starter.ts";
import { characterFile, packFile } from "../../shared/files/exports.ts";
import { SCRIPT_VERSION } from "../../shared/script/format.ts";
import { Bot, closeBots } from "./bot.ts";
import { command } from "./command.ts";
// Writes one file of every stored format, made by the built server, into a new folder of test/saves.
import { act, ada, answer, orc } from "./fight.ts";
import { fetched, post, twoRooms } from "./maps.ts";
import { startServer } from "./server-process.ts";

const [folder] = process.argv.slice(2);
mkdirSync(folder);
const save = (name, content) => writeFileSync(join(folder, name), content);
const server = await startServer();
try {
  const gm = await Bot.host(server.origin, { sample: "station", settings: { promptSeconds: 0, waitSeconds: 0 } });
  const player = await gm.seatPlayer("Ana", "Bram");
  await post(gm.pass, "maps", await twoRooms());
  const hound = gm.named("Hound").id;
  for (const intent of [
    { type: "set-scene", fog: "sight" },
    { type: "chat", text: "Frozen in mid-prompt" },
    { type: "place-creature", creature: hound, at: [8, 9] },
    { type: "declare", actor: hound, order: { action: "attack", target: gm.named("Bram").id } },
  ])
    await gm.must(intent);

  await command(["backup", join(folder, "tables.sqlite")], { DATA_DIR: server.dataDir });
  save("table.metanoia", await fetched(gm.pass, "export"));
  save("keys.json", JSON.stringify({ table: gm.pass.table, gm: gm.pass.key, player: player.pass.key }));
  save("character.json", characterFile(gm.named("Vex")));
  save("pack.json", packFile(STARTER));
  const creatures = [ada([1, 1]), orc([2, 1])];
  save(
    "script.json",
    JSON.stringify({
      version: SCRIPT_VERSION,
      creatures,
      steps: [act("ada", "attack", "orc"), answer("orc", "block")],
    }),
  );
} finally {
  closeBots();
  await server.stop();
}
