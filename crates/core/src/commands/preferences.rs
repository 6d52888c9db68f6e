//! Settings, and what the player has been told or has learnt.

use crate::host::{Device, Host};
use crate::learning::LearningView;
use crate::refusal::Refusal;
use crate::settings::Settings;
use crate::solution::{SolutionAction, SolutionView};
use crate::view::screen::View;

pub fn set_settings(host: &dyn Host, settings: Settings) -> View {
    let mut core = host.core();
    core.state.settings = settings;
    core.save();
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
    core.state.learning.view(core.clock.today())
}

pub fn choose_solution_folder(
    host: &dyn Host,
    device: &dyn Device,
    title: String,
) -> Result<SolutionView, Refusal> {
    match device.choose_folder(title) {
        Some(folder) => host.solution(SolutionAction::Choose { folder }),
        None => host.solution(SolutionAction::Look),
    }
}
