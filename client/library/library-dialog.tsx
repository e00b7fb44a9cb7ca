import { signal } from "@preact/signals";
import type { FunctionComponent, JSX } from "preact";
import { contentOf } from "../../shared/content/starter.ts";
import { materialsText } from "../../shared/creature/inventory.ts";
import { packFile } from "../../shared/files/exports.ts";
import { keysOf, sameData } from "../../shared/model/basics.ts";
import { PLAIN_POWER } from "../../shared/model/effect.ts";
import { USUAL_ITEM_HP } from "../../shared/model/item.ts";
import { EMPTY_LIBRARY, findNamed, type Library, type Shelf } from "../../shared/model/library.ts";
import { titled } from "../../shared/model/words.ts";
import { Dialog } from "../dialogs/dialog.tsx";
import { dismissNotice } from "../table/notice.ts";
import { send, view } from "../table/session.ts";
import { IconButton } from "../ui/icon.tsx";
import { guardDraft } from "../ui/unsaved.ts";
import { download, ImportButton } from "./files.tsx";
import { type DesignProps, ItemForm, NodeForm, PowerForm, RecipeForm } from "./forms.tsx";
import { creatureSummary, itemSummary, nodeSummary, powerSummary } from "./summaries.ts";

interface ShelfKind<Design> {
  summary(design: Design): string;
  readonly editor?: { readonly blank: Design; readonly Fields: FunctionComponent<DesignProps<Design>> };
}

const SHELVES: { readonly [Name in Shelf]: ShelfKind<Library[Name][number]> } = {
  items: {
    summary: itemSummary,
    editor: { blank: { name: "New item", weight: 1, maxHp: USUAL_ITEM_HP }, Fields: ItemForm },
  },
  powers: { summary: powerSummary, editor: { blank: PLAIN_POWER, Fields: PowerForm } },
  recipes: {
    summary: ({ materials, dc, tool }) => [materialsText(materials), `DC ${dc}`, tool].filter(Boolean).join(" · "),
    editor: { blank: { name: "Rations", quantity: 1, dc: 50, tool: "", materials: { foods: 1 } }, Fields: RecipeForm },
  },
  nodes: {
    summary: nodeSummary,
    editor: {
      blank: { name: "New node", dc: 50, yields: { rigids: 6 }, special: "", specialDie: 6, specialGroup: "rigids" },
      Fields: NodeForm,
    },
  },
  creatures: {
    summary: creatureSummary,
  },
};

type Drafts = {
  readonly [Name in Shelf]?: { readonly design: Library[Name][number]; readonly beganAs?: Library[Name][number] };
};

/** What was typed and not yet saved outlasts the dialog, and a look at another shelf. */
const drafts = signal<Drafts>({});
guardDraft(() => keysOf(SHELVES).some(isEdited));

function isEdited(shelf: Shelf): boolean {
  const draft = drafts.peek()[shelf];
  // A part that was ticked and unticked is left as undefined, which JSON drops.
  const design: unknown = draft && JSON.parse(JSON.stringify(draft.design));
  return draft !== undefined && !sameData(design, draft.beganAs ?? SHELVES[shelf].editor?.blank);
}

const openShelf = signal<Shelf>("items");

function ShelfList<Name extends Shelf>({ shelf }: { shelf: Name }): JSX.Element {
  type Design = Library[Name][number];
  const { design: draft, beganAs } = drafts.value[shelf] ?? {};
  const { summary, editor }: ShelfKind<Design> = SHELVES[shelf];
  const designs: readonly Design[] = contentOf(view.value)[shelf];
  const own: readonly Design[] = view.value.library[shelf];

  function setDraft(design: Design | null, from?: Design): void {
    drafts.value = { ...drafts.value, [shelf]: design ? { design, beganAs: from } : undefined };
  }
  async function save(design: Design): Promise<void> {
    const other = findNamed(designs, design.name);
    const clash =
      other?.name === beganAs?.name
        ? `${design.name} has been changed meanwhile`
        : `The library already has ${other?.name}`;
    if (other && !sameData(other, beganAs) && !confirm(`${clash}. Save over it?`)) return;
    if (await send({ type: "save-designs", designs: { ...EMPTY_LIBRARY, [shelf]: [design] } })) setDraft(null);
  }
  function remove({ name }: Design): void {
    if (confirm(`Remove ${name} from the library? Copies on sheets and on the map stay.`))
      void send({ type: "remove-design", shelf, name });
  }

  function leave(): void {
    if (!isEdited(shelf) || confirm("Go back without saving?")) setDraft(null);
  }

  if (draft && editor) {
    return (
      <section class="editor">
        <editor.Fields design={draft} onChange={(design) => setDraft(design, beganAs)} />
        {beganAs && <p class="dim">Under a new name it is saved as a copy, and {beganAs.name} stays.</p>}
        <footer>
          <button type="button" onClick={leave}>
            Back
          </button>
          <button type="button" class="primary" onClick={() => void save(draft)}>
            Save
          </button>
        </footer>
      </section>
    );
  }
  return (
    <section>
      {editor ? (
        <IconButton
          icon="plus"
          label={`New ${shelf.slice(0, -1)}`}
          class=""
          worded
          onClick={() => setDraft(editor.blank)}
        />
      ) : (
        <p class="dim">
          To make or change one, put a creature on the map, fill in its sheet, and press "To library" there.
        </p>
      )}
      <ul class="people">
        {designs.map((design) => (
          <li key={design.name}>
            <div class="person">
              <span>
                <strong>{design.name}</strong> {!own.includes(design) && <span class="tag">starter</span>}
                <small>{summary(design)}</small>
              </span>
              {editor && (
                <IconButton icon="pencil" label={`Edit ${design.name}`} onClick={() => setDraft(design, design)} />
              )}
              {own.includes(design) && (
                <IconButton icon="trash" label={`Remove ${design.name}`} onClick={() => remove(design)} />
              )}
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function LibraryDialog(): JSX.Element {
  const shelf = openShelf.value;
  const { library, name } = view.value;
  function turnTo(next: Shelf): void {
    dismissNotice();
    openShelf.value = next;
  }
  return (
    <Dialog title="Library" wide>
      <p class="dim">Your group's own content. What is marked "starter" is our invention, and not from the rulebook.</p>
      <div class="ways">
        {keysOf(SHELVES).map((each) => (
          <button key={each} type="button" aria-pressed={each === shelf} onClick={() => turnTo(each)}>
            {titled(each)}
          </button>
        ))}
        <span class="grow" />
        <ImportButton label="Import" path="library" />
        <IconButton
          icon="download"
          label="Export"
          hint="Export your own designs as a content pack"
          class=""
          worded
          onClick={() => download(`${name} pack`, packFile(library))}
        />
      </div>
      <ShelfList key={shelf} shelf={shelf} />
    </Dialog>
  );
}
