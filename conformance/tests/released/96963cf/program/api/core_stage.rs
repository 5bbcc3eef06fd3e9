//! The public items of `strafekit_core::stage`.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

use strafekit_core::stage::{
    Accelerate, Cause, Contact, Crease, Damage, Duck, FallDamage, Fire, FollowGround, Friction,
    Gravity, GroundProbe, HullChange, Impact, ItemReach, Jump, JumpInput, Knockback, Landing,
    Launch, Medium, Moment, Moved, Muzzle, ProjectileMove, Share, Slide, Snap, Splash, Stage,
    StageSet, Steer, Step, StepDown, Teleport, Timers, Values, View, Water, WeaponAction,
    WeaponTiming,
};
use strafekit_core::{Command, Field, Record, Typed, Vec3, Weapon};

fn struct_accelerate() {
    implements! {
        Accelerate:
            Clone + Copy + Debug + Default + PartialEq + Record + RefUnwindSafe + Send + Sync
            + Unpin + UnwindSafe
    }
    fn public_fields(it: Accelerate) {
        let _: Medium = it.medium;
        let _: Vec3 = it.direction;
        let _: f32 = it.wish_speed;
        let _: f32 = it.cap;
        let _: f32 = it.rate;
    }
    const FIELDS: &[Field] = Accelerate::FIELDS;
}

fn enum_cause() {
    implements! {
        Cause:
            Clone + Copy + Debug + Default + Display + Eq + Hash + Ord + PartialEq
            + PartialOrd + RefUnwindSafe + Send + Sync + Typed + Unpin + UnwindSafe
    }
    fn variants(it: Cause) {
        match it {
            Cause::Direct => {}
            Cause::Splash => {}
            Cause::Fall => {}
            Cause::Drowning => {}
            Cause::Lava => {}
            Cause::Slime => {}
            Cause::Crush => {}
            Cause::Trigger => {}
            Cause::Telefrag => {}
            _ => {}
        }
    }
    const ALL: &[Cause] = Cause::ALL;
    const NAMES: &[&str] = Cause::NAMES;
    const fn name(it: Cause) -> &'static str { Cause::name(it) }
    const fn help(it: Cause) -> &'static str { Cause::help(it) }
    fn from_name(name: &str) -> Option<Cause> { Cause::from_name(name) }
}

fn struct_contact() {
    implements! {
        Contact:
            Clone + Copy + Debug + Default + PartialEq + Record + RefUnwindSafe + Send + Sync
            + Unpin + UnwindSafe
    }
    fn public_fields(it: Contact) { let _: Vec3 = it.normal; }
    const FIELDS: &[Field] = Contact::FIELDS;
}

fn struct_crease() {
    implements! {
        Crease:
            Clone + Copy + Debug + Default + PartialEq + Record + RefUnwindSafe + Send + Sync
            + Unpin + UnwindSafe
    }
    fn public_fields(it: Crease) { let _: Vec3 = it.direction; }
    const FIELDS: &[Field] = Crease::FIELDS;
}

fn struct_damage() {
    implements! {
        Damage:
            Clone + Copy + Debug + Default + PartialEq + Record + RefUnwindSafe + Send + Sync
            + Unpin + UnwindSafe
    }
    fn public_fields(it: Damage) {
        let _: Weapon = it.fired_by;
        let _: Cause = it.cause;
        let _: bool = it.own;
        let _: i32 = it.amount;
    }
    const FIELDS: &[Field] = Damage::FIELDS;
}

fn struct_duck() {
    implements! {
        Duck:
            Clone + Copy + Debug + Default + PartialEq + Record + RefUnwindSafe + Send + Sync
            + Unpin + UnwindSafe
    }
    fn public_fields(it: Duck) { let _: bool = it.held; }
    const FIELDS: &[Field] = Duck::FIELDS;
}

fn struct_fall_damage() {
    implements! {
        FallDamage:
            Clone + Copy + Debug + Default + PartialEq + Record + RefUnwindSafe + Send + Sync
            + Unpin + UnwindSafe
    }
    fn public_fields(it: FallDamage) {
        let _: f32 = it.fall_speed;
        let _: i32 = it.amount;
    }
    const FIELDS: &[Field] = FallDamage::FIELDS;
}

