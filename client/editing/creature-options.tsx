import { Fragment, type JSX } from "preact";
import { contentOf } from "../../shared/content/starter.ts";
import { DEFAULT_CREATURE, PARTY, type Sheet } from "../../shared/model/creature.ts";
import { creatureSummary } from "../library/summaries.ts";
import { view } from "../table/session.ts";
import { BLANK_CREATURE, chosenDesign, stampHidden, stampSide, stampSuited } from "../tools/creature.ts";
import { Portrait } from "../ui/creature-bits.tsx";
import { CheckField } from "../ui/fields.tsx";
import { SideField } from "../ui/side-field.tsx";
import { Palette } from "./palette.tsx";

const BLANKS: readonly Sheet[] = [{ name: "Character", side: PARTY, playable: true }, BLANK_CREATURE];

function Stamps({ title, sheets }: { title: string; sheets: readonly Sheet[] }): JSX.Element {
  return (
    <>
      <h2>{title}</h2>
      {sheets.map((sheet) => {
        const { name, icon, side } = { ...DEFAULT_CREATURE, ...sheet };
        const isChosen = chosenDesign.value.name === name;
        return (
          <Fragment key={name}>
            <button
              type="button"
              class="option"
              aria-pressed={isChosen}
              title={creatureSummary(sheet)}
              onClick={() => (chosenDesign.value = sheet)}
            >
              <Portrait icon={icon} side={stampSide.value || side} />
              {name}
            </button>
            {isChosen && <small class="dim chosen-design">{creatureSummary(sheet)}</small>}
          </Fragment>
        );
      })}
    </>
  );
}

export function CreatureOptions(): JSX.Element {
  const own = view.value.library.creatures;
  return (
    <Palette label="Add creatures" plain>
      <p class="dim">Pick one, then click the map.</p>
      <CheckField label="Add hidden" value={stampHidden.value} onCommit={(hidden) => (stampHidden.value = hidden)} />
      <CheckField
        label="In a space suit"
        hint="Safe from any air and temperature, and with thrust, so never stranded"
        value={stampSuited.value}
        onCommit={(suited) => (stampSuited.value = suited)}
      />
      <SideField value={stampSide.value} placeholder="Its own" onCommit={(side) => (stampSide.value = side)} />
      <Stamps title="Blank" sheets={BLANKS} />
      {own.length > 0 && <Stamps title="Your own" sheets={own} />}
      <Stamps title="Starter set" sheets={contentOf(view.value).creatures.filter((design) => !own.includes(design))} />
    </Palette>
  );
}
