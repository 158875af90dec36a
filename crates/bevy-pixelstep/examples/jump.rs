//! A room with a player, a ferry, a crate and coins. The arrow keys steer, C or Space jumps, X
//! dashes, Z climbs, and H shows the hitboxes.

use bevy::prelude::*;
use bevy_pixelstep::prelude::*;
use bevy_pixelstep::{PixelGizmos, PixelGizmosPlugin, to_bevy};

const ROOM: [&str; 15] = [
    "################################",
    "#..............................#",
    "#..............................#",
    "#..............................#",
    "#..............................#",
    "#..............................#",
    "#........................#######",
    "#..............................#",
    "#^^^^..........................#",
    "#..............................#",
    "#..............................#",
    "#^^^^..........................#",
    "#..............................#",
    "#..............................#",
    "################################",
];
/// Where the player's feet start, in the simulation's pixels.
const START: px::Point = px::Point::new(24, 112);
/// Only the player is on this layer, so only the player touches coins and spikes.
const PLAYER: Layers = Layers(1 << 1);
const ZOOM: f32 = 4.0;

#[derive(Component)]
struct Ferry {
    speed: Fx,
}

#[derive(Component, Default)]
struct Crate {
    fall_speed: Fx,
}

fn main() -> AppExit {
    let window = Window { title: "pixelstep".into(), resolution: (1024, 480).into(), ..default() };
    App::new()
        .add_plugins(DefaultPlugins.set(WindowPlugin { primary_window: Some(window), ..default() }))
        .add_plugins((PixelstepPlugin::default(), PixelGizmosPlugin))
        .insert_resource(ClearColor(Color::srgb(0.09, 0.1, 0.16)))
        .add_systems(Startup, (spawn_room, spawn_things).chain())
        .add_systems(FixedUpdate, fall.in_set(PixelSystems::Actors))
        .add_systems(FixedUpdate, sail.in_set(PixelSystems::Solids))
        .add_systems(Update, show_hitboxes)
        .run()
}

fn block(colour: Color, width: i32, height: i32) -> Sprite {
    Sprite::from_color(colour, Vec2::new(width as f32, height as f32))
}

fn spawn_room(mut commands: Commands) -> Result {
    let grid = TileGrid::from_rows(px::Point::ZERO, px::Size::new(8, 8), ROOM)?;
    let projection =
        OrthographicProjection { scale: 1.0 / ZOOM, ..OrthographicProjection::default_2d() };
    let middle = Transform::from_translation(to_bevy(grid.rect().center()).extend(0.0));
    commands.spawn((Camera2d, Projection::from(projection), Msaa::Off, middle));
    for (row, column) in
        (0..grid.rows()).flat_map(|row| (0..grid.columns()).map(move |column| (row, column)))
    {
        let height = match grid.tile(px::Cell::new(column, row)) {
            px::Tile::Empty => continue,
            px::Tile::OneWay(_) => 2,
            _ => 8,
        };
        let corner = Transform::from_xyz(column as f32 * 8.0, row as f32 * -8.0, -1.0);
        commands.spawn((
            block(Color::srgb(0.3, 0.34, 0.45), 8, height),
            bevy::sprite::Anchor::TOP_LEFT,
            corner,
        ));
    }
    commands.spawn(PixelBody::from(grid));
    Ok(())
}

fn spawn_things(mut commands: Commands) {
    let player = Platformer::default();
    let actor = player.controller.actor(START).pusher().with_layer(Layers::DEFAULT | PLAYER);
    let look = block(Color::srgb(0.95, 0.45, 0.4), 8, 11);
    commands
        .spawn((PixelBody::from(actor), player, KeyBindings::default(), look))
        .observe(|crushed: On<Squished>, respawner: Respawner| respawner.respawn(crushed.entity));

    let cargo = px::Actor::new(px::Rect::new(72, 100, 12, 12)).pushable();
    commands.spawn((
        PixelBody::from(cargo),
        Crate::default(),
        block(Color::srgb(0.7, 0.5, 0.3), 12, 12),
    ));

    let ferry = (PixelBody::solid(32, 6), Ferry { speed: fx!(0.75) });
    let look = block(Color::srgb(0.45, 0.75, 0.9), 32, 6);
    let ferry = commands.spawn((ferry, look, Transform::from_xyz(64.0, -67.0, 0.0))).id();
    // A trigger that is the child of a solid moves with it.
    let spikes = (PixelBody::trigger(24, 2).with_mask(PLAYER), ChildOf(ferry));
    let look = block(Color::WHITE, 24, 2);
    commands.spawn((spikes, look, Transform::from_xyz(0.0, -4.0, 0.0))).observe(
        |contact: On<ContactBegan>, respawner: Respawner| match contact.other {
            Some(player) => respawner.respawn(player),
            None => Ok(()),
        },
    );

    for (x, y) in [(52.0, -106.0), (24.0, -78.0), (24.0, -54.0), (128.0, -50.0), (228.0, -40.0)] {
        let coin = (PixelBody::trigger(4, 4).with_mask(PLAYER), Transform::from_xyz(x, y, 0.0));
        commands.spawn((coin, block(Color::srgb(1.0, 0.85, 0.2), 4, 4))).observe(collect);
    }
}

fn collect(contact: On<ContactBegan>, mut commands: Commands) {
    info!("a coin");
    commands.entity(contact.entity).despawn();
}

#[derive(bevy::ecs::system::SystemParam)]
struct Respawner<'w, 's> {
    bodies: Bodies<'w, 's>,
    players: Query<'w, 's, &'static mut Platformer>,
}

impl Respawner<'_, '_> {
    fn respawn(mut self, player: Entity) -> Result {
        let body = self.bodies.actor_mut(player)?;
        Ok(self.players.get_mut(player)?.controller.respawn(START, body)?)
    }
}

fn fall(mut bodies: Bodies, mut crates: BodyQuery<(Entity, &mut Crate)>) -> Result {
    for (entity, mut cargo) in crates.iter_mut() {
        cargo.fall_speed = cargo.fall_speed.approach(fx!(3), fx!(0.25));
        if bodies.actor_mut(entity)?.move_y(cargo.fall_speed).is_some() {
            cargo.fall_speed = Fx::ZERO;
        }
    }
    Ok(())
}

fn sail(mut bodies: Bodies, mut ferries: BodyQuery<(Entity, &mut Ferry)>) -> Result {
    for (entity, mut ferry) in ferries.iter_mut() {
        let mut solid = bodies.solid_mut(entity)?;
        solid.move_x(ferry.speed);
        match solid.position().x {
            ..=40 => ferry.speed = ferry.speed.abs(),
            168.. => ferry.speed = -ferry.speed.abs(),
            _ => {}
        }
    }
    Ok(())
}

fn show_hitboxes(
    keys: Res<ButtonInput<KeyCode>>,
    mut store: ResMut<GizmoConfigStore>,
    mut is_on: Local<bool>,
) {
    *is_on ^= keys.just_pressed(KeyCode::KeyH);
    store.config_mut::<PixelGizmos>().0.enabled = *is_on;
}
