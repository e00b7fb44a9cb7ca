import type { JSX } from "preact";
import { needsTending } from "../../shared/creature/conditions.ts";
import { lookUp } from "../../shared/model/basics.ts";
import { namesOf } from "../../shared/model/words.ts";
import type { Rest } from "../../shared/model/world.ts";
import { dangerOfResting, describeRest, restOutcome } from "../../shared/world/rest.ts";
import { creatures, iPlay, view } from "../table/session.ts";

function Need({ name, met }: { name: string; met: string | null }): JSX.Element {
  return (
    <td data-need={name} class={met ? "good" : "problem"}>
      {met ?? "none"}
    </td>
  );
}

/** What a rest would give each of them as they stand now. */
export function RestTable({ rest: { kind, creatures: ids } }: { rest: Rest }): JSX.Element {
  const resters = ids.flatMap((id) => lookUp(view.value.creatures, id) ?? []).filter(({ veiled }) => !veiled);
  // A phone shows only the first few without scrolling.
  resters.sort((a, b) => Number(iPlay(b)) - Number(iPlay(a)));
  const untended = creatures.value.filter((each) => needsTending(each) && !ids.includes(each.id));
  return (
    <table class="figures">
      {untended.length > 0 && <caption class="problem">Left untended, {namesOf(untended)} may die meanwhile.</caption>}
      <thead>
        <tr>
          <th>Who</th>
          <th>Shelter</th>
          {kind === "full" && (
            <>
              <th>Bedding</th>
              <th>Warmth</th>
            </>
          )}
          <th>Regains</th>
        </tr>
      </thead>
      <tbody>
        {resters.map((creature) => {
          const outcome = restOutcome(view.value, creature, kind);
          const danger = dangerOfResting(view.value, creature);
          return (
            <tr key={creature.id}>
              <th scope="row">{creature.name}</th>
              <Need name="Shelter" met={outcome.shelter} />
              {kind === "full" && (
                <>
                  <Need name="Bedding" met={outcome.bedding} />
                  <Need name="Warmth" met={outcome.warmth} />
                </>
              )}
              <td data-need="Regains">
                {describeRest(outcome, kind)}
                {danger && <p class="problem">{danger}</p>}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
