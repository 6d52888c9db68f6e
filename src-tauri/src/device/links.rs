//! The `merels://` links that the system hands to the app. They wait here until the page asks.

use std::sync::{Mutex, PoisonError};

use tauri::{App, AppHandle, Manager, Url};
use tauri_plugin_deep_link::DeepLinkExt;

/// A page that is still loading misses this, and asks anyway once it has loaded.
const NUDGE: &str = "dispatchEvent(new Event('merels-links'))";

#[derive(Default)]
struct Inbox(Mutex<Vec<String>>);

pub fn listen(app: &App) {
    app.manage(Inbox::default());
    let handle = app.handle().clone();
    app.deep_link().on_open_url(move |event| deliver(&handle, event.urls()));
    // If the system will not say what launched the app, the link can still be pasted.
    if let Ok(Some(urls)) = app.deep_link().get_current() {
        deliver(app.handle(), urls);
    }
}

fn with_inbox<T>(app: &AppHandle, act: impl FnOnce(&mut Vec<String>) -> T) -> T {
    act(&mut app.state::<Inbox>().0.lock().unwrap_or_else(PoisonError::into_inner))
}

fn deliver(app: &AppHandle, urls: Vec<Url>) {
    with_inbox(app, |links| {
        links.extend(urls.into_iter().map(String::from));
        // A phone can report the link that launched the app in both ways.
        links.dedup();
    });
    for window in app.webview_windows().values() {
        let _ = window.eval(NUDGE);
    }
}

pub fn take(app: &AppHandle) -> Vec<String> {
    with_inbox(app, std::mem::take)
}
