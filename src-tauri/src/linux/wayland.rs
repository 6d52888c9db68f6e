//! Whether GTK will choose Wayland, which must be known before GTK starts.

use std::env;

pub fn is_in_use() -> bool {
    let has_compositor = env::var_os("WAYLAND_DISPLAY").is_some_and(|name| !name.is_empty());
    is_chosen(env::var("GDK_BACKEND").ok().as_deref(), has_compositor)
}

/// GTK takes the first of the listed backends that works. Given a free choice, it prefers Wayland.
fn is_chosen(backends: Option<&str>, has_compositor: bool) -> bool {
    let mut before_x11 = backends.unwrap_or("*").split(',').take_while(|&name| name != "x11");
    backends == Some("wayland")
        || (has_compositor && before_x11.any(|name| matches!(name, "wayland" | "*")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_takes_a_compositor_and_no_preference_for_x11() {
        for (backends, has_compositor, expected) in [
            (None, true, true),
            (None, false, false),
            (Some("x11"), true, false),
            (Some("x11,wayland"), true, false),
            (Some("wayland,x11"), true, true),
            (Some("wayland,x11"), false, false),
            (Some("*"), true, true),
            // The compositor's socket has a default name.
            (Some("wayland"), false, true),
        ] {
            assert_eq!(is_chosen(backends, has_compositor), expected, "{backends:?}");
        }
    }
}
