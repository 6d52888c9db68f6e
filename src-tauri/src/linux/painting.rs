//! How WebKitGTK paints on a Linux machine with no GPU, such as a virtual or remote one.

use std::path::Path;
use std::{env, fs};

use tauri::WebviewWindow;
use webkit2gtk::{HardwareAccelerationPolicy, SettingsExt, WebViewExt};

/// Left to itself WebKit emulates a GPU, which takes far longer than painting directly.
pub fn paint_directly_without_gpu(window: &WebviewWindow) -> tauri::Result<()> {
    if has_gpu(Path::new("/dev")) || env::var_os("WEBKIT_FORCE_COMPOSITING_MODE").is_some() {
        return Ok(());
    }
    window.with_webview(|webview| {
        if let Some(settings) = WebViewExt::settings(&webview.inner()) {
            settings.set_hardware_acceleration_policy(HardwareAccelerationPolicy::Never);
        }
    })
}

/// Most drivers have a render node. NVIDIA's own and WSL's have devices of their own.
fn has_gpu(devices: &Path) -> bool {
    let mut nodes = fs::read_dir(devices.join("dri")).into_iter().flatten().flatten();
    nodes.any(|node| node.file_name().to_string_lossy().starts_with("renderD"))
        || ["nvidiactl", "dxg"].iter().any(|name| devices.join(name).exists())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_display_alone_is_no_gpu() {
        for (device, expected) in [
            ("null", false),
            ("dri/card0", false),
            ("dri/renderD128", true),
            ("nvidiactl", true),
            ("dxg", true),
        ] {
            let devices = tempfile::tempdir().unwrap();
            let path = devices.path().join(device);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, "").unwrap();
            assert_eq!(has_gpu(devices.path()), expected, "{device}");
        }
    }
}
