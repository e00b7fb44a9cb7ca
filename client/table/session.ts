import { batch, computed, signal } from "@preact/signals";
import { applyAll } from "../../shared/engine/apply.ts";
import { changesBetween } from "../../shared/engine/diff.ts";
import { premiseOf } from "../../shared/engine/premise.ts";
import type { Id } from "../../shared/model/basics.ts";
import { lookUp, type Point } from "../../shared/model/basics.ts";
import type { Creature } from "../../shared/model/creature.ts";
import type { Cue } from "../../shared/model/log.ts";
import { activeScene, mayPlay } from "../../shared/model/table.ts";
import { titled } from "../../shared/model/words.ts";
import type { Intent } from "../../shared/protocol/intents.ts";
import type { Reading } from "../../shared/protocol/read-view.ts";
import type { Ping } from "../../shared/protocol/wire.ts";
import type { Bookmark } from "../../shared/replay/wire.ts";
import type { View } from "../../shared/view/project.ts";
import type { Outlook } from "../../shared/view/viewpoint.ts";
import { Connection, type Status, UNANSWERED } from "../net/connection.ts";
import { recall, remember, rememberTable } from "../net/remembered.ts";
import { noticeUpgrade } from "../net/upgrade.ts";
import type { Entry } from "../pages/door.tsx";
import { hasUnsaved, saveUnsaved } from "../ui/unsaved.ts";
import { hearCrowd } from "../watch/crowd.ts";
import { addNews, log, reloadLog } from "./log.ts";
import { dismissNotice, notice, notify } from "./notice.ts";
import { dispatch } from "./sending.ts";
import { tollSince } from "./toll.ts";

const latest = signal<View | undefined>(undefined);
let entered: Entry | undefined;
/** A replay has none. */
let joined: Connection | undefined;
let replayed: Bookmark | undefined;
/** Word of it waits until the connection is back, and with it the log. */
let hasLostIntent = false;

export const status = signal<Status>({ kind: "connecting" });
/** Until the person has put the notice of it away. */
export const wasSetBack = signal(false);
export const isReady = computed(() => latest.value !== undefined);

function required<Value>(value: Value | undefined): Value {
  if (value === undefined) throw new Error("The table is drawn only once it has been joined");
  return value;
}

export const view = computed(() => required(latest.value));
export const scene = computed(() => activeScene(view.value));
export const creatures = computed(() => Object.values(view.value.creatures));

export function entry(): Entry {
  return required(entered);
}

/** The seat through whose eyes a GM is looking. It changes with the view that it brings, never ahead of it. */
export const viewingAs = signal<Id | undefined>(undefined);
let outlook: Outlook = {};

/** Undefined for a spectator, and in a replay, where everyone only watches. */
export const mySeat = computed(() => {
  const { seats } = view.value;
  return replayed ? undefined : (lookUp(seats, viewingAs.value) ?? lookUp(seats, entry().access.seat));
});

export const isGm = computed(() => mySeat.value?.role === "gm");

export function iPlay(creature: Creature): boolean {
  return mySeat.value !== undefined && mayPlay(view.value, mySeat.value, creature);
}

/** What happens once rather than being state. The board listens here. */
export const happenings = { onCues: (_cues: readonly Cue[]): void => {}, onPing: (_ping: Ping): void => {} };

let wasOffline = false;

/** The latest news is only of the last thing that happened, which is seldom the blow that was missed. */
async function catchUp(): Promise<void> {
  const lastRead = wasOffline ? log.peek().news.at(-1)?.at : undefined;
  wasOffline = false;
  await reloadLog(entry().pass, outlook.as);
  if (lastRead === undefined || isGm.peek()) return;
  const { news, more } = log.peek();
  const toll = tollSince(news, lastRead, (id) => mySeat.peek()?.creatures.includes(id) ?? false);
  if (!toll) return;
  const isPartial = more && (news[0]?.at ?? 0) > lastRead;
  // The drop may have cost an order too, and there is room for only one notice.
  const earlier = notice.peek()?.text ?? "";
  notify(`${earlier} While you were offline${isPartial ? ", at least" : ""}: ${toll}`.trim());
}

