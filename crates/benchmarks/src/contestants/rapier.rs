//! `rapier2d`'s kinematic character controller, with each run of tiles as one cuboid.
//!
//! Where its guide gives a choice, this takes the cheaper one. One `move_shape` covers both axes and
//! the ground probe, without autostep, and it snaps to the ground only on hills. An actor is a bare
//! shape unless a sensor must see it, and a world in which only bare shapes move is not stepped.

use std::sync::mpsc::{self, Receiver};

use pixelstep::{Axis, Dir, Rect};
use rapier2d::control::{CharacterLength, KinematicCharacterController};
use rapier2d::prelude::*;

use super::{Game, there_and_back};
use crate::Result;
use crate::layout::{Beat, GRAVITY, Layout, TILE, TOP_SPEED, Variant};
use crate::map::Map;

const WALLS: Group = Group::GROUP_1;
const WALKERS: Group = Group::GROUP_2;
const TRIGGERS: Group = Group::GROUP_3;
/// What the controller queries as. No collider is in it, so walls make no contacts.
const CHARACTERS: Group = Group::GROUP_4;

/// Rapier is tuned for metres, and a tile is one.
fn metres(pixels: f32) -> f32 {
    pixels / TILE as f32
}

fn centre(rect: Rect) -> Vector {
    Vector::new(metres(rect.x as f32), metres(rect.y as f32)) + half_size(rect)
}

fn half_size(rect: Rect) -> Vector {
    Vector::new(metres(rect.w as f32), metres(rect.h as f32)) / 2.0
}

fn groups(memberships: Group, filter: Group) -> InteractionGroups {
    InteractionGroups::new(memberships, filter, InteractionTestMode::And)
}

fn cuboid(rect: Rect, memberships: Group, filter: Group) -> ColliderBuilder {
    let half = half_size(rect);
    ColliderBuilder::cuboid(half.x, half.y).collision_groups(groups(memberships, filter))
}

fn runs(map: &Map) -> Vec<Rect> {
    let mut runs = Vec::new();
    for (row, tiles) in (0..).zip(map.solid.chunks(map.columns as usize)) {
        let mut x = 0;
        for run in tiles.chunk_by(|a, b| a == b) {
            let width = run.len() as i32 * TILE;
            runs.extend(run[0].then_some(Rect::new(x, row * TILE, width, TILE)));
            x += width;
        }
    }
    runs
}

/// Each slope tile, as a triangle.
fn slopes(map: &Map) -> impl Iterator<Item = ColliderBuilder> {
    (0..).zip(&map.slopes).filter_map(|(at, uphill)| {
        let peak = Vector::new(if (*uphill)? == Dir::Right { 1.0 } else { 0.0 }, 0.0);
        let corner = Vector::new((at % map.columns) as f32, (at / map.columns) as f32);
        let triangle = ColliderBuilder::triangle(Vector::Y, peak, Vector::ONE);
        Some(triangle.translation(corner).collision_groups(groups(WALLS, CHARACTERS)))
    })
}

fn controller(variant: Variant) -> KinematicCharacterController {
    let level = KinematicCharacterController {
        up: Vector::NEG_Y,
        snap_to_ground: None,
        ..Default::default()
    };
    if variant != Variant::Hills {
        return level;
    }
    // Its limits are 45 degrees by default, which would leave these slopes to rounding.
    let steepest = 50_f32.to_radians();
    KinematicCharacterController {
        max_slope_climb_angle: steepest,
        min_slope_slide_angle: steepest,
        snap_to_ground: Some(CharacterLength::Absolute(metres(TOP_SPEED.to_f32() + 1.0))),
        ..level
    }
}

struct Character {
    shape: Cuboid,
    position: Vector,
    /// In metres a frame.
    velocity: Vector,
    on_ground: bool,
}

impl Character {
    fn new(rect: Rect, [x, y]: [f32; 2]) -> Self {
        let (shape, velocity) = (Cuboid::new(half_size(rect)), Vector::new(metres(x), metres(y)));
        Self { shape, position: centre(rect), velocity, on_ground: false }
    }

    /// Moves by its velocity, and tells on which axes it was blocked.
    fn advance(
        &mut self,
        controller: &KinematicCharacterController,
        queries: &QueryPipeline<'_>,
        dt: f32,
    ) -> [bool; 2] {
        let (pose, velocity) = (Pose::from_translation(self.position), self.velocity);
        let mut blocked = [false; 2];
        let moved = controller.move_shape(dt, queries, &self.shape, &pose, velocity, |collision| {
            let against = collision.hit.normal1 * velocity.signum();
            // A slope of 45 degrees is a floor, and no wall.
            blocked = [blocked[0] || against.x < -0.9, blocked[1] || against.y < -0.7];
        });
        self.position += moved.translation;
        self.on_ground = moved.grounded;
        blocked
    }
}

pub(super) struct Rapier {
    controller: KinematicCharacterController,
    world: PhysicsWorld,
    saved: PhysicsWorld,
    walkers: Vec<(Character, Beat)>,
    /// One for each walker, if there are triggers.
    walker_colliders: Vec<ColliderHandle>,
    bullets: Vec<Character>,
    movers: Vec<(RigidBodyHandle, Beat)>,
    collector: ChannelEventCollector,
    events: Receiver<CollisionEvent>,
    frame: u64,
    crossings: u64,
}

