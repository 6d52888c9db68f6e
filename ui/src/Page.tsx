import type { FunctionComponent, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Paints } from "./board/Paints";
import { useApp } from "./context";
import { GameScreen } from "./game/GameScreen";
import { listenForShortcuts } from "./game/shortcuts";
import { type State, shownStudyBoard } from "./state/store";

type SheetsComponent = FunctionComponent<{ state: State }>;

/** Made once, so that no tap waits while they are compared. */
const PAINTS = <Paints />;

/** The sheets are fetched when the first one opens, which keeps the launch light. */
function useSheets(wanted: boolean): SheetsComponent | undefined {
  const { navigation, commands } = useApp();
  const [module, setModule] = useState<{ Sheets: SheetsComponent }>();
  useLayoutEffect(() => {
    if (!wanted || module) return;
    import("./sheets/Sheets").then(setModule, (error: unknown) => {
      navigation.closeAll();
      commands.report(error);
    });
  }, [wanted, module]);
  return module?.Sheets;
}

export function Page(): VNode {
  const app = useApp();
  const [state, setState] = useState(app.store.get());
  useLayoutEffect(() => app.store.subscribe(setState), []);
  useLayoutEffect(() => listenForShortcuts(app), []);
  const Sheets = useSheets(state.sheets.length > 0);
  return (
    <>
      {PAINTS}
      {!(Sheets && shownStudyBoard(state)) && (
        <GameScreen state={state} covered={Sheets !== undefined && state.sheets.length > 0} />
      )}
      {Sheets && <Sheets state={state} />}
    </>
  );
}
