import { expect, test } from "vitest";
import { ada, orc } from "../support/fight.ts";
import { seatedTable } from "../support/table.ts";
import { useTabletop } from "./screen.ts";

const tabletop = useTabletop({ webgl: false });

test("rain shortens earshot, and dims the day until a far rival is lost from sight", async () => {
  const far = { ...orc([36, 6], { side: "red", name: "Rival" }), id: "rival" };
  const cast = [ada([1, 6], { side: "party", name: "Ada" }), orc([28, 6], { name: "Orc" }), far];
  const passes = await tabletop.server.seed(seatedTable(cast, ["ada", "rival"], { size: [40, 12] }));
  const screenOf = ({ origin, table, key }) => tabletop.open(`${origin}/play/${table}#${key}`);
  const [gm, player, rival] = [await screenOf(passes.gm), await screenOf(passes.ada), await screenOf(passes.rival)];
  await gm.press("Fog and light");
  await gm.choose("Fog", "By sight");
  await player.press(/^Show the whole map/);
  await player.press("More");
  await player.press(/Taunt/, player.page.getByRole("dialog"));
  await player.hover([28, 6]);
  await player.sees(".hover-card", "50 SP");
  expect(await player.row("Rival").count()).toBe(1);
  await player.shoot("weather-clear");

  await gm.press(/^Hazards/);
  await gm.choose("Weather", "Rain");
  await player.sees(".hover-card", "Orc is out of earshot, which is 24 m");
  expect(await player.row("Rival").count()).toBe(0);
  await expect.poll(() => rival.row("Ada").count()).toBe(0);
  await player.shoot("weather-rain");
  await rival.shoot("weather-rival");
});
