import type { JSX } from "preact";
import { clamp } from "../../shared/model/basics.ts";
import type { Scene } from "../../shared/model/scene.ts";
import { LIGHTINGS } from "../../shared/model/scene.ts";
import { lightingOf, SIGHT_METRES } from "../../shared/sight/light.ts";
import { clearArea, toMap } from "../board/camera.ts";
import { Palette } from "../editing/palette.tsx";
import { lookAs, scene, send, sendPing, view } from "../table/session.ts";
import { fogShows, fogStroke } from "../tools/fog.ts";
import type { Option } from "../ui/fields.tsx";
import { named, SelectField } from "../ui/fields.tsx";
import { IconButton } from "../ui/icon.tsx";

const FOG_OPTIONS: readonly Option<Scene["fog"]>[] = [
  ["off", "Off"],
  ["sight", "By sight"],
  ["manual", "By hand"],
];
const FOG_HELP = {
  off: "Players see the whole map, and every creature that is not hidden.",
  sight:
    "Each side sees what its creatures do, and remembers the ground. Your map is shaded where the party cannot see.",
  manual:
    "Players see what you reveal, and their own squares. What they saw before stays dimly on their map until you cover it.",
} as const;

function Revealing(): JSX.Element {
  return (
    <>
      <h2>{scene.value.fog === "manual" ? "Reveal" : "Change what they remember"}</h2>
      <div class="ways">
        <button type="button" aria-pressed={fogShows.value} onClick={() => (fogShows.value = true)}>
          Reveal
        </button>
        <button type="button" aria-pressed={!fogShows.value} onClick={() => (fogShows.value = false)}>
          Cover
        </button>
      </div>
      <SelectField
        label="With"
        value={fogStroke.value}
        options={
          [
            ["rectangle", "A dragged rectangle"],
            ["fill", "A click in a room"],
          ] as const
        }
        onCommit={(to) => (fogStroke.value = to)}
      />
    </>
  );
}

export function FogOptions(): JSX.Element {
  const { fog, lighting } = scene.value;
  const players = Object.values(view.value.seats).filter(({ role }) => role === "player");
  return (
    <Palette label="Fog and light" plain>
      <SelectField
        acts
        label="Fog"
        value={fog}
        options={FOG_OPTIONS}
        onCommit={(to) => send({ type: "set-scene", fog: to })}
      />
      <p class="dim">{FOG_HELP[fog]}</p>
      <SelectField
        acts
        label="Light"
        value={lighting}
        options={named(LIGHTINGS)}
        onCommit={(to) => send({ type: "set-scene", lighting: to })}
      />
      <p class="dim">{`Away from lights, sight reaches ${SIGHT_METRES[lightingOf(scene.value)]} m${lightingOf(scene.value) === lighting ? "" : " in this weather"}.`}</p>
      {fog !== "off" && <Revealing />}
      <h2>Eyes</h2>
      <IconButton icon="focus" label="Pull every camera here" class="option" worded onClick={pullCameras} />
      {players.map(({ id, name }) => (
        <IconButton key={id} icon="eye" label={`View as ${name}`} class="option" worded onClick={() => lookAs(id)} />
      ))}
    </Palette>
  );
}

function pullCameras(): void {
  const area = clearArea();
  const { size } = scene.value;
  const [x, y] = toMap([area.x + area.width / 2, area.y + area.height / 2]);
  sendPing([clamp(Math.floor(x), 0, size[0] - 1), clamp(Math.floor(y), 0, size[1] - 1)], true);
}
