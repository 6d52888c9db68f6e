//! The pieces that a record's text is made of, each as people write it.

pub(crate) mod aside;
pub(crate) mod games;
pub(crate) mod guess;
pub(crate) mod headings;
mod layout;
pub(crate) mod position;
pub(crate) mod prose;
pub(crate) mod scanner;
pub(crate) mod sheet;
pub(crate) mod spaced;
pub(crate) mod tag;
pub(crate) mod vocabulary;
pub(crate) mod written;
