import type { FunctionComponent, JSX } from "preact";
import { type DialogName, dialog } from "../table/screen.ts";
import { lazyDialog } from "./lazy-dialog.tsx";

const DIALOGS: Readonly<Record<DialogName, FunctionComponent>> = {
  invite: lazyDialog(async () => (await import("./invite.tsx")).InviteDialog),
  people: lazyDialog(async () => (await import("./people.tsx")).PeopleDialog),
  settings: lazyDialog(async () => (await import("./settings.tsx")).SettingsDialog),
  "start-fight": lazyDialog(async () => (await import("./start-fight.tsx")).StartFightDialog),
  pick: lazyDialog(async () => (await import("./pick.tsx")).PickDialog),
  actions: lazyDialog(async () => (await import("./actions.tsx")).ActionsDialog),
  detail: lazyDialog(async () => (await import("./detail.tsx")).DetailDialog),
  ask: lazyDialog(async () => (await import("./detail.tsx")).AskDialog),
  inbox: lazyDialog(async () => (await import("./inbox.tsx")).InboxDialog),
  rulings: lazyDialog(async () => (await import("./rulings.tsx")).RulingsDialog),
  library: lazyDialog(async () => (await import("../library/library-dialog.tsx")).LibraryDialog),
  hazard: lazyDialog(async () => (await import("../hazards/forms.tsx")).HazardDialog),
  zone: lazyDialog(async () => (await import("../hazards/forms.tsx")).ZoneDialog),
  history: lazyDialog(async () => (await import("./history.tsx")).HistoryDialog),
  autopilot: lazyDialog(async () => (await import("../autopilot/autopilot-dialog.tsx")).AutopilotDialog),
  mark: lazyDialog(async () => (await import("../editing/mark-dialog.tsx")).MarkDialog),
  spectators: lazyDialog(async () => (await import("../watch/spectators-dialog.tsx")).SpectatorsDialog),
  rest: lazyDialog(async () => (await import("../world/rest-dialog.tsx")).RestDialog),
  world: lazyDialog(async () => (await import("../world/world-dialog.tsx")).WorldDialog),
  keys: lazyDialog(async () => (await import("../help/keys-dialog.tsx")).KeysDialog),
  commands: lazyDialog(async () => (await import("../help/commands-dialog.tsx")).CommandsDialog),
  reference: lazyDialog(async () => (await import("../help/reference-dialog.tsx")).ReferenceDialog),
  surroundings: lazyDialog(async () => (await import("../access/surroundings-dialog.tsx")).SurroundingsDialog),
  scenes: lazyDialog(async () => (await import("../scenes/scenes-dialog.tsx")).ScenesDialog),
  body: lazyDialog(async () => (await import("../stars/body-dialog.tsx")).BodyDialog),
  galaxies: lazyDialog(async () => (await import("../stars/galaxies-dialog.tsx")).GalaxiesDialog),
  journey: lazyDialog(async () => (await import("../stars/journey-dialogs.tsx")).JourneyDialog),
  "new-journey": lazyDialog(async () => (await import("../stars/journey-dialogs.tsx")).NewJourneyDialog),
  "import-map": lazyDialog(async () => (await import("../maps/import-dialog.tsx")).ImportMapDialog),
  handout: lazyDialog(async () => (await import("../maps/handout-dialog.tsx")).HandoutDialog),
  answers: lazyDialog(async () => (await import("./answers.tsx")).AnswersDialog),
};

export function Dialogs(): JSX.Element | null {
  if (dialog.value === null) return null;
  const Open = DIALOGS[dialog.value];
  return <Open />;
}
