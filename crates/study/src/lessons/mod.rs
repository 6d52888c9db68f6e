//! The guided first game and the lessons: their positions, goals and examples.

pub(crate) mod goal;
pub(crate) mod idea;
pub(crate) mod lesson;
