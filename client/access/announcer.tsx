import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ANSWER_NAMES } from "../../shared/model/answer-names.ts";
import { lookUp } from "../../shared/model/basics.ts";
import type { Prompt } from "../../shared/model/flow.ts";
import { plainText } from "../../shared/model/log.ts";
import { questionOf } from "../panels/prompt-card.tsx";
import { log } from "../table/log.ts";
import { proposal } from "../table/orders.ts";
import { ANSWER_KEYS, myPrompts } from "../table/prompts.ts";
import { pointed, selected } from "../table/screen.ts";
import { serverTime, view } from "../table/session.ts";
import { sketch } from "../tools/tool.ts";
import { bearing } from "./describe.ts";

function promptWords(prompt: Prompt): string {
  const asked = lookUp(view.value.creatures, prompt.creature);
  const keys = prompt.offers
    .filter(({ barred }) => !barred)
    .map(({ answer, tp }) => `${ANSWER_KEYS[answer]}: ${ANSWER_NAMES[answer]}${tp > 0 ? `, ${tp} TP` : ""}.`);
  return asked ? `${questionOf(prompt, asked)} ${keys.join(" ")}` : "";
}

/** The ruler's reading, and other tools' captions, are otherwise only drawn. */
function SketchLabel(): JSX.Element {
  return (
    <div aria-live="polite" data-spoken="sketch">
      {sketch.value?.label}
    </div>
  );
}

/** What a screen reader says unasked. The regions are always there, since one that arrives with its text is not read. */
export function Announcer(): JSX.Element {
  const [openedAt] = useState(serverTime);
  const [underCursor, setUnderCursor] = useState("");
  const cursor = pointed.value;
  const offered = proposal.value;
  useEffect(() => {
    if (!cursor?.byKey) return;
    const lines = [...document.querySelectorAll(".hover-card :is(h3, p, dt, dd)")];
    const card = lines
      .map(({ childNodes }) =>
        [...childNodes]
          .map(({ textContent }) => textContent)
          .join(" ")
          .replace(/[.\s]*$/, "."),
      )
      .join(" ");
    setUnderCursor(`${selected.value ? bearing(selected.value.at, cursor.at) : cursor.at.join(", ")}. ${card}`);
  }, [cursor, offered]);
  const recent = log.value.news.slice(-3).filter(({ at }) => at > openedAt);
  return (
    <div class="spoken">
      <div aria-live="assertive" data-spoken="prompt">
        {myPrompts.value.map(promptWords).join(" ")}
      </div>
      <div aria-live="polite" data-spoken="cursor">
        {underCursor}
      </div>
      <SketchLabel />
      <div aria-live="polite" data-spoken="news">
        {recent.map(({ at, entries }) => (
          <p key={at}>{entries.map(({ from, text }) => `${from ? `${from}: ` : ""}${plainText(text)}`).join(" ")}</p>
        ))}
      </div>
    </div>
  );
}
