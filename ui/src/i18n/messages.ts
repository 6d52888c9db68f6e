import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import englishSource from "./en.ftl?raw";

/** The addresses of each one's two parts. They are text, so a browser need not parse them. */
const translations = import.meta.glob<[board: string, sheets: string]>(["./*.ftl", "!./en.ftl"], {
  query: "?lean",
  import: "default",
  eager: true,
});

/** The tag of each language that has a catalogue. */
export const LANGUAGES: readonly string[] = [
  "en",
  ...Object.keys(translations).map((path) => path.slice("./".length, -".ftl".length)),
];

/** The message `id` in the player's language. */
export type Translate = (id: string, variables?: Record<string, FluentVariable>) => string;

export interface Translator {
  t: Translate;
  /** The tag of the language that `t` speaks. */
  language(): string;
  /** Switches to the first of `tags` that has a catalogue, or else to English. */
  load(tags: readonly string[]): Promise<void>;
  /** Adds the words that only sheets need, which a launch does not wait for. */
  loadSheets(): Promise<void>;
}

// The build copies the whole source to each place that names it, so only this one does.
const englishMessages = new FluentResource(englishSource);

function bundleOf(language: string, messages: FluentResource): FluentBundle {
  const bundle = new FluentBundle(language, { useIsolating: false });
  bundle.addResource(messages);
  return bundle;
}

/** The build leaves a translation's ids out, and puts its messages in the English order. */
function withIds(translation: string): FluentResource {
  let index = 0;
  const named = translation.replace(/^=/gm, () => `${englishMessages.body[index++]?.id}=`);
  return new FluentResource(named);
}

async function textAt(address: string): Promise<string> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${response.status} ${response.url}`);
  return response.text();
}

function firstWithCatalogue(tags: readonly string[]): string {
  const candidates = tags.flatMap((tag) => [tag, tag.replace(/[-_].*/, "")]);
  return candidates.find((tag) => LANGUAGES.includes(tag)) ?? "en";
}

/** It speaks English until another language has loaded. */
export function createTranslator(): Translator {
  const english = bundleOf("en", englishMessages);
  let current = english;
  let wanted = "en";
  let parts = 1;
  let withSheets: Promise<void> | null = null;

  async function loadWanted(): Promise<void> {
    const [language, count] = [wanted, parts];
    const addresses = translations[`./${language}.ftl`]?.slice(0, count);
    const sources = addresses && (await Promise.all(addresses.map(textAt)));
    if (language !== wanted) return;
    if (count !== parts) return loadWanted();
    current = sources ? bundleOf(language, withIds(sources.join("\n"))) : english;
  }

  return {
    t(id, variables) {
      const bundle = current.hasMessage(id) ? current : english;
      const pattern = bundle.getMessage(id)?.value;
      return pattern ? bundle.formatPattern(pattern, variables, []) : id;
    },
    language: () => current.locales[0] ?? "en",
    load(tags) {
      wanted = firstWithCatalogue(tags);
      return loadWanted();
    },
    loadSheets() {
      parts = 2;
      withSheets ??= loadWanted().catch((error: unknown) => {
        withSheets = null;
        throw error;
      });
      return withSheets;
    },
  };
}
