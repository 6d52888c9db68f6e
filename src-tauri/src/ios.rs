//! Two settings of UIKit that Tauri does not offer. It hands its views over as bare pointers.
#![allow(unsafe_code)]

use objc2::msg_send;
use objc2::rc::Retained;
use objc2_ui_kit::{
    UIAccessibilityDarkerSystemColorsEnabled as wants_more_contrast, UIScrollView,
    UIScrollViewContentInsetAdjustmentBehavior, UIUserInterfaceStyle, UIView, UIViewController,
};
use serde_json::Value;
use tauri::{AppHandle, Manager, WebviewWindow};

use crate::shade::Shade;

/// The page keeps clear of notches itself, so UIKit must not make room for them as well.
pub fn leave_safe_areas_to_page(window: &WebviewWindow) -> tauri::Result<()> {
    window.with_webview(|webview| {
        // SAFETY: Tauri lends a live `WKWebView` on the main thread. It is a `UIView`, and its
        // `scrollView` takes no argument and gives a `UIScrollView`.
        let scroller: Option<Retained<UIScrollView>> = unsafe {
            webview.inner().cast::<UIView>().as_ref().and_then(|view| msg_send![view, scrollView])
        };
        if let Some(scroller) = scroller {
            let never = UIScrollViewContentInsetAdjustmentBehavior::Never;
            scroller.setContentInsetAdjustmentBehavior(never);
        }
    })
}

/// Keeps the status bar legible when the player's theme is not the system's.
pub fn follow_theme(app: &AppHandle, answer: &Value) {
    let Some(shade) = Shade::of_answer(answer) else { return };
    for window in app.webview_windows().values() {
        // A window that has just closed has no status bar.
        let _ = window.with_webview(move |webview| {
            // SAFETY: Tauri lends the window's live `UIViewController` on the main thread.
            let controller =
                unsafe { webview.view_controller().cast::<UIViewController>().as_ref() };
            if let Some(controller) = controller {
                controller.setOverrideUserInterfaceStyle(style(shade));
                controller.setNeedsStatusBarAppearanceUpdate();
            }
        });
    }
}

fn style(shade: Shade) -> UIUserInterfaceStyle {
    match shade {
        Shade::Light => UIUserInterfaceStyle::Light,
        Shade::Dark => UIUserInterfaceStyle::Dark,
        // The page then takes its high-contrast theme, which is black.
        Shade::System if wants_more_contrast() => UIUserInterfaceStyle::Dark,
        Shade::System => UIUserInterfaceStyle::Unspecified,
    }
}
