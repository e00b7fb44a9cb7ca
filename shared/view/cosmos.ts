import type { CelestialBody, ChartEntry, ShotEnd, StarSystem, Trek } from "../model/cosmos.ts";
import { bodyIn } from "../model/cosmos.ts";
import type { Scene } from "../model/scene.ts";
import type { Table } from "../model/table.ts";
import { type Audience, goesWithGroup } from "./knowledge.ts";

function chartFor(table: Table, here: Scene, audience: Audience): ChartEntry[] {
  return Object.values(table.scenes).flatMap(({ id, name, system, timeline }) => {
    if (!system || timeline !== here.timeline) return [];
    // The chart is the party's, and would tell a rival who stays behind where they have gone.
    if (!(audience === "gm" || id === here.id || (system.charted && goesWithGroup(audience)))) return [];
    return { scene: id, name, galaxy: system.galaxy, hasParty: system.party !== null };
  });
}

/** The seed goes too: the whole system could be generated again from it. */
function knownSystem({ galaxy, bodies: all, party, charted, pace, shot }: StarSystem): Omit<StarSystem, "chart"> {
  const revealed = all.filter((body) => body.revealed);
  const isKnown = (end: ShotEnd | null): boolean => typeof end !== "string" || bodyIn(revealed, end) !== undefined;
  const bodies = revealed.map(
    (body): CelestialBody => ({
      ...body,
      // An edit can leave a known body in the grip of a hidden one.
      orbits: isKnown(body.orbits) ? body.orbits : (all[0]?.id ?? null),
      hook: body.hookRevealed ? body.hook : "",
      locks: [],
    }),
  );
  const isShotKnown = shot && isKnown(shot.from) && isKnown(shot.to);
  return { seed: "", galaxy, bodies, party, charted, pace, shot: isShotKnown ? shot : null, landings: [] };
}

function knownTrek(trek: Trek): Trek {
  return trek.revealed ? trek : { ...trek, legs: trek.legs.slice(0, trek.done) };
}

/** What an audience knows of a scene's star system and journey. */
export function knownCosmos(table: Table, scene: Scene, audience: Audience): Pick<Scene, "system" | "trek"> {
  const { system, trek } = scene;
  const isGm = audience === "gm";
  return {
    system: system && { ...(isGm ? system : knownSystem(system)), chart: chartFor(table, scene, audience) },
    trek: trek && (isGm ? trek : knownTrek(trek)),
  };
}
