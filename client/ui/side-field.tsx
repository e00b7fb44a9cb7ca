import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { PARTY } from "../../shared/model/creature.ts";
import { creatures } from "../table/session.ts";
import { TextField } from "./fields.tsx";

interface SideFieldProps {
  value: string;
  placeholder?: string;
  onCommit(side: string): unknown;
}

/** Any name makes a side. Those already on the map are offered. */
export function SideField({ onCommit, ...field }: SideFieldProps): JSX.Element {
  const list = useId();
  const sides = new Set([PARTY, ...creatures.value.map(({ side }) => side)]);
  return (
    <>
      <TextField label="Side" list={list} {...field} onCommit={(side) => onCommit(side.trim().toLowerCase())} />
      <datalist id={list}>
        {[...sides].map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </>
  );
}
