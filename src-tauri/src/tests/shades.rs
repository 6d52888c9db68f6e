use serde_json::json;

use super::{Dialogs, call, open, statistics, view};
use crate::launch_theme::LaunchTheme;
use crate::shade::Shade;

#[test]
fn a_view_tells_the_shade_of_its_theme_and_other_answers_tell_none() {
    let folder = tempfile::tempdir().unwrap();
    let session = open(folder.path());
    for (theme, shade) in [
        ("dark", Shade::Dark),
        ("light", Shade::Light),
        ("high-contrast", Shade::Dark),
        ("system", Shade::System),
    ] {
        let mut settings = view(&session)["settings"].clone();
        settings["theme"] = json!(theme);
        let answer = call(&session, "set_settings", json!({"settings": settings}));
        assert_eq!(Shade::of_answer(&answer), Some(shade), "{theme}");
        assert_eq!(Shade::of_answer(&json!({ "view": answer })), Some(shade), "{theme}");
    }
    for answer in [statistics(&session), json!(true), json!(null)] {
        assert_eq!(Shade::of_answer(&answer), None);
    }
}

#[test]
fn the_window_opens_in_the_colour_that_the_page_will_have() {
    let styles = include_str!("../../../ui/src/kit/styles/theme.css");
    let folder = tempfile::tempdir().unwrap();
    let session = open(folder.path());
    assert!(LaunchTheme::chosen(&session, &Dialogs::default()).is_none());
    for (name, rule) in
        [("light", ":root {"), ("dark", "\"dark\"] {"), ("high-contrast", "\"high-contrast\"] {")]
    {
        call(&session, "set_settings", json!({"settings": {"theme": name}}));
        let theme = LaunchTheme::chosen(&session, &Dialogs::default()).unwrap();
        let declared = styles.split_once(rule).unwrap().1.split_once("--page: ").unwrap().1;
        assert_eq!(theme.page, declared.split_once(';').unwrap().0.parse().unwrap(), "{name}");
        assert!(theme.script().contains(&format!("'{name}'")));
    }
}
