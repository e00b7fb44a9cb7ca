import { lookUp } from "../../shared/model/basics.ts";
import type { Hazard } from "../../shared/model/surroundings.ts";
import { view } from "../table/session.ts";

/** Lightning is named with its quarry, so that bystanders know to stay calm. */
export function nameWithQuarry({ name, quarry }: Hazard): string {
  return quarry === null ? name : `${name}, for ${lookUp(view.value.creatures, quarry)?.name ?? "one creature"}`;
}