fn struct_fire() {
    implements! {
        Fire:
            Clone + Copy + Debug + Default + PartialEq + Record + RefUnwindSafe + Send + Sync
            + Unpin + UnwindSafe
    }
    fn public_fields(it: Fire) {
        let _: i32 = it.damage;
        let _: i32 = it.splash_damage;
        let _: f32 = it.splash_radius;
    }
    const FIELDS: &[Field] = Fire::FIELDS;
}

fn struct_follow_ground() {
    implements! {
        FollowGround:
            Clone + Copy + Debug + Default + PartialEq + Record + RefUnwindSafe + Send + Sync
            + Unpin + UnwindSafe
    }
    fn public_fields(it: FollowGround) {
        let _: Vec3 = it.normal;
        let _: Vec3 = it.turned;
    }
    const FIELDS: &[Field] = FollowGround::FIELDS;
}

fn struct_friction() {
    implements! {
        Friction:
            Clone + Copy + Debug + Default + PartialEq + Record + RefUnwindSafe + Send + Sync
            + Unpin + UnwindSafe
    }
    fn public_fields(it: Friction) {
        let _: Medium = it.medium;
        let _: f32 = it.rate;
        let _: f32 = it.stop_speed;
        let _: f32 = it.edge_factor;
        let _: f32 = it.water_rate;
    }
    const FIELDS: &[Field] = Friction::FIELDS;
}

fn struct_gravity() {
    implements! {
        Gravity:
            Clone + Copy + Debug + Default + PartialEq + Record + RefUnwindSafe + Send + Sync
            + Unpin + UnwindSafe
    }
    fn public_fields(it: Gravity) {
        let _: Share = it.share;
        let _: f32 = it.pull;
    }
    const FIELDS: &[Field] = Gravity::FIELDS;
}

fn struct_ground_probe() {
    implements! {
        GroundProbe:
            Clone + Copy + Debug + Default + PartialEq + Record + RefUnwindSafe + Send + Sync
            + Unpin + UnwindSafe
    }
    fn public_fields(it: GroundProbe) {
        let _: Moment = it.moment;
        let _: f32 = it.reach;
        let _: f32 = it.walkable;
    }
    const FIELDS: &[Field] = GroundProbe::FIELDS;
}

fn struct_hull_change() {
    implements! {
        HullChange:
            Clone + Copy + Debug + Default + PartialEq + Record + RefUnwindSafe + Send + Sync
            + Unpin + UnwindSafe
    }
    fn public_fields(it: HullChange) {
        let _: bool = it.ducks;
        let _: f32 = it.lift;
    }
    const FIELDS: &[Field] = HullChange::FIELDS;
}

fn struct_impact() {
    implements! {
        Impact:
            Clone + Copy + Debug + Default + PartialEq + Record + RefUnwindSafe + Send + Sync
            + Unpin + UnwindSafe
    }
    fn public_fields(it: Impact) {
        let _: Weapon = it.fired_by;
        let _: Vec3 = it.position;
        let _: Vec3 = it.centre;
    }
    const FIELDS: &[Field] = Impact::FIELDS;
}

fn struct_item_reach() {
    implements! {
        ItemReach:
            Clone + Copy + Debug + Default + PartialEq + Record + RefUnwindSafe + Send + Sync
            + Unpin + UnwindSafe
    }
    fn public_fields(it: ItemReach) {
        let _: Vec3 = it.low;
        let _: Vec3 = it.high;
    }
    const FIELDS: &[Field] = ItemReach::FIELDS;
}

fn struct_jump() {
    implements! {
        Jump:
            Clone + Copy + Debug + Default + PartialEq + Record + RefUnwindSafe + Send + Sync
            + Unpin + UnwindSafe
    }
    fn public_fields(it: Jump) { let _: Vec3 = it.launch; }
    const FIELDS: &[Field] = Jump::FIELDS;
}

fn struct_jump_input() {
    implements! {
        JumpInput:
            Clone + Copy + Debug + Default + PartialEq + Record + RefUnwindSafe + Send + Sync
            + Unpin + UnwindSafe
    }
    fn public_fields(it: JumpInput) {
        let _: bool = it.held;
        let _: bool = it.fresh;
        let _: bool = it.jumps;
    }
    const FIELDS: &[Field] = JumpInput::FIELDS;
}

