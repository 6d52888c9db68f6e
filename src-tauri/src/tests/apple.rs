//! Only Xcode reads these files, so a slip in one would otherwise show first on a phone.

use std::path::Path;

use serde_json::{Value, json};

fn read(name: &str) -> Value {
    plist::from_file(Path::new(env!("CARGO_MANIFEST_DIR")).join(name)).unwrap()
}

#[test]
fn ios_has_one_scene_with_taos_delegate() {
    let manifest = &read("Info.ios.plist")["UIApplicationSceneManifest"];
    assert_eq!(manifest["UIApplicationSupportsMultipleScenes"], false);
    let scenes = &manifest["UISceneConfigurations"]["UIWindowSceneSessionRoleApplication"];
    assert_eq!(scenes[0]["UISceneDelegateClassName"], "TaoSceneDelegate");
}

#[test]
fn the_store_is_given_a_reason_for_each_guarded_call() {
    assert!(read("Info.ios.plist")["NSPhotoLibraryUsageDescription"].is_string());
    let privacy = read("ios/PrivacyInfo.xcprivacy");
    let calls = privacy["NSPrivacyAccessedAPITypes"].as_array().unwrap();
    for (category, reason) in [("FileTimestamp", "C617.1"), ("DiskSpace", "E174.1")] {
        let expected = json!({
            "NSPrivacyAccessedAPIType": format!("NSPrivacyAccessedAPICategory{category}"),
            "NSPrivacyAccessedAPITypeReasons": [reason],
        });
        assert!(calls.contains(&expected), "{category}");
    }
}
