import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { actsByItself } from "../../shared/autopilot/piloting.ts";
import { footprint } from "../../shared/board/shapes.ts";
import { INTERRUPT } from "../../shared/combat/interruption.ts";
import { costText } from "../../shared/combat/time-points.ts";
import { usableOffer } from "../../shared/engine/frames.ts";
import { ANSWER_NAMES } from "../../shared/model/answer-names.ts";
import { lookUp } from "../../shared/model/basics.ts";
import type { Creature } from "../../shared/model/creature.ts";
import { ANSWERS, type Offer, type Prompt } from "../../shared/model/flow.ts";
import { playerOf } from "../../shared/model/table.ts";
import { listed, namesOf } from "../../shared/model/words.ts";
import { bringIntoView, frame } from "../board/camera.ts";
import { dialogsShowing } from "../dialogs/dialog.tsx";
import { Explained } from "../help/explained.tsx";
import { sinceTheDodge } from "../table/exchange.ts";
import { gistOf } from "../table/gist.ts";
import { playIn } from "../table/log.ts";
import { ANSWER_KEYS, answerAll, myPrompts, otherPrompts } from "../table/prompts.ts";
import { iPlay, isGm, status, view } from "../table/session.ts";
import { Portrait } from "../ui/creature-bits.tsx";
import { keepWriting } from "../ui/focus.ts";
import { useSettling } from "../ui/settling.ts";
import { effectOf } from "./answer-effects.ts";
import { CountdownRing } from "./countdown.tsx";
import { RunOfLines } from "./log-line.tsx";
import { isRunningOutOnMe, WaitInDialog } from "./round-status.tsx";

/** In squares. */
const VIEW_MARGIN = 0.6;

/** Goes after the name of a power. */
function aimOf({ about }: Prompt): string {
  const { resolving, creatures } = view.value;
  const aim = resolving?.aim;
  if (aim?.user !== about) return "";
  const caught = aim.caught.flatMap((id) => lookUp(creatures, id) ?? []);
  if (caught.length === 0) return aim.isArea ? ", which would catch nobody in sight" : "";
  const names = listed(caught.map(({ id, name }) => (id === about ? "itself" : name)));
  return aim.isArea ? `, which would catch ${names}` : ` on ${names}`;
}

function choiceOf({ kind }: Prompt, asked: readonly Creature[]): string {
  return `${asked.length > 1 ? "Do" : "Does"} ${namesOf(asked)} ${kind === "exposure" ? "strike" : "interrupt"}?`;
}

/** `alike` are others who are being asked the same. */
export function questionOf(prompt: Prompt, asked: Creature, alike: readonly Creature[] = []): string {
  const { kind, about, cause, manoeuvre } = prompt;
  const other = lookUp(view.value.creatures, about)?.name ?? "Something unseen";
  const choice = choiceOf(prompt, [asked, ...alike]);
  if (kind === "exposure") return `${other} is exposed${cause && ` by ${cause}`}. ${choice}`;
  if (kind === "interrupt") return `${other} is starting ${cause || "a power"}${aimOf(prompt)}. ${choice}`;
  return `${other} ${manoeuvre ? `tries to ${manoeuvre}` : "attacks"} ${asked.name}${cause && ` (${cause})`}.`;
}

interface AnswerProps {
  prompt: Prompt;
  asked: Creature;
  offer: Offer;
  /** The only prompt on the card, with room to explain each answer. */
  large: boolean;
}

function AnswerButton({ prompt, asked, offer, large }: AnswerProps): JSX.Element {
  const { answer, tp, barred } = offer;
  const isOffline = status.value.kind === "offline";
  // A GM's list is long, and has a pointer to hover with. A player's may be on a phone.
  const isExplained = !isGm.value && answer !== "pass" && answer !== "absorb";
  const detail = barred ?? effectOf(view.value, offer, asked, prompt);
  return (
    <button
      type="button"
      class="answer"
      aria-disabled={barred !== undefined || isOffline}
      title={detail}
      onMouseDown={keepWriting}
      onClick={() => void answerAll([prompt], answer)}
    >
      <span>
        {large && <kbd>{ANSWER_KEYS[answer]}</kbd>} <strong>{ANSWER_NAMES[answer]}</strong>{" "}
        {tp > 0 && <em>{costText(tp, answer === "interrupt" ? INTERRUPT.sp : 0)}</em>}
      </span>
      {(large || isExplained) && <small>{detail}</small>}
    </button>
  );
}

