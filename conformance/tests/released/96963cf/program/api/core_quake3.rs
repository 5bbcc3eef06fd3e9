//! The public items of `strafekit_core::quake3`.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::iter::ExactSizeIterator;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::Arc;

use strafekit_core::quake3::{
    Axes, Collider, Map, Motion, Player, Projectile, Quake3, Server, Settings, SlideRules, State,
    WeaponState,
};
use strafekit_core::{
    Bounds, Brush, Command, Entity, Error, Event, Field, Hooks, Mechanics, Record, Rules, Ruleset,
    Setup, Simulation, Start, Trace, Tuning, Typed, Vec3, Weapon, World,
};
use strafekit_vq3::Vq3;

fn accelerate(velocity: Vec3, direction: Vec3, wish_speed: f32, rate: f32, dt: f32) -> Vec3 {
    strafekit_core::quake3::accelerate(velocity, direction, wish_speed, rate, dt)
}

fn clip(velocity: Vec3, normal: Vec3, overclip: f32) -> Vec3 {
    strafekit_core::quake3::clip(velocity, normal, overclip)
}

fn entity_classes() -> impl Iterator<Item = &'static str> {
    strafekit_core::quake3::entity_classes()
}

fn ruleset<R: Rules<Quake3>>() -> impl Ruleset { strafekit_core::quake3::ruleset::<R>() }

fn slide(motion: &mut Motion, rules: &SlideRules, sweep: impl FnMut(Vec3, Vec3) -> Trace) -> bool {
    strafekit_core::quake3::slide(motion, rules, sweep)
}

fn struct_axes() {
    implements! {
        Axes:
            Clone + Copy + Debug + PartialEq + RefUnwindSafe + Send + Sync + Unpin
            + UnwindSafe
    }
    fn public_fields(it: Axes) {
        let _: Vec3 = it.forward;
        let _: Vec3 = it.right;
        let _: Vec3 = it.up;
    }
    fn literal(it: Axes) -> Axes { Axes { forward: it.forward, right: it.right, up: it.up } }
    fn new(pitch: f32, yaw: f32, roll: f32) -> Axes { Axes::new(pitch, yaw, roll) }
}

fn struct_collider() {
    implements! {
        Collider:
            Clone + Debug + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe + World
    }
    fn new(map: impl Into<Arc<Map>>) -> Collider { Collider::new(map) }
    fn map(it: &Collider) -> &Arc<Map> { Collider::map(it) }
}

fn struct_map() {
    implements! {
        Map:
            Clone + Debug + Default + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    }
    fn from_bsp(bytes: &[u8]) -> std::result::Result<Map, Error> { Map::from_bsp(bytes) }
    fn from_brushes(world: &[Brush], models: &[Vec<Brush>]) -> std::result::Result<Map, Error> {
        Map::from_brushes(world, models)
    }
    fn entities(it: &Map) -> &[Entity] { Map::entities(it) }
}

fn struct_motion() {
    implements! {
        Motion:
            Clone + Copy + Debug + PartialEq + RefUnwindSafe + Send + Sync + Unpin
            + UnwindSafe
    }
    fn public_fields(it: Motion) {
        let _: Vec3 = it.origin;
        let _: Vec3 = it.velocity;
    }
    fn literal(it: Motion) -> Motion { Motion { origin: it.origin, velocity: it.velocity } }
}

