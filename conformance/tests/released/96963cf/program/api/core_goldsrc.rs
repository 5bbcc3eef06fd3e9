//! The public items of `strafekit_core::goldsrc`.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::iter::ExactSizeIterator;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::Arc;

use strafekit_core::goldsrc::{
    Axes, Collider, GoldSrc, Liquid, Map, Player, Server, Settings, State,
};
use strafekit_core::{
    Bounds, Brush, Command, Entity, Error, Event, Field, Hooks, Mechanics, Record, Rules, Ruleset,
    Setup, Simulation, Start, Tuning, Typed, Vec3, World,
};
use strafekit_goldsrc_kz::GoldSrcKz;

fn entity_classes() -> impl Iterator<Item = &'static str> {
    strafekit_core::goldsrc::entity_classes()
}

fn ruleset<R: Rules<GoldSrc>>() -> impl Ruleset { strafekit_core::goldsrc::ruleset::<R>() }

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
    fn new(pitch: f32, yaw: f32) -> Axes { Axes::new(pitch, yaw) }
}

fn struct_collider() {
    implements! {
        Collider:
            Clone + Debug + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe + World
    }
    fn new(map: impl Into<Arc<Map>>) -> Collider { Collider::new(map) }
    fn map(it: &Collider) -> &Arc<Map> { Collider::map(it) }
}

fn struct_gold_src() {
    implements! {
        GoldSrc:
            Clone + Copy + Debug + Default + Mechanics<Player = Player, Settings = Settings>
            + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    }
    fn literal(it: GoldSrc) -> GoldSrc { GoldSrc }
}

fn enum_liquid() {
    implements! {
        Liquid:
            Clone + Copy + Debug + Default + Display + Eq + Hash + Ord + PartialEq
            + PartialOrd + RefUnwindSafe + Send + Sync + Typed + Unpin + UnwindSafe
    }
    fn variants(it: Liquid) {
        match it {
            Liquid::None => {}
            Liquid::Water => {}
            Liquid::Slime => {}
            Liquid::Lava => {}
            Liquid::Other => {}
        }
    }
    const ALL: &[Liquid] = Liquid::ALL;
    const NAMES: &[&str] = Liquid::NAMES;
    const fn name(it: Liquid) -> &'static str { Liquid::name(it) }
    const fn help(it: Liquid) -> &'static str { Liquid::help(it) }
    fn from_name(name: &str) -> Option<Liquid> { Liquid::from_name(name) }
}

fn struct_map() {
    implements! {
        Map:
            Clone + Debug + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    }
    fn from_bsp(file: &[u8]) -> std::result::Result<Map, Error> { Map::from_bsp(file) }
    fn from_brushes(world: &[Brush], models: &[Vec<Brush>]) -> std::result::Result<Map, Error> {
        Map::from_brushes(world, models)
    }
    fn entities(it: &Map) -> &[Entity] { Map::entities(it) }
}

fn struct_player() {
    implements! {
        Player:
            Clone + Copy + Debug + PartialEq + Record + RefUnwindSafe + Send + Sync + Unpin
            + UnwindSafe
    }
    fn public_fields(it: Player) {
        let _: Vec3 = it.origin;
        let _: Vec3 = it.velocity;
        let _: bool = it.on_ground;
        let _: bool = it.ducked;
        let _: i32 = it.health;
        let _: bool = it.in_duck;
        let _: i32 = it.duck_ms;
        let _: f32 = it.fall_speed;
        let _: i32 = it.water_level;
        let _: i32 = it.water_jump_ms;
        let _: bool = it.on_ladder;
        let _: Vec3 = it.ground_normal;
        let _: Liquid = it.liquid;
        let _: f32 = it.eye_height;
        let _: f32 = it.pitch;
        let _: f32 = it.yaw;
        let _: bool = it.jump_held;
        let _: bool = it.duck_held;
        let _: f32 = it.max_speed;
        let _: f32 = it.gravity_scale;
        let _: f32 = it.friction_scale;
        let _: Vec3 = it.base_velocity;
        let _: bool = it.god;
    }
    const FIELDS: &[Field] = Player::FIELDS;
    fn shape(it: &Player) -> Bounds { Player::shape(it) }
}

