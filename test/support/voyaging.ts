import { ada } from "./fight.ts";
import { Rules, seatedTable } from "./table.ts";

/** Ada's party, out of any fight, and a system that the GM has just added. */
export function inSystem(source = { ready: "hearth" }) {
  const rules = new Rules(seatedTable([ada([1, 1], { side: "party" })], ["ada"]));
  if (rules.scene.fight) rules.must("gm", { type: "end-fight" });
  const add = (from) => {
    rules.must("gm", { type: "add-system", ...from });
    const id = Object.keys(rules.table.scenes).at(-1);
    const system = () => rules.table.scenes[id].system;
    const body = (name) => system().bodies.find((each) => each.name === name);
    const send = (type, name, rest = {}) =>
      rules.send("gm", { type, ...(name && { body: body(name).id }), ...rest }, id);
    return { id, system, body, send };
  };
  return { rules, add, ...add(source) };
}

export const publicly = (rules) => rules.known("side:party", "seat:ada") + rules.known("spectators");
