import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Id, sameData } from "../../shared/model/basics.ts";
import { LIMITS } from "../../shared/model/limits.ts";
import { isBareEdit, type LogEntry } from "../../shared/model/log.ts";
import type { News } from "../../shared/view/perceive.ts";
import { placeTeller } from "../../shared/view/places.ts";
import { undoneIn } from "../../shared/view/undone.ts";
import { PastDialogs } from "../replay/past-dialogs.tsx";
import { PastButtons } from "../replay/ways-in.tsx";
import { loadEarlier, log } from "../table/log.ts";
import { logOpen } from "../table/screen.ts";
import { entry, mySeat, send, view, viewingAs } from "../table/session.ts";
import { ChatForm } from "../ui/chat-form.tsx";
import { IconButton } from "../ui/icon.tsx";
import { LogLine } from "./log-line.tsx";
import { LogScroll, showLatest } from "./log-scroll.tsx";

/** As text, so that the log is drawn again only when a name has changed, and not with every view. */
const sceneNames = computed(() => JSON.stringify(view.value.sceneList.map(({ id, name }) => [id, name])));

const sceneShown = computed(() => view.value.activeScene);

interface RecordProps {
  news: News;
  place?: string;
  isElsewhere: boolean;
  undone: ReadonlySet<LogEntry>;
}

function Record({ news, place, isElsewhere, undone }: RecordProps): JSX.Element {
  const isUndone = news.entries.some((line) => undone.has(line));
  // A record never changes, so hundreds of them cost nothing when one more arrives.
  return useMemo(
    () => (
      <div class={isElsewhere ? "elsewhere" : undefined} title={new Date(news.at).toLocaleTimeString()}>
        {place && <p class="log-place dim">In {place}</p>}
        {news.entries.map((line, index) => (
          <LogLine key={index} entry={line} isUndone={undone.has(line)} />
        ))}
      </div>
    ),
    [news, place, isElsewhere, isUndone],
  );
}

/** By each record's time. */
function placesOf(news: readonly News[], names: ReadonlyMap<Id, string>): Map<number, string | undefined> {
  const placeAbove = placeTeller(names);
  return new Map(news.map((each) => [each.at, placeAbove(each)]));
}

/** A GM who fills in an enemy's sheet tells the players the same thing for each field. */
function withoutEchoes(news: readonly News[], undone: ReadonlySet<LogEntry>): News[] {
  const couldEcho = ({ entries }: News): boolean => entries.every((line) => isBareEdit(line) && !undone.has(line));
  return news.filter((record, index) => {
    const last = news[index - 1];
    return !(last && couldEcho(last) && couldEcho(record) && sameData(last.entries, record.entries));
  });
}

function say(text: string): Promise<boolean> {
  showLatest();
  return send({ type: "chat", text });
}

function ChatBox(): JSX.Element {
  return <ChatForm label="Chat" placeholder="Chat, /roll d100+15, /w name" maxLength={LIMITS.chat} onSay={say} />;
}

export function LogLines(): JSX.Element {
  const { news, more } = log.value;
  const here = sceneShown.value;
  const places = placesOf(news, new Map(JSON.parse(sceneNames.value)));
  const undone = undoneIn(news);
  return (
    <LogScroll>
      <div role="log" aria-live="off">
        {more && (
          <button type="button" class="quiet" onClick={() => void loadEarlier(entry().pass, viewingAs.value)}>
            Show earlier
          </button>
        )}
        {news.length === 0 && <p class="dim">Every action appears here, with each roll explained.</p>}
        {withoutEchoes(news, undone).map((each) => (
          <Record
            key={each.at}
            news={each}
            place={places.get(each.at)}
            isElsewhere={(each.scene ?? here) !== here}
            undone={undone}
          />
        ))}
      </div>
    </LogScroll>
  );
}

/** It is hidden rather than removed, so that a half-typed line survives a look at a sheet. */
export function LogPanel({ hidden }: { hidden: boolean }): JSX.Element {
  return (
    <>
      <aside class="side-panel log panel" aria-label="Log" hidden={hidden}>
        <header>
          <h2>Log</h2>
          <PastButtons />
          <IconButton icon="x" label="Hide the log" onClick={() => (logOpen.value = false)} />
        </header>
        <LogLines /> {mySeat.value && <ChatBox />}
      </aside>
      <PastDialogs />
    </>
  );
}
