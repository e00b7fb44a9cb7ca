import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Id } from "../../shared/model/basics.ts";
import { PARTY } from "../../shared/model/creature.ts";
import type { Seat } from "../../shared/model/table.ts";
import { namesOf, titled } from "../../shared/model/words.ts";
import type { InviteKey } from "../../shared/protocol/wire.ts";
import type { CastMember } from "../../shared/view/scene-list.ts";
import { callTable, messageOf } from "../net/api.ts";
import { keepKey } from "../net/keep-key.ts";
import { notify } from "../table/notice.ts";
import { dialog } from "../table/screen.ts";
import { creatures, entry, isGm, mySeat, send, view } from "../table/session.ts";
import { type Option, SelectField, TextField } from "../ui/fields.tsx";
import { IconButton } from "../ui/icon.tsx";
import { Dialog } from "./dialog.tsx";
import { inviteLink, LinkBox, LocalLinkWarning } from "./link-box.tsx";

export function PlayedBy({ creature, seat, label }: { creature: Id; seat: Id | null; label: string }): JSX.Element {
  const players = Object.values(view.value.seats).filter(({ role }) => role === "player");
  const options: Option<string | null>[] = [[null, "The GM"], ...players.map(({ id, name }) => [id, name] as const)];
  async function handOver(chosen: Id | null): Promise<void> {
    const player = players.find(({ id }) => id === chosen);
    const side = [...creatures.value, ...wholeCast()].find(({ id }) => id === creature)?.side;
    const changesSides = player && side && player.side !== side;
    if (
      changesSides &&
      !confirm(`Move ${player.name} to the side "${side}"? They give up their characters, and see what it sees.`)
    )
      return;
    await send({ type: "assign", creature, seat: chosen });
  }
  return <SelectField acts label={label} value={seat} options={options} onCommit={handOver} />;
}

function GmPowers({ seat }: { seat: Seat }): JSX.Element {
  const promotes = seat.role === "player";
  function changeRole(): void {
    if (promotes && !confirm(`Make ${seat.name} a GM? They will see every secret, and give up their characters.`))
      return;
    void send({ type: "set-role", seat: seat.id, role: promotes ? "gm" : "player" });
  }
  function remove(): void {
    const links = promotes ? "the link they came by" : "the invite links, and any seat's that the log says they made";
    if (confirm(`Remove ${seat.name}? To keep them out, also renew ${links}.`)) {
      void send({ type: "remove-seat", seat: seat.id });
    }
  }
  return (
    <>
      <IconButton
        icon="crown"
        label={`Make ${seat.name} a ${promotes ? "GM" : "player"}`}
        pressed={!promotes}
        onClick={changeRole}
      />
      <IconButton icon="trash" label={`Remove ${seat.name}`} onClick={remove} />
    </>
  );
}

function wholeCast(): CastMember[] {
  return view.value.sceneList.flatMap(({ cast }) => cast);
}

/** Of another side's characters, a screen knows only those that it has in sight. */
function partOf(seat: Seat): string {
  if (seat.role === "gm") return "GM";
  const isKnown = isGm.value || seat.side === mySeat.value?.side;
  const plays = isKnown
    ? wholeCast().filter((member) => member.seat === seat.id)
    : creatures.value.filter(({ id }) => seat.creatures.includes(id));
  const part = namesOf(plays) || (isKnown ? "No character" : "Player");
  return isKnown && seat.side !== PARTY ? `${part} · ${titled(seat.side)} side` : part;
}

function seatKey(seat: Seat, renew: boolean): Promise<InviteKey> {
  return callTable<InviteKey>(entry().pass, `seats/${seat.id}/links`, { renew });
}

/** A renewal spares the asker's key, which may be the very link that got out. So this browser first takes a new one. */
async function renewOwnSeat(seat: Seat): Promise<InviteKey> {
  entry().pass.key = (await seatKey(seat, false)).key;
  keepKey(entry());
  return await seatKey(seat, true);
}

function Person({ seat }: { seat: Seat }): JSX.Element {
  const [link, setLink] = useState("");
  const isOnline = view.value.online.includes(seat.id);
  const isMe = seat.id === mySeat.value?.id;
  function issueLink(renew = false): void {
    (renew && isMe ? renewOwnSeat(seat) : seatKey(seat, renew)).then(
      (invite) => setLink(inviteLink(seat.role, invite)),
      (error) => notify(messageOf(error)),
    );
  }
  function renewLinks(): void {
    const effect = isMe ? "This browser keeps the seat." : `${seat.name} will need the new link to get back in.`;
    if (confirm(`Stop every earlier link to ${seat.name}'s seat? ${effect}`)) issueLink(true);
  }
  return (
    <li data-seat={seat.name}>
      <div class="person">
        <i class={isOnline ? "dot online" : "dot"} />
        <span>
          <strong>{seat.name}</strong> {isMe && "(you)"}
          <small>
            {isOnline ? "Online" : "Offline"} · {partOf(seat)}
          </small>
        </span>
        {(isGm.value || isMe) && (
          <IconButton icon="link" label={`Link back to ${seat.name}'s seat`} onClick={() => issueLink()} />
        )}
        {isGm.value && !isMe && <GmPowers seat={seat} />}
      </div>
      {link && <p class="dim">Whoever opens this sits as {seat.name}, on any device. Share it with nobody else.</p>}
      {link && (
        <div class="row">
          <LinkBox label="Seat link" link={link} />
          <IconButton icon="refresh-cw" label={`Stop the earlier links to ${seat.name}'s seat`} onClick={renewLinks} />
        </div>
      )}
      {link && <LocalLinkWarning link={link} />}
    </li>
  );
}

export function PeopleDialog(): JSX.Element {
  const me = mySeat.value;
  const assignable = wholeCast();
  return (
    <Dialog title="People">
      <ul class="people">
        {Object.values(view.value.seats).map((seat) => (
          <Person key={seat.id} seat={seat} />
        ))}
      </ul>
      {me && <TextField label="Your name" value={me.name} onCommit={(name) => send({ type: "rename", name })} />}
      {me?.role === "player" && (
        <button type="button" onClick={() => (dialog.value = "pick")}>
          Pick another character
        </button>
      )}
      {isGm.value && assignable.length > 0 && (
        <section>
          <h3>Who plays whom</h3>
          <div class="fields wide">
            {assignable.map(({ id, seat, name }) => (
              <PlayedBy key={id} creature={id} seat={seat} label={name} />
            ))}
          </div>
        </section>
      )}
    </Dialog>
  );
}
