import { Router } from "express";
import * as z from "zod";
import { lookUp } from "../../shared/model/basics.ts";
import * as value from "../../shared/protocol/values.ts";
import type { InviteKey } from "../../shared/protocol/wire.ts";
import { keyShownIn } from "../guards/host-key.ts";
import { randomId } from "../store/keys.ts";
import { OutageError } from "../store/outage.ts";
import { checked, HttpError } from "./errors.ts";
import { asVisitor, requireGm, type Services, tellTable } from "./visitor.ts";

const seating = z.strictObject({
  name: value.name,
  /** The seat's key is made from it, so it must be as hard to guess. */
  attempt: z.string().min(20).max(100).optional(),
});

const linking = z.strictObject({
  role: z.enum(["gm", "player", "spectator"]),
  /** The server keeps only hashes, so the GM's browser remembers each link, and asks whether it still works. */
  known: z.string().max(100).optional(),
  renew: z.boolean().optional(),
});

const seatLinking = z.strictObject({ renew: z.boolean().optional() });

/** Seats, and the links that lead to them. */
export function seatRoutes(services: Services): Router {
  const { keys } = services.store;
  const router = Router();

  router.post("/:table/seats", (request, response) =>
    asVisitor(services, request, async (visitor) => {
      const { tableId, role, seat } = visitor;
      if (seat || role === "spectator") throw new HttpError(403, "Taking a seat needs a player's or a GM's link.");
      const { name, attempt = randomId(18) } = checked(seating, request.body);
      const secret = `${keyShownIn(request)} ${attempt} ${name}`;
      // The key comes first: a key without a seat opens nothing, but a seat without a key would be stuck with its name.
      const { key, seatId: id } = await keys.issueOnce(tableId, { role, seatId: randomId() }, secret);
      await tellTable(visitor, { seat: null, intent: { type: "add-seat", id, name, role } }, id).catch(
        async (error) => {
          // After an outage the seat may yet turn out to be there.
          if (!(error instanceof OutageError)) await keys.revoke(key);
          throw error;
        },
      );
      response.status(201).json({ key, seat: id });
    }),
  );

  router.post("/:table/links", (request, response) =>
    asVisitor(services, request, async (visitor) => {
      const gm = requireGm(visitor);
      const { tableId } = visitor;
      const { role, known, renew } = checked(linking, request.body);
      if (renew) await keys.revokeLinks(tableId, role);
      if (renew && role === "spectator") services.wire.publish(tableId, { kind: "revoked" });
      if (renew) await tellTable(visitor, { seat: null, intent: { type: "invite-renewed", by: gm.id, role } });
      const grant = known === undefined ? undefined : await keys.find(tableId, known);
      const stillWorks = known !== undefined && grant?.role === role && grant.seatId === null;
      const key = stillWorks ? known : await keys.issue(tableId, { role, seatId: null });
      response.json({ key, origins: services.origins() } satisfies InviteKey);
    }),
  );

  router.post("/:table/seats/:seat/links", (request, response) =>
    asVisitor(services, request, async (visitor) => {
      const maker = visitor.seat && visitor.seat.id === request.params.seat ? visitor.seat : requireGm(visitor);
      const { renew = false } = checked(seatLinking, request.body ?? {});
      const seat = lookUp(visitor.host.table.seats, request.params.seat);
      if (!seat) throw new HttpError(404, "That person is no longer at the table.");
      const key = await keys.issue(visitor.tableId, { role: seat.role, seatId: seat.id });
      // The asker's own key stays, or an answer that got lost would lock them out.
      if (renew) await keys.revokeSeat(visitor.tableId, seat.id, [key, keyShownIn(request) ?? ""]);
      await tellTable(visitor, {
        seat: null,
        intent: { type: "seat-linked", by: maker.id, seat: seat.id, renewed: renew },
      });
      response.json({ key, origins: services.origins() } satisfies InviteKey);
    }),
  );

  return router;
}
