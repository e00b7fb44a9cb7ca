import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { describeCounts, type MapReport, sceneNameFor } from "../../shared/files/map-scene.ts";
import type { Id } from "../../shared/model/basics.ts";
import { LIMITS, megabytes } from "../../shared/model/limits.ts";
import { inThousands } from "../../shared/model/words.ts";
import { Dialog } from "../dialogs/dialog.tsx";
import { closeDialog } from "../table/screen.ts";
import { lookAt, scene, status, view } from "../table/session.ts";
import { Icon } from "../ui/icon.tsx";
import { isTouchScreen } from "../ui/touch-screen.ts";
import { Aligner } from "./aligner.tsx";
import { droppedMap } from "./drop.tsx";
import { FileButton, ProgressBar } from "./file-controls.tsx";
import { type Importing, importing, sendMap, startAgain, takeFile } from "./importing.ts";

const MAP_FILES = ".dd2vtt,.uvtt,.df2vtt,.json,.png,.jpg,.jpeg,.webp";

function Chooser({ problem }: { problem?: string }): JSX.Element {
  return (
    <>
      {problem && (
        <p class="banner bad" role="alert">
          {problem}
        </p>
      )}
      <div class="drop-zone">
        <Icon name="map" />
        <strong>Drop a map anywhere on the page</strong>
        {/* A phone's or a tablet's picker greys out the extensions that it does not know. */}
        <FileButton
          label="Choose a file"
          class="primary"
          accept={isTouchScreen() ? undefined : MAP_FILES}
          onFile={takeFile}
        />
      </div>
      <p class="dim">
        A Universal VTT file from Dungeondraft or Dungeon Alchemist brings its walls, doors and lights. With a PNG, JPEG
        or WebP picture you line up the grid yourself. Either becomes a new scene, which only you see at first.
      </p>
      <small>
        Up to {megabytes(LIMITS.mapFileBytes)}, {inThousands(LIMITS.pictureSide)} px a side and {LIMITS.mapSide} ×{" "}
        {LIMITS.mapSide} squares.
      </small>
    </>
  );
}

function Onward({ sceneId }: { sceneId: Id }): JSX.Element {
  function goToMap(): void {
    if (scene.value.id !== sceneId) lookAt(sceneId);
    startAgain();
    closeDialog();
  }
  return (
    <footer>
      <button type="button" onClick={() => startAgain()}>
        Import another
      </button>
      <button type="button" class="primary" onClick={goToMap}>
        To the map
      </button>
    </footer>
  );
}

function Report({ report }: { report: MapReport }): JSX.Element {
  const { name, size, pixels, counts, fog, lighting, warnings } = report;
  // The report of an import that finished behind a closed dialog may be read much later.
  const isUnvisited = !view.value.sceneList.some(
    ({ id, active, cast }) => id === report.scene && (active || cast.some(({ seat }) => seat)),
  );
  return (
    <>
      <h3>{name} is imported</h3>
      <ul class="map-report">
        <li>
          {size.join(" × ")} squares{pixels && `, from a picture of ${pixels.join(" × ")} px`}
        </li>
        {Object.values(counts).some(Boolean) && <li>{describeCounts(counts)}</li>}
        <li>
          {fog === "sight" ? "Fog is on: players see what their creatures can." : "It has no walls, so fog is off."}
        </li>
        {lighting === "dark" && <li>It is dark, apart from its lights.</li>}
      </ul>
      {warnings.map((warning) => (
        <p key={warning} class="warning">
          <Icon name="triangle-alert" />
          {warning}
        </p>
      ))}
      {isUnvisited && (
        <p class="dim">Only you can see it. Place its creatures, then press Play here to bring the group.</p>
      )}
      <Onward sceneId={report.scene} />
    </>
  );
}

/** Once the line is back, the list of scenes tells what the lost answer would have. */
function CutOff({ file, alignment, before }: Extract<Importing, { step: "cut-off" }>): JSX.Element {
  const arrived = view.value.sceneList.find(({ id, name }) => !before.includes(id) && name === sceneNameFor(file.name));
  if (arrived) {
    return (
      <>
        <h3>{arrived.name} is imported</h3>
        <p class="dim">The line broke before its report came, so check its walls and lights yourself.</p>
        <Onward sceneId={arrived.id} />
      </>
    );
  }
  const isOnline = status.value.kind === "online";
  return (
    <>
      <p class="banner bad" role="alert">
        The line broke while importing {file.name}.{" "}
        {isOnline ? "It has not arrived so far." : "Whether it arrived will show here once you are back online."}
      </p>
      <footer>
        <button type="button" onClick={() => startAgain()}>
          Choose another
        </button>
        <button type="button" class="primary" disabled={!isOnline} onClick={() => void sendMap(file, alignment)}>
          Try again
        </button>
      </footer>
    </>
  );
}

function Step(): JSX.Element {
  const state = importing.value;
  switch (state.step) {
    case "choose":
      return <Chooser problem={state.problem} />;
    case "align":
      return (
        <Aligner key={state.preview.url} {...state} onBack={startAgain} onDone={(grid) => sendMap(state.file, grid)} />
      );
    case "send":
      return (
        <>
          <h3>{state.file.name}</h3>
          <ProgressBar progress={state.progress} />
          <p class="dim">
            You can close this and play on. While this page stays open, the import carries on, and tells you when it is
            done.
          </p>
          <footer>
            <button type="button" onClick={() => startAgain()}>
              Cancel
            </button>
          </footer>
        </>
      );
    case "cut-off":
      return <CutOff {...state} />;
    case "done":
      return <Report report={state.report} />;
  }
}

export function ImportMapDialog(): JSX.Element {
  const dropped = droppedMap.value;
  useEffect(() => {
    droppedMap.value = null;
    if (dropped) void takeFile(dropped);
  }, [dropped]);
  // An import that is being lined up, is under way or was cut off is there to come back to.
  useEffect(() => () => void (["align", "send", "cut-off"].includes(importing.value.step) || startAgain()), []);
  return (
    <Dialog title="Import a map" wide={importing.value.step === "align"}>
      <Step />
    </Dialog>
  );
}