function onReading({ view: next, news }: Reading, first: boolean): void {
  // Cues go first, so that a token starts its walk before it learns where the walk ends.
  happenings.onCues(news.flatMap(({ entries }) => entries.flatMap(({ cue }) => cue ?? [])));
  const { place, pass } = entry();
  if (latest.value && latest.value.name !== next.name) rememberTable(place, pass.key, next.name);
  if (first) void catchUp();
  batch(() => {
    latest.value = next;
    if (first) viewingAs.value = outlook.as;
    news.forEach(addNews);
  });
}

/** Starts a page that is shown past views, and has no connection. */
export function enterReplay(to: Entry): void {
  entered = to;
}

export function showPast(past: View, at: number): void {
  replayed = { scene: past.activeScene, at };
  // Whatever is the same as before keeps its identity, and so is not drawn again.
  const shown = latest.peek();
  latest.value = shown ? (applyAll(shown, changesBetween(shown, past)) as View) : past;
}

/** The moment on the screen; undefined at the live table. */
export function replayedMoment(): Bookmark | undefined {
  return replayed;
}

function isOnline(): boolean {
  return status.peek().kind === "online";
}

function askBeforeLosingText(event: Event): void {
  if (hasUnsaved()) event.preventDefault();
}

export function connect(to: Entry): () => void {
  outlook = recall<Outlook>(sceneMemory(to), {});
  const connection = new Connection(
    to.pass,
    {
      onReading,
      onWhisper: addNews,
      onCrowd: hearCrowd,
      onPing: (ping) => happenings.onPing(ping),
      onSetBack: () => (wasSetBack.value = true),
      onStatus: (next) => {
        if (status.peek().kind !== "connecting" && next.kind !== "offline") void noticeUpgrade(to.access.role);
        status.value = next;
        wasOffline ||= next.kind === "offline";
        if (isOnline()) void saveUnsaved(isOnline);
        if (next.kind !== "online" || !hasLostIntent) return;
        hasLostIntent = false;
        notify("What you did as the connection dropped was never answered. The log shows whether it happened.");
      },
    },
    outlook,
  );
  entered = to;
  joined = connection;
  addEventListener("beforeunload", askBeforeLosingText);
  return () => connection.close();
}

/** A malformed intent is refused by its field's whole path. On the page, the last step of that is the field just typed in. */
function plainReason(reason: string): string {
  const [, field, problem] = /^intent\S*?(\w+)(?:\[\d+\])?: (.*)$/.exec(reason) ?? [];
  if (!field) return reason;
  const words = field
    .replaceAll(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
    .replace(/\b(hp|sp|mp|tp|dr|dt|dc)\b/, (short) => short.toUpperCase());
  return `${titled(words)}: ${problem}.`;
}

/** Sends an intent, and shows the reason if it is refused. Resolves to whether it was accepted. */
export async function send(intent: Intent): Promise<boolean> {
  const earlierNotice = notice.peek();
  const reply = await dispatch(intent, () => {
    const connection = required(joined);
    const { undo, redo } = view.peek();
    const now = serverTime() + connection.clockDoubt;
    return connection.send(intent, premiseOf(intent, { scene: scene.peek(), undo, redo, now }));
  });
  if (!reply) return false;
  if (reply.ok) {
    // One that has appeared since is about something later.
    if (notice.peek() === earlierNotice) dismissNotice();
    return true;
  }
  if (reply.reason === UNANSWERED && status.peek().kind === "offline") hasLostIntent = true;
  else notify(plainReason(reply.reason));
  return false;
}

/** The name under which this screen's scene is remembered. */
function sceneMemory({ place }: Entry): string {
  return `scene:${place.table}:${place.role}`;
}

/** The screen stays on that scene, even through a reload. With none, it follows the group. */
export function lookAt(sceneId?: Id): void {
  outlook = sceneId ? { scene: sceneId } : {};
  remember(sceneMemory(entry()), outlook);
  joined?.look(outlook);
}

/** A GM sees exactly what that seat is sent. With none, they are themselves again. */
export function lookAs(seat?: Id): void {
  outlook = seat ? { as: seat } : recall<Outlook>(sceneMemory(entry()), {});
  log.value = { news: [], more: false };
  required(joined).look(outlook);
}

export function sendPing(at: Point, pulls = false): void {
  required(joined).ping(at, pulls);
}

export function ownConnection(): Connection {
  return required(joined);
}

export function serverTime(): number {
  return Date.now() + required(joined).clockOffset;
}
