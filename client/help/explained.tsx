import type { JSX } from "preact";
import { GLOSSARY } from "../../shared/content/glossary.ts";
import { notify } from "../table/notice.ts";

const ANY_WORD = new RegExp(`(${GLOSSARY.map(({ spelled }) => spelled.source).join("|")})`);

/** Text in which each rule word explains itself, on hover or on a tap. */
export function Explained({ text }: { text: string }): JSX.Element {
  const pieces = text.split(ANY_WORD).map((piece, index, all) => {
    const entry =
      index % 2 === 1 && GLOSSARY.find(({ spelled }) => spelled.exec(piece + (all[index + 1] ?? ""))?.index === 0);
    return entry ? (
      <abbr key={index} class="rule-word" title={`${entry.word}: ${entry.meaning}`}>
        {piece}
      </abbr>
    ) : (
      piece
    );
  });
  return <>{pieces}</>;
}

// A finger cannot hover. From a keyboard, the same words are in the rules reference.
addEventListener("click", ({ target }) => {
  if (target instanceof HTMLElement && target.matches(".rule-word")) notify(target.title, "good");
});
