//! Settings, and what the player has been told or has learnt.

use merels_rules::Variant;
use merels_tables::{SolutionTrouble, Solved};

use crate::app::host::{Device, Host};
use crate::app::screen::View;
use crate::app::solution::{SolutionAction, SolutionView};
use crate::refusal::Refusal;
use crate::saved::setting_edits::SettingsChange;
use crate::study::daily::TodayView;
use crate::study::path::{LearningView, learning_view};

pub fn set_settings(host: &dyn Host, change: SettingsChange) -> Result<View, Refusal> {
    let mut core = host.core();
    let core = &mut **core;
    core.state.setting_edits.change(&mut core.state.settings, change, core.sitting)?;
    core.save();
    Ok(core.view())
}

pub fn put_off_keeping(host: &dyn Host) -> View {
    let mut core = host.core();
    core.put_off_keeping();
    core.view()
}

pub fn dismiss_notices(host: &dyn Host) -> View {
    let mut core = host.core();
    core.dismiss_notices();
    core.view()
}

pub fn dismiss_welcome(host: &dyn Host) -> View {
    let mut core = host.core();
    core.end_welcome();
    core.view()
}

pub fn learning(host: &dyn Host) -> LearningView {
    let core = host.core();
    learning_view(&core.state.learning, &core.bookmarks.marks.value, core.clock.today())
}

pub fn today(host: &dyn Host) -> Result<TodayView, Refusal> {
    let core = host.core();
    core.state.learning.days().today(core.clock.today()).ok_or(Refusal::NotFound)
}

pub fn solution(
    host: &dyn Host,
    variant: Variant,
    action: SolutionAction,
) -> Result<SolutionView, Refusal> {
    host.solution(Solved::large(variant).ok_or(SolutionTrouble::NotSolved)?, action)
}

pub fn choose_solution_folder(
    host: &dyn Host,
    device: &dyn Device,
    title: String,
    variant: Variant,
) -> Result<SolutionView, Refusal> {
    let folder = device.choose_folder(title);
    let action = folder.map_or(SolutionAction::Look, |folder| SolutionAction::Choose { folder });
    solution(host, variant, action)
}
