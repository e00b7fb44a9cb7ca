import { pipeline } from "node:stream/promises";
import { Router } from "express";
import * as z from "zod";
import { activeScene } from "../../shared/model/table.ts";
import * as value from "../../shared/protocol/values.ts";
import { markdownOf, markdownPlace, markdownTitle } from "../../shared/replay/markdown.ts";
import { type Bookmark, MOST_STEPS_AHEAD } from "../../shared/replay/wire.ts";
import { audienceOf, isShownTo } from "../../shared/view/knowledge.ts";
import { type News, newsFor, type Reader } from "../../shared/view/perceive.ts";
import { placeTeller } from "../../shared/view/places.ts";
import { takesBack, undoneFinder } from "../../shared/view/undone.ts";
import type { KnownFight } from "../replay/fights.ts";
import type { Enquirer, Replays } from "../replay/replays.ts";
import { reportFault } from "../report.ts";
import { checked, HttpError, timeInAddress } from "./errors.ts";
import {
  asVisitor,
  horizonOf,
  requireAdmitted,
  requireGm,
  type Services,
  tableKnownTo,
  type Visitor,
} from "./visitor.ts";

const bookmark = z.object({ scene: value.id, at: timeInAddress });
const reelQuery = z.object({ ahead: z.coerce.number().int().min(0).max(MOST_STEPS_AHEAD).default(0) });
const publishing = z.strictObject({ published: z.boolean() });

function enquirerOf(visitor: Visitor): Enquirer {
  requireAdmitted(visitor);
  const { tableId, seat } = visitor;
  return { tableId, audience: seat ? audienceOf(seat) : "spectators", horizon: horizonOf(visitor) };
}

/** A fight that is secret and one that never happened get the same answer. */
export async function fightAt(replays: Replays, visitor: Visitor, moment: Bookmark): Promise<KnownFight> {
  const fight = await replays.find(enquirerOf(visitor), moment);
  if (!fight) throw new HttpError(404, "There is no such fight for you to see. The GM may have rewound it.");
  return fight;
}

async function* logAsMarkdown(services: Services, visitor: Visitor): AsyncGenerator<string> {
  const { tableId, audience, horizon } = enquirerOf(visitor);
  const readers: Reader[] = visitor.seat ? [audience, `seat:${visitor.seat.id}`] : [audience];
  const upTo = await services.store.history.seqAt(tableId, horizon);
  const table = await tableKnownTo(services, visitor);
  const shown = Object.values(table.scenes).filter(({ id }) => isShownTo(table, audience, id));
  const placeAbove = placeTeller(new Map(shown.map(({ id, name }) => [id, name])));
  async function* wholeLog(): AsyncGenerator<News> {
    for await (const { seq, at, heard } of services.store.history.recordsAfter(tableId, 0)) {
      if (seq > upTo) return;
      const news = newsFor(at, heard, readers);
      if (news) yield news;
    }
  }

  yield markdownTitle(table.name);
  // An undo comes after what it strikes out, and a long log does not fit in memory, so it is read twice.
  const undos: News[] = [];
  for await (const news of wholeLog()) if (takesBack(news)) undos.push(news);
  const undoneOf = undoneFinder(undos);
  // A sample's fight is under way from the start, so no record heads its first round.
  const { fight } = activeScene((await services.store.history.load(tableId, 0)).table);
  if (fight) yield markdownOf({ kind: "round", text: [`Round ${fight.round}`] });
  for await (const news of wholeLog()) {
    const undone = undoneOf(news);
    const lines = news.entries.map((entry) => markdownOf(entry, { isUndone: undone.includes(entry) })).join("");
    if (lines) yield markdownPlace(placeAbove(news)) + lines;
  }
}

/** A table's past: its fights, and its whole log. */
export function replayRoutes(services: Services, replays: Replays): Router {
  const { fights } = services.store;
  const router = Router();

  router.get("/:table/fights", (request, response) =>
    asVisitor(services, request, async (visitor) => {
      response.json({ fights: (await replays.list(enquirerOf(visitor))).map(({ listing }) => listing) });
    }),
  );

  router.get("/:table/fights/:scene/:at", (request, response) =>
    asVisitor(services, request, async (visitor) => {
      const fight = await fightAt(replays, visitor, checked(bookmark, request.params));
      response.json(await replays.timeline(visitor.tableId, fight));
    }),
  );

  router.get("/:table/fights/:scene/:at/reel", (request, response) =>
    asVisitor(services, request, async (visitor) => {
      const moment = checked(bookmark, request.params);
      const { ahead } = checked(reelQuery, request.query);
      response.json(await replays.reel(visitor.tableId, await fightAt(replays, visitor, moment), moment.at, ahead));
    }),
  );

  router.post("/:table/fights/:scene/:at/publication", (request, response) =>
    asVisitor(services, request, async (visitor) => {
      requireGm(visitor);
      const { published } = checked(publishing, request.body);
      const { scene, ended } = (await fightAt(replays, visitor, checked(bookmark, request.params))).listing;
      if (ended === null) throw new HttpError(409, "A fight can be published once it is over.");
      if (published) await fights.publish(visitor.tableId, [{ scene, ended }]);
      else await fights.withdraw(visitor.tableId, { scene, ended });
      response.json({ published });
    }),
  );

  router.get("/:table/log.md", (request, response) =>
    asVisitor(services, request, async (visitor) => {
      requireAdmitted(visitor);
      response.attachment("log.md");
      await pipeline(logAsMarkdown(services, visitor), response).catch((error) => {
        // A download that was broken off is no fault.
        if (error.code !== "ERR_STREAM_PREMATURE_CLOSE") reportFault("exporting a log", error);
      });
    }),
  );

  return router;
}
