import { has } from "../../shared/creature/conditions.ts";
import { endangers } from "../../shared/environment/hazard-effects.ts";
import { dueAtRoundEnd } from "../../shared/environment/hazards.ts";
import { namesOf } from "../../shared/model/words.ts";
import { creatures, scene, send } from "./session.ts";

function strikesAtRoundEnd(): string[] {
  return dueAtRoundEnd(scene.value).flatMap((hazard) => {
    const caught = creatures.value.filter((each) => !has(each, "dead") && endangers(scene.value, hazard, each));
    return caught.length > 0 ? `${hazard.name} would catch ${namesOf(caught)}.` : [];
  });
}

/** A fight's end is its round's too, and the GM may have forgotten who was about to run from something. */
export function endFight(): void {
  const strikes = strikesAtRoundEnd();
  if (strikes.length > 0 && !confirm(`The round ends with the fight. ${strikes.join(" ")} End it all the same?`))
    return;
  void send({ type: "end-fight" });
}
