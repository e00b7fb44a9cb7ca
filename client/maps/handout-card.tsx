import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { clamp } from "../../shared/model/basics.ts";
import { recall, remember } from "../net/remembered.ts";
import { putTapAway } from "../table/screen.ts";
import { entry, view } from "../table/session.ts";
import { useEscape } from "../ui/focus.ts";
import { Icon, IconButton } from "../ui/icon.tsx";
import { pictureUrl } from "./pictures.ts";

/** For a screen with nobody to close it. */
const UNATTENDED_MS = 30_000;

/** A long handout stands still for so long at its top and at its end. */
const LINGER_MS = 6000;

/** Nobody can scroll a stream, so it scrolls by itself. Returns how to stop that. */
function scrollThrough(page: HTMLElement): () => void {
  const began = Date.now() + LINGER_MS;
  const timer = setInterval(() => {
    const share = clamp((Date.now() - began) / (UNATTENDED_MS - 2 * LINGER_MS), 0, 1);
    page.scrollTop = share * (page.scrollHeight - page.clientHeight);
  }, 40);
  return () => clearInterval(timer);
}

/** It is no modal dialog, so that a prompt can still be answered while it is up. */
export function HandoutCard({ unattended = false }: { unattended?: boolean }): JSX.Element | null {
  const memory = `closed-handout:${entry().place.role}`;
  const [closed, setClosed] = useState(() => recall(memory, ""));
  const { handout } = view.value;
  const isUp = handout && closed !== handout.id;
  useEffect(() => {
    if (!isUp) return;
    putTapAway();
    const timer = unattended ? setTimeout(() => markClosed(handout.id), UNATTENDED_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isUp, handout?.id]);
  const page = useRef<HTMLDivElement>(null);
  useEffect(() => (unattended && page.current ? scrollThrough(page.current) : undefined), [isUp, handout?.id]);
  useEscape(Boolean(isUp), () => markClosed(handout?.id ?? ""));
  if (!handout || (unattended && !isUp)) return null;

  function markClosed(id: string): void {
    remember(memory, id);
    setClosed(id);
  }
  if (!isUp) {
    return (
      <button type="button" class="handout-tab" title="Open the handout" onClick={() => markClosed("")}>
        <Icon name="image" />
        <span>{handout.title}</span>
      </button>
    );
  }
  const url = pictureUrl(handout.picture);
  return (
    <section class="handout" aria-label="Handout">
      <header>
        <h2>{handout.title}</h2>
        {!unattended && <IconButton icon="x" label="Close the handout" onClick={() => markClosed(handout.id)} />}
      </header>
      <div ref={page}>
        {url && (
          <a href={url} target="_blank" rel="noreferrer" title="Open at full size">
            <img src={url} alt={handout.title} />
          </a>
        )}
        {handout.text && <p>{handout.text}</p>}
      </div>
    </section>
  );
}