fn struct_knockback() {
    implements! {
        Knockback:
            Clone + Copy + Debug + Default + PartialEq + Record + RefUnwindSafe + Send + Sync
            + Unpin + UnwindSafe
    }
    fn public_fields(it: Knockback) {
        let _: Weapon = it.fired_by;
        let _: Cause = it.cause;
        let _: bool = it.own;
        let _: i32 = it.amount;
        let _: Vec3 = it.direction;
        let _: f32 = it.strength;
        let _: i32 = it.slick_ms;
    }
    const FIELDS: &[Field] = Knockback::FIELDS;
}

fn struct_landing() {
    implements! {
        Landing:
            Clone + Copy + Debug + Default + PartialEq + Record + RefUnwindSafe + Send + Sync
            + Unpin + UnwindSafe
    }
    fn public_fields(it: Landing) {
        let _: f32 = it.fall_speed;
        let _: Vec3 = it.normal;
    }
    const FIELDS: &[Field] = Landing::FIELDS;
}

fn struct_launch() {
    implements! {
        Launch:
            Clone + Copy + Debug + Default + PartialEq + Record + RefUnwindSafe + Send + Sync
            + Unpin + UnwindSafe
    }
    fn public_fields(it: Launch) {
        let _: Vec3 = it.direction;
        let _: f32 = it.launch_speed;
        let _: i32 = it.head_start_ms;
    }
    const FIELDS: &[Field] = Launch::FIELDS;
}

fn enum_medium() {
    implements! {
        Medium:
            Clone + Copy + Debug + Default + Display + Eq + Hash + Ord + PartialEq
            + PartialOrd + RefUnwindSafe + Send + Sync + Typed + Unpin + UnwindSafe
    }
    fn variants(it: Medium) {
        match it {
            Medium::Ground => {}
            Medium::Air => {}
            Medium::Water => {}
            Medium::Flight => {}
        }
    }
    const ALL: &[Medium] = Medium::ALL;
    const NAMES: &[&str] = Medium::NAMES;
    const fn name(it: Medium) -> &'static str { Medium::name(it) }
    const fn help(it: Medium) -> &'static str { Medium::help(it) }
    fn from_name(name: &str) -> Option<Medium> { Medium::from_name(name) }
}

fn enum_moment() {
    implements! {
        Moment:
            Clone + Copy + Debug + Default + Display + Eq + Hash + Ord + PartialEq
            + PartialOrd + RefUnwindSafe + Send + Sync + Typed + Unpin + UnwindSafe
    }
    fn variants(it: Moment) {
        match it {
            Moment::BeforeMove => {}
            Moment::Duck => {}
            Moment::StandUp => {}
            Moment::AfterMove => {}
        }
    }
    const ALL: &[Moment] = Moment::ALL;
    const NAMES: &[&str] = Moment::NAMES;
    const fn name(it: Moment) -> &'static str { Moment::name(it) }
    const fn help(it: Moment) -> &'static str { Moment::help(it) }
    fn from_name(name: &str) -> Option<Moment> { Moment::from_name(name) }
}

fn struct_moved() {
    implements! {
        Moved:
            Clone + Copy + Debug + Default + PartialEq + Record + RefUnwindSafe + Send + Sync
            + Unpin + UnwindSafe
    }
    fn public_fields(it: Moved) {
        let _: Vec3 = it.from;
        let _: Vec3 = it.old_velocity;
    }
    const FIELDS: &[Field] = Moved::FIELDS;
}

fn struct_muzzle() {
    implements! {
        Muzzle:
            Clone + Copy + Debug + Default + PartialEq + Record + RefUnwindSafe + Send + Sync
            + Unpin + UnwindSafe
    }
    fn public_fields(it: Muzzle) {
        let _: Vec3 = it.position;
        let _: Vec3 = it.forward;
    }
    const FIELDS: &[Field] = Muzzle::FIELDS;
}

