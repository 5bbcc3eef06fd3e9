//! The files that a report's pages load, which the playground's crate carries.

use strafekit_conformance::ViewerFiles;
use strafekit_playground::{VIEWER_STYLE, report_script};

pub(crate) fn viewer_files() -> ViewerFiles {
    ViewerFiles {
        script: report_script(),
        style: VIEWER_STYLE.to_owned(),
    }
}
