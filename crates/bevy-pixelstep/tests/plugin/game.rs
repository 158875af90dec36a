//! A small game for the tests of parity and rollback: a player, two lifts, and coins that come and go.

use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;
use bevy_pixelstep::Traced;
use bevy_pixelstep::prelude::*;
use fastrand::Rng;

pub(crate) const PLAYER: Layers = Layers(3);
pub(crate) const COIN_MASK: Layers = Layers(2);
pub(crate) const FEET: px::Point = px::Point::new(48, 40);
/// The player starts across both lifts, so which of them moves first matters.
pub(crate) const LIFTS: [(px::Rect, Fx); 2] =
    [(px::Rect::new(32, 40, 16, 4), fx!(0.6)), (px::Rect::new(48, 40, 16, 4), fx!(0.9))];
/// In frames.
pub(crate) const COIN_LIFE: u64 = 40;

pub(crate) fn room() -> TileGrid {
    let (wall, air) = ("##############", "#............#");
    let rows = [wall, air, air, air, air, air, "#^^..........#", air, wall];
    TileGrid::from_rows(px::Point::ZERO, px::Size::new(8, 8), rows).unwrap()
}

/// What a seeded player holds in a step. It stands still at first, to ride the lifts.
pub(crate) fn buttons(seed: u64, step: u64) -> Buttons {
    let roll = |period: u64| Rng::with_seed(seed << 32 ^ (step / period) << 8 ^ period).u8(0..12);
    let steering = Buttons::LEFT.when(roll(31) < 5) | Buttons::RIGHT.when(roll(31) > 6);
    (steering | Buttons::JUMP.when(roll(9) < 5) | Buttons::DASH.when(roll(5) == 0)).when(step > 10)
}

pub(crate) fn lift_speed(speed: Fx, frame: u64) -> Fx {
    if (frame / 30).is_multiple_of(2) { speed } else { -speed }
}

/// The coin that appears in a frame, if any.
pub(crate) fn new_coin(frame: u64) -> Option<px::Rect> {
    let mut random = Rng::with_seed(frame);
    frame.is_multiple_of(2).then(|| px::Rect::new(random.i32(8..100), random.i32(24..60), 4, 4))
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Score(pub(crate) u32);

#[derive(Component, Clone, Copy)]
pub(crate) struct Lift(Fx);

#[derive(Component, Clone, Copy)]
pub(crate) struct Coin {
    expires: u64,
}

/// How a coin leaves.
#[derive(Resource, Clone, Copy)]
pub(crate) struct Despawner(pub(crate) fn(&mut EntityCommands));

/// Adds the game, without its input.
pub(crate) fn build(app: &mut App, schedule: impl ScheduleLabel) {
    app.init_resource::<Score>()
        .insert_resource(Despawner(|entity| entity.despawn()))
        .add_systems(schedule, (move_lifts, renew_coins).chain().in_set(PixelSystems::Solids))
        .add_observer(collect)
        .add_observer(respawn);
    let ecs = app.world_mut();
    ecs.spawn(PixelBody::from(room()));
    for (rect, speed) in LIFTS {
        ecs.spawn((PixelBody::from(px::Solid::new(rect)), Lift(speed)));
    }
    ecs.spawn((
        PixelBody::player().with_layer(PLAYER).with_anchor(px::Anchor::Bottom),
        Transform::from_translation(bevy_pixelstep::to_bevy(FEET).extend(0.0)),
        Platformer::default(),
        Traced::new("player"),
    ));
}

fn move_lifts(mut bodies: Bodies, lifts: BodyQuery<(Entity, &Lift)>) -> Result {
    let frame = bodies.world().frame();
    for (entity, lift) in lifts.iter() {
        bodies.solid_mut(entity)?.move_x(lift_speed(lift.0, frame));
    }
    Ok(())
}

/// Every other coin hangs from the first lift.
fn renew_coins(
    mut commands: Commands,
    world: Res<PixelWorld>,
    despawner: Res<Despawner>,
    lifts: BodyQuery<Entity, With<Lift>>,
    coins: Query<(Entity, &Coin)>,
) {
    let frame = world.frame();
    for (entity, _) in coins.iter().filter(|(_, coin)| coin.expires == frame) {
        despawner.0(&mut commands.entity(entity));
    }
    if let Some(rect) = new_coin(frame) {
        let body = PixelBody::from(px::Trigger::new(rect)).with_mask(COIN_MASK);
        let mut coin = commands.spawn((body, Coin { expires: frame + COIN_LIFE }));
        if frame.is_multiple_of(4) {
            coin.insert(ChildOf(lifts.iter().next().unwrap()));
        }
    }
}

fn collect(
    contact: On<ContactBegan>,
    mut commands: Commands,
    mut score: ResMut<Score>,
    despawner: Res<Despawner>,
    players: Query<(), With<Platformer>>,
) {
    if contact.other.is_some_and(|other| players.contains(other)) {
        score.0 += 1;
        despawner.0(&mut commands.entity(contact.entity));
    }
}

fn respawn(
    crushed: On<Squished>,
    mut bodies: Bodies,
    mut players: Query<&mut Platformer>,
) -> Result {
    let body = bodies.actor_mut(crushed.entity)?;
    Ok(players.get_mut(crushed.entity)?.controller.respawn(FEET, body)?)
}
