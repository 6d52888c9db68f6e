//! Short ways to say what an item looks like.

use std::fmt::Debug;

pub trait Data: Clone + Debug + Eq {}
impl<T: Clone + Debug + Eq> Data for T {}

pub trait Serde: serde::Serialize + serde::de::DeserializeOwned {}
impl<T: serde::Serialize + serde::de::DeserializeOwned> Serde for T {}

pub const fn any<T>() -> T {
    panic!("this crate is only compiled")
}

/// Each function has exactly this signature, and those marked `const` still are.
macro_rules! functions {
    ($owner:ty { $($(const $constant:ident)? $(fn $plain:ident)? ($($argument:ty),*) -> $result:ty;)* }) => {
        $(functions!($owner, $(const $constant)? $(fn $plain)? ($($argument),*) -> $result);)*
    };
    ($owner:ty, fn $name:ident ($($argument:ty),*) -> $result:ty) => {
        const _: fn($($argument),*) -> $result = <$owner>::$name;
    };
    ($owner:ty, const $name:ident ($($argument:ty),*) -> $result:ty) => {
        functions!($owner, fn $name($($argument),*) -> $result);
        const _: () = {
            const fn call() {
                let _ = <$owner>::$name($($crate::assertions::any::<$argument>()),*);
            }
        };
    };
}

/// Each type has these traits, and is `Send`, `Sync` and `Unpin`.
macro_rules! traits {
    ($($($type:ty),+ : [$($bounds:tt)*];)*) => {
        $(const _: () = {
            const fn check<T: Send + Sync + Unpin + 'static + $($bounds)*>() {}
            $(check::<$type>();)+
        };)*
    };
}

/// The same for a value whose type cannot be named.
macro_rules! has_traits {
    ($value:expr, $($bounds:tt)*) => {{
        fn check<T: Send + Sync + Unpin + 'static + $($bounds)*>(_: &T) {}
        check(&$value);
    }};
}

/// An enum has these variants and no others, and `as` numbers them in this order.
macro_rules! exactly {
    ($type:ident: $($variant:ident),+) => {
        const _: fn($type) = |value| match value {
            $($type::$variant)|+ => {}
        };
        const _: () = {
            let (numbers, mut index) = ([$($type::$variant as usize),+], 0);
            while index < numbers.len() {
                assert!(numbers[index] == index);
                index += 1;
            }
        };
    };
}

/// An enum has at least these variants, each with exactly these fields.
macro_rules! variants {
    ($type:ident: $($variant:ident $(($tuple:ty))? $({ $($field:ident: $of:ty),+ })?),+ $(,)?) => {
        $(const _: fn() -> $type = || {
            $type::$variant
                $(($crate::assertions::any::<$tuple>()))?
                $({ $($field: $crate::assertions::any::<$of>()),+ })?
        };)+
    };
}

/// A struct has at least these public fields. With `only`, it can be built from them.
macro_rules! fields {
    (only $type:ident { $($field:ident: $of:ty),+ }) => {
        fields!($type { $($field: $of),+ });
        const _: fn($($of),+) -> $type = |$($field),+| $type { $($field),+ };
    };
    ($type:ident { $($field:ident: $of:ty),+ }) => {
        $(const _: fn($type) -> $of = |value| value.$field;)+
    };
}
