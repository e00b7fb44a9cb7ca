import express, { type Request, type Response, Router } from "express";
import { attempt } from "../../shared/engine/refusal.ts";
import { designOf } from "../../shared/files/exports.ts";
import { asLibrary, type Imported, readContent } from "../../shared/files/imports.ts";
import { DEFAULT_CREATURE } from "../../shared/model/creature.ts";
import { LIMITS } from "../../shared/model/limits.ts";
import type { GmIntent, PlayerIntent } from "../../shared/protocol/intents.ts";
import { HttpError } from "./errors.ts";
import { asVisitor, type Services, tellTable } from "./visitor.ts";

const readBody = express.raw({ type: () => true, limit: LIMITS.fileBytes });

/** The body is read only once the key has been checked. */
async function uploaded(request: Request, response: Response): Promise<Imported> {
  const failure = await new Promise<unknown>((resolve) => readBody(request, response, resolve));
  if (failure)
    throw new HttpError(
      413,
      `The file did not arrive whole, or is over the limit of ${LIMITS.fileBytes / 2 ** 20} MB.`,
    );
  const content = attempt(() => readContent(request.body ?? new Uint8Array()));
  if (!content.ok) throw new HttpError(400, content.reason);
  return content.value;
}

/** A character replaces the whole sheet, but not whose side it is on. */
function replaceSheet(creature: string, content: Imported): PlayerIntent {
  if (!("character" in content))
    throw new HttpError(400, "That is a content pack, not a character. The GM can import it into the library.");
  const { side, playable, notes, ...sheet } = { ...designOf({ id: "", ...DEFAULT_CREATURE }), ...content.character };
  const pools = { hp: sheet.maxHp, sp: sheet.maxSp, mp: sheet.maxMp };
  // Undo does not bring notes back, so a file that has none leaves them.
  return { type: "edit-creature", creature, set: { ...pools, ...sheet, ...(notes && { notes }) } };
}

/** Files are read here, and then go to the table as ordinary intents, with the same checks on who may send them. */
export function importRoutes(services: Services): Router {
  const importing =
    (intentFor: (content: Imported, request: Request) => PlayerIntent | GmIntent) =>
    (request: Request, response: Response) =>
      asVisitor(services, request, async (visitor) => {
        if (!visitor.seat) throw new HttpError(403, "Take a seat first.");
        const intent = intentFor(await uploaded(request, response), request);
        await tellTable(visitor, { seat: visitor.seat.id, intent });
        response.json({ ok: true });
      });
  return Router()
    .post(
      "/:table/library",
      importing((content) => ({ type: "save-designs", designs: asLibrary(content) })),
    )
    .post(
      "/:table/creatures/:creature/sheet",
      importing((content, { params }) => replaceSheet(String(params.creature), content)),
    );
}
