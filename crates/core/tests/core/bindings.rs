//! Writes the page's client and the window's permission from the list of commands, and fails if
//! the committed ones differ.

#![expect(clippy::disallowed_methods, reason = "it works on the project's own files")]

use std::collections::{BTreeMap, BTreeSet};

use heck::{ToLowerCamelCase, ToSnakeCase};
use merels_core::{Need, Refusal, Request, Signature};
use merels_rules::Variant;
use ts_rs::{TS, TypeVisitor};

const HEADER: &str =
    "Generated from crates/core. To update: UPDATE_BINDINGS=1 cargo test -p merels-core bindings";

#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_some() && !self.0.contains_key(&T::name()) {
            let docs = T::docs().unwrap_or_default();
            self.0.insert(T::name(), format!("\n{docs}export {}\n", T::decl()));
            T::visit_dependencies(self);
        }
    }
}

/// In Rust a point's name is any text, so that a wrong one can be refused.
fn point_declaration() -> String {
    let names = Variant::ALL.iter().flat_map(|variant| {
        let board = variant.board();
        board.reading_order().into_iter().map(|point| format!("{:?}", board.point_text(point)))
    });
    let names: Vec<String> = names.collect::<BTreeSet<_>>().into_iter().collect();
    format!("\n/** A point of any board. */\nexport type Point = {};\n", names.join(" | "))
}

fn method(signature: &Signature) -> String {
    let Signature { variant, doc, arguments, answer, .. } = signature;
    let names: Vec<String> = arguments.iter().map(|(name, _)| name.to_lower_camel_case()).collect();
    let parameters = names.iter().zip(arguments).map(|(name, (_, kind))| format!("{name}: {kind}"));
    // Numbers reach the page as JSON, whatever their width.
    let parameters = parameters.collect::<Vec<_>>().join(", ").replace("bigint", "number");
    let passed =
        if names.is_empty() { String::new() } else { format!(", {{ {} }}", names.join(", ")) };
    format!(
        "    /**{doc} */\n    {}: ({parameters}): Promise<{answer}> => invoke(\"{}\"{passed}),\n",
        variant.to_lower_camel_case(),
        variant.to_snake_case(),
    )
}

fn word_for(need: &Need) -> &'static str {
    match need {
        Need::File => "file",
        Need::Save => "save",
        Need::Game => "game",
        Need::Prompt => "prompt",
        Need::Reader => "reader",
    }
}

fn needs_row(signature: &Signature) -> Option<String> {
    let words: Vec<&str> = signature.needs.iter().map(word_for).collect();
    (!words.is_empty()).then(|| format!("  {}: {words:?},\n", signature.variant.to_snake_case()))
}

fn client() -> String {
    let mut declarations = Declarations::default();
    declarations.visit::<Refusal>();
    let signatures = Request::signatures(&mut declarations);
    let methods: String = signatures.iter().map(method).collect();
    let needs: String = signatures.iter().filter_map(needs_row).collect();
    declarations.0.insert("Point".into(), point_declaration());
    let types: String = declarations.0.into_values().collect();
    format!(
        "// {HEADER}
{types}
/**
 * - file: the player picks a file first.
 * - save: it is undone and refused if the save fails.
 * - game: its search is for the game, and not for the study board.
 * - prompt: it must not wait for a download.
 * - reader: it runs where no tap waits for it.
 */
export type Need = \"file\" | \"save\" | \"game\" | \"prompt\" | \"reader\";

/** What each command needs of a browser. */
export const NEEDS: Partial<Record<string, readonly Need[]>> = {{
{needs}}};

/** Carries one command to the core. It rejects with a `Refusal`. */
export type Transport = (command: string, args: Record<string, unknown>) => Promise<unknown>;

export function connect(transport: Transport) {{
  const invoke = <T>(command: string, args = {{}}) => transport(command, args) as Promise<T>;
  return {{
{methods}  }};
}}

export type Core = ReturnType<typeof connect>;
"
    )
}

fn permission() -> String {
    let signatures = Request::signatures(&mut Declarations::default());
    let names = signatures.iter().map(|signature| signature.variant.to_snake_case());
    let rows: String = names.map(|name| format!("  \"{name}\",\n")).collect();
    format!(
        "# {HEADER}

[[permission]]
identifier = \"allow-commands\"
description = \"The game's own commands.\"
commands.allow = [
{rows}]
"
    )
}

fn check(file: &str, generated: &str) {
    let path = format!("{}/../../{file}", env!("CARGO_MANIFEST_DIR"));
    if std::env::var_os("UPDATE_BINDINGS").is_some() {
        std::fs::write(&path, generated).unwrap();
    }
    let committed = std::fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
    assert!(committed == generated, "{file} is out of date.\n{HEADER}");
}

#[test]
fn the_pages_client_matches() {
    check("ui/src/core/bindings.ts", &client());
}

#[test]
fn the_windows_permission_matches() {
    check("src-tauri/permissions/commands.toml", &permission());
}
