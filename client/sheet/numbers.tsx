import type { JSX } from "preact";
import { HIGHEST_BOUGHT, LOWEST_BOUGHT, pointsLeft } from "../../shared/creature/point-buy.ts";
import { keysOf } from "../../shared/model/basics.ts";
import { ADJUSTABLE_POOLS, type Creature, POINT_BUYS } from "../../shared/model/creature.ts";
import { SCORES, SKILLS } from "../../shared/model/scores.ts";
import { signed, titled } from "../../shared/model/words.ts";
import { sendInTurn } from "../table/in-turn.ts";
import { notify } from "../table/notice.ts";
import { NumberField, type Option, SelectField } from "../ui/fields.tsx";
import { edit, mayEdit, type SheetProps } from "./editing.ts";

const POOLS = {
  hp: "HP",
  sp: "SP",
  mp: "MP",
  tp: "TP",
  maxHp: "Max HP",
  maxSp: "Max SP",
  maxMp: "Max MP",
  wounds: "Wounds",
  level: "Level",
  speed: "Speed",
  dr: "Own DR",
  dt: "Own DT",
  lamp: "Light (m)",
} as const;

/** These look like the pools, and "+20" in one must not be taken for 20. */
const ABSOLUTE: readonly string[] = ["maxHp", "maxSp", "maxMp", "wounds", "level", "speed"];

function adjusterOf({ id }: Creature, key: keyof typeof POOLS): ((by: number) => unknown) | undefined {
  const pool = ADJUSTABLE_POOLS.find((each) => each === key);
  if (pool) return (by) => sendInTurn(() => ({ type: "adjust-pool", creature: id, pool, by }));
  return ABSOLUTE.includes(key) ? () => notify(`Type the new ${POOLS[key]} itself, with no sign.`) : undefined;
}

export function Pools({ creature }: SheetProps): JSX.Element {
  return (
    <div class="fields">
      {keysOf(POOLS).map((key) => (
        <NumberField
          key={key}
          label={POOLS[key]}
          value={creature[key]}
          disabled={!mayEdit(creature, key)}
          onCommit={(value) => edit(creature, { [key]: value })}
          onAdjust={adjusterOf(creature, key)}
        />
      ))}
    </div>
  );
}

const BUDGETS: Option<Creature["pointBuy"]>[] = [
  ...keysOf(POINT_BUYS).map((name) => [name, `${titled(name)}: ${POINT_BUYS[name]} points`] as const),
  [null, "Off: any scores"],
];

export function Scores({ creature }: SheetProps): JSX.Element {
  const { scores, skills } = creature;
  const disabled = !mayEdit(creature);
  const left = pointsLeft(creature);
  return (
    <>
      <section>
        <h3>
          Scores
          {left !== undefined && (
            <small class={left < 0 ? "problem" : ""}>
              {left} points left · each from {signed(LOWEST_BOUGHT)} to {signed(HIGHEST_BOUGHT)}
            </small>
          )}
        </h3>
        <SelectField
          label="Point buy"
          value={creature.pointBuy}
          options={BUDGETS}
          disabled={disabled}
          onCommit={(pointBuy) => edit(creature, { pointBuy })}
        />
        <div class="fields">
          {SCORES.map((name) => (
            <NumberField
              key={name}
              label={titled(name)}
              value={scores[name] ?? 0}
              disabled={disabled}
              onCommit={(value) => edit(creature, { scores: { ...scores, [name]: value } })}
            />
          ))}
        </div>
      </section>
      <section>
        <h3>Skill bonuses</h3>
        <div class="fields">
          {keysOf(SKILLS).map((name) => (
            <NumberField
              key={name}
              label={titled(name)}
              hint={`Added to ${titled(SKILLS[name])}`}
              value={skills[name] ?? 0}
              disabled={disabled}
              onCommit={(value) => edit(creature, { skills: { ...skills, [name]: value } })}
            />
          ))}
        </div>
      </section>
    </>
  );
}
