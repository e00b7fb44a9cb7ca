import { MATERIAL_PLANE } from "../../shared/model/world.ts";
import { view } from "../table/session.ts";
import type { Option } from "../ui/fields.tsx";
import { named } from "../ui/fields.tsx";
export function planeOptions(): Option<string>[] {
  return named([MATERIAL_PLANE, ...view.value.world.planes.map(({ name }) => name)]);
}
