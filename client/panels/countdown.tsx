import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { lookUp } from "../../shared/model/basics.ts";
import { serverTime, status, view } from "../table/session.ts";

const TICK_MS = 250;

/** The seconds left on one of the table's countdowns, in a ring that empties. Nothing if it has none. */
export function CountdownRing({ name }: { name: string }): JSX.Element | null {
  const countdown = lookUp(view.value.countdowns, name);
  const endsAt = countdown?.endsAt ?? null;
  const [, setTicks] = useState(0);
  useEffect(() => {
    if (endsAt === null) return undefined;
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), TICK_MS);
    return () => clearInterval(timer);
  }, [endsAt]);
  // Offline, this screen cannot know whether it still runs.
  if (!countdown || status.value.kind === "offline") return null;

  const msLeft = endsAt === null ? countdown.msLeft : Math.max(0, endsAt - serverTime());
  const seconds = Math.min(countdown.seconds, Math.ceil(msLeft / 1000));
  const mood = endsAt === null ? "frozen" : seconds <= 5 ? "urgent" : "";
  return (
    <span class={`countdown ${mood}`} role="timer" style={{ "--left": msLeft / (countdown.seconds * 1000) }}>
      {seconds}
    </span>
  );
}