fn struct_player() {
    implements! {
        Player:
            Clone + Copy + Debug + Default + PartialEq + Record + RefUnwindSafe + Send + Sync
            + Unpin + UnwindSafe
    }
    fn public_fields(it: Player) {
        let _: Vec3 = it.origin;
        let _: Vec3 = it.velocity;
        let _: bool = it.on_ground;
        let _: bool = it.ducked;
        let _: i32 = it.health;
        let _: i32 = it.armor;
        let _: f32 = it.view_pitch;
        let _: f32 = it.view_yaw;
        let _: i32 = it.timer_ms;
        let _: bool = it.knockback_flag;
        let _: bool = it.landing_flag;
        let _: bool = it.waterjump_flag;
        let _: bool = it.jump_held;
        let _: bool = it.grapple_pull;
        let _: i32 = it.water_level;
        let _: Weapon = it.weapon;
        let _: WeaponState = it.weapon_state;
        let _: i32 = it.weapon_ms;
        let _: i32 = it.ammo;
        let _: i32 = it.quad_until;
        let _: i32 = it.haste_until;
        let _: i32 = it.suit_until;
        let _: i32 = it.regen_until;
        let _: i32 = it.invis_until;
        let _: i32 = it.flight_until;
        let _: f32 = it.eye_height;
        let _: Vec3 = it.ground_normal;
        let _: bool = it.on_steep;
        let _: bool = it.on_slick;
        let _: Vec3 = it.grapple_point;
        let _: bool = it.god;
    }
    const FIELDS: &[Field] = Player::FIELDS;
    fn is_dead(it: &Player) -> bool { Player::is_dead(it) }
    fn shape(it: &Player) -> Bounds { Player::shape(it) }
    fn owns(it: &Player, weapon: Weapon) -> bool { Player::owns(it, weapon) }
    fn ammo_for(it: &Player, weapon: Weapon) -> i32 { Player::ammo_for(it, weapon) }
    fn give(it: &mut Player, weapon: Weapon, ammo: i32) { Player::give(it, weapon, ammo) }
}

fn struct_projectile() {
    implements! {
        Projectile:
            Clone + Copy + Debug + PartialEq + RefUnwindSafe + Send + Sync + Unpin
            + UnwindSafe
    }
    fn public_fields(it: Projectile) {
        let _: Weapon = it.weapon;
        let _: u8 = it.owner;
        let _: Vec3 = it.position;
        let _: u64 = it.number;
    }
}

fn struct_quake3() {
    implements! {
        Quake3:
            Clone + Copy + Debug + Mechanics<Player = Player, Settings = Settings>
            + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    }
    fn literal(it: Quake3) -> Quake3 { Quake3 }
}

fn struct_server() {
    implements! {
        Server<Vq3>:
            Clone + Debug + RefUnwindSafe + Send + Simulation + Sync + Unpin + UnwindSafe
    }
    fn starting<R: Rules<Quake3>>(
        world: &mut dyn World,
        start: &Start,
    ) -> std::result::Result<Server<R>, Error> {
        <Server<R>>::starting(world, start)
    }
    fn new<R: Rules<Quake3>>(
        world: &mut dyn World,
        setup: &Setup<'_>,
    ) -> std::result::Result<Server<R>, Error> {
        <Server<R>>::new(world, setup)
    }
    fn tick<R: Rules<Quake3>>(
        it: &mut Server<R>,
        world: &mut dyn World,
        commands: &[Command],
    ) -> std::result::Result<(), Error> {
        <Server<R>>::tick(it, world, commands)
    }
    fn tick_with<R: Rules<Quake3>, H: Hooks + ?Sized>(
        it: &mut Server<R>,
        world: &mut dyn World,
        commands: &[Command],
        hooks: &mut H,
    ) -> std::result::Result<(), Error> {
        <Server<R>>::tick_with::<H>(it, world, commands, hooks)
    }
    fn player<R: Rules<Quake3>>(it: &Server<R>) -> &Player { <Server<R>>::player(it) }
    fn player_mut<R: Rules<Quake3>>(it: &mut Server<R>) -> &mut Player {
        <Server<R>>::player_mut(it)
    }
    fn events<R: Rules<Quake3>>(it: &Server<R>) -> &[Event] { <Server<R>>::events(it) }
    fn settings<R: Rules<Quake3>>(it: &Server<R>) -> &Settings { <Server<R>>::settings(it) }
    fn state<R: Rules<Quake3>>(it: &Server<R>) -> &State<R::Memory> { <Server<R>>::state(it) }
    fn restore<R: Rules<Quake3>>(
        it: &mut Server<R>,
        state: &State<R::Memory>,
    ) -> std::result::Result<(), Error> {
        <Server<R>>::restore(it, state)
    }
    fn discard_scratch<R: Rules<Quake3>>(it: &mut Server<R>) { <Server<R>>::discard_scratch(it) }
}

