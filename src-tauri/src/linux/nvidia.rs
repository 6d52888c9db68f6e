//! With NVIDIA's own driver, WebKitGTK shows a blank window on X11, and Wayland drops the app.
//! An environment variable mends each.

use std::env;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

use crate::linux::wayland;

const NO_SHARED_BUFFERS: &str = "WEBKIT_DISABLE_DMABUF_RENDERER";
const NO_EXPLICIT_SYNC: &str = "__NV_DISABLE_EXPLICIT_SYNC";

/// Starts the program again in this process, as changing a running one's environment is unsafe.
pub fn restart_with_remedy() {
    let is_set = |name: &str| env::var_os(name).is_some();
    if let Some(variable) = remedy(Path::new("/sys/module"), wayland::is_in_use(), is_set)
        && let Ok(program) = env::current_exe()
    {
        let error = Command::new(program).args(env::args_os().skip(1)).env(variable, "1").exec();
        eprintln!("Merels could not set {variable}: {error}");
    }
}

/// A variable that is already set, by the player or by the restart, is left alone.
fn remedy(modules: &Path, on_wayland: bool, is_set: impl Fn(&str) -> bool) -> Option<&'static str> {
    let variable = if on_wayland { NO_EXPLICIT_SYNC } else { NO_SHARED_BUFFERS };
    (modules.join("nvidia").exists() && !is_set(variable)).then_some(variable)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_nvidias_own_driver_gets_a_remedy_and_only_once() {
        for (driver, on_wayland, set, expected) in [
            ("nvidia", false, "", Some(NO_SHARED_BUFFERS)),
            ("nvidia", true, "", Some(NO_EXPLICIT_SYNC)),
            ("nvidia", false, NO_SHARED_BUFFERS, None),
            ("nvidia", true, NO_EXPLICIT_SYNC, None),
            ("nvidia", false, NO_EXPLICIT_SYNC, Some(NO_SHARED_BUFFERS)),
            ("nouveau", false, "", None),
            ("amdgpu", true, "", None),
        ] {
            let modules = tempfile::tempdir().unwrap();
            std::fs::create_dir(modules.path().join(driver)).unwrap();
            let found = remedy(modules.path(), on_wayland, |name| name == set);
            assert_eq!(found, expected, "{driver}, with {set:?} set");
        }
    }
}
