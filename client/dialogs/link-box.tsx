import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { renderSVG } from "uqr";
import type { InviteKey, Role } from "../../shared/protocol/wire.ts";
import { isThisComputerOnly, linkTo } from "../net/addresses.ts";
import { entry } from "../table/session.ts";
import { Icon, IconButton } from "../ui/icon.tsx";

/** The address that the GM has open, unless only this computer can open it and the server knows a better one. */
export function inviteLink(role: Role, { key, origins }: InviteKey): string {
  const origin = isThisComputerOnly(location.origin) ? (origins[0] ?? location.origin) : location.origin;
  return linkTo(origin, { table: entry().place.table, role }, key);
}

export function LocalLinkWarning({ link }: { link: string }): JSX.Element | null {
  if (!isThisComputerOnly(link)) return null;
  return (
    <p class="warning" role="note">
      <Icon name="triangle-alert" />
      <span>
        <b>Only this computer can open these links.</b> For friends on your network, start the server with{" "}
        <code>--host 0.0.0.0</code>. For friends elsewhere, run a tunnel and give its address as{" "}
        <code>--public-url</code>. The README has the steps.
      </span>
    </p>
  );
}

export function LinkBox({ label, link }: { label: string; link: string }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState("");
  const [showsCode, setShowsCode] = useState(false);
  async function copy(): Promise<void> {
    input.current?.select();
    // Plain HTTP has no clipboard API, but the old command still works there.
    if (navigator.clipboard) await navigator.clipboard.writeText(link);
    else if (!document.execCommand("copy")) return;
    setCopied(link);
  }
  return (
    <div class="link-box">
      <input ref={input} aria-label={label} readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
      <button type="button" aria-label={`Copy the ${label.toLowerCase()}`} disabled={!link} onClick={() => void copy()}>
        <Icon name={link && copied === link ? "check" : "copy"} />
        {link && copied === link ? "Copied" : "Copy"}{" "}
      </button>
      <IconButton
        icon="qr-code"
        label={`QR code of the ${label.toLowerCase()}`}
        pressed={showsCode}
        disabled={!link}
        onClick={() => setShowsCode(!showsCode)}
      />
      {showsCode && (
        <img
          class="qr"
          alt={`The ${label.toLowerCase()} as a QR code`}
          src={`data:image/svg+xml,${encodeURIComponent(renderSVG(link, { border: 3 }))}`}
        />
      )}
    </div>
  );
}
