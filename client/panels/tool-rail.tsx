import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { fitMap } from "../board/camera.ts";
import { chooseTool } from "../table/screen.ts";
import { scene } from "../table/session.ts";
import { activeTool, toolsOnOffer } from "../tools/tools.ts";
import { IconButton } from "../ui/icon.tsx";
import { lazy } from "../ui/lazy.tsx";
import { Roster } from "./roster.tsx";

const PaintOptions = lazy(async () => (await import("../editing/paint-options.tsx")).PaintOptions);
const FogOptions = lazy(async () => (await import("../scenes/fog-options.tsx")).FogOptions);
const BuildOptions = lazy(async () => (await import("../world/build-options.tsx")).BuildOptions);
const NodeOptions = lazy(async () => (await import("../editing/node-options.tsx")).NodeOptions);
const WallOptions = lazy(async () => (await import("../editing/wall-options.tsx")).WallOptions);
const SelectOptions = lazy(async () => (await import("../editing/select-options.tsx")).SelectOptions);
const LightOptions = lazy(async () => (await import("../editing/light-options.tsx")).LightOptions);
const MarkOptions = lazy(async () => (await import("../editing/mark-options.tsx")).MarkOptions);
const HazardConsole = lazy(async () => (await import("../hazards/console.tsx")).HazardConsole);
const CreatureOptions = lazy(async () => (await import("../editing/creature-options.tsx")).CreatureOptions);

/** A tool with a palette shows it in the roster's place, where it covers none of the map. */
export function LeftPanel(): JSX.Element {
  const { name, load } = activeTool.value;
  // A palette appears only once its tool is ready for the pointer.
  if (load) return <Roster />;
  if (name === "paint") return <PaintOptions />;
  if (name === "wall") return <WallOptions />;
  if (name === "select") return <SelectOptions />;
  if (name === "light") return <LightOptions />;
  if (name === "mark") return <MarkOptions />;
  if (name === "hazard") return <HazardConsole />;
  if (name === "build") return <BuildOptions />;
  if (name === "fog") return <FogOptions />;
  if (name === "node") return <NodeOptions />;
  return name === "creature" ? <CreatureOptions /> : <Roster />;
}

export function ToolRail(): JSX.Element {
  const active = activeTool.value;
  // On a narrow screen it is folded into one button, and opens as a list with the tools' names.
  const [isOpen, setOpen] = useState(false);
  return (
    <div class={isOpen ? "tools open" : "tools"}>
      <IconButton icon={active.icon} label="Tools" class="unfold" pressed={isOpen} onClick={() => setOpen(!isOpen)} />
      <div
        class="tool-rail panel"
        role="toolbar"
        aria-label="Tools"
        aria-orientation="vertical"
        onClickCapture={() => setOpen(false)}
      >
        {toolsOnOffer.value.map(({ name, label, icon, key }) => (
          <IconButton
            key={name}
            icon={icon}
            label={label}
            hint={`${label} (${key})`}
            pressed={name === active.name}
            onClick={() => chooseTool(name)}
          />
        ))}
        <IconButton icon="maximize" label="Show the whole map" onClick={() => fitMap(scene.value.size)} />
      </div>
      {active.hint && !isOpen && <p class="tool-hint panel dim">{active.hint}</p>}
    </div>
  );
}
