import type { JSX } from "preact";
import { keysOf } from "../../shared/model/basics.ts";
import { SETTING_GUIDES, type SettingGuide } from "../../shared/model/setting-guides.ts";
import { DEFAULT_SETTINGS, type Settings } from "../../shared/model/settings.ts";
import { ExportTable } from "../maps/export-table.tsx";
import { callTable, isRefusal, messageOf } from "../net/api.ts";
import { forgetTable } from "../net/remembered.ts";
import { sendHereInTurn } from "../table/in-turn.ts";
import { notify } from "../table/notice.ts";
import { entry, isGm, scene, send, view } from "../table/session.ts";
import { NumberField, SelectField, TextField } from "../ui/fields.tsx";
import { IconButton } from "../ui/icon.tsx";
import { Dialog } from "./dialog.tsx";

export function Setting({ name }: { name: keyof Settings }): JSX.Element {
  const { label, book, ruling, options, unit }: SettingGuide<unknown> = SETTING_GUIDES[name];
  const value = view.value.settings[name];
  const field = {
    label: unit ? `${label} (${unit})` : label,
    disabled: !isGm.value,
    onCommit: (chosen: unknown) => send({ type: "set-table", settings: { [name]: chosen } }),
  };
  return (
    <div class="setting">
      {options ? (
        <SelectField {...field} acts value={value} options={options} />
      ) : (
        <NumberField {...field} value={Number(value)} />
      )}
      <div>
        <p>
          <span class="tag">Book</span> {book}
        </p>
        <p>
          <span class="tag">Ruling</span> {ruling}{" "}
          {value !== DEFAULT_SETTINGS[name] && <span class="tag lit">Changed at this table</span>}
        </p>
      </div>
    </div>
  );
}

function setRound(set: { round?: number; actions?: number }): Promise<boolean> {
  return sendHereInTurn(() => {
    const { round = 1, actions = 0 } = scene.value.fight ?? {};
    return { type: "set-round", round, actions, ...set };
  });
}

function TableFields(): JSX.Element {
  const { size, fight } = scene.value;
  const [width, height] = size;
  return (
    <div class="fields">
      <div class="double">
        <TextField label="Table name" value={view.value.name} onCommit={(name) => send({ type: "set-table", name })} />
      </div>
      <NumberField
        label="Map width"
        value={width}
        onCommit={(to) => sendHereInTurn(() => ({ type: "resize-map", size: [to, scene.value.size[1]] }))}
      />
      <NumberField
        label="Map height"
        value={height}
        onCommit={(to) => sendHereInTurn(() => ({ type: "resize-map", size: [scene.value.size[0], to] }))}
      />
      {fight && (
        <>
          <NumberField label="Round" value={fight.round} onCommit={(round) => setRound({ round })} />
          <NumberField label="Actions used" value={fight.actions} onCommit={(actions) => setRound({ actions })} />
        </>
      )}
    </div>
  );
}

async function deleteTable(): Promise<void> {
  const { pass, place } = entry();
  if (
    !confirm(
      `Delete ${view.value.name} for everyone, with its maps and history? This cannot be undone. Export it first to keep a copy.`,
    )
  )
    return;
  try {
    await callTable(pass, "", undefined, "DELETE");
    forgetTable(place);
    location.assign("/");
  } catch (error) {
    notify(`The table ${isRefusal(error) ? "was not" : "may not have been"} deleted. ${messageOf(error)}`);
  }
}

export function SettingsDialog(): JSX.Element {
  return (
    <Dialog title="Table settings" wide>
      {isGm.value ? <TableFields /> : <p class="dim">The rules at this table. Only the GM can change them.</p>}
      {isGm.value && <ExportTable />}
      {keysOf(SETTING_GUIDES).map((name) => (
        <Setting key={name} name={name} />
      ))}
      {isGm.value && (
        <IconButton icon="trash" label="Delete this table" class="problem" worded onClick={() => void deleteTable()} />
      )}
    </Dialog>
  );
}
