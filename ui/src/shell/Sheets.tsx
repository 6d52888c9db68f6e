/** Draws the front screen, the dialogs on it, and the four places' controls. */

import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useApp } from "../kit/context";
import { Standing } from "../kit/standing";
import { isScreen, kindOf, type OpenSheet, placeOf } from "../state/shell/sheet";
import { frontScreen, isDialogOpen, type ShellState, trailOf } from "../state/shell/slice";
import type { State } from "../state/store";
import { Places } from "./Places";
import { contentOf, likelyAfter, load, type Name } from "./screens";

/** The front screen, and then the dialogs that lie on it. */
function namesInView(shell: ShellState): Name[] {
  const names = ["play" as const, ...shell.sheets.map(({ name }) => name)];
  return names.slice(names.indexOf(frontScreen(shell))).filter((name) => name !== "aside");
}

/** Fetches what is missing, and gives whether all that is in view can be drawn. */
function useLoaded(shell: ShellState): boolean {
  const { navigation, commands, translator } = useApp();
  const [, setLoads] = useState(0);
  const names = namesInView(shell);
  const areLoaded = names.every(contentOf);
  useLayoutEffect(() => {
    if (areLoaded) return;
    load(names, translator).then(
      () => setLoads((count) => count + 1),
      (error: unknown) => {
        // The game needs no script, so it can always say why.
        if (shell.sheets.length > 0) navigation.close();
        else navigation.toGame();
        commands.report(error);
      },
    );
  }, [shell.sheets]);
  // This waits until the open ones are on screen. A sheet that fails says so when it is opened.
  useEffect(() => {
    if (areLoaded) load(names.flatMap(likelyAfter), translator).catch(() => {});
  }, [shell.sheets, areLoaded]);
  return areLoaded;
}

/** Back gives the focus to whatever opened what has closed. A new screen takes it at its title. */
function useFocusFollows(shell: ShellState): void {
  const before = useRef(shell);
  useLayoutEffect(() => {
    const { sheets } = before.current;
    const isNewScreen = frontScreen(shell) !== frontScreen(before.current);
    const isBack = shell.sheets.every((sheet: OpenSheet, index) => sheet === sheets[index]);
    const closed = isBack ? sheets[shell.sheets.length] : undefined;
    before.current = shell;
    closed?.returnFocus();
    // A board is made anew each time, so what opened a page from it is gone.
    const isLost = !document.activeElement?.closest("[role=dialog], main:not([inert]), .places");
    if ((closed && isLost) || (!closed && isNewScreen && !isDialogOpen(shell))) {
      document.querySelector<HTMLElement>("main:not([inert]) h1")?.focus();
    }
  }, [shell.sheets]);
}

/** A page or a dialog that is out of view keeps what was chosen in it. A board has nothing to keep. */
function useLayers(state: State): VNode[] {
  const lastDrawn = useRef(new Map<Name, VNode>());
  const inView = namesInView(state.shell);
  const drawn = new Map<Name, VNode>();
  for (const name of ["play" as const, ...state.shell.sheets.map((sheet) => sheet.name)]) {
    const Content = inView.includes(name) && contentOf(name);
    const kept = isScreen(name) && kindOf(name) === "board" ? null : lastDrawn.current.get(name);
    const content = Content ? <Content state={state} /> : kept;
    if (content) drawn.set(name, content);
  }
  lastDrawn.current = drawn;
  const top = inView.filter(contentOf).pop();
  return [...drawn].map(([name, content]) => {
    const isShown = name === top || name === inView[0];
    return (
      <div key={name} hidden={!isShown}>
        <Standing.Provider value={name === top ? "front" : isShown ? "covered" : "hidden"}>
          {content}
        </Standing.Provider>
      </div>
    );
  });
}

function Shell({ state, isWhole }: { state: State; isWhole: boolean }): VNode {
  const screen = frontScreen(state.shell);
  useFocusFollows(state.shell);
  return (
    <div
      class={`shell at-${placeOf(screen) ? "place" : screen}`}
      data-trail={isWhole ? trailOf(state.shell).join() : undefined}
    >
      <Places state={state} />
      {useLayers(state)}
    </div>
  );
}

/** A screen stays as it is until the next one can be drawn. */
export function Sheets({ state }: { state: State }): VNode | null {
  const isWhole = useLoaded(state.shell);
  const shell = useRef<VNode | null>(null);
  const screen = frontScreen(state.shell);
  if (contentOf(screen) && !(screen === "game" && state.game.isGivingWay))
    shell.current = <Shell state={state} isWhole={isWhole} />;
  return shell.current;
}
