import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import englishSource from "./en.ftl?raw";

/** The address of each. They are text, so a browser need not parse them as scripts. */
const translations = import.meta.glob<string>(["./*.ftl", "!./en.ftl"], {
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

  return {
    t(id, variables) {
      const bundle = current.hasMessage(id) ? current : english;
      const pattern = bundle.getMessage(id)?.value;
      return pattern ? bundle.formatPattern(pattern, variables, []) : id;
    },
    language: () => current.locales[0] ?? "en",
    async load(tags) {
      const language = firstWithCatalogue(tags);
      wanted = language;
      const address = translations[`./${language}.ftl`];
      const source = address && (await textAt(address));
      if (language !== wanted) return;
      current = source === undefined ? english : bundleOf(language, withIds(source));
    },
  };
}
