import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Action } from "../../shared/actions/action.ts";
import { ACTIONS } from "../../shared/actions/catalogue.ts";
import { GLOSSARY } from "../../shared/content/glossary.ts";
import { SKY_SUMMARY } from "../../shared/environment/weather.ts";
import { SETTING_GUIDES } from "../../shared/model/setting-guides.ts";
import { SKIES } from "../../shared/model/surroundings.ts";
import { titled } from "../../shared/model/words.ts";
import { OVERLAYS } from "../board/overlays.ts";
import { Dialog } from "../dialogs/dialog.tsx";

function priceText({ tp }: Action): string {
  return typeof tp === "number" ? `${tp} TP` : "its cost varies";
}

const ENTRIES: readonly (readonly [name: string, kind: string, text: string])[] = [
  ...GLOSSARY.map(({ word, meaning }) => [word, "word", meaning] as const),
  ...ACTIONS.map(
    (action) =>
      [
        action.name,
        `${priceText(action)}${action.provokes === true ? ", provokes" : ""}${action.ours ? ", ours" : ""}`,
        action.summary,
      ] as const,
  ),
  ...OVERLAYS.map(({ label, summary }) => [label, "ground", summary] as const),
  ...SKIES.slice(1).map((sky) => [titled(sky), "weather", SKY_SUMMARY[sky]] as const),
  ...Object.values(SETTING_GUIDES).map(
    ({ label, book, ruling }) => [label, "table setting", `The book: ${book} Our ruling: ${ruling}`] as const,
  ),
];

export function ReferenceDialog(): JSX.Element {
  const [query, setQuery] = useState("");
  const wanted = query.trim().toLowerCase();
  const byName = ENTRIES.filter(([name]) => name.toLowerCase().includes(wanted));
  const found = [
    ...byName,
    ...ENTRIES.filter((each) => !byName.includes(each) && each[2].toLowerCase().includes(wanted)),
  ];
  return (
    <Dialog title="Rules reference">
      <input
        type="search"
        aria-label="Search the rules"
        placeholder="Search the rules"
        value={query}
        onInput={(event) => setQuery(event.currentTarget.value)}
        autofocus
      />
      {found.length === 0 && <p class="dim">Nothing matches. Try a shorter word.</p>}
      <dl class="reference">
        {found.map(([name, kind, text]) => (
          <div key={name + kind}>
            <dt>
              {name} <span class="tag">{kind}</span>
            </dt>
            <dd class="dim">{text}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
