import type { FunctionComponent, JSX } from "preact";
import { type DialogName, dialog } from "../table/screen.ts";
import { lazy } from "../ui/lazy.tsx";

const DIALOGS: Readonly<Record<DialogName, FunctionComponent>> = {
  invite: lazy(async () => (await import("./invite.tsx")).InviteDialog),
  people: lazy(async () => (await import("./people.tsx")).PeopleDialog),
  settings: lazy(async () => (await import("./settings.tsx")).SettingsDialog),
  "start-fight": lazy(async () => (await import("./start-fight.tsx")).StartFightDialog),
  pick: lazy(async () => (await import("./pick.tsx")).PickDialog),
  actions: lazy(async () => (await import("./actions.tsx")).ActionsDialog),
  detail: lazy(async () => (await import("./detail.tsx")).DetailDialog),
  ask: lazy(async () => (await import("./detail.tsx")).AskDialog),
  inbox: lazy(async () => (await import("./inbox.tsx")).InboxDialog),
  rulings: lazy(async () => (await import("./rulings.tsx")).RulingsDialog),
  library: lazy(async () => (await import("../library/library-dialog.tsx")).LibraryDialog),
  hazard: lazy(async () => (await import("../hazards/forms.tsx")).HazardDialog),
  zone: lazy(async () => (await import("../hazards/forms.tsx")).ZoneDialog),
  history: lazy(async () => (await import("./history.tsx")).HistoryDialog),
  autopilot: lazy(async () => (await import("../autopilot/autopilot-dialog.tsx")).AutopilotDialog),
  mark: lazy(async () => (await import("../editing/mark-dialog.tsx")).MarkDialog),
  spectators: lazy(async () => (await import("../watch/spectators-dialog.tsx")).SpectatorsDialog),
  rest: lazy(async () => (await import("../world/rest-dialog.tsx")).RestDialog),
  world: lazy(async () => (await import("../world/world-dialog.tsx")).WorldDialog),
  keys: lazy(async () => (await import("../help/keys-dialog.tsx")).KeysDialog),
  commands: lazy(async () => (await import("../help/commands-dialog.tsx")).CommandsDialog),
  reference: lazy(async () => (await import("../help/reference-dialog.tsx")).ReferenceDialog),
  surroundings: lazy(async () => (await import("../access/surroundings-dialog.tsx")).SurroundingsDialog),
  scenes: lazy(async () => (await import("../scenes/scenes-dialog.tsx")).ScenesDialog),
  body: lazy(async () => (await import("../stars/body-dialog.tsx")).BodyDialog),
  galaxies: lazy(async () => (await import("../stars/galaxies-dialog.tsx")).GalaxiesDialog),
  journey: lazy(async () => (await import("../stars/journey-dialogs.tsx")).JourneyDialog),
  "new-journey": lazy(async () => (await import("../stars/journey-dialogs.tsx")).NewJourneyDialog),
  "import-map": lazy(async () => (await import("../maps/import-dialog.tsx")).ImportMapDialog),
  handout: lazy(async () => (await import("../maps/handout-dialog.tsx")).HandoutDialog),
  answers: lazy(async () => (await import("./answers.tsx")).AnswersDialog),
};

export function Dialogs(): JSX.Element | null {
  if (dialog.value === null) return null;
  const Open = DIALOGS[dialog.value];
  return <Open />;
}