fn struct_settings() {
    implements! {
        Settings:
            Clone + Copy + Debug + Default + PartialEq + RefUnwindSafe + Send + Sync + Tuning
            + Unpin + UnwindSafe
    }
    fn public_fields(it: Settings) {
        let _: f32 = it.speed;
        let _: f32 = it.gravity;
        let _: f32 = it.knockback;
        let _: f32 = it.quad_factor;
        let _: i32 = it.tick_ms;
        let _: bool = it.fixed_ticks;
        let _: bool = it.synchronous_clients;
        let _: i32 = it.weapon_respawn_s;
        let _: i32 = it.force_respawn_s;
        let _: i32 = it.dm_flags;
        let _: bool = it.blood;
        let _: bool = it.no_curves;
        let _: i32 = it.autoswitch;
        let _: i32 = it.seed;
        let _: bool = it.defrag;
        let _: bool = it.cpm_entities;
        let _: bool = it.kill_overbounces;
        let _: bool = it.kill_wallbug;
        let _: f32 = it.ground_accel;
        let _: f32 = it.slick_accel;
        let _: f32 = it.air_accel;
        let _: f32 = it.water_accel;
        let _: f32 = it.flight_accel;
        let _: f32 = it.friction;
        let _: f32 = it.water_friction;
        let _: f32 = it.flight_friction;
        let _: f32 = it.stop_speed;
        let _: f32 = it.duck_factor;
        let _: f32 = it.swim_factor;
        let _: f32 = it.wade_factor;
        let _: f32 = it.sink_speed;
        let _: f32 = it.jump_speed;
        let _: f32 = it.water_jump_speed;
        let _: f32 = it.grapple_pull_speed;
        let _: f32 = it.teleport_speed;
        let _: f32 = it.step_height;
        let _: f32 = it.walkable;
        let _: f32 = it.overclip;
        let _: i32 = it.landing_ms;
        let _: i32 = it.teleport_ms;
        let _: i32 = it.drop_ms;
        let _: i32 = it.raise_ms;
        let _: i32 = it.empty_ms;
        let _: i32 = it.head_start_ms;
        let _: f32 = it.grenade_speed;
        let _: f32 = it.rocket_speed;
        let _: f32 = it.plasma_speed;
        let _: f32 = it.bfg_speed;
        let _: f32 = it.hook_speed;
    }
}

fn struct_slide_rules() {
    implements! {
        SlideRules:
            Clone + Copy + Debug + PartialEq + RefUnwindSafe + Send + Sync + Unpin
            + UnwindSafe
    }
    fn public_fields(it: SlideRules) {
        let _: f32 = it.dt;
        let _: Option<f32> = it.gravity;
        let _: Option<Vec3> = it.ground;
        let _: bool = it.keeps_velocity;
        let _: f32 = it.overclip;
    }
    fn new(dt: f32) -> SlideRules { SlideRules::new(dt) }
}

fn struct_state() {
    implements! {
        State<()>:
            Clone + Debug + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    }
    fn now_ms<M>(it: &State<M>) -> i32 { <State<M>>::now_ms(it) }
    fn players<M>(it: &State<M>) -> impl ExactSizeIterator<Item = &Player> {
        <State<M>>::players(it)
    }
    fn memories<M>(it: &State<M>) -> impl ExactSizeIterator<Item = &M> { <State<M>>::memories(it) }
    fn projectiles<M>(it: &State<M>) -> impl Iterator<Item = &Projectile> {
        <State<M>>::projectiles(it)
    }
}

fn enum_weapon_state() {
    implements! {
        WeaponState:
            Clone + Copy + Debug + Default + Display + Eq + Hash + Ord + PartialEq
            + PartialOrd + RefUnwindSafe + Send + Sync + Typed + Unpin + UnwindSafe
    }
    fn variants(it: WeaponState) {
        match it {
            WeaponState::Ready => {}
            WeaponState::Raising => {}
            WeaponState::Dropping => {}
            WeaponState::Firing => {}
        }
    }
    const ALL: &[WeaponState] = WeaponState::ALL;
    const NAMES: &[&str] = WeaponState::NAMES;
    const fn name(it: WeaponState) -> &'static str { WeaponState::name(it) }
    const fn help(it: WeaponState) -> &'static str { WeaponState::help(it) }
    fn from_name(name: &str) -> Option<WeaponState> { WeaponState::from_name(name) }
}
