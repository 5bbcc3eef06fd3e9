//! The public items of `strafekit_core`.

use std::any::Any;
use std::borrow::Cow;
use std::fmt::{Binary, Debug, Display, LowerHex, Octal, UpperHex};
use std::hash::Hash;
use std::ops::{
    BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, RangeInclusive, Sub,
    SubAssign,
};
use std::panic::{RefUnwindSafe, UnwindSafe};

use strafekit_core::quake3::{Quake3, Settings};
use strafekit_core::stage::{
    Accelerate, Contact, Crease, Damage, Duck, FallDamage, Fire, FollowGround, Friction, Gravity,
    GroundProbe, HullChange, Impact, ItemReach, Jump, JumpInput, Knockback, Landing, Launch, Moved,
    Muzzle, ProjectileMove, Slide, Snap, Splash, Stage, StageSet, Steer, Step, StepDown, Teleport,
    Timers, Values, View, Water, WeaponTiming,
};
use strafekit_core::{
    Bounds, Brush, Command, Contents, Cvar, Description, Engine, Entity, Error, Event, EventKind,
    Field, Flow, Hooks, Kind, Label, Level, Mechanics, Model, NoHooks, Plane, Probe, Record, Rules,
    Ruleset, Setup, Simulation, Site, Start, Surface, Sweep, Target, Trace, Tuning, Turn, Typed,
    Value, Vec3, Weapon, World, cvars,
};
use strafekit_vq3::Vq3;

fn struct_bounds() {
    implements! {
        Bounds:
            Clone + Copy + Debug + Default + PartialEq + RefUnwindSafe + Send + Sync + Unpin
            + UnwindSafe
    }
    fn public_fields(it: Bounds) {
        let _: Vec3 = it.min;
        let _: Vec3 = it.max;
    }
    fn literal(it: Bounds) -> Bounds { Bounds { min: it.min, max: it.max } }
    const POINT: Bounds = Bounds::POINT;
    const fn new(min: Vec3, max: Vec3) -> Bounds { Bounds::new(min, max) }
    fn shifted(it: Bounds, by: Vec3) -> Bounds { Bounds::shifted(it, by) }
    fn widened(it: Bounds, margin: f32) -> Bounds { Bounds::widened(it, margin) }
    fn union(it: Bounds, other: Bounds) -> Bounds { Bounds::union(it, other) }
    fn meets(it: Bounds, other: Bounds) -> bool { Bounds::meets(it, other) }
    fn centre(it: Bounds) -> Vec3 { Bounds::centre(it) }
}

fn struct_brush() {
    implements! {
        Brush:
            Clone + Debug + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    }
    fn public_fields(it: Brush) {
        let _: Vec<Plane> = it.planes;
        let _: Contents = it.contents;
        let _: Surface = it.surface;
    }
    fn literal(it: Brush) -> Brush {
        Brush { planes: it.planes, contents: it.contents, surface: it.surface }
    }
    fn cuboid(min: Vec3, max: Vec3) -> Brush { Brush::cuboid(min, max) }
    fn checked_bounds(it: &Brush, index: usize) -> std::result::Result<Bounds, Error> {
        Brush::checked_bounds(it, index)
    }
}

fn struct_command() {
    implements! {
        Command:
            Clone + Copy + Debug + Default + PartialEq + Record + RefUnwindSafe + Send + Sync
            + Unpin + UnwindSafe
    }
    fn public_fields(it: Command) {
        let _: i32 = it.msec;
        let _: f32 = it.forward;
        let _: f32 = it.right;
        let _: f32 = it.up;
        let _: f32 = it.pitch;
        let _: f32 = it.yaw;
        let _: bool = it.jump;
        let _: bool = it.duck;
        let _: bool = it.attack;
        let _: bool = it.using;
        let _: Weapon = it.select;
    }
    fn literal(it: Command) -> Command {
        Command {
            msec: it.msec,
            forward: it.forward,
            right: it.right,
            up: it.up,
            pitch: it.pitch,
            yaw: it.yaw,
            jump: it.jump,
            duck: it.duck,
            attack: it.attack,
            using: it.using,
            select: it.select,
        }
    }
    const FIELDS: &[Field] = Command::FIELDS;
}

fn struct_contents() {
    implements! {
        Contents:
            Binary + BitAnd<Output = Contents> + BitAndAssign + BitOr<Output = Contents>
            + BitOrAssign + BitXor<Output = Contents> + BitXorAssign + Clone + Copy + Debug
            + Default + Eq + Extend<Contents> + FromIterator<Contents> + LowerHex
            + Not<Output = Contents> + Octal + PartialEq + RefUnwindSafe + Send
            + Sub<Output = Contents> + SubAssign + Sync + Unpin + UnwindSafe + UpperHex
    }
    const SOLID: Contents = Contents::SOLID;
    const LAVA: Contents = Contents::LAVA;
    const SLIME: Contents = Contents::SLIME;
    const WATER: Contents = Contents::WATER;
    const OTHER_LIQUID: Contents = Contents::OTHER_LIQUID;
    const CURRENT_EAST: Contents = Contents::CURRENT_EAST;
    const CURRENT_NORTH: Contents = Contents::CURRENT_NORTH;
    const CURRENT_WEST: Contents = Contents::CURRENT_WEST;
    const CURRENT_SOUTH: Contents = Contents::CURRENT_SOUTH;
    const CURRENT_UP: Contents = Contents::CURRENT_UP;
    const CURRENT_DOWN: Contents = Contents::CURRENT_DOWN;
    const PLAYER_CLIP: Contents = Contents::PLAYER_CLIP;
    const BODY: Contents = Contents::BODY;
    const CORPSE: Contents = Contents::CORPSE;
    const TRANSLUCENT: Contents = Contents::TRANSLUCENT;
    const TRIGGER: Contents = Contents::TRIGGER;
    const NO_DROP: Contents = Contents::NO_DROP;
    const fn empty() -> Contents { Contents::empty() }
    const fn all() -> Contents { Contents::all() }
    const fn bits(it: &Contents) -> u32 { Contents::bits(it) }
    const fn from_bits(bits: u32) -> Option<Contents> { Contents::from_bits(bits) }
    const fn from_bits_truncate(bits: u32) -> Contents { Contents::from_bits_truncate(bits) }
    const fn from_bits_retain(bits: u32) -> Contents { Contents::from_bits_retain(bits) }
    fn from_name(name: &str) -> Option<Contents> { Contents::from_name(name) }
    const fn is_empty(it: &Contents) -> bool { Contents::is_empty(it) }
    const fn is_all(it: &Contents) -> bool { Contents::is_all(it) }
    const fn intersects(it: &Contents, other: Contents) -> bool { Contents::intersects(it, other) }
    const fn contains(it: &Contents, other: Contents) -> bool { Contents::contains(it, other) }
    fn insert(it: &mut Contents, other: Contents) { Contents::insert(it, other) }
    fn remove(it: &mut Contents, other: Contents) { Contents::remove(it, other) }
    fn toggle(it: &mut Contents, other: Contents) { Contents::toggle(it, other) }
    fn set(it: &mut Contents, other: Contents, value: bool) { Contents::set(it, other, value) }
    const fn intersection(it: Contents, other: Contents) -> Contents {
        Contents::intersection(it, other)
    }
    const fn union(it: Contents, other: Contents) -> Contents { Contents::union(it, other) }
    const fn difference(it: Contents, other: Contents) -> Contents {
        Contents::difference(it, other)
    }
    const fn symmetric_difference(it: Contents, other: Contents) -> Contents {
        Contents::symmetric_difference(it, other)
    }
    const fn complement(it: Contents) -> Contents { Contents::complement(it) }
}

