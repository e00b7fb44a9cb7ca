import { randomBytes } from "node:crypto";
import { Router } from "express";
import * as z from "zod";
import { SOLO_MODES, setUpSolo } from "../../shared/autopilot/solo.ts";
import { SAMPLES } from "../../shared/content/samples/index.ts";
import { emptyTable, tableFromSample } from "../../shared/content/samples/sample.ts";
import { streamDice } from "../../shared/engine/dice.ts";
import { keysOf } from "../../shared/model/basics.ts";
import { PARTY } from "../../shared/model/creature.ts";
import * as value from "../../shared/protocol/values.ts";
import type { PastStep } from "../../shared/protocol/wire.ts";
import { type Access, PROTOCOL_VERSION } from "../../shared/protocol/wire.ts";
import type { Reader } from "../../shared/view/perceive.ts";
import { viewpointOf } from "../../shared/view/viewpoint.ts";
import { pastOf } from "../../shared/world/time-travel.ts";
import { randomId } from "../store/keys.ts";
import { checked, HttpError, timeInAddress } from "./errors.ts";
import { asVisitor, horizonOf, requireAdmitted, requireGm, type Services, tableKnownTo, tellTable } from "./visitor.ts";

const creation = z.strictObject({
  name: value.name.optional(),
  sample: z.enum(keysOf(SAMPLES)).optional(),
  settings: value.settings.optional(),
  /** A sample with everyone on autopilot. Its visitor plays one character, or watches from the GM's seat. */
  solo: z.enum(SOLO_MODES).optional(),
});

const forking = z.strictObject({
  at: value.whole(0, Number.MAX_SAFE_INTEGER),
  name: value.name,
  from: value.name.optional(),
});

const outlook = z.strictObject({
  scene: value.id.optional(),
  as: value.id.optional(),
  gallery: z.boolean().optional(),
});

const logQuery = z.object({ as: value.id.optional(), before: timeInAddress.optional() });

/** Making a table, and getting at one. */
export function tableRoutes(services: Services): Router {
  const { store, usher } = services;
  const router = Router();

  router.post("/", async (request, response) => {
    const { name, sample, settings, solo } = checked(creation, request.body);
    if (solo && !sample) throw new HttpError(400, "solo: needs a sample to fight in");
    const { newId } = streamDice(randomBytes(32), 0);
    const table = sample ? tableFromSample(SAMPLES[sample], newId) : emptyTable("New table", newId);
    const seatId = newId();
    const role = solo === "play" ? "player" : "gm";
    if (solo) setUpSolo(table);
    table.name = name ?? table.name;
    table.settings = { ...table.settings, ...settings };
    table.seats = {
      [seatId]: { id: seatId, name: role === "gm" ? "GM" : "Visitor", role, side: PARTY, creatures: [] },
    };
    const tableId = newId() + newId();
    // The key comes first, so that a failure in between leaves no table that nobody can open or delete.
    const key = await store.keys.issue(tableId, { role, seatId });
    await store.history.create(tableId, table);
    response.status(201).json({ table: tableId, name: table.name, key });
  });

  router.get("/:table/access", (request, response) =>
    asVisitor(services, request, async (visitor) => {
      const { role, seat } = visitor;
      response.json({
        tableName: (await tableKnownTo(services, visitor)).name,
        role,
        seat: seat?.id ?? null,
      } satisfies Access);
    }),
  );

  router.post("/:table/connections", (request, response) =>
    asVisitor(services, request, async (visitor) => {
      requireAdmitted(visitor);
      const seat = visitor.seat ? { id: visitor.seat.id, renewals: visitor.seat.renewals } : null;
      const { gallery, ...looking } = checked(outlook, request.body);
      if (gallery && seat) requireGm(visitor);
      const reservation = await (seat && !gallery
        ? usher.seat(visitor.tableId, seat, looking)
        : usher.admitToGallery(visitor.tableId, seat));
      response.json({ protocol: PROTOCOL_VERSION, reservation, seat: seat?.id ?? null, now: Date.now() });
    }),
  );

  router.get("/:table/log", (request, response) =>
    asVisitor(services, request, async (visitor) => {
      requireAdmitted(visitor);
      const { seat, tableId } = visitor;
      const { as, before } = checked(logQuery, request.query);
      const readers: Reader[] = seat
        ? [viewpointOf(visitor.host.table, seat, { as }).audience, `seat:${seat.id}`]
        : ["spectators"];
      response.json(
        await store.history.logPage(tableId, readers, Math.min(before ?? Infinity, horizonOf(visitor) + 1)),
      );
    }),
  );

  router.post("/:table/timelines", (request, response) =>
    asVisitor(services, request, async (visitor) => {
      requireGm(visitor);
      const { at, name, from } = checked(forking, request.body);
      const past = pastOf((await store.history.loadAt(visitor.tableId, at)).table, from ?? null);
      const first = randomId(6);
      await tellTable(visitor, { seat: null, intent: { type: "fork-timeline", name, past, first } });
      response.status(201).json({ scene: first });
    }),
  );

  router.get("/:table/steps", (request, response) =>
    asVisitor(services, request, (visitor) => {
      requireGm(visitor);
      response.json({
        steps: visitor.host.ledger.undo.map(({ at, label, scenes }): PastStep => ({ at, label, scenes })),
      });
    }),
  );

  return router;
}
