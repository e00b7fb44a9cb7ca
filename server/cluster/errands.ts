import type { SeatClaim } from "../../shared/model/table.ts";
import type { Reply } from "../../shared/protocol/intents.ts";
import type { Outlook } from "../../shared/view/viewpoint.ts";
import type { Reservation, Usher } from "../room/usher.ts";
import { StaleOwnerError } from "../store/history.ts";
import { OutageError } from "../store/outage.ts";
import { CLOSED } from "../table/host.ts";
import type { OpenTables } from "../table/open-tables.ts";
import type { Request } from "../table/scribe.ts";

/** What only the process that keeps a table or its gallery can do. Each is plain JSON, and is safe to do twice. */
export type Errand = { readonly tableId: string } & (
  | { readonly kind: "submit"; readonly request: Request; readonly intentId: string }
  | { readonly kind: "seat"; readonly seat: SeatClaim; readonly outlook: Outlook }
  | { readonly kind: "admit"; readonly seat: SeatClaim | null }
  | { readonly kind: "wake" }
);

export interface Outcomes {
  submit: Reply;
  seat: Reservation;
  admit: Reservation;
  wake: true;
}

/** Null means: not here and now, so find the keeper again. */
export type Outcome = Outcomes[keyof Outcomes] | null;

async function attemptErrand(tables: OpenTables, usher: Usher, errand: Errand): Promise<Outcome> {
  const { tableId } = errand;
  switch (errand.kind) {
    case "submit": {
      const reply = await tables.use(tableId, (host) => host.submit(errand.request, errand.intentId));
      return reply === CLOSED ? null : reply;
    }
    case "seat":
      return await usher.seat(tableId, errand.seat, errand.outlook);
    case "admit":
      return await usher.admitToGallery(tableId, errand.seat);
    case "wake":
      return await tables.use(tableId, () => true as const);
  }
}

export async function runErrand(tables: OpenTables, usher: Usher, errand: Errand): Promise<Outcome> {
  try {
    return await attemptErrand(tables, usher, errand);
  } catch (error) {
    if (error instanceof StaleOwnerError || error instanceof OutageError) return null;
    throw error;
  }
}