fn struct_cvar() {
    implements! {
        Cvar:
            Clone + Debug + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    }
    fn public_fields(it: Cvar) {
        let _: String = it.name;
        let _: Kind = it.kind;
        let _: Value = it.default;
        let _: Option<RangeInclusive<f32>> = it.range;
        let _: String = it.help;
    }
    fn new(
        name: &str,
        kind: Kind,
        default: Value,
        range: Option<RangeInclusive<f32>>,
        help: &str,
    ) -> Cvar {
        Cvar::new(name, kind, default, range, help)
    }
    fn parse(it: &Cvar, text: &str) -> std::result::Result<Value, Error> { Cvar::parse(it, text) }
}

fn struct_description() {
    implements! {
        Description:
            Clone + Debug + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    }
    fn public_fields(it: Description) {
        let _: String = it.name;
        let _: Engine = it.engine;
        let _: Vec<Cvar> = it.cvars;
        let _: Vec<Stage> = it.stages;
        let _: Vec<Field> = it.fields;
    }
    fn new(
        name: String,
        engine: Engine,
        cvars: Vec<Cvar>,
        stages: Vec<Stage>,
        fields: Vec<Field>,
    ) -> Description {
        Description::new(name, engine, cvars, stages, fields)
    }
}

fn enum_engine() {
    implements! {
        Engine:
            Clone + Copy + Debug + Default + Display + Eq + Hash + Ord + PartialEq
            + PartialOrd + RefUnwindSafe + Send + Sync + Typed + Unpin + UnwindSafe
    }
    fn variants(it: Engine) {
        match it {
            Engine::Quake3 => {}
            Engine::GoldSrc => {}
        }
    }
    const ALL: &[Engine] = Engine::ALL;
    const NAMES: &[&str] = Engine::NAMES;
    const fn name(it: Engine) -> &'static str { Engine::name(it) }
    const fn help(it: Engine) -> &'static str { Engine::help(it) }
    fn from_name(name: &str) -> Option<Engine> { Engine::from_name(name) }
}

fn struct_entity() {
    implements! {
        Entity:
            Clone + Debug + Default + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin
            + UnwindSafe
    }
    fn public_fields(it: Entity) { let _: Vec<(String, String)> = it.keys; }
    fn literal(it: Entity) -> Entity { Entity { keys: it.keys } }
    fn new(class: &str) -> Entity { Entity::new(class) }
    fn with(it: Entity, key: &str, value: &str) -> Entity { Entity::with(it, key, value) }
    fn get<'it>(it: &'it Entity, key: &str) -> Option<&'it str> { Entity::get(it, key) }
    fn class(it: &Entity) -> &str { Entity::class(it) }
    fn model(it: &Entity) -> Option<Model> { Entity::model(it) }
}

fn enum_error() {
    implements! {
        Error:
            Clone + Debug + Display + Eq + std::error::Error + PartialEq + RefUnwindSafe + Send + Sync
            + Unpin + UnwindSafe
    }
    fn variants(it: Error) {
        match it {
            Error::Map(a) => {
                let _: String = a;
            }
            Error::Brush { index, reason } => {
                let _: usize = index;
                let _: String = reason;
            }
            Error::Entity { index, reason } => {
                let _: usize = index;
                let _: String = reason;
            }
            Error::Value(a) => {
                let _: String = a;
            }
            Error::Limit { what, most } => {
                let _: &'static str = what;
                let _: usize = most;
            }
            Error::Ruleset(a) => {
                let _: String = a;
            }
            Error::Unsupported(a) => {
                let _: String = a;
            }
            _ => {}
        }
    }
}

fn struct_event() {
    implements! {
        Event:
            Clone + Copy + Debug + Default + PartialEq + RefUnwindSafe + Send + Sync + Unpin
            + UnwindSafe
    }
    fn public_fields(it: Event) {
        let _: EventKind = it.kind;
        let _: u8 = it.player;
        let _: Weapon = it.weapon;
        let _: f32 = it.amount;
        let _: Vec3 = it.vector;
        let _: Label = it.label;
    }
    fn new(kind: EventKind) -> Event { Event::new(kind) }
    fn with_player(it: Event, player: u8) -> Event { Event::with_player(it, player) }
    fn with_amount(it: Event, amount: f32) -> Event { Event::with_amount(it, amount) }
    fn with_vector(it: Event, vector: Vec3) -> Event { Event::with_vector(it, vector) }
    fn with_weapon(it: Event, weapon: Weapon) -> Event { Event::with_weapon(it, weapon) }
    fn with_label(it: Event, label: &str) -> Event { Event::with_label(it, label) }
    fn name(it: &Event) -> &str { Event::name(it) }
}

