import express, { type Request, type Response, Router } from "express";
import * as z from "zod";
import { whyNotEditable } from "../../shared/creature/editable.ts";
import { refuse } from "../../shared/engine/refusal.ts";
import type { MapReport } from "../../shared/files/map-scene.ts";
import { WHOLE } from "../../shared/files/tiles.ts";
import { checkRoomForScene } from "../../shared/intents/pictures.ts";
import { type Id, lookUp } from "../../shared/model/basics.ts";
import { LIMITS } from "../../shared/model/limits.ts";
import { mayPlay } from "../../shared/model/table.ts";
import * as value from "../../shared/protocol/values.ts";
import type { Fitting } from "../files/pictures.ts";
import { inWorkshop } from "../files/workshop.ts";
import { randomId } from "../store/keys.ts";
import { checked, HttpError } from "./errors.ts";
import { withUpload } from "./upload.ts";
import { asVisitor, requireGm, type Services, tellTable, type Visitor } from "./visitor.ts";

const pixels = z.coerce.number().min(-LIMITS.pictureSide).max(LIMITS.pictureSide);
const mapQuery = z.object({
  name: value.name.default("Imported map"),
  /** The scene whose timeline and clock the new one takes. */
  beside: value.id.optional(),
  square: pixels.optional(),
  x: pixels.default(0),
  y: pixels.default(0),
});

const handoutBody = z.strictObject({
  title: value.name,
  text: z.string().trim().max(LIMITS.notes).default(""),
  picture: value.id.nullable().default(null),
});

/** An upload takes a while, so this is asked before it and again after: the seat may have changed meanwhile. */
async function afresh(visitor: Visitor): Promise<Visitor> {
  await visitor.host.catchUp?.();
  return { ...visitor, seat: lookUp(visitor.host.table.seats, visitor.seat?.id) };
}

function requireEditor({ host, seat }: Visitor, id: Id): void {
  const creature = lookUp(host.table.creatures, id);
  // A hidden creature, someone else's and one that never existed get the same words.
  if (!seat || !creature || !mayPlay(host.table, seat, creature)) {
    throw new HttpError(403, "You can change only your own creatures.");
  }
  const problem = seat.role === "gm" ? undefined : whyNotEditable(creature, "portrait");
  if (problem) throw new HttpError(403, problem);
}

/** Answers in lines of JSON: the share that is done, as it grows, and then the report. */
async function importMap({ quota }: Services, visitor: Visitor, request: Request, response: Response): Promise<void> {
  requireGm(visitor);
  checkRoomForScene(visitor.host.table);
  const { name, beside, square, x, y } = checked(mapQuery, request.query);
  const alignment = square === undefined ? undefined : { square, x, y };
  const report = await withUpload(request, LIMITS.mapFileBytes, (file, scratch) =>
    quota.newPicture(visitor.tableId, async (pictureId, addTiles): Promise<MapReport> => {
      for await (const part of inWorkshop("importMap", { file, scratch, name, pictureId, alignment })) {
        if (response.closed) refuse("The import was cancelled.");
        if ("scene" in part) {
          requireGm(await afresh(visitor));
          await tellTable(visitor, { seat: null, scene: beside, intent: { type: "import-scene", scene: part.scene } });
          return part.report;
        }
        await addTiles(part.tiles);
        if (!response.headersSent) response.type("application/x-ndjson").set("X-Accel-Buffering", "no");
        response.write(`${JSON.stringify({ done: part.done })}\n`);
      }
      throw new Error("The workshop ended without a scene");
    }),
  );
  if (response.headersSent) response.end(JSON.stringify(report));
  else response.json(report);
}

/** Maps, portraits and handouts on their way in. A body is read only once its sender has been checked. */
export function uploadRoutes(services: Services): Router {
  const router = Router();

  function storeWhole(
    visitor: Visitor,
    request: Request,
    fitting: Fitting,
    use?: (id: Id) => Promise<void>,
  ): Promise<Id> {
    return withUpload(request, LIMITS.mapFileBytes, (file) =>
      services.quota.newPicture(visitor.tableId, async (id, addTiles) => {
        for await (const data of inWorkshop("fitPicture", { file, fitting })) await addTiles([{ name: WHOLE, data }]);
        await use?.(id);
        return id;
      }),
    );
  }

  router.post("/:table/maps", (request, response) =>
    asVisitor(services, request, (visitor) => importMap(services, visitor, request, response)),
  );

  router
    .route("/:table/creatures/:creature/portrait")
    .post((request, response) =>
      asVisitor(services, request, async (visitor) => {
        const { creature } = request.params;
        requireEditor(visitor, creature);
        const picture = await storeWhole(visitor, request, "portrait", async (portrait) => {
          requireEditor(await afresh(visitor), creature);
          await tellTable(visitor, { seat: null, intent: { type: "set-portrait", creature, portrait } });
        });
        response.json({ picture });
      }),
    )
    .delete((request, response) =>
      asVisitor(services, request, async (visitor) => {
        const { creature } = request.params;
        requireEditor(visitor, creature);
        await tellTable(visitor, { seat: null, intent: { type: "set-portrait", creature, portrait: null } });
        response.json({ ok: true });
      }),
    );

  router.post("/:table/handout/picture", (request, response) =>
    asVisitor(services, request, async (visitor) => {
      requireGm(visitor);
      response.json({ picture: await storeWhole(visitor, request, "handout") });
    }),
  );

  router
    .route("/:table/handout")
    .post(express.json({ limit: "32kb" }), (request, response) =>
      asVisitor(services, request, async (visitor) => {
        requireGm(visitor);
        const fields = checked(handoutBody, request.body);
        if (fields.picture && !(await services.store.pictures.tile(visitor.tableId, fields.picture, WHOLE))) {
          refuse("That picture is no longer here. Choose it again.");
        }
        await tellTable(visitor, {
          seat: null,
          intent: { type: "set-handout", handout: { id: randomId(), ...fields } },
        });
        response.json({ ok: true });
      }),
    )
    .delete((request, response) =>
      asVisitor(services, request, async (visitor) => {
        requireGm(visitor);
        await tellTable(visitor, { seat: null, intent: { type: "set-handout", handout: null } });
        response.json({ ok: true });
      }),
    );

  return router;
}
