import type { Id } from "../model/basics.ts";
import { plainText } from "../model/log.ts";
import type { News } from "./perceive.ts";

/**
 * A split party shares one log, so it says where things happen whenever that changes. The result is told each record
 * in turn, and gives the place to put above it, if any.
 */
export function placeTeller(names: ReadonlyMap<Id, string>): (news: News) => string | undefined {
  let last: Id | undefined;
  return ({ scene, entries }) => {
    const hasMoved = scene !== undefined && last !== undefined && scene !== last;
    last = scene ?? last;
    if (!hasMoved) return undefined;
    // A side is no longer told the name of a scene that it has left.
    const name = names.get(scene);
    const isHeaded = entries.some(
      ({ kind, text }, index) => kind === "round" && (name ? plainText(text) === name : index === 0),
    );
    return isHeaded ? undefined : (name ?? "another scene");
  };
}
