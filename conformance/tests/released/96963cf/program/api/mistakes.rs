//! The public items of `strafekit_mistakes`.

use std::sync::Arc;

use strafekit_core::Ruleset;
use strafekit_core::stage::StageSet;
use strafekit_mistakes::{Form, Mistake, Topic};

fn catalogue() -> &'static [Topic] { strafekit_mistakes::catalogue() }

fn mistakes() -> impl Iterator<Item = &'static Mistake> { strafekit_mistakes::mistakes() }

fn named(name: &str) -> Option<&'static Mistake> { strafekit_mistakes::named(name) }

fn struct_form() {
    implements! {
        Form:
            Send + Sync + Unpin
    }
    fn public_fields(it: Form) {
        let _: &'static str = it.cause;
        let _: &'static [&'static str] = it.rulesets;
    }
    fn can_act_in(it: &Form, stages: StageSet) -> bool { Form::can_act_in(it, stages) }
    fn over(it: &'static Form, real: Arc<dyn Ruleset>) -> Option<Arc<dyn Ruleset>> {
        Form::over(it, real)
    }
}

fn struct_mistake() {
    implements! {
        Mistake:
            Send + Sync + Unpin
    }
    fn public_fields(it: Mistake) {
        let _: &'static str = it.name;
        let _: &'static str = it.symptom;
        let _: &'static str = it.rule;
        let _: &'static [&'static str] = it.claims;
        let _: Vec<Form> = it.forms;
    }
}

fn struct_topic() {
    implements! {
        Topic:
            Send + Sync + Unpin
    }
    fn public_fields(it: Topic) {
        let _: &'static str = it.title;
        let _: Vec<Mistake> = it.mistakes;
    }
}
