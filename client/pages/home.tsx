import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { SampleName } from "../../shared/content/samples/names.ts";
import { soloLink } from "../autopilot/solo-api.ts";
import { FileButton, ProgressBar } from "../maps/file-controls.tsx";
import { linkTo, pathTo } from "../net/addresses.ts";
import { ApiError, callApi, messageOf } from "../net/api.ts";
import { hostKey } from "../net/host-key.ts";
import { forgetTable, type RememberedTable, remember, rememberedTables } from "../net/remembered.ts";
import type { Progress } from "../net/upload.ts";
import { uploadFile } from "../net/upload.ts";
import { Icon, IconButton } from "../ui/icon.tsx";
import { Frame } from "./frame.tsx";
import { HostKeyForm } from "./host-key-form.tsx";

const ROLE_NAMES = { gm: "GM", player: "Player", spectator: "Spectator" } as const;

function TableList(): JSX.Element | null {
  const [tables, setTables] = useState(rememberedTables);
  function forget(table: RememberedTable): void {
    if (!confirm(`Forget ${table.name}? This browser loses its key, and you would need a new link to come back.`))
      return;
    forgetTable(table);
    setTables(rememberedTables());
  }
  if (tables.length === 0) return null;
  return (
    <section class="table-list" aria-label="Your tables">
      <h2>Your tables</h2>
      <ul>
        {tables.map((table) => (
          <li key={pathTo(table)}>
            <a href={pathTo(table)}>
              <strong>{table.name}</strong>
              <small>
                {ROLE_NAMES[table.role]} ·{" "}
                {new Date(table.visited).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" })}
              </small>
            </a>
            <IconButton icon="x" label={`Forget ${table.name}`} onClick={() => forget(table)} />
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Home(): JSX.Element {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState("");

  const [progress, setProgress] = useState<Progress | null>(null);

  const [keyless, setKeyless] = useState<{ find(): Promise<string> } | null>(null);

  /** What was refused for want of the host key is kept, to be tried again once that is given. */
  async function go(find: () => Promise<string>): Promise<void> {
    setBusy(true);
    setProblem("");
    try {
      location.assign(await find());
    } catch (error) {
      setProblem(messageOf(error));
      setKeyless(error instanceof ApiError && error.status === 401 ? { find } : null);
    }
    setBusy(false);
    setProgress(null);
  }
  async function gmLink(making: Promise<{ table: string; key: string }>): Promise<string> {
    const { table, key } = await making;
    remember("invite-next", table);
    return linkTo(location.origin, { table, role: "gm" }, key);
  }
  const enter = (make: () => Promise<{ table: string; key: string }>): Promise<void> => go(() => gmLink(make()));
  const create = (sample?: SampleName): Promise<void> => enter(() => callApi("/api/tables", hostKey(), { sample }));
  const bring = (file: File): Promise<void> =>
    enter(() => uploadFile("/api/tables/import", file, { key: hostKey(), onProgress: setProgress }));

  return (
    <Frame title="Metanoia Table">
      <p class="lede">
        No turns, no initiative, and nobody talking over each other. The table keeps the Time Points, asks for every
        reaction and explains every roll.
      </p>
      <div class="row">
        <button type="button" class="primary large" disabled={busy} onClick={() => void create("station")}>
          <Icon name="swords" />
          Start a sample fight
        </button>
        <button type="button" class="large" disabled={busy} onClick={() => void create()}>
          <Icon name="plus" />
          New table
        </button>
      </div>
      <div class="row dim">
        Or try
        <button type="button" class="quiet" disabled={busy} onClick={() => void create("cliff")}>
          a cliff in a storm
        </button>
        <button type="button" class="quiet" disabled={busy} onClick={() => void create("ice-cave")}>
          a collapsing ice cave
        </button>
      </div>
      <p class={problem ? "problem" : "dim"} role="status">
        {problem || "You will be the GM. Joining someone else's game? Open the link they sent you."}
      </p>
      {keyless && <HostKeyForm busy={busy} onGiven={() => void go(keyless.find)} />}
      <div class="row">
        <span class="dim">On your own?</span>
        <button type="button" disabled={busy} onClick={() => void go(() => soloLink("play", "cliff"))}>
          <Icon name="bot" />
          Play against the autopilot
        </button>
        <button type="button" disabled={busy} onClick={() => void go(() => soloLink("watch", "cliff"))}>
          <Icon name="eye" />
          Watch it play both sides
        </button>
      </div>
      <div class="row">
        {progress ? (
          <ProgressBar progress={progress} />
        ) : (
          <FileButton label="Import a table" class="quiet" disabled={busy} onFile={bring} />
        )}
      </div>
      <TableList />
      <footer>
        An unofficial tabletop for Metanoia Engine, not endorsed by its makers. Icons from game-icons.net (CC BY 3.0)
        and Lucide.
      </footer>
    </Frame>
  );
}
