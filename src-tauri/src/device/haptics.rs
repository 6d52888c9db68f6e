use merels_session::Haptic;
use tauri::AppHandle;

#[cfg(mobile)]
pub fn play(app: &AppHandle, kind: Haptic) {
    use tauri_plugin_haptics::{HapticsExt, ImpactFeedbackStyle};
    let style = match kind {
        Haptic::Move => ImpactFeedbackStyle::Light,
        Haptic::Mill => ImpactFeedbackStyle::Heavy,
    };
    // Many tablets have no motor, which is no fault.
    let _ = app.haptics().impact_feedback(style);
}

#[cfg(desktop)]
pub fn play(_: &AppHandle, _: Haptic) {}
