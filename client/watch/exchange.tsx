import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { lookUp } from "../../shared/model/basics.ts";
import type { LogEntry } from "../../shared/model/log.ts";
import { explain } from "../../shared/model/log.ts";
import { inFigures } from "../../shared/model/words.ts";
import { RunOfLines } from "../panels/log-line.tsx";
import { gistOf } from "../table/gist.ts";
import { READING_MS, useLingering } from "../table/lingering.ts";
import { exchangeIn } from "../table/log.ts";
import { replayedMoment, view } from "../table/session.ts";
import { sideColour } from "../ui/colours.ts";
import { latestRolls, type ShownRoll } from "./latest-rolls.ts";

function Roll({ sum: { of, label, terms, total, victim } }: { sum: ShownRoll }): JSX.Element {
  const roller = lookUp(view.value.creatures, of);
  const face = terms.find(([name]) => name === "d100")?.[1];
  return (
    <div class="roll" style={roller && { borderColor: sideColour(roller.side) }}>
      <small>{victim ? `${label} to ${victim}` : [roller?.name, label].filter(Boolean).join(" · ")}</small>
      <span>
        {face !== undefined && face !== total && <i title="The die">{face}</i>}
        <b>{inFigures(total)}</b>
      </span>
      <small>{explain(terms)}</small>
    </div>
  );
}

/** After this the dice are cleared away, since they lie over the map. */
const DICE_SHOWN_MS = 20_000;

/** Whether nothing has followed this line for a while. A replay may be stopped to study the dice. */
function useIsOld(line: LogEntry | undefined): boolean {
  const [old, setOld] = useState<LogEntry>();
  useEffect(() => {
    const timer = replayedMoment() ? undefined : setTimeout(() => setOld(line), DICE_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [line]);
  return old === line;
}

/** The dice of the current exchange, large enough to read across a room, over a line of commentary. */
export function Exchange(): JSX.Element {
  // A replay is stepped through at its watcher's own pace.
  const lines = useLingering(exchangeIn(view.value.activeScene), replayedMoment() ? 0 : READING_MS);
  const rolls = useIsOld(lines.at(-1)) ? [] : latestRolls(lines);
  return (
    <section class="exchange" aria-label="The action">
      <div class="rolls">
        {rolls.map((sum, index) => (
          <Roll key={`${index} ${sum.label} ${sum.total}`} sum={sum} />
        ))}
      </div>
      <p class="commentary panel" role="status">
        {lines.length === 0 && "Waiting for the first move."}
        <RunOfLines lines={gistOf(lines)} />
      </p>
    </section>
  );
}
