import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { LIMITS } from "../../shared/model/limits.ts";
import type { Access } from "../../shared/protocol/wire.ts";
import { bookmarkInAddress, type Place } from "../net/addresses.ts";
import { ApiError, callTable, isRefusal, messageOf, type Pass, randomId } from "../net/api.ts";
import { keepKey } from "../net/keep-key.ts";
import { recall, remember, rememberedKey } from "../net/remembered.ts";
import { lazy } from "../ui/lazy.tsx";
import { Frame, Opening, Turnaway } from "./frame.tsx";

const RETRY_MS = 1500;

const TablePage = lazy(async () => (await import("./table-page.tsx")).TablePage, { Meanwhile: Opening });

const ReplayPage = lazy(async () => (await import("../replay/replay-page.tsx")).ReplayPage, { Meanwhile: Opening });

export interface Entry {
  readonly place: Place;
  readonly pass: Pass;
  readonly access: Access;
}

function isAdmitted({ access }: Entry): boolean {
  return access.seat !== null || access.role === "spectator";
}

async function tryKey(place: Place, key: string): Promise<Entry> {
  const pass = { origin: location.origin, table: place.table, key };
  return { place, pass, access: await callTable<Access>(pass, "access") };
}

function unlessRefused(error: unknown): undefined {
  if (error instanceof ApiError && error.status === 403) return undefined;
  throw error;
}

async function ownSeat(place: Place): Promise<Entry | undefined> {
  const key = rememberedKey(place);
  return key ? await tryKey(place, key).catch(unlessRefused) : undefined;
}

const CHANGING_SEATS = [
  "This link is to another seat than the one that this browser has at the table.",
  "It would take the place of yours, and you would need a new link to get that back. Change seats?",
].join("\n\n");

/** The seat that this browser already has comes before an invite, so one that is opened twice makes no second seat. */
async function findWayIn(place: Place): Promise<Entry> {
  const linkKey = location.hash.slice(1);
  const ownKey = rememberedKey(place);
  if (!linkKey && !ownKey)
    throw new ApiError(
      403,
      "This address has no key. Ask the GM for a link from Invite, whole, with the part after #.",
    );
  if (!linkKey || !ownKey) return await tryKey(place, linkKey || (ownKey ?? ""));
  const linked = await tryKey(place, linkKey).catch(unlessRefused);
  if (linked && (linkKey === ownKey || linked.access.role === "spectator")) return linked;
  const own = await ownSeat(place);
  if (!own) return linked ?? (await tryKey(place, linkKey));
  if (!linked || !isAdmitted(linked)) return own;
  // A GM may only be checking a link before sending it on.
  const isAnother = own.access.seat !== null && own.access.seat !== linked.access.seat;
  return !isAnother || confirm(CHANGING_SEATS) ? linked : own;
}

function newAttempt(): string {
  return [randomId(), randomId(), randomId()].join("-");
}

function NameForm({ entry, onSeated }: { entry: Entry; onSeated(entry: Entry): void }): JSX.Element {
  const [name, setName] = useState(() => recall("name", ""));
  const [problem, setProblem] = useState("");
  const [busy, setBusy] = useState(false);
  // If the answer to Join is lost, pressing it again leads to the seat that was made.
  const [attempt, setAttempt] = useState(newAttempt);

  async function join(event: Event): Promise<void> {
    event.preventDefault();
    setBusy(true);
    try {
      // Another tab may have joined since this one opened.
      const own = await ownSeat(entry.place);
      if (own && isAdmitted(own)) return onSeated(own);
      const { key } = await callTable<{ key: string }>(entry.pass, "seats", { name, attempt });
      remember("name", name);
      onSeated(await tryKey(entry.place, key));
    } catch (error) {
      setProblem(messageOf(error));
      if (isRefusal(error)) setAttempt(newAttempt());
    }
    setBusy(false);
  }

  return (
    <Frame title={entry.access.tableName}>
      <p class="lede">You are invited to {entry.access.role === "gm" ? "help run this table" : "play"}.</p>
      <form class="row" onSubmit={(event) => void join(event)}>
        <input
          aria-label="Your name"
          placeholder="Your name"
          class="large"
          maxLength={LIMITS.name}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
          autofocus
        />
        <button type="submit" class="primary large" disabled={busy || !name.trim()}>
          Join
        </button>
      </form>
      <p class="problem" role="alert">
        {problem}
      </p>
    </Frame>
  );
}

/** Between an address and the table: checks the key, and asks a newcomer's name. */
export function Door({ place }: { place: Place }): JSX.Element {
  const [entry, setEntry] = useState<Entry>();
  const [error, setError] = useState<ApiError>();

  function enter(found: Entry): void {
    if (isAdmitted(found)) keepKey(found);
    setEntry(found);
  }
  function knock(): void {
    findWayIn(place).then(enter, (failure: ApiError) => {
      setError(failure);
      if (failure.status === 0) setTimeout(knock, RETRY_MS);
    });
  }
  useEffect(knock, []);

  if (entry && !isAdmitted(entry)) return <NameForm entry={entry} onSeated={enter} />;
  const bookmark = bookmarkInAddress(location.search);
  if (entry) return bookmark ? <ReplayPage entry={entry} opening={bookmark} /> : <TablePage entry={entry} />;
  if (error && error.status !== 0) return <Turnaway reason={error.message} />;
  return <Opening>{error && <p role="status">{error.message} Still trying.</p>}</Opening>;
}
