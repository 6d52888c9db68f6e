//! Running the clocks of the shown game.

use crate::app::host::Host;
use crate::app::screen::View;

pub fn tick(host: &dyn Host, is_seen: bool) -> View {
    let mut core = host.core();
    core.set_clock_running(is_seen);
    core.view()
}
