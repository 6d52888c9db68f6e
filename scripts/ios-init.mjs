// npm run ios:init [-- OPTIONS of `tauri ios init`]: the Xcode project, with what the store needs.

import { cpSync } from "node:fs";
import { join } from "node:path";
import { fail, root, run, runTool } from "./lib/run.mjs";
import { buildPage, setUp } from "./lib/setup.mjs";

const PRIVACY = "PrivacyInfo.xcprivacy";

if (process.platform !== "darwin") fail("The iOS project can be made only on a Mac.");
setUp();
buildPage();
// First, because the project lists the files that are in this folder when it is generated.
cpSync(join(root, "src-tauri/ios", PRIVACY), join(root, "src-tauri/gen/apple/Sources", PRIVACY));
runTool("tauri", ["ios", "init", ...process.argv.slice(2)]);
run(process.execPath, ["scripts/icons/make.mjs"]);