interface RowProps {
  prompt: Prompt;
  large?: boolean;
  answerable?: boolean;
  alike?: readonly Prompt[];
  /** The row above, which may have said what is happening. */
  above?: Prompt;
}

/** A table that waits wants to know whom to call on. */
function Deciders({ asked }: { asked: readonly Creature[] }): JSX.Element {
  const names = asked.map((creature) =>
    actsByItself(creature) ? "the autopilot" : (playerOf(view.value, creature)?.name ?? "the GM"),
  );
  return <small class="deciders">Waiting for {listed([...new Set(names)])}</small>;
}

function PromptRow({ prompt, large = false, answerable = false, alike = [], above }: RowProps): JSX.Element | null {
  const alsoAsked = alike.flatMap(({ creature }) => lookUp(view.value.creatures, creature) ?? []);
  const asked = lookUp(view.value.creatures, prompt.creature);
  if (!asked) return null;
  const question =
    above && asksTheSame(above, prompt) ? choiceOf(prompt, [asked]) : questionOf(prompt, asked, alsoAsked);
  return (
    <div class={large ? "prompt large" : "prompt"} data-prompt={prompt.id}>
      <Portrait {...asked} />
      <p>
        <Explained text={question} /> {!myPrompts.value.includes(prompt) && <Deciders asked={[asked, ...alsoAsked]} />}
      </p>
      <CountdownRing name={prompt.id} />
      {answerable && (
        <div class="answers">
          {prompt.offers.map((offer) => (
            <AnswerButton key={offer.answer} prompt={prompt} asked={asked} offer={offer} large={large} />
          ))}
        </div>
      )}
    </div>
  );
}

function AnswerAll({ prompts }: { prompts: readonly Prompt[] }): JSX.Element {
  const answers = ANSWERS.filter((answer) => prompts.some((prompt) => usableOffer(prompt, answer)));
  return (
    <div class="answer-all">
      <span>Answer all</span>
      {answers.map((answer) => (
        <button
          key={answer}
          type="button"
          aria-label={`${ANSWER_NAMES[answer]}, for all`}
          onMouseDown={keepWriting}
          onClick={() => void answerAll(prompts, answer)}
        >
          <kbd>{ANSWER_KEYS[answer]}</kbd> {ANSWER_NAMES[answer]}
        </button>
      ))}
    </div>
  );
}

/** The card hides the latest news, and whoever is asked again straight after a Dodge has not yet read how that went. */
function DodgeResult({ prompt }: { prompt: Prompt }): JSX.Element | null {
  const lines = sinceTheDodge(playIn(view.value.activeScene), prompt.creature);
  if (prompt.kind !== "defence" || lines.length === 0) return null;
  return (
    <p class="dodge-result">
      <RunOfLines lines={gistOf(lines, (id) => id === prompt.creature)} /> Dodging left an opening:
    </p>
  );
}

function MyPrompts(): JSX.Element | null {
  const mine = myPrompts.value;
  if (mine.length === 0) return null;
  return (
    <section class="mine" aria-label="Your reaction">
      {mine.length > 1 && <AnswerAll prompts={mine} />}
      {mine.length === 1 && mine[0] && <DodgeResult prompt={mine[0]} />}
      {mine.map((prompt, index) => (
        <PromptRow key={prompt.id} prompt={prompt} above={mine[index - 1]} large={mine.length === 1} answerable />
      ))}
    </section>
  );
}

