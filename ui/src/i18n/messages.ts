import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";

const addresses = import.meta.glob<string>("./*.ftl", {
  query: "?url",
  import: "default",
  eager: true,
});

const translations = Object.keys(addresses)
  .map((path) => path.slice("./".length, -".ftl".length))
  .filter((tag) => tag !== "en");

/** The tag of each language that has a catalogue, English first. */
export const LANGUAGES: readonly string[] = ["en", ...translations];

/** The English `start-failed`, for when no catalogue can be fetched either. */
export const START_FAILED =
  "Merels could not be loaded. Check your connection, and reload the page.";

/** The message `id` in the player's language. */
export type Translate = (id: string, variables?: Record<string, FluentVariable>) => string;

export interface Translator {
  t: Translate;
  /** The tag of the language that `t` speaks. */
  language(): string;
  /** Switches to the first of `tags` that has a catalogue, or else to English. */
  load(tags: readonly string[]): Promise<void>;
}

async function fetchBundle(language: string): Promise<FluentBundle> {
  const response = await fetch(addresses[`./${language}.ftl`] ?? "");
  if (!response.ok) throw new Error(`${response.status} ${response.url}`);
  const bundle = new FluentBundle(language, { useIsolating: false });
  bundle.addResource(new FluentResource(await response.text()));
  return bundle;
}

function firstWithCatalogue(tags: readonly string[]): string {
  const wanted = tags.flatMap((tag) => [tag, tag.replace(/[-_].*/, "").toLowerCase()]);
  return wanted.find((tag) => LANGUAGES.includes(tag)) ?? "en";
}

/** It has no words until a language has loaded. */
export function createTranslator(): Translator {
  const bundles = new Map<string, Promise<FluentBundle>>();
  let current: FluentBundle | undefined;
  let wanted = "en";

  /** A catalogue is fetched once, unless that fails. */
  function bundleOf(language: string): Promise<FluentBundle> {
    const bundle = bundles.get(language) ?? fetchBundle(language);
    bundles.set(language, bundle);
    bundle.catch(() => bundles.delete(language));
    return bundle;
  }

  return {
    t(id, variables) {
      const pattern = current?.getMessage(id)?.value;
      return current && pattern ? current.formatPattern(pattern, variables, []) : id;
    },
    language: () => current?.locales[0] ?? "en",
    async load(tags) {
      const language = firstWithCatalogue(tags);
      wanted = language;
      const bundle = await bundleOf(language);
      if (language === wanted) current = bundle;
    },
  };
}
