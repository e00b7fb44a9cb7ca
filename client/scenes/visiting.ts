import type { SceneListing } from "../../shared/view/scene-list.ts";
import { lookAt } from "../table/session.ts";

/** A screen that goes to the group's scene follows the group from then on. */
export function visit({ id, active }: SceneListing): void {
  lookAt(active ? undefined : id);
}
