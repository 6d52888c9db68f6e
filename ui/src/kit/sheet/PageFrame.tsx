import "./sheets.css";
import "./forms.css";
import "./page.css";
import "../styles/cards.css";
import type { ComponentChildren, VNode } from "preact";
import { useContext } from "preact/hooks";
import { refusalText } from "../../i18n/wording";
import { NoticeBanner } from "../../shell/NoticeBanner";
import { placeOf } from "../../state/shell/sheet";
import { frontScreen } from "../../state/shell/slice";
import { troubles } from "../../state/troubles";
import { useApp, useTranslate } from "../context";
import { HeadButton } from "../screen/Head";
import { Standing } from "../standing";
import { submitOnEnter } from "./enter";

interface Props {
  title: string;
  /** A class for the screen's own styles. */
  name?: string;
  /** It has columns, and uses more of a wide screen. */
  isWide?: boolean;
  /** Round buttons after the title. */
  buttons?: ComponentChildren;
  /** Stays in view below the contents. */
  footer?: ComponentChildren;
  /** What the footer's main button does, for Enter in a field. */
  onEnter?(): void;
  children: ComponentChildren;
}

/** A screen with no board to play on. A place has Settings in its head, and a page has Back. */
export function PageFrame(props: Props): VNode {
  const { title, name = "", isWide, buttons, footer, onEnter, children } = props;
  const t = useTranslate();
  const { navigation, store } = useApp();
  const state = store.get();
  const { refused } = state.board;
  const isPlace = placeOf(frontScreen(state.shell)) !== undefined;
  const openSettings = (): void => navigation.open("settings");
  return (
    <main
      class={`page ${isWide ? "wide" : ""} ${name}`}
      inert={useContext(Standing) !== "front"}
      onKeyDown={(event) => submitOnEnter(event, onEnter)}
    >
      <header class="page-head">
        {!isPlace && <HeadButton icon="back" label={t("back")} onPress={navigation.close} />}
        <h1 tabIndex={-1}>{title}</h1>
        {buttons}
        {isPlace && <HeadButton icon="sliders" label={t("settings")} onPress={openSettings} />}
      </header>
      {isPlace && <NoticeBanner notices={troubles(state)} />}
      {refused && (
        <p class="page-problem" role="alert">
          {refusalText(t, refused)}
        </p>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be within the keyboard's reach */}
      <div class="sheet-body" tabIndex={0}>
        {children}
      </div>
      {footer && <div class="sheet-foot">{footer}</div>}
    </main>
  );
}
