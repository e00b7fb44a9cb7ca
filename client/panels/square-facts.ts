import { inShape } from "../../shared/board/areas.ts";
import { isExplored, squareAt } from "../../shared/board/squares.ts";
import { isShelteredFrom } from "../../shared/environment/hazard-effects.ts";
import { isSpent, roundsUntil } from "../../shared/environment/hazards.ts";
import { isIce } from "../../shared/environment/weather.ts";
import { type Point, samePoint } from "../../shared/model/basics.ts";
import type { Zone } from "../../shared/model/surroundings.ts";
import { counted, listed, signed } from "../../shared/model/words.ts";
import { MATERIAL_PLANE } from "../../shared/model/world.ts";
import { actsOn, isOfTheMaterial } from "../../shared/world/planes.ts";
import { covers, OVERLAYS, type Overlay } from "../board/overlays.ts";
import { planeShown, sceneOnPlane } from "../board/plane-shown.ts";
import { nameWithQuarry } from "../hazards/quarry.ts";
import { nodeSummary } from "../library/summaries.ts";
import { scene, view } from "../table/session.ts";
import { COLOURS } from "../ui/colours.ts";

export interface Fact {
  readonly label: string;
  readonly summary: string;
  readonly colour?: string;
}

/** Under fog a Material zone is sent without its layers, so there is no telling that it does nothing here. */
function isFelt(zone: Zone): boolean {
  if (scene.value.fogged && !zone.plane) return true;
  return actsOn(view.value, zone, planeShown.value);
}

function asFelt(overlay: Overlay): Fact {
  const isIdle = planeShown.value !== MATERIAL_PLANE && isOfTheMaterial(overlay.layers.terrain);
  return isIdle ? { ...overlay, summary: "It acts only on the Material." } : overlay;
}

/** Everything that is true of a square, or lies in it. */
export function factsAt(at: Point): Fact[] {
  if (!isExplored(scene.value, at))
    return [{ label: "Unexplored", summary: "A walk there stops at whatever is in the way. A leap does not." }];
  const { nodes, loot, zones, hazards, weather, marks } = scene.value;
  const square = squareAt(sceneOnPlane.value, at);
  const loose = Object.values(loot).filter((each) => samePoint(each.at, at));
  const items = loose.flatMap(({ item, altitude }) => (altitude ? [] : item.name));
  const aloft = loose.flatMap(({ item, altitude }) => (altitude ? `${item.name} at ${altitude} m` : []));
  const node = Object.values(nodes).find((each) => samePoint(each.at, at));
  const looming = hazards
    .filter((hazard) => inShape(hazard.shape, at) && !isSpent(hazard) && !isShelteredFrom(hazard, square))
    .map((hazard) => {
      const rounds = roundsUntil(scene.value, hazard);
      return { label: nameWithQuarry(hazard), summary: rounds === null ? "Armed." : `In ${counted(rounds, "round")}.` };
    });
  const notes = Object.values(marks).flatMap((mark) =>
    mark.kind === "note" && samePoint([Math.floor(mark.at[0]), Math.floor(mark.at[1])], at)
      ? { label: `${mark.title}${mark.hidden ? " (hidden)" : ""}`, summary: mark.text, colour: COLOURS.accent }
      : [],
  );
  const facts = [
    ...notes,
    ...looming,
    ...zones.map((zone) => zone.on && inShape(zone.shape, at) && isFelt(zone) && { label: zone.name, summary: "" }),
    ...OVERLAYS.filter((overlay) => covers(overlay, square)).map(asFelt),
    square.height !== 0 && { label: "Height", summary: `${signed(square.height)} m.` },
    square.depth > 0 && {
      label: isIce(square) ? "Ice" : "Depth",
      summary: isIce(square) ? `It lies over a depth of ${square.depth} m.` : `${square.depth} m.`,
    },
    square.covered && weather.sky !== "none" && { label: "Under cover", summary: "Out of the weather." },
    node && { label: node.name, summary: node.emptied ? "Emptied." : nodeSummary(node) },
    items.length > 0 && { label: "On the ground", summary: `${listed(items)}. Swap Items picks it up.` },
    aloft.length > 0 && { label: "Floating", summary: `${listed(aloft)}.` },
  ];
  return facts.filter((fact) => typeof fact === "object");
}