function asksTheSame(a: Prompt, b: Prompt): boolean {
  // Each defence is against a blow of its own.
  if (a.kind === "defence") return a === b;
  return a.kind === b.kind && a.about === b.about && a.cause === b.cause;
}

/** Someone who can only wait needs no row for each enemy, and on a phone those would bury the map. */
function Awaited({ prompts }: { prompts: readonly Prompt[] }): JSX.Element {
  const rows = prompts.map((prompt) => {
    const [first, ...alike] = prompts.filter((other) => asksTheSame(prompt, other));
    return first === prompt && <PromptRow key={prompt.id} prompt={prompt} alike={alike} />;
  });
  return <>{rows}</>;
}

/** Those who are asked together act in a fixed order, so an answer may do nothing at first. */
function HeldAnswers(): JSX.Element | null {
  const { resolving, creatures } = view.value;
  const lines = ["strike", "interrupt"].flatMap((deed) => {
    const waiting = (resolving?.held ?? [])
      .flatMap(({ creature, answer }) => (answer === deed && lookUp(creatures, creature)) || [])
      .filter((creature) => (isGm.value ? !playerOf(view.value, creature) : iPlay(creature)));
    return waiting.length > 0 ? `${namesOf(waiting)} will ${deed}, once those ahead are done.` : [];
  });
  return lines.length > 0 ? <p class="prompt held">{lines.join(" ")}</p> : null;
}

function isAboutMine({ about }: Prompt): boolean {
  const creature = lookUp(view.value.creatures, about);
  return creature !== undefined && iPlay(creature);
}

/** An answer cannot be taken back, so one that has only just come under a finger takes no press. */
function useSettlingClass(answerable: readonly Prompt[]): string {
  return useSettling(answerable.map(({ id }) => id).join(), "") ? "settling" : "";
}

/** A dialog covers the table, and the countdown runs all the same. Closing it instead would lose what is typed there. */
export function PromptsInDialog(): JSX.Element | null {
  const asking = useSettlingClass(myPrompts.value);
  const settling = useSettling(isRunningOutOnMe.value) ? "settling" : asking;
  // The dialog's own buttons drop into the place of a prompt that is answered.
  if (myPrompts.value.length === 0)
    return (
      <>
        <span class={settling} hidden />
        <WaitInDialog />
      </>
    );
  return (
    <div class={`prompts panel ${settling}`}>
      <MyPrompts />
    </div>
  );
}

export function PromptCard(): JSX.Element | null {
  const [mine, others] = [myPrompts.value, otherPrompts.value];
  const first = mine[0] ?? (isGm.value ? others[0] : others.find(isAboutMine));
  const settling = useSettlingClass(isGm.value ? [...mine, ...others] : mine);

  // The card takes room from the map, and must never cover those it is about.
  useLayoutEffect(() => {
    const involved = [first?.creature, first?.about].flatMap((id) => lookUp(view.value.creatures, id) ?? []);
    // The first matters most, and to a player who waits on an enemy that is their own creature.
    const ordered = mine.length === 0 && !isGm.value ? involved.toReversed() : involved;
    const squares = ordered.flatMap(({ at, size }) => footprint(at, size));
    // A GM is asked all the time, and has chosen how much of the map to see.
    return isGm.value ? bringIntoView(squares, VIEW_MARGIN) : frame(squares, VIEW_MARGIN);
  }, [first?.id, mine.length]);

  if (mine.length + others.length === 0 || (dialogsShowing.value > 0 && mine.length > 0)) return null;
  return (
    <div class={`prompts panel ${settling}`}>
      <MyPrompts />
      {others.length > 0 && (
        <section class="others" aria-label="Waiting for a reaction">
          <HeldAnswers />
          {isGm.value ? (
            others.map((prompt, index) => (
              <PromptRow key={prompt.id} prompt={prompt} above={others[index - 1]} answerable />
            ))
          ) : (
            <Awaited prompts={others} />
          )}
        </section>
      )}
    </div>
  );
}
