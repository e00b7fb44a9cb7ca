import { signal } from "@preact/signals";
import type { Role } from "../../shared/protocol/wire.ts";

/** The server has another build than this page, and so no longer has the parts that the page has yet to load. */
export const isOutdated = signal(false);

/** The first script's name holds a hash of the whole build. */
function buildOf(page: Document): string | undefined {
  return page.querySelector("script[type=module][src]")?.getAttribute("src") ?? undefined;
}

async function servedBuild(): Promise<string | undefined> {
  const response = await fetch("/");
  return response.ok ? buildOf(new DOMParser().parseFromString(await response.text(), "text/html")) : undefined;
}

/** A spectator's page may be on a stream with nobody at it, so it reloads itself. Others may be in mid-sentence. */
export async function noticeUpgrade(role: Role): Promise<void> {
  const served = await servedBuild().catch(() => undefined);
  if (served === undefined || served === buildOf(document)) return;
  if (role === "spectator") location.reload();
  else isOutdated.value = true;
}
