import type { Lost, Restored } from "../core/bindings";
import type { Translate } from "../i18n/messages";
import { sentences } from "../i18n/wording";

type Parts = Record<string, number | boolean>;

/** Names each part that there is any of. It is empty if there is none. */
function listOf(t: Translate, parts: Parts): string {
  const present = Object.entries(parts).filter(([, count]) => count);
  return present.map(([part, count]) => t(`data-${part}`, { count: Number(count) })).join(", ");
}

function lostText(t: Translate, lost: Lost): string {
  const { games, notebook, settings, progress } = lost;
  const list = listOf(t, { games, entries: notebook, "all-settings": settings, progress });
  return sentences(list && t("data-lost", { list }), lost.hasUnknownRest && t("data-lost-rest"));
}

/** Says what a restore brought, and what it did not. */
export function restoredText(t: Translate, restored: Restored): string {
  const { added, bothVersions, settingsKept, deleted, lost } = restored;
  const list = listOf(t, {
    "past-games": added.pastGames,
    "games-in-play": added.gamesInPlay,
    continued: added.continued,
    renamed: added.renamed,
    entries: added.notebook,
    edited: added.edited,
    settings: added.settings,
    progress: added.progress,
  });
  const lines = [
    list ? t("data-restored", { list }) : t("data-restored-nothing"),
    bothVersions > 0 && t("data-both-versions", { count: bothVersions }),
    settingsKept > 0 && t("data-settings-kept", { count: settingsKept }),
    lost && lostText(t, lost),
    deleted > 0 && t("data-deleted", { count: deleted }),
  ];
  return lines.filter(Boolean).join("\n");
}