fn struct_server() {
    implements! {
        Server<GoldSrcKz>:
            Clone + Debug + RefUnwindSafe + Send + Simulation + Sync + Unpin + UnwindSafe
    }
    fn new<R: Rules<GoldSrc>>(
        world: &mut dyn World,
        setup: &Setup<'_>,
    ) -> std::result::Result<Server<R>, Error> {
        <Server<R>>::new(world, setup)
    }
    fn starting<R: Rules<GoldSrc>>(
        world: &mut dyn World,
        start: &Start,
    ) -> std::result::Result<Server<R>, Error> {
        <Server<R>>::starting(world, start)
    }
    fn tick<R: Rules<GoldSrc>>(
        it: &mut Server<R>,
        world: &mut dyn World,
        commands: &[Command],
    ) -> std::result::Result<(), Error> {
        <Server<R>>::tick(it, world, commands)
    }
    fn tick_with<R: Rules<GoldSrc>, H: Hooks + ?Sized>(
        it: &mut Server<R>,
        world: &mut dyn World,
        commands: &[Command],
        hooks: &mut H,
    ) -> std::result::Result<(), Error> {
        <Server<R>>::tick_with::<H>(it, world, commands, hooks)
    }
    fn player<R: Rules<GoldSrc>>(it: &Server<R>) -> &Player { <Server<R>>::player(it) }
    fn player_mut<R: Rules<GoldSrc>>(it: &mut Server<R>) -> &mut Player {
        <Server<R>>::player_mut(it)
    }
    fn events<R: Rules<GoldSrc>>(it: &Server<R>) -> &[Event] { <Server<R>>::events(it) }
    fn state<R: Rules<GoldSrc>>(it: &Server<R>) -> &State<R::Memory> { <Server<R>>::state(it) }
    fn settings<R: Rules<GoldSrc>>(it: &Server<R>) -> &Settings { <Server<R>>::settings(it) }
    fn restore<R: Rules<GoldSrc>>(
        it: &mut Server<R>,
        state: &State<R::Memory>,
    ) -> std::result::Result<(), Error> {
        <Server<R>>::restore(it, state)
    }
    fn discard_scratch<R: Rules<GoldSrc>>(it: &mut Server<R>) { <Server<R>>::discard_scratch(it) }
}

fn struct_settings() {
    implements! {
        Settings:
            Clone + Copy + Debug + Default + PartialEq + RefUnwindSafe + Send + Sync + Tuning
            + Unpin + UnwindSafe
    }
    fn public_fields(it: Settings) {
        let _: f32 = it.gravity;
        let _: f32 = it.accelerate;
        let _: f32 = it.air_accelerate;
        let _: f32 = it.friction;
        let _: f32 = it.edge_friction;
        let _: f32 = it.stop_speed;
        let _: f32 = it.step_height;
        let _: f32 = it.max_velocity;
        let _: f32 = it.max_speed;
        let _: f32 = it.bounce;
        let _: f32 = it.water_accelerate;
        let _: f32 = it.water_friction;
        let _: f32 = it.jump_speed;
        let _: f32 = it.air_cap;
        let _: f32 = it.duck_scale;
        let _: f32 = it.ground_reach;
        let _: f32 = it.walkable;
        let _: f32 = it.lift_off_speed;
        let _: f32 = it.climb_speed;
        let _: f32 = it.ladder_jump_speed;
        let _: f32 = it.water_jump_speed;
        let _: f32 = it.safe_fall_speed;
        let _: f32 = it.fall_damage_scale;
    }
    fn speed_cap(it: &Settings, player: &Player) -> f32 { Settings::speed_cap(it, player) }
}

fn struct_state() {
    implements! {
        State<()>:
            Clone + Copy + Debug + PartialEq + RefUnwindSafe + Send + Sync + Unpin
            + UnwindSafe
    }
    fn players<Memory>(it: &State<Memory>) -> impl ExactSizeIterator<Item = &Player> {
        <State<Memory>>::players(it)
    }
    fn memories<Memory>(it: &State<Memory>) -> impl ExactSizeIterator<Item = &Memory> {
        <State<Memory>>::memories(it)
    }
}
