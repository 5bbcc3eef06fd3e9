//! A step that strafes, under the commands that play a case.

use crate::adapter::{PROTOCOL, conform, with_port};
use crate::project::Project;

const CASE: &str = "\
ruleset: vq3
input:
  - { strafe: 0, ticks: 60 }
  - { strafe: 0, strafes: 2, hold: [jump], ticks: 40 }
expect: [{ speed: { above: 420 } }]
";

#[test]
fn a_port_gets_the_originals_strafes_even_if_it_moves_otherwise() {
    const LOG: &str = "request = json.loads(line)
        if request['do'] == 'tick': print(request['command'], file=open('commands', 'a'))";
    let commands = |friction: &str, status| {
        let project = with_port();
        project.write("case.yaml", CASE);
        project.edit(PROTOCOL, "request = json.loads(line)", LOG);
        project.edit("port.py", "self.apply_friction()", friction);
        conform(&project, "case.yaml").exits(status);
        project.read("commands")
    };
    let right = commands("self.apply_friction()", 0);
    assert_eq!(right.lines().count(), 100);
    assert_eq!(
        commands("self.apply_friction(); self.apply_friction()", 1),
        right
    );
}

#[test]
fn strafes_can_be_swept_exported_and_timed() {
    let project = Project::new();
    project.write("case.yaml", CASE);
    let swept = project.run("sweep case.yaml input.1.strafe=0,90,180 input.2.strafes=1,2 --max x");
    swept.exits(0).prints("best: input.1.strafe=0");
    project.run("export out case.yaml").exits(0);
    assert_eq!(project.read("out/cases/case.csv").lines().count(), 101);
    project.run("bench case.yaml --repeat 2").exits(0);
}
