import { computed, signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Id } from "../../shared/model/basics.ts";
import { FIGHT_OVER, plainText } from "../../shared/model/log.ts";
import type { Bookmark } from "../../shared/replay/wire.ts";
import { fetchFile, messageOf } from "../net/api.ts";
import { ordersGiven } from "../table/declaring.ts";
import { linesIn } from "../table/log.ts";
import { notify } from "../table/notice.ts";
import { entry, replayedMoment, scene, view } from "../table/session.ts";
import { Icon, IconButton } from "../ui/icon.tsx";
import { isBare } from "../watch/bare.ts";

// The little of replays that every live page carries. The rest loads when it is asked for.

const BARE_SUMMARY_MS = 30_000;

export type PastDialog =
  | { readonly kind: "fights" }
  /** Without a time, that of the scene's latest fight. */
  | { readonly kind: "summary"; readonly scene: Id; readonly at?: number }
  | { readonly kind: "link"; readonly moment: Bookmark };

export const pastDialog = signal<PastDialog | null>(null);

export function closePastDialog(): void {
  pastDialog.value = null;
}

async function exportLog(): Promise<void> {
  try {
    const [{ saveFile }, file] = await Promise.all([import("../library/files.tsx"), fetchFile(entry().pass, "log.md")]);
    saveFile(`${view.value.name} log`, "md", file);
  } catch (error) {
    notify(`The log was not exported. ${messageOf(error)}`);
  }
}

export function PastButtons(): JSX.Element {
  return (
    <>
      <IconButton icon="film" label="Fights and replays" onClick={() => (pastDialog.value = { kind: "fights" })} />
      <IconButton icon="download" label="Export the log" onClick={() => void exportLog()} />
    </>
  );
}

/** A fight also vanishes when its start is undone. Then the log's last heading is still one of its rounds. */
const isOverInLog = computed(() => {
  const heading = linesIn(scene.value.id).findLast(({ kind }) => kind === "round");
  return heading !== undefined && plainText(heading.text) === FIGHT_OVER;
});

/** Appears when the fight on this screen ends. Where there is nothing to press, the summary itself does for a while. */
export function SummaryOffer(): JSX.Element | null {
  const { id, fight, clock } = scene.value;
  const fightingIn = fight ? id : undefined;
  const wasFightingIn = useRef(fightingIn);
  const [isOffered, setOffered] = useState(false);

  function open(): void {
    setOffered(false);
    pastDialog.value = { kind: "summary", scene: id };
  }
  useEffect(() => setOffered(false), [ordersGiven.value, clock]);
  useEffect(() => {
    const hasEnded = !fightingIn && wasFightingIn.current === id && !replayedMoment();
    wasFightingIn.current = fightingIn;
    setOffered(hasEnded);
    if (!hasEnded || !isBare || !isOverInLog.value) return undefined;
    open();
    const timer = setTimeout(closePastDialog, BARE_SUMMARY_MS);
    return () => {
      clearTimeout(timer);
      closePastDialog();
    };
  }, [id, fightingIn]);

  if (!isOffered || !isOverInLog.value) return null;
  return (
    <p class="banner choices" role="status">
      <Icon name="chart-line" />
      <span>The fight is over.</span>
      <button type="button" onClick={open}>
        See the summary
      </button>
      <IconButton icon="x" label="Not now" onClick={() => setOffered(false)} />
    </p>
  );
}
