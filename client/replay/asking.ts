import { useEffect, useState } from "preact/hooks";
import type { Bookmark, FightListing } from "../../shared/replay/wire.ts";
import { fetchFile, messageOf } from "../net/api.ts";
import { entry } from "../table/session.ts";

/** There is no time limit unless `signal` sets one, since the first look at a long history has all of it to read. */
export async function askForPast<Answer>(path: string, signal?: AbortSignal): Promise<Answer> {
  return JSON.parse(await (await fetchFile(entry().pass, path, signal)).text());
}

export function fightPath({ scene, at }: Bookmark): string {
  return `fights/${encodeURIComponent(scene)}/${at}`;
}

export async function listFights(): Promise<FightListing[]> {
  return (await askForPast<{ fights: FightListing[] }>("fights")).fights;
}

/** The answer once it has come, or why it has not. It is asked for again when `key` changes. */
export function useAnswer<Answer>(ask: () => Promise<Answer>, key: unknown): { answer?: Answer; problem?: string } {
  const [state, setState] = useState<{ answer?: Answer; problem?: string }>({});
  useEffect(() => {
    ask().then(
      (answer) => setState({ answer }),
      (error) => setState({ problem: messageOf(error) }),
    );
  }, [key]);
  return state;
}
