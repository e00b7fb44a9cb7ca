import type { JSX } from "preact";
import { isDown, sidesOf } from "../../shared/autopilot/outcome.ts";
import type { SoloMode } from "../../shared/autopilot/solo.ts";
import { SAMPLE_NAMES } from "../../shared/content/samples/names.ts";
import type { Creature } from "../../shared/model/creature.ts";
import { PARTY } from "../../shared/model/creature.ts";
import { namesOf } from "../../shared/model/words.ts";
import { messageOf } from "../net/api.ts";
import { notify } from "../table/notice.ts";
import { creatures, scene } from "../table/session.ts";
import { oncePerClick } from "../ui/double-clicks.ts";
import { soloLink } from "./solo-api.ts";

function verdictFor(solo: SoloMode, standing: readonly Creature[]): string {
  const [winner, rival] = sidesOf(standing);
  if (winner === undefined || rival !== undefined) return "A draw";
  if (solo === "watch") return winner === PARTY ? "The party wins" : "The party falls";
  return winner === PARTY ? "Victory" : "Defeat";
}

const another = oncePerClick((mode: SoloMode) => {
  const sample = SAMPLE_NAMES[Math.floor(Math.random() * SAMPLE_NAMES.length)] ?? "station";
  return soloLink(mode, sample).then(
    (link) => location.assign(link),
    (error) => notify(messageOf(error)),
  );
});

/** Tells a lone visitor how the fight ended, and offers another. */
export function Ending({ solo }: { solo: SoloMode }): JSX.Element | null {
  if (scene.value.fight) return null;
  const standing = creatures.value.filter((creature) => !isDown(creature) && !creature.hidden);
  return (
    <section class="ending panel" aria-label="How it ended" aria-live="polite">
      <h2>{verdictFor(solo, standing)}</h2>
      <p>{standing.length > 0 ? `Left standing: ${namesOf(standing)}.` : "Nobody is left standing."}</p>
      <div class="row">
        <button type="button" class="primary" onClick={() => void another("play")}>
          {solo === "play" ? "Play another" : "Play one yourself"}
        </button>
        <button type="button" onClick={() => void another("watch")}>
          {solo === "watch" ? "Watch another" : "Watch one"}
        </button>
        <a class="button quiet" href="/">
          Home
        </a>
      </div>
    </section>
  );
}