fn enum_event_kind() {
    implements! {
        EventKind:
            Clone + Copy + Debug + Default + Display + Eq + Hash + Ord + PartialEq
            + PartialOrd + RefUnwindSafe + Send + Sync + Typed + Unpin + UnwindSafe
    }
    fn variants(it: EventKind) {
        match it {
            EventKind::Custom => {}
            EventKind::Jump => {}
            EventKind::Land => {}
            EventKind::LeaveGround => {}
            EventKind::Contact => {}
            EventKind::Crease => {}
            EventKind::Jam => {}
            EventKind::Step => {}
            EventKind::Duck => {}
            EventKind::StandUp => {}
            EventKind::Water => {}
            EventKind::WaterJump => {}
            EventKind::Ladder => {}
            EventKind::FallDamage => {}
            EventKind::WeaponDrop => {}
            EventKind::WeaponRaise => {}
            EventKind::WeaponReady => {}
            EventKind::Shot => {}
            EventKind::Empty => {}
            EventKind::Autoswitch => {}
            EventKind::GrenadeBounce => {}
            EventKind::Explosion => {}
            EventKind::Hook => {}
            EventKind::Knockback => {}
            EventKind::Damage => {}
            EventKind::Death => {}
            EventKind::Respawn => {}
            EventKind::Pickup => {}
            EventKind::JumpPad => {}
            EventKind::Teleport => {}
            EventKind::Mover => {}
            _ => {}
        }
    }
    const ALL: &[EventKind] = EventKind::ALL;
    const NAMES: &[&str] = EventKind::NAMES;
    const fn name(it: EventKind) -> &'static str { EventKind::name(it) }
    const fn help(it: EventKind) -> &'static str { EventKind::help(it) }
    fn from_name(name: &str) -> Option<EventKind> { EventKind::from_name(name) }
}

fn struct_field() {
    implements! {
        Field:
            Clone + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    }
    fn public_fields(it: Field) {
        let _: Cow<'static, str> = it.name;
        let _: Kind = it.kind;
        let _: Cow<'static, str> = it.help;
    }
    fn literal(it: Field) -> Field { Field { name: it.name, kind: it.kind, help: it.help } }
    const fn new(name: &'static str, kind: Kind, help: &'static str) -> Field {
        Field::new(name, kind, help)
    }
    fn refuse(it: &Field, value: Value) -> Error { Field::refuse(it, value) }
}

fn enum_flow() {
    implements! {
        Flow:
            Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin
            + UnwindSafe
    }
    fn variants(it: Flow) {
        match it {
            Flow::Run => {}
            Flow::Skip => {}
        }
    }
}

fn trait_hooks() {
    fn as_object(_: &dyn Hooks) {}
    fn stages<It: Hooks + ?Sized>(it: &It) -> StageSet { <It as Hooks>::stages(it) }
    fn run<It: Hooks + ?Sized>(it: &mut It, values: Values<'_>, site: &mut dyn Site) -> Flow {
        <It as Hooks>::run(it, values, site)
    }

    #[derive(Clone, Copy, Default)]
    struct Required;
    impl Hooks for Required {
        fn stages(&self) -> StageSet { unimplemented!() }
        fn run(&mut self, _: Values<'_>, _: &mut dyn Site) -> Flow { unimplemented!() }
    }
}

fn enum_kind() {
    implements! {
        Kind:
            Clone + Copy + Debug + Display + Eq + PartialEq + RefUnwindSafe + Send + Sync
            + Unpin + UnwindSafe
    }
    fn variants(it: Kind) {
        match it {
            Kind::Float => {}
            Kind::Int => {}
            Kind::Flag => {}
            Kind::Vector => {}
            Kind::Name(a) => {
                let _: &'static [&'static str] = a;
            }
        }
    }
    fn parse(it: Kind, text: &str) -> Option<Value> { Kind::parse(it, text) }
}

fn struct_label() {
    implements! {
        Label:
            Clone + Copy + Debug + Default + Eq + PartialEq + RefUnwindSafe + Send + Sync
            + Unpin + UnwindSafe
    }
    const CAPACITY: usize = Label::CAPACITY;
    fn new(text: &str) -> Label { Label::new(text) }
    fn as_str(it: &Label) -> &str { Label::as_str(it) }
}

fn struct_level() {
    implements! {
        Level:
            Clone + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    }
    fn from_bsp(engine: Engine, bytes: &[u8]) -> std::result::Result<Level, Error> {
        Level::from_bsp(engine, bytes)
    }
    fn from_brushes(
        engine: Engine,
        world: &[Brush],
        models: &[Vec<Brush>],
    ) -> std::result::Result<Level, Error> {
        Level::from_brushes(engine, world, models)
    }
    fn entities(it: &Level) -> &[Entity] { Level::entities(it) }
    fn world(it: &Level) -> Box<dyn World + Send> { Level::world(it) }
}

fn trait_mechanics() {
    fn supertraits<It: Mechanics>() {
        fn check<It: Sized + 'static>() {}
        check::<It>();
    }
    fn player<It: Mechanics>() {
        fn check<It: Record>() {}
        check::<It::Player>();
    }
    fn settings<It: Mechanics>() {
        fn check<It: Tuning>() {}
        check::<It::Settings>();
    }

    #[derive(Clone, Copy, Default)]
    struct Required;
    impl Mechanics for Required {
        type Player = ();
        type Settings = Settings;
    }
}

fn struct_model() {
    implements! {
        Model:
            Clone + Copy + Debug + Default + Eq + PartialEq + RefUnwindSafe + Send + Sync
            + Unpin + UnwindSafe
    }
    fn public_fields(it: Model) { let _: u32 = it.0; }
    fn literal(it: Model) -> Model { Model { 0: it.0 } }
    const WORLD: Model = Model::WORLD;
}

fn struct_no_hooks() {
    implements! {
        NoHooks:
            Clone + Copy + Debug + Default + Hooks + RefUnwindSafe + Send + Sync + Unpin
            + UnwindSafe
    }
    fn literal(it: NoHooks) -> NoHooks { NoHooks }
}

fn struct_plane() {
    implements! {
        Plane:
            Clone + Copy + Debug + PartialEq + RefUnwindSafe + Send + Sync + Unpin
            + UnwindSafe
    }
    fn public_fields(it: Plane) {
        let _: Vec3 = it.normal;
        let _: f32 = it.distance;
    }
    fn literal(it: Plane) -> Plane { Plane { normal: it.normal, distance: it.distance } }
}

fn enum_probe() {
    implements! {
        Probe:
            Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin
            + UnwindSafe
    }
    fn variants(it: Probe) {
        match it {
            Probe::Player => {}
            Probe::Point => {}
        }
    }
}

