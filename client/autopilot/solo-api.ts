import type { SoloMode } from "../../shared/autopilot/solo.ts";
import type { SampleName } from "../../shared/content/samples/names.ts";
import { linkTo } from "../net/addresses.ts";
import { callApi } from "../net/api.ts";
import { hostKey } from "../net/host-key.ts";

/** Makes a sample fight against the autopilot, and gives the address that opens it. */
export async function soloLink(solo: SoloMode, sample: SampleName): Promise<string> {
  const { table, key } = await callApi<{ table: string; key: string }>("/api/tables", hostKey(), { sample, solo });
  const link = new URL(linkTo(location.origin, { table, role: solo === "play" ? "player" : "gm" }, key));
  if (solo === "watch") link.search = "show";
  return link.href;
}
