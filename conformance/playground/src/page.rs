//! The files of `page/`, which the binary carries.

use crate::Response;

macro_rules! files {
    ($($path:literal),+ $(,)?) => {
        &[$(($path, include_str!(concat!("../page/", $path)))),+]
    };
}

/// The viewer's modules. Each comes after all that it imports.
const VIEWER: &[(&str, &str)] = files![
    "viewer/dom.js",
    "viewer/vectors.js",
    "viewer/unpack.js",
    "viewer/palette.js",
    "viewer/scenery.js",
    "viewer/sheet.js",
    "viewer/replay.js",
    "viewer/camera.js",
    "viewer/shaders.js",
    "viewer/gl.js",
    "viewer/shapes.js",
    "viewer/signs.js",
    "viewer/renderer.js",
    "viewer/figures.js",
    "viewer/paths.js",
    "viewer/keys.js",
    "viewer/timeline.js",
    "viewer/values.js",
    "viewer/viewpoint.js",
    "viewer/viewer.js",
    "viewer/mount.js",
];

const PLAY: &[(&str, &str)] = files![
    "play/index.html",
    "play/icon.svg",
    "play/play.css",
    "play/main.js",
    "play/messages.js",
    "play/connection.js",
    "play/preferences.js",
    "play/bindings.js",
    "play/input.js",
    "play/game.js",
    "play/shots.js",
    "play/display.js",
    "play/notices.js",
    "play/menu.js",
    "play/rules-panel.js",
    "play/cvars-panel.js",
    "play/controls-panel.js",
    "play/attempts-panel.js",
    "play/watch.js",
];

/// What a report adds to the viewer, in the same order.
const REPORT: &[(&str, &str)] = files!["report/runs.js", "report/search.js", "report/main.js"];

const REVIEW: &[(&str, &str)] = files![
    "review/review.css",
    "review/main.js",
    "review/requests.js",
    "review/difference.js",
];

/// The page of `review --web`.
pub const REVIEW_PAGE: &str = include_str!("../page/review/index.html");

/// The viewer's style sheet. It styles only what is inside a viewer.
pub const VIEWER_STYLE: &str = include_str!("../page/viewer/viewer.css");

pub(crate) fn file(path: &str) -> Option<Response> {
    let text = match path {
        "viewer.js" => return Some(Response::file(path, viewer_script())),
        "viewer.css" => VIEWER_STYLE,
        _ => {
            let mut files = [VIEWER, PLAY, REPORT, REVIEW].into_iter().flatten();
            files.find(|(it, _)| *it == path)?.1
        }
    };
    Some(Response::file(path, text))
}

/// The viewer as one classic script, which a page can load from a file. It sets the global
/// `strafekitViewer`, and fills every element that has `data-replay` and `data-scenery`.
///
/// The modules share one scope here. So each import is on one line and renames nothing, and no two
/// modules have a name in common.
#[must_use]
pub fn viewer_script() -> String {
    let start = "globalThis.strafekitViewer = { mount, mountAll };\nmountWhenReady();\n";
    joined(VIEWER, start)
}

/// The script of every page of a report, joined in the same way.
#[must_use]
pub fn report_script() -> String {
    joined(&[VIEWER, REPORT].concat(), "")
}

fn joined(modules: &[(&str, &str)], start: &str) -> String {
    let mut script = String::from("// Written by strafekit.\n(() => {\n\"use strict\";\n");
    let lines = modules.iter().flat_map(|(_, text)| text.lines());
    for line in lines.filter(|line| !line.starts_with("import ")) {
        script.push_str(line.strip_prefix("export ").unwrap_or(line));
        script.push('\n');
    }
    script + start + "})();\n"
}
