import type { JSX } from "preact";
import { view } from "../table/session.ts";
import logoUrl from "../ui/logo.svg";

export function Brand({ name = view.value.name, place = name }: { name?: string; place?: string }): JSX.Element {
  return (
    <a class="brand" href="/" title="Home">
      <img src={logoUrl} alt="Home" width={26} height={26} />
      <hgroup>
        <h1>{name}</h1>
        {place !== name && <p class="dim">{place}</p>}
      </hgroup>
    </a>
  );
}
