//! Names from the first release, kept for the programs that use them.

use std::sync::atomic::AtomicBool;

use merels_rules::{Position, Rules};
use merels_tables::TableError;

use crate::appraisal::Appraisal;
use crate::engine::Engine;
pub use crate::root::SearchProgress as Progress;

impl Engine {
    #[doc(hidden)]
    pub fn appraise(
        &mut self,
        rules: Rules,
        position: Position,
        nodes: u64,
    ) -> Result<Appraisal, TableError> {
        self.searcher.appraise(&mut self.exact, rules, position, nodes, &AtomicBool::new(false))
    }
}
