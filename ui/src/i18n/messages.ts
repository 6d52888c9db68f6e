import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";

const addresses = import.meta.glob<string>("./*.ftl", {
  query: "?first",
  import: "default",
  eager: true,
});

const laterAddresses = import.meta.glob<string>("./*.ftl", {
  query: "?later",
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
  /** Adds the messages that the game's own screen does without, now and in any later language. */
  loadRest(): Promise<void>;
}

async function fetchMessages(address = ""): Promise<FluentResource> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${response.status} ${response.url}`);
  return new FluentResource(await response.text());
}

/** Makes each language's value once, unless that fails. */
function oncePerLanguage<Value>(
  make: (language: string) => Promise<Value>,
): (language: string) => Promise<Value> {
  const made = new Map<string, Promise<Value>>();
  return (language) => {
    const value = made.get(language) ?? make(language);
    made.set(language, value);
    value.catch(() => made.delete(language));
    return value;
  };
}

function firstWithCatalogue(tags: readonly string[]): string {
  const wanted = tags.flatMap((tag) => [tag, tag.replace(/[-_].*/, "").toLowerCase()]);
  return wanted.find((tag) => LANGUAGES.includes(tag)) ?? "en";
}

/** It has no words until a language has loaded. */
export function createTranslator(): Translator {
  const bundleOf = oncePerLanguage(async (language) => {
    const bundle = new FluentBundle(language, { useIsolating: false });
    bundle.addResource(await fetchMessages(addresses[`./${language}.ftl`]));
    return bundle;
  });
  const addRest = oncePerLanguage(async (language) => {
    const rest = await fetchMessages(laterAddresses[`./${language}.ftl`]);
    (await bundleOf(language)).addResource(rest);
  });
  let current: FluentBundle | undefined;
  let wanted = "en";
  let needsRest = false;
  const spoken = (): string => current?.locales[0] ?? "en";

  return {
    t(id, variables) {
      const pattern = current?.getMessage(id)?.value;
      return current && pattern ? current.formatPattern(pattern, variables, []) : id;
    },
    language: spoken,
    async load(tags) {
      const language = firstWithCatalogue(tags);
      wanted = language;
      const bundle = await bundleOf(language);
      if (needsRest) await addRest(language);
      if (language === wanted) current = bundle;
    },
    loadRest() {
      needsRest = true;
      return addRest(spoken());
    },
  };
}
