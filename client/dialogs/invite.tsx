import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { InviteKey, Role } from "../../shared/protocol/wire.ts";
import { callTable, messageOf } from "../net/api.ts";
import { recall, remember } from "../net/remembered.ts";
import { log } from "../table/log.ts";
import { notify } from "../table/notice.ts";
import { closeDialog } from "../table/screen.ts";
import { entry, view } from "../table/session.ts";
import { IconButton } from "../ui/icon.tsx";
import { Dialog } from "./dialog.tsx";
import { inviteLink, LinkBox, LocalLinkWarning } from "./link-box.tsx";

const INVITES = {
  player: {
    label: "Player link",
    use: "They type a name, pick a character and play.",
    renewal: "Players who have a seat keep it.",
  },
  spectator: {
    label: "Spectator link",
    use: "They watch live, and can change nothing.",
    renewal: "Those watching now are sent away.",
  },
  gm: {
    label: "GM link",
    use: "They see every secret, and can do all that you can.",
    renewal: "GMs who have a seat keep it.",
  },
} as const satisfies Record<Role, object>;

async function fetchLink(role: Role, renew: boolean): Promise<string> {
  const memory = `link:${entry().place.table}:${role}`;
  const invite = await callTable<InviteKey>(entry().pass, "links", { role, renew, known: recall(memory, undefined) });
  remember(memory, invite.key);
  return inviteLink(role, invite);
}

let lastFetch: Promise<unknown> = Promise.resolve();

/** Each fetch must know the key that the one before it brought, or it would have a second one made. */
function fetchInTurn(role: Role, renew: boolean): Promise<string> {
  const link = lastFetch.then(() => fetchLink(role, renew));
  lastFetch = link.catch(() => undefined);
  return link;
}

export function InviteDialog(): JSX.Element {
  const [links, setLinks] = useState<Partial<Record<Role, string>>>({});
  function load(role: Role, renew = false): void {
    fetchInTurn(role, renew).then(
      (link) => setLinks((known) => ({ ...known, [role]: link })),
      (error) => notify(messageOf(error)),
    );
  }
  function renew(role: Role): void {
    if (confirm(`Renew the ${INVITES[role].label}? The old one stops working. ${INVITES[role].renewal}`))
      load(role, true);
  }
  const roles: Role[] = links.gm ? ["player", "spectator", "gm"] : ["player", "spectator"];
  // Another GM's renewal comes as a line about the whole table. A link that still works is given back unchanged.
  const lastTableNews = log.value.news.findLast(({ scene, entries }) => !scene && entries[0]?.kind === "gm")?.at;
  useEffect(() => {
    for (const role of roles) load(role);
  }, [lastTableNews]);

  const { seats, online } = view.value;
  const hasAbsentPlayers = Object.values(seats).some(({ id, role }) => role === "player" && !online.includes(id));
  return (
    <Dialog title="Invite your group">
      {roles.map((role) => (
        <section key={role}>
          <h3>{INVITES[role].label}</h3>
          <p class="dim">{INVITES[role].use}</p>
          <div class="row">
            <LinkBox label={INVITES[role].label} link={links[role] ?? ""} />
            <IconButton icon="refresh-cw" label={`Renew the ${INVITES[role].label}`} onClick={() => renew(role)} />
          </div>
        </section>
      ))}
      {hasAbsentPlayers && (
        <p class="dim">To give someone their old seat back, send them the link beside their name under People.</p>
      )}
      {links.player && <LocalLinkWarning link={links.player} />}
      <footer>
        {!links.gm && <IconButton icon="crown" label="Invite a second GM" worded onClick={() => load("gm")} />}
        <button type="button" class="primary" onClick={closeDialog} autofocus>
          To the table
        </button>
      </footer>
    </Dialog>
  );
}