fn trait_record() {
    fn as_object(_: &dyn Record) {}
    fn fields<It: Record + ?Sized>(it: &It) -> &'static [Field] { <It as Record>::fields(it) }
    fn get<It: Record + ?Sized>(it: &It, field: usize) -> Value { <It as Record>::get(it, field) }
    fn set<It: Record + ?Sized>(
        it: &mut It,
        field: usize,
        value: Value,
    ) -> std::result::Result<(), Error> {
        <It as Record>::set(it, field, value)
    }

    #[derive(Clone, Copy, Default)]
    struct Required;
    impl Record for Required {
        fn fields(&self) -> &'static [Field] { unimplemented!() }
        fn get(&self, _: usize) -> Value { unimplemented!() }
        fn set(&mut self, _: usize, _: Value) -> std::result::Result<(), Error> { unimplemented!() }
    }
    implements!((): Record);
}

fn trait_rules() {
    fn supertraits<M: Mechanics, It: Rules<M>>() {
        fn check<It: Tuning>() {}
        check::<It>();
    }
    fn name<M: Mechanics, It: Rules<M>>() -> &'static str { It::NAME }
    fn memory<M: Mechanics, It: Rules<M>>() {
        fn check<It: Record + Copy + Debug + Default + PartialEq + Send + Sync + 'static>() {}
        check::<It::Memory>();
    }
    fn settings<M: Mechanics, It: Rules<M>>() -> M::Settings { <It as Rules<M>>::settings() }
    fn command<M: Mechanics, It: Rules<M>>(
        it: &It,
        values: &mut Command,
        turn: &mut Turn<'_, M, It>,
    ) {
        <It as Rules<M>>::command(it, values, turn)
    }
    fn view<M: Mechanics, It: Rules<M>>(it: &It, values: &mut View, turn: &mut Turn<'_, M, It>) {
        <It as Rules<M>>::view(it, values, turn)
    }
    fn water<M: Mechanics, It: Rules<M>>(it: &It, values: &mut Water, turn: &mut Turn<'_, M, It>) {
        <It as Rules<M>>::water(it, values, turn)
    }
    fn duck<M: Mechanics, It: Rules<M>>(it: &It, values: &mut Duck, turn: &mut Turn<'_, M, It>) {
        <It as Rules<M>>::duck(it, values, turn)
    }
    fn hull_change<M: Mechanics, It: Rules<M>>(
        it: &It,
        values: &mut HullChange,
        turn: &mut Turn<'_, M, It>,
    ) {
        <It as Rules<M>>::hull_change(it, values, turn)
    }
    fn ground_probe<M: Mechanics, It: Rules<M>>(
        it: &It,
        values: &mut GroundProbe,
        turn: &mut Turn<'_, M, It>,
    ) {
        <It as Rules<M>>::ground_probe(it, values, turn)
    }
    fn landing<M: Mechanics, It: Rules<M>>(
        it: &It,
        values: &mut Landing,
        turn: &mut Turn<'_, M, It>,
    ) {
        <It as Rules<M>>::landing(it, values, turn)
    }
    fn timers<M: Mechanics, It: Rules<M>>(
        it: &It,
        values: &mut Timers,
        turn: &mut Turn<'_, M, It>,
    ) {
        <It as Rules<M>>::timers(it, values, turn)
    }
    fn jump_input<M: Mechanics, It: Rules<M>>(
        it: &It,
        values: &mut JumpInput,
        turn: &mut Turn<'_, M, It>,
    ) {
        <It as Rules<M>>::jump_input(it, values, turn)
    }
    fn jump<M: Mechanics, It: Rules<M>>(it: &It, values: &mut Jump, turn: &mut Turn<'_, M, It>) {
        <It as Rules<M>>::jump(it, values, turn)
    }
    fn friction<M: Mechanics, It: Rules<M>>(
        it: &It,
        values: &mut Friction,
        turn: &mut Turn<'_, M, It>,
    ) {
        <It as Rules<M>>::friction(it, values, turn)
    }
    fn accelerate<M: Mechanics, It: Rules<M>>(
        it: &It,
        values: &mut Accelerate,
        turn: &mut Turn<'_, M, It>,
    ) {
        <It as Rules<M>>::accelerate(it, values, turn)
    }
    fn steer<M: Mechanics, It: Rules<M>>(it: &It, values: &mut Steer, turn: &mut Turn<'_, M, It>) {
        <It as Rules<M>>::steer(it, values, turn)
    }
    fn follow_ground<M: Mechanics, It: Rules<M>>(
        it: &It,
        values: &mut FollowGround,
        turn: &mut Turn<'_, M, It>,
    ) {
        <It as Rules<M>>::follow_ground(it, values, turn)
    }
    fn gravity<M: Mechanics, It: Rules<M>>(
        it: &It,
        values: &mut Gravity,
        turn: &mut Turn<'_, M, It>,
    ) {
        <It as Rules<M>>::gravity(it, values, turn)
    }
    fn slide<M: Mechanics, It: Rules<M>>(it: &It, values: &mut Slide, turn: &mut Turn<'_, M, It>) {
        <It as Rules<M>>::slide(it, values, turn)
    }
    fn contact<M: Mechanics, It: Rules<M>>(
        it: &It,
        values: &mut Contact,
        turn: &mut Turn<'_, M, It>,
    ) {
        <It as Rules<M>>::contact(it, values, turn)
    }
    fn crease<M: Mechanics, It: Rules<M>>(
        it: &It,
        values: &mut Crease,
        turn: &mut Turn<'_, M, It>,
    ) {
        <It as Rules<M>>::crease(it, values, turn)
    }
    fn step<M: Mechanics, It: Rules<M>>(it: &It, values: &mut Step, turn: &mut Turn<'_, M, It>) {
        <It as Rules<M>>::step(it, values, turn)
    }
    fn step_down<M: Mechanics, It: Rules<M>>(
        it: &It,
        values: &mut StepDown,
        turn: &mut Turn<'_, M, It>,
    ) {
        <It as Rules<M>>::step_down(it, values, turn)
    }
    fn weapon_timing<M: Mechanics, It: Rules<M>>(
        it: &It,
        values: &mut WeaponTiming,
        turn: &mut Turn<'_, M, It>,
    ) {
        <It as Rules<M>>::weapon_timing(it, values, turn)
    }
    fn snap<M: Mechanics, It: Rules<M>>(it: &It, values: &mut Snap, turn: &mut Turn<'_, M, It>) {
        <It as Rules<M>>::snap(it, values, turn)
    }
    fn moved<M: Mechanics, It: Rules<M>>(it: &It, values: &mut Moved, turn: &mut Turn<'_, M, It>) {
        <It as Rules<M>>::moved(it, values, turn)
    }
    fn fall_damage<M: Mechanics, It: Rules<M>>(
        it: &It,
        values: &mut FallDamage,
        turn: &mut Turn<'_, M, It>,
    ) {
        <It as Rules<M>>::fall_damage(it, values, turn)
    }
    fn fire<M: Mechanics, It: Rules<M>>(it: &It, values: &mut Fire, turn: &mut Turn<'_, M, It>) {
        <It as Rules<M>>::fire(it, values, turn)
    }
    fn muzzle<M: Mechanics, It: Rules<M>>(
        it: &It,
        values: &mut Muzzle,
        turn: &mut Turn<'_, M, It>,
    ) {
        <It as Rules<M>>::muzzle(it, values, turn)
    }
    fn launch<M: Mechanics, It: Rules<M>>(
        it: &It,
        values: &mut Launch,
        turn: &mut Turn<'_, M, It>,
    ) {
        <It as Rules<M>>::launch(it, values, turn)
    }
    fn item_reach<M: Mechanics, It: Rules<M>>(
        it: &It,
        values: &mut ItemReach,
        turn: &mut Turn<'_, M, It>,
    ) {
        <It as Rules<M>>::item_reach(it, values, turn)
    }
    fn teleport<M: Mechanics, It: Rules<M>>(
        it: &It,
        values: &mut Teleport,
        turn: &mut Turn<'_, M, It>,
    ) {
        <It as Rules<M>>::teleport(it, values, turn)
    }
    fn projectile_move<M: Mechanics, It: Rules<M>>(
        it: &It,
        values: &mut ProjectileMove,
        turn: &mut Turn<'_, M, It>,
    ) {
        <It as Rules<M>>::projectile_move(it, values, turn)
    }
    fn impact<M: Mechanics, It: Rules<M>>(
        it: &It,
        values: &mut Impact,
        turn: &mut Turn<'_, M, It>,
    ) {
        <It as Rules<M>>::impact(it, values, turn)
    }
    fn splash<M: Mechanics, It: Rules<M>>(
        it: &It,
        values: &mut Splash,
        turn: &mut Turn<'_, M, It>,
    ) {
        <It as Rules<M>>::splash(it, values, turn)
    }
    fn knockback<M: Mechanics, It: Rules<M>>(
        it: &It,
        values: &mut Knockback,
        turn: &mut Turn<'_, M, It>,
    ) {
        <It as Rules<M>>::knockback(it, values, turn)
    }
    fn damage<M: Mechanics, It: Rules<M>>(
        it: &It,
        values: &mut Damage,
        turn: &mut Turn<'_, M, It>,
    ) {
        <It as Rules<M>>::damage(it, values, turn)
    }

    cvars! { struct Required {} }
    impl<M: Mechanics> Rules<M> for Required {
        const NAME: &str = "mine";
        type Memory = ();
    }

    cvars! { struct Overriding {} }
    impl<M: Mechanics> Rules<M> for Overriding {
        const NAME: &str = "mine";
        type Memory = ();
        fn settings() -> M::Settings { unimplemented!() }
        fn command(&self, _: &mut Command, _: &mut Turn<'_, M, Self>) {}
        fn view(&self, _: &mut View, _: &mut Turn<'_, M, Self>) {}
        fn water(&self, _: &mut Water, _: &mut Turn<'_, M, Self>) {}
        fn duck(&self, _: &mut Duck, _: &mut Turn<'_, M, Self>) {}
        fn hull_change(&self, _: &mut HullChange, _: &mut Turn<'_, M, Self>) {}
        fn ground_probe(&self, _: &mut GroundProbe, _: &mut Turn<'_, M, Self>) {}
        fn landing(&self, _: &mut Landing, _: &mut Turn<'_, M, Self>) {}
        fn timers(&self, _: &mut Timers, _: &mut Turn<'_, M, Self>) {}
        fn jump_input(&self, _: &mut JumpInput, _: &mut Turn<'_, M, Self>) {}
        fn jump(&self, _: &mut Jump, _: &mut Turn<'_, M, Self>) {}
        fn friction(&self, _: &mut Friction, _: &mut Turn<'_, M, Self>) {}
        fn accelerate(&self, _: &mut Accelerate, _: &mut Turn<'_, M, Self>) {}
        fn steer(&self, _: &mut Steer, _: &mut Turn<'_, M, Self>) {}
        fn follow_ground(&self, _: &mut FollowGround, _: &mut Turn<'_, M, Self>) {}
        fn gravity(&self, _: &mut Gravity, _: &mut Turn<'_, M, Self>) {}
        fn slide(&self, _: &mut Slide, _: &mut Turn<'_, M, Self>) {}
        fn contact(&self, _: &mut Contact, _: &mut Turn<'_, M, Self>) {}
        fn crease(&self, _: &mut Crease, _: &mut Turn<'_, M, Self>) {}
        fn step(&self, _: &mut Step, _: &mut Turn<'_, M, Self>) {}
        fn step_down(&self, _: &mut StepDown, _: &mut Turn<'_, M, Self>) {}
        fn weapon_timing(&self, _: &mut WeaponTiming, _: &mut Turn<'_, M, Self>) {}
        fn snap(&self, _: &mut Snap, _: &mut Turn<'_, M, Self>) {}
        fn moved(&self, _: &mut Moved, _: &mut Turn<'_, M, Self>) {}
        fn fall_damage(&self, _: &mut FallDamage, _: &mut Turn<'_, M, Self>) {}
        fn fire(&self, _: &mut Fire, _: &mut Turn<'_, M, Self>) {}
        fn muzzle(&self, _: &mut Muzzle, _: &mut Turn<'_, M, Self>) {}
        fn launch(&self, _: &mut Launch, _: &mut Turn<'_, M, Self>) {}
        fn item_reach(&self, _: &mut ItemReach, _: &mut Turn<'_, M, Self>) {}
        fn teleport(&self, _: &mut Teleport, _: &mut Turn<'_, M, Self>) {}
        fn projectile_move(&self, _: &mut ProjectileMove, _: &mut Turn<'_, M, Self>) {}
        fn impact(&self, _: &mut Impact, _: &mut Turn<'_, M, Self>) {}
        fn splash(&self, _: &mut Splash, _: &mut Turn<'_, M, Self>) {}
        fn knockback(&self, _: &mut Knockback, _: &mut Turn<'_, M, Self>) {}
        fn damage(&self, _: &mut Damage, _: &mut Turn<'_, M, Self>) {}
    }
}

fn trait_ruleset() {
    fn as_object(_: &dyn Ruleset) {}
    fn supertraits<It: Ruleset + ?Sized>() {
        fn check<It: ?Sized + Send + Sync>() {}
        check::<It>();
    }
    fn description<It: Ruleset + ?Sized>(it: &It) -> &Description {
        <It as Ruleset>::description(it)
    }
    fn custom_events<It: Ruleset + ?Sized>(it: &It) -> &[String] {
        <It as Ruleset>::custom_events(it)
    }
    fn reports<It: Ruleset + ?Sized>(it: &It, argument_1: EventKind) -> bool {
        <It as Ruleset>::reports(it, argument_1)
    }
    fn start<It: Ruleset + ?Sized>(
        it: &It,
        world: &mut dyn World,
        setup: &Setup<'_>,
    ) -> std::result::Result<Box<dyn Simulation>, Error> {
        <It as Ruleset>::start(it, world, setup)
    }

    #[derive(Clone, Copy, Default)]
    struct Required;
    impl Ruleset for Required {
        fn description(&self) -> &Description { unimplemented!() }
        fn start(
            &self,
            _: &mut dyn World,
            _: &Setup<'_>,
        ) -> std::result::Result<Box<dyn Simulation>, Error> {
            unimplemented!()
        }
    }

    #[derive(Clone, Copy, Default)]
    struct Overriding;
    impl Ruleset for Overriding {
        fn description(&self) -> &Description { unimplemented!() }
        fn custom_events(&self) -> &[String] { unimplemented!() }
        fn reports(&self, _: EventKind) -> bool { unimplemented!() }
        fn start(
            &self,
            _: &mut dyn World,
            _: &Setup<'_>,
        ) -> std::result::Result<Box<dyn Simulation>, Error> {
            unimplemented!()
        }
    }
}

fn struct_setup() {
    implements! {
        Setup<'static>:
            Clone + Copy + Debug + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    }
    fn public_fields<'a>(it: Setup<'a>) {
        let _: &'a Start = it.start;
        let _: &'a [Entity] = it.entities;
        let _: &'a [(String, Value)] = it.cvars;
    }
    fn new<'a>(start: &'a Start) -> Setup<'a> { <Setup<'a>>::new(start) }
    fn with_entities<'a>(it: Setup<'a>, entities: &'a [Entity]) -> Setup<'a> {
        <Setup<'a>>::with_entities(it, entities)
    }
    fn with_cvars<'a>(it: Setup<'a>, cvars: &'a [(String, Value)]) -> Setup<'a> {
        <Setup<'a>>::with_cvars(it, cvars)
    }
}

fn trait_simulation() {
    fn as_object(_: &dyn Simulation) {}
    fn supertraits<It: Simulation + ?Sized>() {
        fn check<It: ?Sized + Any + Send>() {}
        check::<It>();
    }
    fn tick<It: Simulation + ?Sized>(
        it: &mut It,
        world: &mut dyn World,
        commands: &[Command],
        hooks: &mut dyn Hooks,
    ) -> std::result::Result<(), Error> {
        <It as Simulation>::tick(it, world, commands, hooks)
    }
    fn events<It: Simulation + ?Sized>(it: &It) -> &[Event] { <It as Simulation>::events(it) }
    fn columns<It: Simulation + ?Sized>(it: &It) -> &[Field] { <It as Simulation>::columns(it) }
    fn read<It: Simulation + ?Sized>(it: &It, column: usize) -> Value {
        <It as Simulation>::read(it, column)
    }
    fn write<It: Simulation + ?Sized>(
        it: &mut It,
        column: usize,
        value: Value,
    ) -> std::result::Result<(), Error> {
        <It as Simulation>::write(it, column, value)
    }
    fn selection<It: Simulation + ?Sized>(it: &It) -> Weapon { <It as Simulation>::selection(it) }
    fn fork<It: Simulation + ?Sized>(it: &It) -> Box<dyn Simulation> {
        <It as Simulation>::fork(it)
    }
    fn restore<It: Simulation + ?Sized>(
        it: &mut It,
        saved: &dyn Simulation,
    ) -> std::result::Result<(), Error> {
        <It as Simulation>::restore(it, saved)
    }

    #[derive(Clone, Copy, Default)]
    struct Required;
    impl Simulation for Required {
        fn tick(
            &mut self,
            _: &mut dyn World,
            _: &[Command],
            _: &mut dyn Hooks,
        ) -> std::result::Result<(), Error> {
            unimplemented!()
        }
        fn events(&self) -> &[Event] { unimplemented!() }
        fn columns(&self) -> &[Field] { unimplemented!() }
        fn read(&self, _: usize) -> Value { unimplemented!() }
        fn write(&mut self, _: usize, _: Value) -> std::result::Result<(), Error> {
            unimplemented!()
        }
        fn fork(&self) -> Box<dyn Simulation> { unimplemented!() }
        fn restore(&mut self, _: &dyn Simulation) -> std::result::Result<(), Error> {
            unimplemented!()
        }
    }

    #[derive(Clone, Copy, Default)]
    struct Overriding;
    impl Simulation for Overriding {
        fn tick(
            &mut self,
            _: &mut dyn World,
            _: &[Command],
            _: &mut dyn Hooks,
        ) -> std::result::Result<(), Error> {
            unimplemented!()
        }
        fn events(&self) -> &[Event] { unimplemented!() }
        fn columns(&self) -> &[Field] { unimplemented!() }
        fn read(&self, _: usize) -> Value { unimplemented!() }
        fn write(&mut self, _: usize, _: Value) -> std::result::Result<(), Error> {
            unimplemented!()
        }
        fn selection(&self) -> Weapon { unimplemented!() }
        fn fork(&self) -> Box<dyn Simulation> { unimplemented!() }
        fn restore(&mut self, _: &dyn Simulation) -> std::result::Result<(), Error> {
            unimplemented!()
        }
    }
}

fn trait_site() {
    fn as_object(_: &dyn Site) {}
    fn player_index<It: Site + ?Sized>(it: &It) -> usize { <It as Site>::player_index(it) }
    fn get<It: Site + ?Sized>(it: &It, field: usize) -> Value { <It as Site>::get(it, field) }
    fn set<It: Site + ?Sized>(
        it: &mut It,
        field: usize,
        value: Value,
    ) -> std::result::Result<(), Error> {
        <It as Site>::set(it, field, value)
    }
    fn command<It: Site + ?Sized>(it: &It) -> Command { <It as Site>::command(it) }
    fn dt<It: Site + ?Sized>(it: &It) -> f32 { <It as Site>::dt(it) }
    fn sweep<It: Site + ?Sized>(it: &mut It, from: Vec3, to: Vec3, probe: Probe) -> Trace {
        <It as Site>::sweep(it, from, to, probe)
    }
    fn emit<It: Site + ?Sized>(it: &mut It, event: Event) { <It as Site>::emit(it, event) }

    #[derive(Clone, Copy, Default)]
    struct Required;
    impl Site for Required {
        fn player_index(&self) -> usize { unimplemented!() }
        fn get(&self, _: usize) -> Value { unimplemented!() }
        fn set(&mut self, _: usize, _: Value) -> std::result::Result<(), Error> { unimplemented!() }
        fn command(&self) -> Command { unimplemented!() }
        fn dt(&self) -> f32 { unimplemented!() }
        fn sweep(&mut self, _: Vec3, _: Vec3, _: Probe) -> Trace { unimplemented!() }
        fn emit(&mut self, _: Event) {}
    }
}

fn struct_start() {
    implements! {
        Start:
            Clone + Debug + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    }
    fn public_fields(it: Start) {
        let _: Vec3 = it.origin;
        let _: Vec3 = it.velocity;
        let _: i32 = it.health;
        let _: bool = it.god;
        let _: bool = it.ducked;
        let _: i32 = it.armor;
        let _: Weapon = it.weapon;
        let _: Vec<(Weapon, i32)> = it.ammo;
        let _: i32 = it.quad_ms;
        let _: i32 = it.haste_ms;
        let _: Vec<Target> = it.targets;
        let _: f32 = it.max_speed;
    }
    fn at(origin: Vec3) -> Start { Start::at(origin) }
}

fn struct_surface() {
    implements! {
        Surface:
            Binary + BitAnd<Output = Surface> + BitAndAssign + BitOr<Output = Surface>
            + BitOrAssign + BitXor<Output = Surface> + BitXorAssign + Clone + Copy + Debug
            + Default + Eq + Extend<Surface> + FromIterator<Surface> + LowerHex
            + Not<Output = Surface> + Octal + PartialEq + RefUnwindSafe + Send
            + Sub<Output = Surface> + SubAssign + Sync + Unpin + UnwindSafe + UpperHex
    }
    const NO_DAMAGE: Surface = Surface::NO_DAMAGE;
    const SLICK: Surface = Surface::SLICK;
    const NO_IMPACT: Surface = Surface::NO_IMPACT;
    const NO_OVERBOUNCE: Surface = Surface::NO_OVERBOUNCE;
    const fn empty() -> Surface { Surface::empty() }
    const fn all() -> Surface { Surface::all() }
    const fn bits(it: &Surface) -> u32 { Surface::bits(it) }
    const fn from_bits(bits: u32) -> Option<Surface> { Surface::from_bits(bits) }
    const fn from_bits_truncate(bits: u32) -> Surface { Surface::from_bits_truncate(bits) }
    const fn from_bits_retain(bits: u32) -> Surface { Surface::from_bits_retain(bits) }
    fn from_name(name: &str) -> Option<Surface> { Surface::from_name(name) }
    const fn is_empty(it: &Surface) -> bool { Surface::is_empty(it) }
    const fn is_all(it: &Surface) -> bool { Surface::is_all(it) }
    const fn intersects(it: &Surface, other: Surface) -> bool { Surface::intersects(it, other) }
    const fn contains(it: &Surface, other: Surface) -> bool { Surface::contains(it, other) }
    fn insert(it: &mut Surface, other: Surface) { Surface::insert(it, other) }
    fn remove(it: &mut Surface, other: Surface) { Surface::remove(it, other) }
    fn toggle(it: &mut Surface, other: Surface) { Surface::toggle(it, other) }
    fn set(it: &mut Surface, other: Surface, value: bool) { Surface::set(it, other, value) }
    const fn intersection(it: Surface, other: Surface) -> Surface {
        Surface::intersection(it, other)
    }
    const fn union(it: Surface, other: Surface) -> Surface { Surface::union(it, other) }
    const fn difference(it: Surface, other: Surface) -> Surface { Surface::difference(it, other) }
    const fn symmetric_difference(it: Surface, other: Surface) -> Surface {
        Surface::symmetric_difference(it, other)
    }
    const fn complement(it: Surface) -> Surface { Surface::complement(it) }
}

fn struct_sweep() {
    implements! {
        Sweep:
            Clone + Copy + Debug + PartialEq + RefUnwindSafe + Send + Sync + Unpin
            + UnwindSafe
    }
    fn public_fields(it: Sweep) {
        let _: Vec3 = it.from;
        let _: Vec3 = it.to;
        let _: Bounds = it.shape;
        let _: Contents = it.mask;
        let _: Model = it.model;
        let _: bool = it.curves;
    }
    fn literal(it: Sweep) -> Sweep {
        Sweep {
            from: it.from,
            to: it.to,
            shape: it.shape,
            mask: it.mask,
            model: it.model,
            curves: it.curves,
        }
    }
    fn new(from: Vec3, to: Vec3, shape: Bounds) -> Sweep { Sweep::new(from, to, shape) }
}

fn struct_target() {
    implements! {
        Target:
            Clone + Copy + Debug + PartialEq + RefUnwindSafe + Send + Sync + Unpin
            + UnwindSafe
    }
    fn public_fields(it: Target) {
        let _: Vec3 = it.origin;
        let _: i32 = it.health;
    }
    fn new(origin: Vec3, health: i32) -> Target { Target::new(origin, health) }
}

fn struct_trace() {
    implements! {
        Trace:
            Clone + Copy + Debug + PartialEq + RefUnwindSafe + Send + Sync + Unpin
            + UnwindSafe
    }
    fn public_fields(it: Trace) {
        let _: f32 = it.fraction;
        let _: Vec3 = it.end;
        let _: Vec3 = it.normal;
        let _: Surface = it.surface;
        let _: bool = it.start_solid;
        let _: bool = it.all_solid;
    }
    fn literal(it: Trace) -> Trace {
        Trace {
            fraction: it.fraction,
            end: it.end,
            normal: it.normal,
            surface: it.surface,
            start_solid: it.start_solid,
            all_solid: it.all_solid,
        }
    }
    const fn clear(end: Vec3) -> Trace { Trace::clear(end) }
    fn hit(it: &Trace) -> bool { Trace::hit(it) }
}

fn trait_tuning() {
    fn supertraits<It: Tuning>() {
        fn check<It: Clone + Default + Send + Sync + 'static>() {}
        check::<It>();
    }
    fn names<It: Tuning>() -> &'static [&'static str] { It::NAMES }
    fn cvar<It: Tuning>(it: &It, name: &str) -> Option<Cvar> { <It as Tuning>::cvar(it, name) }
    fn cvars<It: Tuning>(it: &It) -> Vec<Cvar> { <It as Tuning>::cvars(it) }
    fn set<It: Tuning>(it: &mut It, name: &str, value: Value) -> bool {
        <It as Tuning>::set(it, name, value)
    }

    #[derive(Clone, Copy, Default)]
    struct Required;
    impl Tuning for Required {
        const NAMES: &[&str] = &[];
        fn cvar(&self, _: &str) -> Option<Cvar> { unimplemented!() }
        fn set(&mut self, _: &str, _: Value) -> bool { unimplemented!() }
    }

    #[derive(Clone, Copy, Default)]
    struct Overriding;
    impl Tuning for Overriding {
        const NAMES: &[&str] = &[];
        fn cvar(&self, _: &str) -> Option<Cvar> { unimplemented!() }
        fn cvars(&self) -> Vec<Cvar> { unimplemented!() }
        fn set(&mut self, _: &str, _: Value) -> bool { unimplemented!() }
    }
}

fn struct_turn() {
    implements! {
        Turn<'static, Quake3, Vq3>:
            RefUnwindSafe + Send + Sync + Unpin
    }
    fn public_fields<'a, M: Mechanics, R: Rules<M>>(it: Turn<'a, M, R>) {
        let _: &'a mut M::Player = it.player;
        let _: &'a mut R::Memory = it.memory;
        let _: &'a Command = it.command;
        let _: &'a M::Settings = it.settings;
        let _: f32 = it.dt;
    }
    fn skip<M: Mechanics, R: Rules<M>>(it: &mut Turn<'_, M, R>) { <Turn<'_, M, R>>::skip(it) }
}

fn trait_typed() {
    fn supertraits<It: Typed>() {
        fn check<It: Copy>() {}
        check::<It>();
    }
    fn kind<It: Typed>() -> Kind { It::KIND }
    fn to_value<It: Typed>(it: It) -> Value { <It as Typed>::to_value(it) }
    fn from_value<It: Typed>(value: Value) -> Option<It> { <It as Typed>::from_value(value) }

    #[derive(Clone, Copy, Default)]
    struct Required;
    impl Typed for Required {
        const KIND: Kind = Kind::Int;
        fn to_value(self) -> Value { unimplemented!() }
        fn from_value(_: Value) -> Option<Self> { unimplemented!() }
    }
    implements!(i32: Typed);
    implements!(f32: Typed);
    implements!(Vec3: Typed);
    implements!(bool: Typed);
}

fn enum_value() {
    implements! {
        Value:
            Clone + Copy + Debug + Display + PartialEq + RefUnwindSafe + Send + Sync + Unpin
            + UnwindSafe
    }
    fn variants(it: Value) {
        match it {
            Value::Absent => {}
            Value::Float(a) => {
                let _: f32 = a;
            }
            Value::Int(a) => {
                let _: i32 = a;
            }
            Value::Flag(a) => {
                let _: bool = a;
            }
            Value::Vector(a) => {
                let _: Vec3 = a;
            }
            Value::Name(a) => {
                let _: &'static str = a;
            }
        }
    }
    fn number(it: Value) -> Option<f64> { Value::number(it) }
}

fn enum_weapon() {
    implements! {
        Weapon:
            Clone + Copy + Debug + Default + Display + Eq + Hash + Ord + PartialEq
            + PartialOrd + RefUnwindSafe + Send + Sync + Typed + Unpin + UnwindSafe
    }
    fn variants(it: Weapon) {
        match it {
            Weapon::None => {}
            Weapon::Gauntlet => {}
            Weapon::Machinegun => {}
            Weapon::Shotgun => {}
            Weapon::Grenade => {}
            Weapon::Rocket => {}
            Weapon::Lightning => {}
            Weapon::Railgun => {}
            Weapon::Plasma => {}
            Weapon::Bfg => {}
            Weapon::Grapple => {}
        }
    }
    const ALL: &[Weapon] = Weapon::ALL;
    const NAMES: &[&str] = Weapon::NAMES;
    const fn name(it: Weapon) -> &'static str { Weapon::name(it) }
    const fn help(it: Weapon) -> &'static str { Weapon::help(it) }
    fn from_name(name: &str) -> Option<Weapon> { Weapon::from_name(name) }
}

fn trait_world() {
    fn as_object(_: &dyn World) {}
    fn sweep<It: World + ?Sized>(it: &mut It, sweep: &Sweep) -> Trace {
        <It as World>::sweep(it, sweep)
    }
    fn contents<It: World + ?Sized>(it: &mut It, model: Model, point: Vec3) -> Contents {
        <It as World>::contents(it, model, point)
    }
    fn model_bounds<It: World + ?Sized>(it: &It, argument_1: Model) -> Option<Bounds> {
        <It as World>::model_bounds(it, argument_1)
    }

    #[derive(Clone, Copy, Default)]
    struct Required;
    impl World for Required {
        fn sweep(&mut self, _: &Sweep) -> Trace { unimplemented!() }
        fn contents(&mut self, _: Model, _: Vec3) -> Contents { unimplemented!() }
    }

    #[derive(Clone, Copy, Default)]
    struct Overriding;
    impl World for Overriding {
        fn sweep(&mut self, _: &Sweep) -> Trace { unimplemented!() }
        fn contents(&mut self, _: Model, _: Vec3) -> Contents { unimplemented!() }
        fn model_bounds(&self, _: Model) -> Option<Bounds> { unimplemented!() }
    }
}

use strafekit_core::cvars as _;

use strafekit_core::named as _;

use strafekit_core::record as _;

const _: fn(f32, f32, f32) -> Vec3 = strafekit_core::vec3;