fn struct_projectile_move() {
    implements! {
        ProjectileMove:
            Clone + Copy + Debug + Default + PartialEq + Record + RefUnwindSafe + Send + Sync
            + Unpin + UnwindSafe
    }
    fn public_fields(it: ProjectileMove) {
        let _: Weapon = it.fired_by;
        let _: i32 = it.age_ms;
        let _: Vec3 = it.from;
        let _: Vec3 = it.to;
    }
    const FIELDS: &[Field] = ProjectileMove::FIELDS;
}

fn enum_share() {
    implements! {
        Share:
            Clone + Copy + Debug + Default + Display + Eq + Hash + Ord + PartialEq
            + PartialOrd + RefUnwindSafe + Send + Sync + Typed + Unpin + UnwindSafe
    }
    fn variants(it: Share) {
        match it {
            Share::Whole => {}
            Share::FirstHalf => {}
            Share::SecondHalf => {}
        }
    }
    const ALL: &[Share] = Share::ALL;
    const NAMES: &[&str] = Share::NAMES;
    const fn name(it: Share) -> &'static str { Share::name(it) }
    const fn help(it: Share) -> &'static str { Share::help(it) }
    fn from_name(name: &str) -> Option<Share> { Share::from_name(name) }
}

fn struct_slide() {
    implements! {
        Slide:
            Clone + Copy + Debug + Default + PartialEq + Record + RefUnwindSafe + Send + Sync
            + Unpin + UnwindSafe
    }
    fn public_fields(it: Slide) { let _: bool = it.keeps_velocity; }
    const FIELDS: &[Field] = Slide::FIELDS;
}

fn struct_snap() {
    implements! {
        Snap:
            Clone + Copy + Debug + Default + PartialEq + Record + RefUnwindSafe + Send + Sync
            + Unpin + UnwindSafe
    }
    fn public_fields(it: Snap) { let _: Vec3 = it.rounded; }
    const FIELDS: &[Field] = Snap::FIELDS;
}

fn struct_splash() {
    implements! {
        Splash:
            Clone + Copy + Debug + Default + PartialEq + Record + RefUnwindSafe + Send + Sync
            + Unpin + UnwindSafe
    }
    fn public_fields(it: Splash) {
        let _: Weapon = it.fired_by;
        let _: bool = it.own;
        let _: Vec3 = it.centre;
        let _: f32 = it.splash_radius;
        let _: i32 = it.splash_damage;
        let _: i32 = it.amount;
        let _: Vec3 = it.direction;
    }
    const FIELDS: &[Field] = Splash::FIELDS;
}

