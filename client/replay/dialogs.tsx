import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Id } from "../../shared/model/basics.ts";
import type { InviteKey } from "../../shared/protocol/wire.ts";
import type { Bookmark, FightListing, Timeline } from "../../shared/replay/wire.ts";
import { Dialog } from "../dialogs/dialog.tsx";
import { inviteLink, LinkBox, LocalLinkWarning } from "../dialogs/link-box.tsx";
import { queryFor } from "../net/addresses.ts";
import { callTable, messageOf } from "../net/api.ts";
import { notify } from "../table/notice.ts";
import { entry } from "../table/session.ts";
import { Icon } from "../ui/icon.tsx";
import { isBare } from "../watch/bare.ts";
import { askForPast, fightPath, listFights, useAnswer } from "./asking.ts";
import { Summary } from "./summary.tsx";
import { closePastDialog, type PastDialog, pastDialog } from "./ways-in.tsx";

function Shell(props: { title: string; wide?: boolean; children: ComponentChildren }): JSX.Element {
  return <Dialog {...props} onClose={closePastDialog} />;
}

function Waiting({ problem }: { problem: string | undefined }): JSX.Element {
  return (
    <p class={problem ? "problem" : "dim"} role={problem ? "alert" : "status"}>
      {problem ?? "Reading the table's history…"}
    </p>
  );
}

function ReplayLink({ fight: { scene, began } }: { fight: FightListing }): JSX.Element {
  return (
    <a class="button primary" href={queryFor({ scene, at: began }) + location.hash}>
      <Icon name="play" /> Replay
    </a>
  );
}

function FightRow({ fight, onChange }: { fight: FightListing; onChange(): void }): JSX.Element {
  const { scene, name, began, ended, published } = fight;
  function togglePublication(): void {
    const warning = `Everyone at the table will see all of ${name} as it was in this fight: the whole map, hidden creatures and every number.`;
    if (!published && !confirm(warning)) return;
    callTable(entry().pass, `${fightPath({ scene, at: began })}/publication`, { published: !published }).then(
      onChange,
      (error) => notify(messageOf(error)),
    );
  }
  return (
    <li>
      <div class="person fight">
        <span>
          <b>{name}</b> {ended === null && <span class="tag lit">running</span>}
          {published && <span class="tag lit">published whole</span>}
          <small>{new Date(began).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" })}</small>
        </span>
        {entry().access.role === "gm" && ended !== null && (
          <button type="button" onClick={togglePublication}>
            {published ? "Withdraw" : "Publish whole"}
          </button>
        )}
        <button type="button" onClick={() => (pastDialog.value = { kind: "summary", scene, at: began })}>
          Summary
        </button>
        <ReplayLink fight={fight} />
      </div>
    </li>
  );
}

function FightsDialog(): JSX.Element {
  const [changes, setChanges] = useState(0);
  const { answer: fights, problem } = useAnswer(listFights, changes);
  return (
    <Shell title="Fights and replays">
      <p class="dim">A replay shows what you knew at the time, unless the GM has published the fight whole.</p>
      {!fights && <Waiting problem={problem} />}
      {fights?.length === 0 && <p>There has been no fight yet.</p>}
      <ul class="people">
        {fights?.map((fight) => (
          <FightRow key={`${fight.scene} ${fight.began}`} fight={fight} onChange={() => setChanges(changes + 1)} />
        ))}
      </ul>
    </Shell>
  );
}

async function timelineOf(scene: Id, time: number | undefined): Promise<Timeline> {
  const at = time ?? (await listFights()).find((fight) => fight.scene === scene)?.began;
  if (at === undefined) throw new Error("The GM has taken that fight back.");
  return await askForPast(fightPath({ scene, at }));
}

function SummaryDialog({ scene, at }: { scene: Id; at?: number }): JSX.Element {
  const { answer: timeline, problem } = useAnswer(() => timelineOf(scene, at), at);
  return (
    <Shell title="Summary of the fight" wide>
      {timeline ? <Summary timeline={timeline} /> : <Waiting problem={problem} />}
      {timeline && !isBare && (
        <footer>
          <ReplayLink fight={timeline.fight} />
        </footer>
      )}
    </Shell>
  );
}

function LinkDialog({ moment }: { moment: Bookmark }): JSX.Element {
  const { pass, place, access } = entry();
  // A seat's own key must never be in a link, and a spectator's is no more than what they were given.
  const [invite, setInvite] = useState<InviteKey | undefined>(
    access.role === "spectator" ? { key: pass.key, origins: [] } : undefined,
  );
  const path = `/replay/${place.table}${queryFor(moment)}`;
  const openLink = invite && `${new URL(inviteLink("spectator", invite)).origin}${path}#${invite.key}`;
  function admitAnyone(): void {
    callTable<InviteKey>(pass, "links", { role: "spectator" }).then(setInvite, (error) => notify(messageOf(error)));
  }
  return (
    <Shell title="Link to this moment">
      {access.role !== "spectator" && (
        <section>
          <p class="dim">For those who have been at this table. Each sees what they knew then.</p>
          <LinkBox label="Link for the table" link={location.origin + path} />
        </section>
      )}
      {openLink && (
        <section>
          <p class="dim">For anyone. It also lets them watch the table as a spectator.</p>
          <LinkBox label="Link for spectators" link={openLink} />
        </section>
      )}
      {!openLink && access.role === "gm" && (
        <button type="button" onClick={admitAnyone}>
          Make a link for spectators
        </button>
      )}
      <LocalLinkWarning link={openLink ?? location.origin} />
    </Shell>
  );
}

export function OpenDialog({ open }: { open: PastDialog }): JSX.Element {
  if (open.kind === "fights") return <FightsDialog />;
  return open.kind === "link" ? <LinkDialog moment={open.moment} /> : <SummaryDialog scene={open.scene} at={open.at} />;
}
