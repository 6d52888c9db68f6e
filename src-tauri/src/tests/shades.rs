use serde_json::json;

use super::{call, open, statistics, view};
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
