import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Id } from "../../shared/model/basics.ts";
import type { Ping } from "../../shared/protocol/wire.ts";
import { isOnScreen, lookTo } from "../board/camera.ts";
import { happenings, scene } from "../table/session.ts";
import { Banner } from "./banner.tsx";

const SHOWN_MS = 8000;

const missed = signal<(Ping & { readonly scene: Id }) | null>(null);

export function noteIfMissed(ping: Ping): void {
  missed.value = isOnScreen(ping.at) ? null : { ...ping, scene: scene.peek().id };
}

/** Whoever says "here" over the call takes it that everyone saw where. */
export function PingBanner(): JSX.Element | null {
  const ping = missed.value;
  useEffect(() => {
    const timer = ping ? setTimeout(() => (missed.value = null), SHOWN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [ping]);
  if (ping?.scene !== scene.value.id) return null;
  return (
    <Banner icon="radio" buttons={{ Look: () => showAgain(ping) }}>
      {ping.from} points off screen.
    </Banner>
  );
}

function showAgain(ping: Ping): void {
  lookTo(ping.at);
  happenings.onPing(ping);
}
