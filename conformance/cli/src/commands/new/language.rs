//! The languages that `new adapter` writes: the files of each, and how to build and start them.

use std::path::Path;

use clap::ValueEnum;

use crate::options::quoted;

/// What starts Python, as its own installers name it.
const PYTHON: &str = if cfg!(windows) { "py" } else { "python3" };

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(super) enum Language {
    /// Python 3
    #[value(alias = "py", alias = "python3")]
    Python,
    /// JavaScript for Node, with JSDoc types
    #[value(alias = "js", alias = "node")]
    Javascript,
    /// C# for Mono, .NET, Unity or Godot
    #[value(alias = "c#", alias = "cs", alias = "c-sharp", alias = "unity")]
    Csharp,
    /// C++17
    #[value(alias = "c++", alias = "cxx")]
    Cpp,
    /// GDScript for Godot
    #[value(alias = "gd", alias = "godot")]
    Gdscript,
}

/// The text of a language's Quake 3 port.
pub(super) struct Sources {
    /// Of the file with the physics, which takes the port's name.
    pub extension: &'static str,
    pub quake3: &'static str,
    /// The file that holds the protocol, which every port in a folder shares.
    pub protocol_file: &'static str,
    pub protocol: &'static str,
}

/// What to type to try a port.
pub(super) struct Commands {
    pub build: Option<String>,
    /// The value of `--adapter`, to go between double quotes.
    pub adapter: String,
}

impl Language {
    pub fn sources(self) -> Sources {
        match self {
            Self::Python => Sources {
                extension: "py",
                quake3: include_str!("python/quake3.py"),
                protocol_file: "strafekit_adapter.py",
                protocol: include_str!("python/strafekit_adapter.py"),
            },
            Self::Javascript => Sources {
                extension: "mjs",
                quake3: include_str!("javascript/quake3.mjs"),
                protocol_file: "strafekit_adapter.mjs",
                protocol: include_str!("javascript/strafekit_adapter.mjs"),
            },
            Self::Csharp => Sources {
                extension: "cs",
                quake3: include_str!("csharp/Quake3.cs"),
                protocol_file: "StrafekitAdapter.cs",
                protocol: include_str!("csharp/StrafekitAdapter.cs"),
            },
            Self::Cpp => Sources {
                extension: "cpp",
                quake3: include_str!("cpp/quake3.cpp"),
                protocol_file: "strafekit_adapter.hpp",
                protocol: include_str!("cpp/strafekit_adapter.hpp"),
            },
            Self::Gdscript => Sources {
                extension: "gd",
                quake3: include_str!("gdscript/quake3.gd"),
                protocol_file: "strafekit_adapter.gd",
                protocol: include_str!("gdscript/strafekit_adapter.gd"),
            },
        }
    }

    pub fn commands(self, port: &Path, protocol: &Path) -> Commands {
        let interpreted = |interpreter: &str| Commands {
            build: None,
            adapter: format!("{interpreter} {}", in_adapter(port)),
        };
        match self {
            Self::Python => interpreted(PYTHON),
            Self::Javascript => interpreted("node"),
            Self::Gdscript => {
                // Godot 3 cannot read its standard input, nor load a script through `..`.
                let folder = port.parent().filter(|folder| *folder != Path::new(""));
                let path = folder.map(|folder| format!(" --path {}", in_adapter(folder)));
                let path = path.unwrap_or_default();
                let script = in_adapter(Path::new(port.file_name().unwrap_or_default()));
                Commands {
                    build: None,
                    adapter: format!("tcp:0 godot3-server{path} -s {script}"),
                }
            }
            Self::Csharp => {
                let program = port.with_extension("exe");
                let [out, port, protocol] = [&program, port, protocol].map(in_shell);
                Commands {
                    build: Some(format!("mcs -out:{out} {port} {protocol}")),
                    adapter: format!("mono {}", in_adapter(&program)),
                }
            }
            Self::Cpp => {
                // A bare name would be looked for on the PATH.
                let program = Path::new(".").join(port.with_extension(""));
                let [out, port] = [&program, port].map(in_shell);
                let sockets = if cfg!(windows) { " -lws2_32" } else { "" };
                Commands {
                    build: Some(format!(
                        "c++ -std=c++17 -ffp-contract=off -o {out} {port}{sockets}"
                    )),
                    adapter: in_adapter(&program),
                }
            }
        }
    }
}

fn with_slashes(path: &Path) -> String {
    path.display().to_string().replace('\\', "/")
}

fn in_shell(path: &Path) -> String {
    quoted(&with_slashes(path))
}

/// The shell takes off the double quotes round the whole command, and `--adapter` these.
fn in_adapter(path: &Path) -> String {
    let path = with_slashes(path);
    match quoted(&path) == path {
        true => path,
        false => format!("'{path}'"),
    }
}
