//! Turns the list in `request.rs` into the `Request` type, its parser and its dispatcher.

use heck::ToLowerCamelCase;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::refusal::Refusal;

/// What a command needs of a browser. The native app has all of it at hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// The player picks a file first, since a browser opens its dialog only during a press.
    File,
    /// It must not seem to succeed unsaved, so it is undone and refused if the save fails.
    Save,
    /// Its search is for the game, and not for the study board.
    Game,
    /// Taps queue behind it, so it must not wait for a download.
    Prompt,
    /// It only reads, and the page asks it unprompted, so it runs where no tap waits for it.
    Reader,
}

/// An argument that is left out is null. The page names arguments in camel case.
pub(crate) fn argument<T: DeserializeOwned>(arguments: &Value, name: &str) -> Result<T, Refusal> {
    let name = name.to_lower_camel_case();
    T::deserialize(&arguments[&name]).map_err(|error| Refusal::Internal(format!("{name}: {error}")))
}

pub(crate) fn to_json(answer: impl Serialize) -> Result<Value, Refusal> {
    Ok(serde_json::to_value(answer)?)
}

/// A command as the page's client needs to know it.
#[cfg(feature = "typescript")]
pub struct Signature {
    pub variant: &'static str,
    pub doc: &'static str,
    /// Each with its TypeScript type.
    pub arguments: Vec<(&'static str, String)>,
    pub answer: String,
    pub needs: &'static [Need],
}

macro_rules! requests {
    (|$host:ident, $device:ident| $(
        #[doc = $doc:literal]
        $(#[needs($($need:ident),+)])?
        $variant:ident($($argument:ident: $type:ty),*) -> $answer:ty = $handler:expr;
    )*) => {
        /// A command with its arguments. It goes by its variant's name in snake case.
        #[derive(Debug)]
        pub enum Request {
            $(#[doc = $doc] $variant { $($argument: $type),* },)*
        }

        impl Request {
            /// # Errors
            ///
            /// If there is no such command, or an argument is missing or of the wrong shape.
            pub fn parse(
                command: &str,
                arguments: &serde_json::Value,
            ) -> Result<Self, $crate::refusal::Refusal> {
                use heck::ToSnakeCase;
                use $crate::commands::request_macro::argument;
                $(if command == stringify!($variant).to_snake_case() {
                    return Ok(Self::$variant {
                        $($argument: argument(arguments, stringify!($argument))?),*
                    });
                })*
                Err($crate::refusal::Refusal::Internal(format!("no such command: {command}")))
            }

            /// Obeys the command, as far as that takes no thinking.
            ///
            /// # Errors
            ///
            /// With the reason that it was not obeyed. Nothing has changed then.
            pub fn handle(
                self,
                $host: &dyn $crate::app::host::Host,
                $device: &dyn $crate::app::host::Device,
            ) -> $crate::app::job::Reply<serde_json::Value> {
                $crate::app::catching_up::catch_up($host);
                match self {
                    $(Self::$variant { $($argument),* } => {
                        let handle = || $handler;
                        let step = $crate::app::job::IntoReply::<$answer>::into_reply(handle())?;
                        step.and_then($crate::commands::request_macro::to_json)
                    })*
                }
            }

            /// Every command. `types` visits each type that they name.
            #[cfg(feature = "typescript")]
            pub fn signatures(
                types: &mut impl ts_rs::TypeVisitor,
            ) -> Vec<$crate::commands::request_macro::Signature> {
                fn name<T: ts_rs::TS + 'static>(types: &mut impl ts_rs::TypeVisitor) -> String {
                    types.visit::<T>();
                    T::visit_generics(types);
                    T::name()
                }
                vec![$($crate::commands::request_macro::Signature {
                    variant: stringify!($variant),
                    doc: $doc,
                    arguments: vec![$((stringify!($argument), name::<$type>(types))),*],
                    answer: name::<$answer>(types),
                    needs: &[$($($crate::commands::request_macro::Need::$need),+)?],
                }),*]
            }
        }
    };
}

pub(crate) use requests;
