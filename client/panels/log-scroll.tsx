import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { log } from "../table/log.ts";

/** In pixels. Any less, and the last line is still being read. */
const SCROLLED_BACK = 12;

/** The log runs from the bottom, so 0 is its latest line. */
export function showLatest(): void {
  document.querySelector(".log-scroll")?.scrollTo({ top: 0 });
}

/** The button is about to go, and the focus must not fall to the map's keys. */
function leaveForLatest(): void {
  document.querySelector<HTMLElement>(".log-scroll")?.focus();
  showLatest();
}

/** A log that is scrolled back holds still, and so must say when there is more. */
export function LogScroll({ children }: { children: ComponentChildren }): JSX.Element {
  const [isBack, setBack] = useState(false);
  const latest = log.value.news.at(-1)?.at;
  const read = useRef(latest);
  if (!isBack) read.current = latest;
  const hasNews = read.current !== latest;
  return (
    <>
      <div
        class="log-scroll"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        tabIndex={0}
        onScroll={({ currentTarget }) => setBack(currentTarget.scrollTop < -SCROLLED_BACK)}
      >
        {children}
      </div>
      {isBack && (
        <div class="to-latest">
          <button type="button" class={hasNews ? "primary" : undefined} onClick={leaveForLatest}>
            {hasNews ? "New lines below" : "To the latest"}
          </button>
        </div>
      )}
    </>
  );
}
