import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { couldJoinFight } from "../../shared/intents/scenes.ts";
import { muted, toggleMute } from "../table/attention.ts";
import { endFight } from "../table/ending-fight.ts";
import { chatsHeard } from "../table/log.ts";
import { isPanelKept, isPanelPutAway, keepPanel, keepPanelWhileTyping } from "../table/over-prompt.ts";
import type { DialogName } from "../table/screen.ts";
import { dialog, logOpen, sheetFor } from "../table/screen.ts";
import { creatures, isGm, mySeat, scene, send, view } from "../table/session.ts";
import { takeBack } from "../table/taking-back.ts";
import { useEscape } from "../ui/focus.ts";
import { IconButton } from "../ui/icon.tsx";
import type { UiIcon } from "../ui/icon-names.ts";
import { Brand } from "./brand.tsx";
import { RoundStatus } from "./round-status.tsx";

export function UndoButton(): JSX.Element {
  const { undo } = view.value;
  return (
    <IconButton
      icon="undo-2"
      label="Undo"
      hint={undo ? `Undo (Ctrl+Z): ${undo}` : "Nothing to undo"}
      disabled={!undo}
      onClick={() => void send({ type: "undo" })}
    />
  );
}

/** In a component of their own, or the buttons after them would be reused for these, under a pointer or the focus. */
function FightButtons(): JSX.Element {
  if (!scene.value.fight)
    return <IconButton icon="swords" label="Start fight" worded onClick={() => (dialog.value = "start-fight")} />;
  return (
    <>
      <IconButton icon="skip-forward" label="End round" worded onClick={() => void send({ type: "end-round" })} />
      {creatures.value.some(couldJoinFight) && (
        <IconButton icon="user-plus" label="Reinforcements" onClick={() => (dialog.value = "start-fight")} />
      )}
      <IconButton icon="flag" label="End fight" worded onClick={endFight} />
    </>
  );
}

function GmButtons(): JSX.Element {
  const { paused, redo } = view.value;
  return (
    <>
      <FightButtons />
      <IconButton
        icon={paused ? "play" : "pause"}
        label={paused ? "Resume" : "Pause"}
        onClick={() => void send({ type: "pause", paused: !paused })}
      />
      {/* Nothing from here to the bar's end comes or goes, so Undo stays under a mouse that presses it again. */}
      <UndoButton />
      <IconButton
        icon="redo-2"
        label="Redo"
        hint={redo ? `Redo (Ctrl+Shift+Z): ${redo}` : "Nothing to redo"}
        disabled={!redo}
        onClick={() => void send({ type: "redo" })}
      />
      <IconButton icon="map" label="Scenes" onClick={() => (dialog.value = "scenes")} />

      <IconButton icon="dices" label="Checks and effects" onClick={() => (dialog.value = "rulings")} />

      <IconButton icon="link" label="Invite" class="primary" worded onClick={() => (dialog.value = "invite")} />
    </>
  );
}

const OCCASIONAL: readonly { icon: UiIcon; label: string; opens: DialogName; gmOnly?: boolean }[] = [
  { icon: "history", label: "Rewind", opens: "history", gmOnly: true },
  { icon: "tent", label: "Rest", opens: "rest", gmOnly: true },
  { icon: "landmark", label: "The world", opens: "world" },
  { icon: "image", label: "Handout", opens: "handout", gmOnly: true },
  { icon: "library", label: "Library", opens: "library", gmOnly: true },
  { icon: "tv", label: "Spectators", opens: "spectators", gmOnly: true },
  { icon: "users", label: "People", opens: "people" },
  { icon: "settings", label: "Table settings", opens: "settings" },
  { icon: "book-open", label: "Rules reference", opens: "reference" },
  { icon: "keyboard", label: "Keys", opens: "keys" },
];

/** What is wanted a few times an evening stays in the menu, however wide the screen. */
function Overflow(): JSX.Element {
  return (
    <div class="overflow">
      {OCCASIONAL.map(
        ({ icon, label, opens, gmOnly }) =>
          (isGm.value || !gmOnly) && (
            <IconButton key={label} icon={icon} label={label} onClick={() => (dialog.value = opens)} />
          ),
      )}
      <IconButton
        icon={muted.value ? "volume-x" : "volume-2"}
        label={muted.value ? "Unmute" : "Mute"}
        onClick={toggleMute}
      />
    </div>
  );
}

function LogButton(): JSX.Element {
  useEffect(keepPanelWhileTyping, []);
  const isShown = logOpen.value && sheetFor.value === null && !isPanelPutAway();
  const read = useRef(0);
  if (isShown) read.current = chatsHeard.value;
  function toggle(): void {
    logOpen.value = !isShown;
    sheetFor.value = null;
    keepPanel();
  }
  const style = ["quiet", chatsHeard.value > read.current && "unread", isPanelKept.value && "over-prompt"]
    .filter(Boolean)
    .join(" ");
  return <IconButton icon="message-square" label="Log and chat" class={style} pressed={isShown} onClick={toggle} />;
}

function InboxButton(): JSX.Element {
  const waiting = Object.keys(view.value.inbox).length;
  return (
    <IconButton
      icon="inbox"
      label="Inbox"
      hint={`Inbox: ${waiting} waiting`}
      class={waiting > 0 ? "quiet unread" : "quiet"}
      onClick={() => (dialog.value = "inbox")}
    />
  );
}

export function TopBar(): JSX.Element {
  // On a narrow screen all the buttons fold into the menu.
  const [isOpen, setOpen] = useState(false);
  useLayoutEffect(() => {
    function closeFromOutside(event: Event): void {
      const { target } = event;
      if (target instanceof Element && target.closest(".top-bar")) return;
      // This press is not meant for the tool in hand.
      if (target instanceof HTMLCanvasElement) event.stopPropagation();
      setOpen(false);
    }
    if (isOpen) addEventListener("pointerdown", closeFromOutside, true);
    return () => removeEventListener("pointerdown", closeFromOutside, true);
  }, [isOpen]);
  useEscape(isOpen, () => {
    // The button that has the focus is about to be folded away.
    if (document.activeElement?.closest(".top-bar nav"))
      document.querySelector<HTMLElement>(".top-bar [aria-label=Menu]")?.focus();
    setOpen(false);
  });
  return (
    <header class="top-bar">
      <Brand place={scene.value.name} />
      <RoundStatus />
      <nav aria-label="Table" class={isOpen ? "open" : ""} onClickCapture={() => setOpen(false)}>
        {isGm.value && <GmButtons />}
        {!isGm.value && view.value.sceneList.length > 1 && (
          <IconButton icon="map" label="Scenes" onClick={() => (dialog.value = "scenes")} />
        )}
        {mySeat.value?.role === "player" && (
          <IconButton icon="undo-2" label="Take back my move" onClick={() => void takeBack()} />
        )}
        <Overflow />
      </nav>
      <div class="pinned">
        {isGm.value && <InboxButton />}
        <IconButton icon="ellipsis" label="Menu" class="quiet" pressed={isOpen} onClick={() => setOpen(!isOpen)} />
        <LogButton />
      </div>
    </header>
  );
}
