import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { inArea } from "../../shared/board/areas.ts";
import { squaresIn } from "../../shared/board/shapes.ts";
import { materialsText } from "../../shared/creature/inventory.ts";
import { attempt } from "../../shared/engine/refusal.ts";
import type { Id } from "../../shared/model/basics.ts";
import type { Creature } from "../../shared/model/creature.ts";
import type { Area } from "../../shared/model/surroundings.ts";
import { HOUR } from "../../shared/model/surroundings.ts";
import { counted } from "../../shared/model/words.ts";
import type { Building, Layout } from "../../shared/model/world.ts";
import { COMPASS } from "../../shared/model/world.ts";
import { estimateBuilding, leastKilograms, refundFor } from "../../shared/world/building-plan.ts";
import { stopAtMistake } from "../dialogs/mistakes.ts";
import { Palette } from "../editing/palette.tsx";
import { chooseTool, selected } from "../table/screen.ts";
import { isGm, scene, send, view } from "../table/session.ts";
import { site } from "../tools/build.ts";
import { named } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import { IconButton } from "../ui/icon.tsx";

interface SiteProps {
  builder: Creature;
  area: Area;
}

function buildingWithin(area: Area): [Id, Building] | [] {
  const isWithin = ([, building]: [Id, Building]): boolean => squaresIn(building.area).every((at) => inArea(area, at));
  return Object.entries(scene.value.buildings).find(isWithin) ?? [];
}

async function sendAndLeave(intent: Parameters<typeof send>[0]): Promise<void> {
  if (!(await send(intent))) return;
  site.value = null;
  chooseTool("play");
}

function Unfinished({ builder, id, name }: { builder: Creature; id: Id; name: string }): JSX.Element {
  const refund = attempt(() => refundFor(view.value, builder, id));
  return (
    <>
      <p class="estimate">
        The {name} is still being built.{" "}
        {refund.ok ? `Calling it off gives back ${materialsText(refund.value) || "nothing"}.` : refund.reason}
      </p>
      <button
        type="button"
        disabled={!refund.ok}
        onClick={() => void sendAndLeave({ type: "stop-building", actor: builder.id, building: id })}
      >
        Call off the work
      </button>
    </>
  );
}

function Order({ builder, area }: SiteProps): JSX.Element {
  const [id, old] = buildingWithin(area);
  const [chosen, setChosen] = useState<{ name?: string; door?: Layout["door"]; kilograms?: number }>({});
  const least = leastKilograms(area, old);
  // What was chosen outlasts a floor that is drawn again, unless it is now too little.
  useLayoutEffect(
    () => setChosen((now) => ((now.kilograms ?? least) < least ? { ...now, kilograms: undefined } : now)),
    [least],
  );
  const choices = {
    name: chosen.name ?? "Shelter",
    door: chosen.door ?? old?.door ?? "south",
    kilograms: chosen.kilograms ?? least,
  };
  function choose({ name, door, kilograms }: typeof choices): void {
    setChosen({
      name,
      door: door === choices.door ? chosen.door : door,
      kilograms: kilograms === choices.kilograms ? chosen.kilograms : Math.ceil(kilograms),
    });
  }
  const layout = { area, door: choices.door, kilograms: choices.kilograms };
  const estimate = attempt(() => estimateBuilding(view.value, builder, layout, id));
  const commit = (): Promise<void> =>
    sendAndLeave({ type: "build", actor: builder.id, building: id, name: choices.name, ...layout });
  return (
    <div class="own-form" onClickCapture={stopAtMistake}>
      <Form
        value={choices}
        onChange={choose}
        fields={{
          ...(!old && { name: "Name" }),
          door: ["Door", named(COMPASS)],
          kilograms: old ? "More kg" : "Kilograms",
        }}
      />
      {/* Leaving a field changes the estimate's height. Below that, the button would move from under the press. */}
      <button type="button" class="primary" disabled={!estimate.ok} onClick={() => void commit()}>
        {old ? `Extend the ${old.name}` : "Start building"}
      </button>
      {estimate.ok ? (
        <p class="estimate">
          <b>
            {counted(estimate.value.seconds / HOUR, "hour")}, {estimate.value.maxHp} HP
          </b>
          {old?.stands && ` in place of ${old.maxHp}`}
          {estimate.value.isHalved && ", halved by bad ground"}. It uses {materialsText(estimate.value.materials)}.
        </p>
      ) : (
        <p class="estimate problem">{estimate.reason}</p>
      )}
    </div>
  );
}

function Site({ builder, area }: SiteProps): JSX.Element {
  const [id, old] = buildingWithin(area);
  return (
    <>
      {id && old?.work ? (
        <Unfinished builder={builder} id={id} name={old.name} />
      ) : (
        <Order key={id} builder={builder} area={area} />
      )}
      {id && isGm.value && (
        <IconButton
          icon="trash"
          label="Remove it"
          class=""
          worded
          onClick={() => void send({ type: "remove-building", building: id })}
        />
      )}
    </>
  );
}

export function BuildOptions(): JSX.Element {
  const builder = selected.value;
  return (
    <Palette label="Build" plain>
      <p class="dim">
        {builder
          ? `Drag out a floor near ${builder.name}, or around a building to extend it. It goes up as the GM's clock runs.`
          : "Select the creature who builds first."}
      </p>
      {builder && site.value && <Site builder={builder} area={site.value} />}
    </Palette>
  );
}
