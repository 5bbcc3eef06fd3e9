//! Ending a port together with whatever it started: an engine is often its launcher's child.

use std::process::{Child, Command, Stdio};

/// A port's process group. Its first member is a watchman, who kills the group as soon as a pipe
/// from this process closes. So the port ends even if this process is itself killed.
#[cfg(unix)]
pub(super) struct Family(Option<Child>);

#[cfg(unix)]
impl Family {
    /// Makes a family for a command that is about to be spawned.
    pub fn found(port: &mut Command) -> Self {
        use std::os::unix::process::CommandExt;

        let watchman = Command::new("/bin/sh")
            .args(["-c", "read -r line; kill -s KILL 0"])
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .process_group(0)
            .spawn();
        if let Ok(watchman) = &watchman {
            port.process_group(watchman.id().cast_signed());
        }
        Self(watchman.ok())
    }

    pub fn kill(&mut self, _: &mut Child) {
        self.close();
    }

    /// Waiting for a child closes its input first.
    fn close(&mut self) {
        if let Some(mut watchman) = self.0.take() {
            _ = watchman.wait();
        }
    }
}

#[cfg(unix)]
impl Drop for Family {
    fn drop(&mut self) {
        self.close();
    }
}

/// A port's tree of processes. They share the console, so Ctrl-C reaches them all.
#[cfg(not(unix))]
pub(super) struct Family;

#[cfg(not(unix))]
impl Family {
    /// Makes a family for a command that is about to be spawned.
    pub fn found(_: &mut Command) -> Self {
        Self
    }

    pub fn kill(&mut self, port: &mut Child) {
        if let Ok(None) = port.try_wait() {
            _ = Command::new("taskkill")
                .args(["/T", "/F", "/PID", &port.id().to_string()])
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .status();
        }
    }
}