fn enum_stage() {
    implements! {
        Stage:
            Clone + Copy + Debug + Eq + Hash + PartialEq + RefUnwindSafe + Send + Sync + Unpin
            + UnwindSafe
    }
    implements!(StageSet: FromIterator<Stage>);
    fn variants(it: Stage) {
        match it {
            Stage::Command => {}
            Stage::View => {}
            Stage::Water => {}
            Stage::Duck => {}
            Stage::HullChange => {}
            Stage::GroundProbe => {}
            Stage::Landing => {}
            Stage::Timers => {}
            Stage::JumpInput => {}
            Stage::Jump => {}
            Stage::Friction => {}
            Stage::Accelerate => {}
            Stage::Steer => {}
            Stage::FollowGround => {}
            Stage::Gravity => {}
            Stage::Slide => {}
            Stage::Contact => {}
            Stage::Crease => {}
            Stage::Step => {}
            Stage::StepDown => {}
            Stage::WeaponTiming => {}
            Stage::Snap => {}
            Stage::Moved => {}
            Stage::FallDamage => {}
            Stage::Fire => {}
            Stage::Muzzle => {}
            Stage::Launch => {}
            Stage::ItemReach => {}
            Stage::Teleport => {}
            Stage::ProjectileMove => {}
            Stage::Impact => {}
            Stage::Splash => {}
            Stage::Knockback => {}
            Stage::Damage => {}
            _ => {}
        }
    }
    const ALL: &[Stage] = Stage::ALL;
    const fn name(it: Stage) -> &'static str { Stage::name(it) }
    const fn help(it: Stage) -> &'static str { Stage::help(it) }
    const fn fields(it: Stage) -> &'static [Field] { Stage::fields(it) }
    fn with_blank_values<T>(it: Stage, visit: impl FnOnce(Values<'_>) -> T) -> T {
        Stage::with_blank_values::<T>(it, visit)
    }
}

fn struct_stage_set() {
    implements! {
        StageSet:
            Clone + Copy + Debug + Default + Eq + FromIterator<Stage> + PartialEq
            + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    }
    const NONE: StageSet = StageSet::NONE;
    const fn contains(it: StageSet, stage: Stage) -> bool { StageSet::contains(it, stage) }
    const fn union(it: StageSet, other: StageSet) -> StageSet { StageSet::union(it, other) }
    const fn bits(it: StageSet) -> u64 { StageSet::bits(it) }
    const fn from_bits(bits: u64) -> StageSet { StageSet::from_bits(bits) }
}

fn struct_steer() {
    implements! {
        Steer:
            Clone + Copy + Debug + Default + PartialEq + Record + RefUnwindSafe + Send + Sync
            + Unpin + UnwindSafe
    }
    fn public_fields(it: Steer) { let _: Vec3 = it.direction; }
    const FIELDS: &[Field] = Steer::FIELDS;
}

fn struct_step() {
    implements! {
        Step:
            Clone + Copy + Debug + Default + PartialEq + Record + RefUnwindSafe + Send + Sync
            + Unpin + UnwindSafe
    }
    fn public_fields(it: Step) {
        let _: bool = it.steps;
        let _: f32 = it.height;
    }
    const FIELDS: &[Field] = Step::FIELDS;
}

fn struct_step_down() {
    implements! {
        StepDown:
            Clone + Copy + Debug + Default + PartialEq + Record + RefUnwindSafe + Send + Sync
            + Unpin + UnwindSafe
    }
    fn public_fields(it: StepDown) {
        let _: Vec3 = it.normal;
        let _: Vec3 = it.clipped;
        let _: bool = it.silent;
    }
    const FIELDS: &[Field] = StepDown::FIELDS;
}

fn struct_teleport() {
    implements! {
        Teleport:
            Clone + Copy + Debug + Default + PartialEq + Record + RefUnwindSafe + Send + Sync
            + Unpin + UnwindSafe
    }
    fn public_fields(it: Teleport) {
        let _: Vec3 = it.destination;
        let _: Vec3 = it.launch;
    }
    const FIELDS: &[Field] = Teleport::FIELDS;
}

fn struct_timers() {
    implements! {
        Timers:
            Clone + Copy + Debug + Default + PartialEq + Record + RefUnwindSafe + Send + Sync
            + Unpin + UnwindSafe
    }
    fn public_fields(it: Timers) {
        let _: i32 = it.msec;
        let _: f32 = it.dt;
    }
    const FIELDS: &[Field] = Timers::FIELDS;
}

fn enum_values() {
    implements! {
        Values<'static>:
            Debug + RefUnwindSafe + Send + Sync + Unpin
    }
    fn variants<'a>(it: Values<'a>) {
        match it {
            Values::Command(a) => {
                let _: &'a mut Command = a;
            }
            Values::View(a) => {
                let _: &'a mut View = a;
            }
            Values::Water(a) => {
                let _: &'a mut Water = a;
            }
            Values::Duck(a) => {
                let _: &'a mut Duck = a;
            }
            Values::HullChange(a) => {
                let _: &'a mut HullChange = a;
            }
            Values::GroundProbe(a) => {
                let _: &'a mut GroundProbe = a;
            }
            Values::Landing(a) => {
                let _: &'a mut Landing = a;
            }
            Values::Timers(a) => {
                let _: &'a mut Timers = a;
            }
            Values::JumpInput(a) => {
                let _: &'a mut JumpInput = a;
            }
            Values::Jump(a) => {
                let _: &'a mut Jump = a;
            }
            Values::Friction(a) => {
                let _: &'a mut Friction = a;
            }
            Values::Accelerate(a) => {
                let _: &'a mut Accelerate = a;
            }
            Values::Steer(a) => {
                let _: &'a mut Steer = a;
            }
            Values::FollowGround(a) => {
                let _: &'a mut FollowGround = a;
            }
            Values::Gravity(a) => {
                let _: &'a mut Gravity = a;
            }
            Values::Slide(a) => {
                let _: &'a mut Slide = a;
            }
            Values::Contact(a) => {
                let _: &'a mut Contact = a;
            }
            Values::Crease(a) => {
                let _: &'a mut Crease = a;
            }
            Values::Step(a) => {
                let _: &'a mut Step = a;
            }
            Values::StepDown(a) => {
                let _: &'a mut StepDown = a;
            }
            Values::WeaponTiming(a) => {
                let _: &'a mut WeaponTiming = a;
            }
            Values::Snap(a) => {
                let _: &'a mut Snap = a;
            }
            Values::Moved(a) => {
                let _: &'a mut Moved = a;
            }
            Values::FallDamage(a) => {
                let _: &'a mut FallDamage = a;
            }
            Values::Fire(a) => {
                let _: &'a mut Fire = a;
            }
            Values::Muzzle(a) => {
                let _: &'a mut Muzzle = a;
            }
            Values::Launch(a) => {
                let _: &'a mut Launch = a;
            }
            Values::ItemReach(a) => {
                let _: &'a mut ItemReach = a;
            }
            Values::Teleport(a) => {
                let _: &'a mut Teleport = a;
            }
            Values::ProjectileMove(a) => {
                let _: &'a mut ProjectileMove = a;
            }
            Values::Impact(a) => {
                let _: &'a mut Impact = a;
            }
            Values::Splash(a) => {
                let _: &'a mut Splash = a;
            }
            Values::Knockback(a) => {
                let _: &'a mut Knockback = a;
            }
            Values::Damage(a) => {
                let _: &'a mut Damage = a;
            }
            _ => {}
        }
    }
    fn stage(it: &Values<'_>) -> Stage { <Values<'_>>::stage(it) }
    fn reborrow<'it>(it: &'it mut Values<'_>) -> Values<'it> { <Values<'_>>::reborrow(it) }
    fn record<'it>(it: &'it mut Values<'_>) -> &'it mut dyn Record { <Values<'_>>::record(it) }
}

fn struct_view() {
    implements! {
        View:
            Clone + Copy + Debug + Default + PartialEq + Record + RefUnwindSafe + Send + Sync
            + Unpin + UnwindSafe
    }
    fn public_fields(it: View) {
        let _: Vec3 = it.forward;
        let _: Vec3 = it.right;
    }
    const FIELDS: &[Field] = View::FIELDS;
}

fn struct_water() {
    implements! {
        Water:
            Clone + Copy + Debug + Default + PartialEq + Record + RefUnwindSafe + Send + Sync
            + Unpin + UnwindSafe
    }
    fn public_fields(it: Water) { let _: i32 = it.level; }
    const FIELDS: &[Field] = Water::FIELDS;
}

fn enum_weapon_action() {
    implements! {
        WeaponAction:
            Clone + Copy + Debug + Default + Display + Eq + Hash + Ord + PartialEq
            + PartialOrd + RefUnwindSafe + Send + Sync + Typed + Unpin + UnwindSafe
    }
    fn variants(it: WeaponAction) {
        match it {
            WeaponAction::Drop => {}
            WeaponAction::Raise => {}
            WeaponAction::Empty => {}
            WeaponAction::Shot => {}
        }
    }
    const ALL: &[WeaponAction] = WeaponAction::ALL;
    const NAMES: &[&str] = WeaponAction::NAMES;
    const fn name(it: WeaponAction) -> &'static str { WeaponAction::name(it) }
    const fn help(it: WeaponAction) -> &'static str { WeaponAction::help(it) }
    fn from_name(name: &str) -> Option<WeaponAction> { WeaponAction::from_name(name) }
}

fn struct_weapon_timing() {
    implements! {
        WeaponTiming:
            Clone + Copy + Debug + Default + PartialEq + Record + RefUnwindSafe + Send + Sync
            + Unpin + UnwindSafe
    }
    fn public_fields(it: WeaponTiming) {
        let _: WeaponAction = it.action;
        let _: i32 = it.wait_ms;
    }
    const FIELDS: &[Field] = WeaponTiming::FIELDS;
}
