//! The manual works as it is written: its commands run, and print what it shows.

use std::fs;

use crate::project::{Project, Ran, checkout};

/// How much of a command's output a page shows.
#[derive(Clone, Copy, PartialEq)]
enum Shown {
    All,
    Excerpts,
}

fn page(name: &str) -> String {
    let text = fs::read_to_string(checkout().join(name)).unwrap();
    text.replace("\r\n", "\n")
        .replace("cargo xtask ", "strafekit ")
}

/// Each fenced block of a page: the prose before it, its language and its text.
fn blocks(page: &str) -> Vec<(&str, &str, &str)> {
    let parts: Vec<_> = page.split("\n```").collect();
    let block = |pair: &[&'_ str]| pair[1].find('\n');
    let pairs = parts
        .chunks_exact(2)
        .filter_map(|pair| Some((pair[0], pair[1].split_at(block(pair)?))));
    pairs
        .map(|(prose, (language, text))| (prose, language, &text[1..]))
        .collect()
}

/// Saves each file that a page says to, and types each of its commands. Returns how many.
fn follow(name: &str, shown: Shown) -> usize {
    let (page, project, mut commands) = (page(name), Project::new(), 0);
    for (prose, language, text) in blocks(&page) {
        if prose.trim_end().ends_with("`:") && prose.contains(" as `") {
            project.write(prose.rsplit('`').nth(1).unwrap(), text);
        }
        let typed: Vec<_> = match language {
            "console" => text.split("$ strafekit ").skip(1).collect(),
            "sh" => text
                .lines()
                .filter_map(|line| line.strip_prefix("strafekit "))
                .collect(),
            _ => Vec::new(),
        };
        for example in typed {
            let (command, output) = example.split_once('\n').unwrap_or((example, ""));
            // Its demo is somebody else's, and does not ship.
            if !command.starts_with("import ") {
                check(&project.run(command), output.trim_end(), shown);
                commands += 1;
            }
        }
    }
    commands
}

#[track_caller]
fn check(ran: &Ran, output: &str, shown: Shown) {
    let shows = |start| output.lines().any(|line| line.starts_with(start));
    ran.exits(match () {
        _ if shows("error: ") => 2,
        _ if shows("0 passed") => 1,
        _ => 0,
    });
    if shown == Shown::All {
        return assert_eq!(ran.stdout.replace('\\', "/").trim_end(), output);
    }
    for line in output.lines() {
        match line.starts_with("error: ") {
            true => ran.complains(line),
            false => ran.prints(line.trim_matches(['.', ' '])),
        };
    }
}

#[test]
fn the_readme_works() {
    assert!(follow("README.md", Shown::Excerpts) >= 6);
    let readme = page("README.md");
    let (_, _, shown) = blocks(&readme)
        .into_iter()
        .find(|block| block.1 == "rhai")
        .unwrap();
    assert!(
        page("scripts/mods/auto-hop.rhai")
            .trim_end()
            .ends_with(shown)
    );
}

#[test]
fn the_pages_on_mods_ports_and_review_work() {
    assert!(follow("docs/modding.md", Shown::Excerpts) > 10);
    assert!(follow("docs/porting.md", Shown::Excerpts) >= 5);
    assert!(follow("docs/fuzzing.md", Shown::Excerpts) >= 2);
    assert!(follow("docs/review.md", Shown::All) >= 1);
}

#[test]
fn the_page_of_questions_shows_all_that_its_commands_print() {
    assert!(follow("docs/gaps.md", Shown::All) >= 3);
    assert!(follow("docs/questions.md", Shown::All) >= 6);
}

#[test]
fn the_script_on_the_page_for_runners_plays() {
    assert!(follow("docs/runners.md", Shown::Excerpts) >= 1);
}

#[test]
fn the_cases_on_the_page_about_cases_hold() {
    let (page, project) = (page("docs/cases.md"), Project::new());
    for (index, (_, _, text)) in blocks(&page).into_iter().enumerate() {
        let whole = match text.contains("ruleset:") {
            true => text.to_owned(),
            false => format!("{text}\nruleset: vq3\ninput: [{{}}]\nexpect: [{{ health: 100 }}]"),
        };
        project.write(&format!("{index}.yaml"), whole);
    }
    // Naming the variant leaves snapshots out.
    project
        .run("conform . --variant vq3")
        .exits(0)
        .ends_with("5 passed, 0 failed, 2 skipped");
}

#[test]
fn every_link_of_the_manual_leads_somewhere() {
    let docs = fs::read_dir(checkout().join("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let others =
        ["README.md", "conformance/recordings/README.md"].map(|name| checkout().join(name));
    for path in docs
        .chain(others)
        .filter(|path| path.extension().unwrap() == "md")
    {
        let text = fs::read_to_string(&path).unwrap();
        let targets = text
            .split("](")
            .skip(1)
            .filter_map(|rest| rest.split([')', '#']).next());
        for target in targets.filter(|target| !target.starts_with("http")) {
            assert!(
                path.with_file_name(target).exists() || target.is_empty(),
                "{path:?}: {target}"
            );
        }
    }
}
