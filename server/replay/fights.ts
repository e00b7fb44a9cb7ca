import type { Id } from "../../shared/model/basics.ts";
import { eyesFor, type Viewer } from "../../shared/replay/past-view.ts";
import type { FightListing } from "../../shared/replay/wire.ts";
import type { Audience } from "../../shared/view/knowledge.ts";
import type { Juncture, Publication } from "../store/fights.ts";

/** The records from a juncture to `last`, none of which has been rewound. */
export interface Stretch extends Juncture {
  readonly last: number;
}

/** A fight, cut down to what one viewer may see of it. */
export interface KnownFight {
  readonly listing: FightListing;
  readonly viewer: Viewer;
  /** Oldest first, and never empty. */
  readonly stretches: readonly Stretch[];
}

/** How one scene came to be as it is after a record: back from there, jumping wherever it was rewound. */
function lineOf(junctures: readonly Juncture[], upTo: number): Stretch[] {
  const line: Stretch[] = [];
  let last = upTo;
  for (const juncture of junctures.toReversed()) {
    if (juncture.seq > last) continue;
    line.push({ ...juncture, last });
    last = juncture.backTo ?? juncture.seq - 1;
  }
  return line.reverse();
}

/** Each fight's stretches. That of a finished one closes with the single record that ended it. */
function fightsOn(line: readonly Stretch[]): Stretch[][] {
  const fights: Stretch[][] = [];
  let running: Stretch[] | undefined;
  for (const stretch of line) {
    if (!stretch.fighting) {
      running?.push({ ...stretch, last: stretch.seq });
      running = undefined;
    } else if (running) {
      running.push(stretch);
    } else {
      running = [stretch];
      fights.push(running);
    }
  }
  return fights;
}

function knownTo(audience: Audience, whole: readonly Stretch[], publications: readonly Publication[]): KnownFight | [] {
  const end = whole.find(({ fighting }) => !fighting);
  const published = publications.some(({ scene, ended }) => scene === end?.scene && ended === end.at);
  const viewer = published && audience !== "gm" ? "published" : audience;
  const stretches = whole.filter(({ shownTo }) => shownTo.includes(eyesFor(viewer)));
  const [first, last] = [stretches[0], stretches.at(-1)];
  if (!first?.fighting || !last) return [];
  const ended = last === end ? end.at : (whole[whole.indexOf(last) + 1]?.at ?? null);
  return { viewer, stretches, listing: { scene: first.scene, name: last.name, began: first.at, ended, published } };
}

/** The fights that an audience knows of after a record, newest first. */
export function fightsKnownTo(
  audience: Audience,
  junctures: readonly Juncture[],
  publications: readonly Publication[],
  upTo: number,
): KnownFight[] {
  const byScene = new Map<Id, Juncture[]>(junctures.map(({ scene }) => [scene, []]));
  for (const juncture of junctures) byScene.get(juncture.scene)?.push(juncture);
  return [...byScene.values()]
    .flatMap((ofScene) => fightsOn(lineOf(ofScene, upTo)))
    .flatMap((whole) => knownTo(audience, whole, publications))
    .sort((a, b) => b.listing.began - a.listing.began);
}

/** The stretches as far as a record. */
export function cutAt(stretches: readonly Stretch[], seq: number): Stretch[] {
  return stretches.flatMap((stretch) => (stretch.seq > seq ? [] : { ...stretch, last: Math.min(stretch.last, seq) }));
}
