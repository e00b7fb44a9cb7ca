import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { saveFile } from "../library/files.tsx";
import { fetchFile, messageOf } from "../net/api.ts";
import { notify } from "../table/notice.ts";
import { entry, view } from "../table/session.ts";
import { IconButton } from "../ui/icon.tsx";

export function ExportTable(): JSX.Element {
  const [busy, setBusy] = useState(false);
  async function save(): Promise<void> {
    setBusy(true);
    try {
      saveFile(view.value.name, "metanoia", await fetchFile(entry().pass, "export"));
    } catch (error) {
      notify(`The table was not exported. ${messageOf(error)}`);
    }
    setBusy(false);
  }
  return (
    <div class="row">
      <IconButton
        icon="download"
        label={busy ? "Exporting…" : "Export the table"}
        class=""
        worded
        disabled={busy}
        onClick={() => void save()}
      />
      <small>One file with every scene, picture and secret, to import from the home page. It holds no keys.</small>
    </div>
  );
}
