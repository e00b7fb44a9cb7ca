import { setImmediate as nextTurn } from "node:timers/promises";
import { Router } from "express";
import * as z from "zod";
import { TILES_A_REQUEST, tileNamed, WHOLE } from "../../shared/files/tiles.ts";
import { type Id, lookUp } from "../../shared/model/basics.ts";
import type { Table } from "../../shared/model/table.ts";
import { knowsGround } from "../../shared/view/ground.ts";
import { audienceOf } from "../../shared/view/knowledge.ts";
import { type Viewpoint, viewpointOf } from "../../shared/view/viewpoint.ts";
import { witnessOf } from "../../shared/view/witness.ts";
import { checked, HttpError } from "./errors.ts";
import { asVisitor, requireAdmitted, type Services, tableKnownTo, type Visitor } from "./visitor.ts";

const NOT_HERE = "There is no such picture here.";

const tileQuery = z.object({
  names: z
    .string()
    .transform((names) => names.split(","))
    .pipe(z.array(z.string()).max(TILES_A_REQUEST)),
});

/** Undefined if the visitor may not look at that scene. */
function viewpointOn(table: Table, { seat }: Visitor, scene: Id): Viewpoint | undefined {
  const viewpoint: Viewpoint = seat
    ? viewpointOf(table, seat, { scene })
    : { audience: "spectators", scene: table.activeScene };
  return viewpoint.scene === scene ? viewpoint : undefined;
}

/** A portrait is for those who can see a creature that has it. */
function maySee(table: Table, { seat }: Visitor, picture: Id): boolean {
  if (seat?.role === "gm" || table.handout?.picture === picture) return true;
  const { sees } = witnessOf(table, seat ? audienceOf(seat) : "spectators");
  return Object.values(table.creatures).some((creature) => creature.portrait === picture && sees(creature));
}

/** Pictures on their way out. One that is secret and one that does not exist get the same answer. */
export function pictureRoutes(services: Services): Router {
  const { pictures } = services.store;
  const router = Router();

  router.get("/:table/pictures/:picture", (request, response) =>
    asVisitor(services, request, async (visitor) => {
      requireAdmitted(visitor);
      const { picture } = request.params;
      const data =
        maySee(await tableKnownTo(services, visitor), visitor, picture) &&
        (await pictures.tile(visitor.tableId, picture, WHOLE));
      if (!data) throw new HttpError(404, NOT_HERE);
      response.set({ "Cache-Control": "private, max-age=86400, immutable", Vary: "Authorization" });
      response.type("image/webp").end(data);
    }),
  );

  // Each tile in the order asked for, after its length as four bytes. One that is withheld has a length of 0.
  router.get("/:table/scenes/:scene/tiles", (request, response) =>
    asVisitor(services, request, async (visitor) => {
      requireAdmitted(visitor);
      const { names } = checked(tileQuery, request.query);
      const table = await tableKnownTo(services, visitor);
      const scene = lookUp(table.scenes, request.params.scene);
      const viewpoint = scene && viewpointOn(table, visitor, scene.id);
      if (!scene?.picture || !viewpoint) throw new HttpError(404, NOT_HERE);

      const parts: Buffer[] = [];
      for (const name of names) {
        const tile = tileNamed(scene.picture, name);
        const isKnown = tile && knowsGround(table, viewpoint.audience, scene, tile.area);
        const data =
          (isKnown && (await pictures.tile(visitor.tableId, scene.picture.id, tile.name))) || Buffer.alloc(0);
        const length = Buffer.alloc(4);
        length.writeUInt32BE(data.length);
        parts.push(length, data);
        await nextTurn();
      }
      response.type("application/octet-stream").end(Buffer.concat(parts));
    }),
  );

  return router;
}
