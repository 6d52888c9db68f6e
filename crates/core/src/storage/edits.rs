//! What has happened to something that travels between devices. It tells an older copy from a
//! newer one, and both from a copy that went another way, with no clock and no look at the text.

use std::collections::BTreeMap;

use rand::Rng;
use serde::{Deserialize, Serialize};

/// A run of edits in which each builds on the last, such as those between a launch and a quit.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sitting(u32);

impl Sitting {
    pub fn new(random: &mut impl Rng) -> Self {
        Self(random.random())
    }
}

/// How many edits of each sitting a copy has had: a version vector.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Edits(BTreeMap<String, u32>);

impl Edits {
    /// For something that no known edit has touched. Every device must work out the same `name`.
    pub fn origin(name: String) -> Self {
        Self([(name, 1)].into())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn add(&mut self, sitting: Sitting) {
        let count = self.0.entry(format!("{:08x}", sitting.0)).or_default();
        *count = count.saturating_add(1);
    }

    /// Whether `other` is the same copy, or an older one.
    pub fn includes(&self, other: &Self) -> bool {
        other.0.iter().all(|(name, count)| self.0.get(name) >= Some(count))
    }

    pub fn is_newer_than(&self, other: &Self) -> bool {
        self.includes(other) && self != other
    }

    pub fn join(&mut self, other: &Self) {
        for (name, &count) in &other.0 {
            let own = self.0.entry(name.clone()).or_default();
            *own = count.max(*own);
        }
    }

    /// Two copies of one thing share at least one of these.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }
}