impl Rapier {
    pub(super) fn new(layout: &Layout) -> Self {
        let mut world = PhysicsWorld::new();
        for slope in slopes(&layout.map) {
            world.insert_collider(slope, None);
        }
        let mut place = |collider: ColliderBuilder, rect| {
            world.insert_collider(collider.translation(centre(rect)), None)
        };
        for run in runs(&layout.map) {
            place(cuboid(run, WALLS, CHARACTERS), run);
        }
        for &rect in &layout.triggers {
            let sensor = cuboid(rect, TRIGGERS, WALKERS)
                .sensor(true)
                .active_collision_types(ActiveCollisionTypes::FIXED_FIXED)
                .active_events(ActiveEvents::COLLISION_EVENTS);
            place(sensor, rect);
        }
        let seen = layout.walkers.iter().filter(|_| !layout.triggers.is_empty());
        let walker_colliders =
            seen.map(|it| place(cuboid(it.rect, WALKERS, TRIGGERS), it.rect)).collect();
        let movers = layout.movers.iter().map(|it| {
            let heading = if it.axis == Axis::X { Vector::X } else { Vector::Y };
            let body = RigidBodyBuilder::kinematic_velocity_based()
                .translation(centre(it.rect))
                .linvel(heading * metres(it.speed.to_f32()) / world.integration_parameters.dt);
            (world.insert(body, cuboid(it.rect, WALLS, CHARACTERS)).0, it.beat)
        });
        let movers = movers.collect();
        world.step();
        let (sender, events) = mpsc::channel();
        Self {
            controller: controller(layout.variant),
            world,
            saved: PhysicsWorld::new(),
            walkers: (layout.walkers.iter())
                .map(|it| (Character::new(it.rect, [it.speed.to_f32(), 0.0]), it.beat))
                .collect(),
            walker_colliders,
            bullets: (layout.bullets.iter())
                .map(|it| Character::new(it.rect, [it.velocity.x.to_f32(), it.velocity.y.to_f32()]))
                .collect(),
            movers,
            collector: ChannelEventCollector::new(sender, mpsc::channel().0, mpsc::channel().0),
            events,
            frame: 0,
            crossings: 0,
        }
    }

    fn move_characters(&mut self) {
        let (gravity, top_speed) = (metres(GRAVITY.to_f32()), metres(TOP_SPEED.to_f32()));
        let filter = QueryFilter::default().groups(groups(CHARACTERS, WALLS));
        let queries = self.world.query_pipeline_with_filter(filter);
        let dt = self.world.integration_parameters.dt;
        for (walker, beat) in &mut self.walkers {
            let jumps = beat.jumps(self.frame, walker.on_ground);
            walker.velocity.y =
                if jumps { -top_speed } else { (walker.velocity.y + gravity).min(top_speed) };
            let [wall, floor] = walker.advance(&self.controller, &queries, dt);
            walker.velocity *=
                Vector::new(if wall { -1.0 } else { 1.0 }, if floor { 0.0 } else { 1.0 });
        }
        for bullet in &mut self.bullets {
            let bounce = bullet
                .advance(&self.controller, &queries, dt)
                .map(|hit| if hit { -1.0 } else { 1.0 });
            bullet.velocity *= Vector::from_array(bounce);
        }
    }
}

impl Game for Rapier {
    fn play_frame(&mut self) -> Result {
        self.move_characters();
        for ((walker, _), &collider) in self.walkers.iter().zip(&self.walker_colliders) {
            self.world.colliders[collider].set_translation(walker.position);
        }
        for &(mover, _) in self.movers.iter().filter(|(_, beat)| beat.falls_on(self.frame)) {
            let body = &mut self.world.bodies[mover];
            body.set_linvel(-body.linvel(), true);
        }
        if !(self.movers.is_empty() && self.walker_colliders.is_empty()) {
            self.world.step_with_events(&(), &self.collector);
            self.crossings += self.events.try_iter().count() as u64;
        }
        self.frame += 1;
        Ok(())
    }

    /// Its guide serializes these; to clone them is quicker.
    fn save_and_restore(&mut self) -> Result {
        let Self { world, saved, .. } = self;
        there_and_back(&mut world.islands, &mut saved.islands);
        there_and_back(&mut world.broad_phase, &mut saved.broad_phase);
        there_and_back(&mut world.narrow_phase, &mut saved.narrow_phase);
        there_and_back(&mut world.bodies, &mut saved.bodies);
        there_and_back(&mut world.colliders, &mut saved.colliders);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::contestants::Contestant;
    use crate::layout::Plan;
    use crate::workloads::ROOM;

    #[test]
    fn its_walkers_stay_in_the_room_and_cross_about_as_many_triggers_as_ours() -> Result {
        compare_activity(Variant::Plain)
    }

    #[test]
    fn its_walkers_get_over_hills_about_as_ours_do() -> Result {
        compare_activity(Variant::Hills)
    }

    /// Its rules differ, so only the amount of activity can be compared.
    fn compare_activity(variant: Variant) -> Result {
        let layout = Layout::new(Plan { walkers: 200, movers: 0, variant, ..ROOM }, 1);
        let (mut rapier, mut ours) = (Rapier::new(&layout), Contestant::Pixelstep.build(&layout)?);
        for _ in 0..300 {
            rapier.play_frame()?;
            ours.play_frame()?;
        }
        let expected = ours.outcome().ok_or("no outcome")?.crossings;
        let crossings = rapier.crossings;
        assert!(crossings.abs_diff(expected) < expected / 4, "{crossings} against {expected}");
        let is_inside = |at: Vector| (1.0..39.0).contains(&at.x) && (1.0..22.0).contains(&at.y);
        assert!(rapier.walkers.iter().all(|(walker, _)| is_inside(walker.position)));
        Ok(())
    }
}
