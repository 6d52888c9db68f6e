import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Paints } from "../board/Paints";
import { useApp } from "../kit/context";
import { Sheets } from "./Sheets";
import { listenForShortcuts } from "./shortcuts";

/** Made once, so that no tap waits while they are compared. */
const PAINTS = <Paints />;

export function Page(): VNode {
  const app = useApp();
  const [state, setState] = useState(app.store.get());
  useLayoutEffect(() => app.store.subscribe(setState), []);
  useLayoutEffect(() => listenForShortcuts(app), []);
  return (
    <>
      {PAINTS}
      <Sheets state={state} />
    </>
  );
}
