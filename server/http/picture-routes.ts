import { setImmediate as nextTurn } from "node:timers/promises";
import { Router } from "express";
import * as z from "zod";
import { TILES_A_REQUEST, tileNamed, WHOLE } from "../../shared/files/tiles.ts";
import { type Id, lookUp } from "../../shared/model/basics.ts";
import type { Table } from "../../shared/model/table.ts";
import * as value from "../../shared/protocol/values.ts";
import { eyesFor } from "../../shared/replay/past-view.ts";
import type { Bookmark } from "../../shared/replay/wire.ts";
import { knowsGround } from "../../shared/view/ground.ts";
import type { Audience } from "../../shared/view/knowledge.ts";
import { audienceOf } from "../../shared/view/knowledge.ts";
import { type Viewpoint, viewpointOf } from "../../shared/view/viewpoint.ts";
import { witnessOf } from "../../shared/view/witness.ts";
import type { Replays } from "../replay/replays.ts";
import { checked, HttpError, timeInAddress } from "./errors.ts";
import { fightAt } from "./replay-routes.ts";
import { asVisitor, requireAdmitted, type Services, tableKnownTo, type Visitor } from "./visitor.ts";

const NOT_HERE = "There is no such picture here.";

/** A replay asks for pictures as they were known at its moment. */
const pictureQuery = z.object({ scene: value.id.optional(), at: timeInAddress.optional() });

const tileQuery = z.object({
  at: timeInAddress.optional(),
  names: z
    .string()
    .transform((names) => names.split(","))
    .pipe(z.array(z.string()).max(TILES_A_REQUEST)),
});

/** A table, and the audience as which a visitor looks at it. */
interface Sighting {
  readonly table: Table;
  readonly audience: Audience;
}

/** Undefined if the visitor may not look at that scene. */
function viewpointOn(table: Table, { seat }: Visitor, scene: Id): Viewpoint | undefined {
  const viewpoint: Viewpoint = seat
    ? viewpointOf(table, seat, { scene })
    : { audience: "spectators", scene: table.activeScene };
  return viewpoint.scene === scene ? viewpoint : undefined;
}

async function sightingInReplay(replays: Replays, visitor: Visitor, moment: Bookmark): Promise<Sighting> {
  const fight = await fightAt(replays, visitor, moment);
  const { table } = await replays.momentIn(visitor.tableId, fight, moment.at);
  return { table, audience: eyesFor(fight.viewer) };
}

async function sightingNow(services: Services, visitor: Visitor, scene: Id): Promise<Sighting> {
  const table = await tableKnownTo(services, visitor);
  const viewpoint = viewpointOn(table, visitor, scene);
  if (!viewpoint) throw new HttpError(404, NOT_HERE);
  return { table, audience: viewpoint.audience };
}

function wasInScene({ table, audience }: Sighting, scene: Id, picture: Id): boolean {
  const { sees } = witnessOf(table, audience);
  return Object.values(table.creatures).some(
    (creature) => creature.portrait === picture && creature.scene === scene && sees(creature),
  );
}

/** A portrait is for those who can see a creature that has it. */
function maySee(table: Table, { seat }: Visitor, picture: Id): boolean {
  if (seat?.role === "gm" || table.handout?.picture === picture) return true;
  const { sees } = witnessOf(table, seat ? audienceOf(seat) : "spectators");
  return Object.values(table.creatures).some((creature) => creature.portrait === picture && sees(creature));
}

/** Pictures on their way out. One that is secret and one that does not exist get the same answer. */
export function pictureRoutes(services: Services, replays: Replays): Router {
  const { pictures } = services.store;
  const router = Router();

  router.get("/:table/pictures/:picture", (request, response) =>
    asVisitor(services, request, async (visitor) => {
      requireAdmitted(visitor);
      const { picture } = request.params;
      const { scene, at } = checked(pictureQuery, request.query);
      const isKnown =
        scene && at !== undefined
          ? wasInScene(await sightingInReplay(replays, visitor, { scene, at }), scene, picture)
          : maySee(await tableKnownTo(services, visitor), visitor, picture);
      const data = isKnown && (await pictures.tile(visitor.tableId, picture, WHOLE));
      if (!data) throw new HttpError(404, NOT_HERE);
      response.set({ "Cache-Control": "private, max-age=86400, immutable", Vary: "Authorization" });
      response.type("image/webp").end(data);
    }),
  );

  // Each tile in the order asked for, after its length as four bytes. One that is withheld has a length of 0.
  router.get("/:table/scenes/:scene/tiles", (request, response) =>
    asVisitor(services, request, async (visitor) => {
      requireAdmitted(visitor);
      const { names, at } = checked(tileQuery, request.query);
      const id = request.params.scene;
      const { table, audience } = await (at === undefined
        ? sightingNow(services, visitor, id)
        : sightingInReplay(replays, visitor, { scene: id, at }));
      const scene = lookUp(table.scenes, id);
      if (!scene?.picture) throw new HttpError(404, NOT_HERE);

      const parts: Buffer[] = [];
      for (const name of names) {
        const tile = tileNamed(scene.picture, name);
        const isKnown = tile && knowsGround(table, audience, scene, tile.area);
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
