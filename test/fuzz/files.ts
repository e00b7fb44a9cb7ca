import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { readMap } from "../../server/files/read-map.ts";
import { readTableFile } from "../../server/files/read-table-file.ts";
import { TABLE_FILE_VERSION, TABLE_FORMAT } from "../../server/files/table-file.ts";
import { STORED_VERSION } from "../../server/store/ledger.ts";
import { streamDice } from "../../shared/engine/dice.ts";
import { attempt, attemptLater } from "../../shared/engine/refusal.ts";
import { CHARACTER_FORMAT, CONTENT_VERSION, PACK_FORMAT } from "../../shared/files/exports.ts";
import { asLibrary, readContent } from "../../shared/files/imports.ts";
import { sceneFromPlan } from "../../shared/files/map-scene.ts";
import { readJson } from "../../shared/files/read-json.ts";
import { checkTable } from "../../shared/files/table-shape.ts";
import { ANSWERS } from "../../shared/model/flow.ts";
import { creatureDesign, library } from "../../shared/protocol/content.ts";
import { singleOrder } from "../../shared/protocol/values.ts";
import { script } from "../../shared/script/format.ts";
import { playScript } from "../../shared/script/play.ts";
import { narrate, resultOf } from "../../shared/script/report.ts";
import { AWKWARD_WORDS, damaged, damagedBytes, sourceFor, validFor } from "../support/arbitrary.ts";
import { chequered, twoRooms } from "../support/maps.ts";
import { brawlTable, chance, keyFrom, randomCommand } from "../support/random-play.ts";
import { frozen } from "../support/table.ts";
import { carriedOut } from "./intents.ts";

// Each fuzzer makes one file from its seed. It says whether the file was accepted, and throws on anything but a refusal.

/** As it is, with its structure damaged, or with its bytes damaged. */
function asFile(value, random) {
  const way = random.below(4);
  const bytes = Buffer.from(JSON.stringify(way <= 1 ? damaged(value, random) : value));
  return way === 2 ? damagedBytes(bytes, random) : bytes;
}

function setOut(seed) {
  const random = chance(seed);
  const table = frozen(brawlTable(random));
  return { random, table, source: sourceFor(table, random), dice: streamDice(keyFrom(seed), 1) };
}

export function fuzzScript(seed) {
  const { random, source } = setOut(seed);
  const ids = ["ada", "orc", random.pick(AWKWARD_WORDS)];
  source.words.set("target", ids);
  const { creatures, steps, ...shape } = script.shape;
  const step = () => {
    const { action, path, ...order } = validFor(singleOrder, source);
    const by = random.pick(ids);
    return random.pick([
      { by, do: action, ...order },
      { by, do: action, target: random.pick(ids) },
      { by, do: "attack", target: random.pick(ids) },
      { by, answer: random.pick(ANSWERS) },
      { gm: "end-round", times: 1 + random.below(3) },
      { gm: "drop", target: by, metres: random.pick([1, 10_000]) },
    ]);
  };
  const file = {
    ...Object.fromEntries(Object.entries(shape).map(([name, part]) => [name, validFor(part, source, name)])),
    creatures: ids.map((id, index) => ({
      ...(random.oneIn(2) && validFor(creatures.element, source)),
      id,
      at: [index, 0],
    })),
    steps: Array.from({ length: 12 }, step),
  };
  return attempt(() => {
    const played = playScript(readJson(asFile(file, random), script));
    return [narrate(played), JSON.stringify(resultOf(played))];
  }).ok;
}

export function fuzzPack(seed) {
  const { random, table, source, dice } = setOut(seed);
  const body = random.oneIn(2)
    ? { format: PACK_FORMAT, ...validFor(library, source) }
    : { format: CHARACTER_FORMAT, character: validFor(creatureDesign, source) };
  const content = attempt(() => readContent(asFile({ version: CONTENT_VERSION, ...body }, random)));
  if (!content.ok) return false;
  const intent = { type: "save-designs", designs: asLibrary(content.value) };
  checkTable(carriedOut(table, { seat: "gm", intent }, dice).table);
  return true;
}

export async function fuzzMap(seed) {
  const { random, table, dice } = setOut(seed);
  const picture = () =>
    chequered([64, 64], 32)
      .toFormat(random.pick(["png", "jpeg", "webp"]))
      .toBuffer();
  const file = random.oneIn(4) ? damagedBytes(await picture(), random) : asFile(JSON.parse(await twoRooms()), random);
  const map = await attemptLater(readMap(file, "map"));
  if (!map.ok) return false;
  const intent = { type: "import-scene", scene: sceneFromPlan(map.value.plan, "Map", null, random.newId) };
  checkTable(carriedOut(table, { seat: null, intent }, dice).table);
  return true;
}

function playedOn(start, random, steps) {
  const records = [];
  let table = start;
  for (let seq = 1; seq <= steps; seq++) {
    const command = randomCommand(table, random);
    const result =
      command.intent.type === "undo" ? { table, changes: [] } : carriedOut(table, command, streamDice(keyFrom(seq), 1));
    records.push({ kind: "record", seq, at: seq + 1, changes: result.changes, heard: [] });
    table = result.table;
  }
  return records;
}

async function lastSnapshotIn(file) {
  let body = "";
  for await (const part of readTableFile({ file, quota: 2 ** 20 })) body = part.snapshot?.body ?? body;
  return body;
}

export async function fuzzTableFile(seed) {
  const { random, table } = setOut(seed);
  const header = { format: TABLE_FORMAT, version: TABLE_FILE_VERSION, storedVersion: STORED_VERSION, seat: "gm" };
  const lines = [header, { kind: "start", at: 1, table }, ...playedOn(table, random, 12), { kind: "end" }];
  const packed = gzipSync(
    damaged(lines, random)
      .map((line) => `${JSON.stringify(line)}\n`)
      .join(""),
  );
  const folder = mkdtempSync(join(tmpdir(), "metanoia-fuzz-"));
  try {
    writeFileSync(join(folder, "table"), random.oneIn(8) ? damagedBytes(packed, random) : packed);
    return (await attemptLater(lastSnapshotIn(join(folder, "table")))).ok;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
