//! Mistakes are errors with a file, a line and the nearest name.

use strafekit_scripts::Script;

use crate::harness::*;

#[test]
fn a_misspelt_hook_is_refused_with_or_without_its_prefix() {
    refused(
        "\nfn on_jmup() { }",
        "0.rhai:2: unknown hook `on_jmup`; did you mean `on_jump`?",
    );
    refused(
        "fn friction() { }",
        "nothing calls it; did you mean `on_friction`?",
    );
    refused("fn on_jump(jump) { }", "takes no parameters");
    refused("cvar(\"a\", true, \"\");", "it has no hook");
}

#[test]
fn a_misspelt_name_is_refused_on_a_line_that_never_runs() {
    for (line, nearest) in [
        ("player.velocty.z = 1;", "velocity"),
        ("stage.lanch.z = 1;", "launch"),
        ("print(input.forwrad);", "forward"),
        ("print(cvars.g_gravty);", "g_gravity"),
        ("print(velocity);", "player.velocity"),
        ("print(player.vz);", "player.velocity.z"),
        ("print(plyer.health);", "player"),
        ("let speed = 1; print(sped);", "speed"),
        ("print(player.velocity.lenght());", "length"),
        (
            "print(trace(player.origin, player.origin).nromal);",
            "normal",
        ),
        ("if player.weapon == \"rokcet\" { skip(); }", "rocket"),
    ] {
        let wanted = format!("did you mean `{nearest}`?");
        line_refused(&format!("if false {{ {line} }}"), &wanted);
    }
    let misspelt = "switch player.weapon { \"rokcet\" => skip(), _ => () }";
    line_refused(
        misspelt,
        "a case of this `switch` is not one of none, gauntlet",
    );
    assert_eq!(
        value_of("switch player.weapon { \"gauntlet\" => 1, _ => 2 }"),
        "1"
    );
}

#[test]
fn a_field_is_used_as_what_it_is() {
    line_refused("player.on_ground = 1;", "expected type bool, got the int 1");
    line_refused("player.health.z = 1;", "`health` has no `z`");
    line_refused("print(player.velocity.length);", "write `length()`");
    line_refused("print(dt);", "write `dt()`");
    line_refused("print(player);", "must be followed by a field");
    line_refused("let stage = 1;", "cannot be declared");
    line_refused(
        "print(vec3(1, 2));",
        "it is `vec3(x: float, y: float, z: float) -> Vec3`",
    );
    line_fails(
        "stage.launch = player.health;",
        "expected type Vec3, got the int 100",
    );
    line_fails("print(unit(3));", "wrong types: there is no `unit (int)`");
    line_fails(
        "if player.health { skip(); }",
        "expected type bool, got int",
    );
}

#[test]
fn a_shared_function_may_use_the_values_of_any_hook_that_leads_to_it() {
    let helper = "fn slow() {\n stage.rate = 0; }";
    assert!(Game::new(&[&format!("{helper} fn on_friction() {{ slow(); }}")]).is_ok());
    let wrong = "0.rhai:2: unknown jump value `rate`";
    refused(&format!("{helper} fn on_jump() {{ slow(); }}"), wrong);
    fails(
        &format!("{helper} fn on_jump() {{ slow(); }} fn on_friction() {{ slow(); }}"),
        wrong,
    );
}

#[test]
fn a_declaration_must_make_sense() {
    for (declaration, wanted) in [
        ("cvar(\"a\", 5, 0..=3, \"\");", "out of range"),
        ("cvar(\"a\", 1, 0..3, \"\");", "includes both its ends"),
        ("cvar(\"a\", 1, \"\");", "a number with a range"),
        ("cvar(\"a b\", true, \"\");", "cannot name a cvar"),
        (
            "cvar(\"a\", true, \"\"); cvar(\"A\", true, \"\");",
            "declared twice",
        ),
        (
            "cvar(\"g_speed\", true, \"\");",
            "vq3 declares the cvar `g_speed` too",
        ),
        ("variable(\"a\", \"text\", \"\");", "a variable is an int"),
        (
            "variable(\"health\", 0, \"\");",
            "declares the player field `health` too",
        ),
        (
            "variable(\"vz\", 0, \"\");",
            "there is a column `vz` already",
        ),
        ("set_default(\"g_gravty\", 1);", "did you mean `g_gravity`?"),
        ("set_default(\"g_gravity\", -1);", "out of range"),
        (
            "cvar(\"a\", true, \"\"); print(a);",
            "did you mean `cvars.a`?",
        ),
        ("/// Hops.\ncvar(\"a\", true, \"\");", "write `//`"),
        ("print(player.health);", "only in a hook"),
    ] {
        let text = format!("fn on_jump() {{ }}\n{declaration}");
        refused(&text, wanted);
        refused(&text, "0.rhai:2: ");
    }
    line_fails("cvar(\"late\", true, \"\");", "belongs at the top");
    line_refused("emit(\"Big Jump\");", "cannot name an event");
    line_refused("let name = \"a\"; emit(name);", "written out in quotes");
}

#[test]
fn a_cvar_that_two_mods_declare_names_both() {
    let text = "fn on_jump() { }\ncvar(\"sv_hop\", true, \"\");";
    let mods = ["a.rhai", "b.rhai"].map(|file| Script::compile(file, text, |_| ()).unwrap());
    let error = Script::check_together(&mods, &[]).unwrap_err().to_string();
    assert_eq!(error, "b.rhai:2: a.rhai declares the cvar `sv_hop` too");
    assert_eq!(Script::check_together(&mods[..1], &[]), Ok(()));
}

#[test]
fn an_error_in_a_helper_blames_the_helpers_line() {
    fails(
        "fn give_up() {\n throw \"no\"; }\nfn on_jump() { give_up(); }",
        "0.rhai:2: no",
    );
}

#[test]
fn a_damaged_script_is_an_error_and_never_a_panic() {
    let mut random = fastrand::Rng::with_seed(2);
    let (mut loaded, mut refusals) = (0, 0);
    for shipped in strafekit_scripts::MODS
        .iter()
        .chain(strafekit_scripts::RULESETS)
    {
        let words: Vec<_> = shipped.text.split_inclusive([' ', '.', '(', ')']).collect();
        for _ in 0..40 {
            let mut damaged = words.clone();
            damaged[random.usize(..words.len())] = words[random.usize(..words.len())];
            match Game::new(&[&damaged.concat()]).and_then(|mut game| game.tick(JUMP)) {
                Ok(()) => loaded += 1,
                Err(error) => refusals += usize::from(error.starts_with("0.rhai")),
            }
        }
    }
    assert!(loaded > 0 && refusals > 0);
    let scripts = strafekit_scripts::MODS.len() + strafekit_scripts::RULESETS.len();
    assert_eq!(loaded + refusals, scripts * 40);
}
