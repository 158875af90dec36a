//! The plugin in headless apps.

// Bevy's prelude and ours must work side by side.
#![deny(ambiguous_glob_imports)]

mod bodies;
mod drawing;
mod events;
mod game;
mod hierarchy;
mod input;
mod ldtk;
mod parity;
mod players;
mod rollback;
mod terrain;

use std::cell::RefCell;

use bevy::ecs::error::{ErrorContext, FallbackErrorHandler};
use bevy::ecs::system::RunSystemOnce;
use bevy::prelude::*;
use bevy::time::{TimePlugin, TimeUpdateStrategy};
use bevy_pixelstep::prelude::*;

thread_local! {
    static ERRORS: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

/// An app in which each `update` is one step.
fn app_with(plugin: PixelstepPlugin) -> App {
    let mut app = App::new();
    app.add_plugins((TimePlugin, plugin))
        .insert_resource(TimeUpdateStrategy::FixedTimesteps(1))
        .insert_resource(FallbackErrorHandler(keep_error));
    // The first update only starts the clock.
    app.update();
    app
}

fn app() -> App {
    app_with(PixelstepPlugin::default())
}

fn keep_error(error: BevyError, _: ErrorContext) {
    assert!(error.severity() != Severity::Panic, "Bevy would panic on this: {error}");
    ERRORS.with_borrow_mut(|errors| errors.push(error.to_string()));
}

/// Takes the errors that Bevy would have logged.
fn errors() -> Vec<String> {
    ERRORS.take()
}

trait Testing {
    fn steps(&mut self, count: u32);
    fn spawn(&mut self, bundle: impl Bundle) -> Entity;
    fn bodies<T: 'static>(
        &mut self,
        action: impl Fn(&mut Bodies) -> T + Send + Sync + 'static,
    ) -> T;
    fn rect(&mut self, entity: Entity) -> px::Rect;
    fn translation(&self, entity: Entity) -> Vec2;
    fn pixels(&self) -> &PixelWorld;
    /// Moves a solid by this much in every step.
    fn drive(&mut self, solid: Entity, x: Fx, y: Fx);
    /// Starts to collect the events of a type, for `seen`.
    fn watch<E: Event + Clone>(&mut self);
    fn seen<E: Event>(&mut self) -> Vec<E>;
}

#[derive(Resource)]
struct Seen<E: Event>(Vec<E>);

impl Testing for App {
    fn steps(&mut self, count: u32) {
        (0..count).for_each(|_| self.update());
    }

    fn spawn(&mut self, bundle: impl Bundle) -> Entity {
        self.world_mut().spawn(bundle).id()
    }

    fn bodies<T: 'static>(
        &mut self,
        action: impl Fn(&mut Bodies) -> T + Send + Sync + 'static,
    ) -> T {
        let system = move |mut bodies: Bodies| (action(&mut bodies),);
        let (result,): (T,) = self.world_mut().run_system_once(system).unwrap();
        result
    }

    fn rect(&mut self, entity: Entity) -> px::Rect {
        self.bodies(move |bodies| bodies.body(entity).unwrap().rect())
    }

    fn translation(&self, entity: Entity) -> Vec2 {
        self.world().get::<Transform>(entity).unwrap().translation.truncate()
    }

    fn pixels(&self) -> &PixelWorld {
        self.world().resource()
    }

    fn drive(&mut self, solid: Entity, x: Fx, y: Fx) {
        let drive = move |mut bodies: Bodies| -> Result {
            bodies.solid_mut(solid)?.move_by(px::Vec2::new(x, y));
            Ok(())
        };
        self.add_systems(FixedUpdate, drive.in_set(PixelSystems::Solids));
    }

    fn watch<E: Event + Clone>(&mut self) {
        self.insert_resource(Seen::<E>(Vec::new())).add_observer(
            |event: On<E>, mut seen: ResMut<Seen<E>>| seen.0.push(event.event().clone()),
        );
    }

    fn seen<E: Event>(&mut self) -> Vec<E> {
        std::mem::take(&mut self.world_mut().resource_mut::<Seen<E>>().0)
    }
}

fn at(x: f32, y: f32) -> Transform {
    Transform::from_xyz(x, y, 0.0)
}

fn actor(x: i32, y: i32, w: i32, h: i32) -> PixelBody {
    px::Actor::new(px::Rect::new(x, y, w, h)).into()
}

fn solid(x: i32, y: i32, w: i32, h: i32) -> PixelBody {
    px::Solid::new(px::Rect::new(x, y, w, h)).into()
}

fn trigger(x: i32, y: i32, w: i32, h: i32) -> PixelBody {
    px::Trigger::new(px::Rect::new(x, y, w, h)).into()
}

/// A player whose feet are at the origin, on a wide floor.
fn player_on_floor(app: &mut App, rest: impl Bundle) -> Entity {
    app.spawn(solid(-500, 0, 1000, 8));
    app.spawn((PixelBody::player().with_anchor(px::Anchor::Bottom), rest))
}
