import type { JSX } from "preact";
import { explain, isPass, type LogEntry, type Phrase, type Sum } from "../../shared/model/log.ts";
import { inFigures } from "../../shared/model/words.ts";
import { Explained } from "../help/explained.tsx";
import { sideColour } from "../ui/colours.ts";

export function Words({ text, plain }: { text: Phrase; plain?: boolean }): JSX.Element {
  const pieces = text.map((part, index) => {
    if (typeof part === "string") return plain ? part : <Explained key={index} text={part} />;
    const [, name, side] = part;
    return (
      <b key={index} style={{ color: sideColour(side) }}>
        {name}
      </b>
    );
  });
  return <>{pieces}</>;
}

export function SumLine({ sum: { label, total, terms } }: { sum: Sum }): JSX.Element {
  return (
    <div class="sum">
      <span class="total">
        {label} <b>{inFigures(total)}</b>
      </span>
      {terms.length > 0 && (
        <span>
          = <Explained text={explain(terms)} />
        </span>
      )}
    </div>
  );
}

export function LogLine({ entry, isUndone }: { entry: LogEntry; isUndone: boolean }): JSX.Element {
  const { kind, text, from, gm, cost, sums } = entry;
  return (
    <div class={`entry ${isPass(entry) ? "pass" : kind}`} role={isUndone ? "deletion" : undefined}>
      <p>
        {from && <b>{from}: </b>}
        <Words text={text} plain={from !== undefined} /> {gm && <span class="tag">by {gm}</span>}
        {cost && (
          <span class="cost">
            <Explained text={cost} />
          </span>
        )}
      </p>
      {sums?.map((sum, index) => (
        <SumLine key={index} sum={sum} />
      ))}
    </div>
  );
}

export function RunOfLines({ lines }: { lines: readonly LogEntry[] }): JSX.Element {
  return (
    <>
      {lines.map(({ text, kind, from }, index) => (
        <span key={index} class={kind}>
          {from && <b>{from}:</b>}
          {from && " "}
          <Words text={text} plain={from !== undefined} />{" "}
        </span>
      ))}
    </>
  );
}
