//! Finding the pairs that overlap in a frame: where both end it, or along a bullet's path.
//!
//! A sensor is a trigger or a sensing actor. A trigger sees every body that it interacts with, and
//! an actor sees the actors on the layers that it senses. Either may look at hurtboxes.

use alloc::vec::Vec;

use actor_core::{Dir, Layers, Pixels};

use crate::bodies::{Bodies, Candidate, IndexKind, Leg};
use crate::form::{Counted, Form};
use crate::geometry::Bounds;
use crate::id::{BodyId, BodyKind};
use crate::index::LayerTest;
use crate::motion::{Mover, Options};

/// The fields sort a pair's meetings so that the earliest on a bullet's path comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Meeting {
    pub(super) sensor: BodyId,
    pub(super) other: BodyId,
    /// Steps along a bullet's path, or `AT_REST`.
    steps: u32,
    pub(super) side: Option<Dir>,
}

/// The meeting is between the places where both ended the frame.
const AT_REST: u32 = u32::MAX;

impl Meeting {
    #[inline]
    fn at_rest(sensor: BodyId, other: BodyId) -> Self {
        Self { sensor, other, steps: AT_REST, side: None }
    }

    #[inline]
    pub(super) fn distance(&self) -> Option<Pixels> {
        Pixels::try_from(self.steps).ok()
    }

    #[inline]
    pub(super) fn pair(&self) -> u128 {
        pair_key(self.sensor, self.other)
    }
}

/// Sorts as the pair of handles does, in one comparison.
#[inline]
pub(super) fn pair_key(sensor: BodyId, other: BodyId) -> u128 {
    u128::from(sensor.to_bits()) << 64 | u128::from(other.to_bits())
}

/// After a search, each list has one meeting for each pair, in order.
#[derive(Debug, Default)]
pub(super) struct Meetings {
    pub(super) of_triggers: Vec<Meeting>,
    pub(super) of_actors: Vec<Meeting>,
    /// The layers that the sensing actors are on, so that a crowd of shots need not look at each
    /// other to find them. `None` if any actor may be one.
    sensors_on: Option<Layers>,
}

impl Meetings {
    pub(super) fn find_all(&mut self, bodies: &Bodies) {
        self.of_triggers.clear();
        self.of_actors.clear();
        if bodies.may_have(IndexKind::Triggers, LayerTest::ANY) {
            self.find_triggers_at_rest(bodies);
        }
        self.sensors_on = Some(Layers::NONE);
        for sensor in bodies.sensing_actors() {
            let (area, layer) = (bodies.bounds(sensor), bodies.body(sensor).layer());
            self.sensors_on =
                self.sensors_on.filter(|_| layer != Layers::NONE).map(|all| all | layer);
            visit_seen(bodies, sensor, area, |other| {
                self.of_actors.push(Meeting::at_rest(sensor, other.id))
            });
        }
        for (bullet, leg) in bodies.legs() {
            self.find_on_leg(bodies, bullet, leg);
        }
        self.sort();
    }

    pub(super) fn find_on_path(&mut self, bodies: &Bodies, bullet: BodyId) {
        bodies.path(bullet).for_each(|leg| self.find_on_leg(bodies, bullet, leg));
        self.sort();
    }

    /// The index pairs up hitboxes. Hurtboxes are in no index, so each looks for its triggers.
    fn find_triggers_at_rest(&mut self, bodies: &Bodies) {
        let meetings = &mut self.of_triggers;
        bodies.near_triggers(|trigger, other| {
            let sees_hurtbox =
                trigger.body.senses_hurtboxes() && bodies.hurtbox(other.id).is_some();
            if !sees_hurtbox
                && (other.form.is_box() || other.form.overlaps(trigger.form.bounds(), Counted::ALL))
            {
                meetings.push(Meeting::at_rest(trigger.id, other.id));
            }
        });
        for (actor, hurtbox) in bodies.hurtboxes() {
            let area = Bounds::of(hurtbox).translated(bodies.body(actor).position());
            Mover::new(bodies, actor, Options::default()).visit(
                IndexKind::Triggers,
                area,
                |trigger| {
                    meetings.extend(
                        trigger
                            .body
                            .senses_hurtboxes()
                            .then(|| Meeting::at_rest(trigger.id, actor)),
                    );
                },
            );
        }
    }

    #[inline]
    fn find_on_leg(&mut self, bodies: &Bodies, bullet: BodyId, leg: Leg) {
        let leg = Leg { length: bodies.extent().one_lap(leg.dir.axis(), leg.length), ..leg };
        let hurtbox =
            bodies.hurtbox(bullet).map(|local| Bounds::of(local).translated(leg.from.position()));
        let sensors_on = self.sensors_on;
        // What sees the bullet: by its hitbox, and then by its hurtbox.
        visit_sensors(bodies, bullet, sensors_on, leg.from.swept(leg.dir, leg.length), |sensor| {
            if hurtbox.is_none() || !sensor.body.senses_hurtboxes() {
                self.note(leg, &sensor.form, sensor.id, bullet, leg.dir.opposite());
            }
        });
        if let Some(from) = hurtbox {
            visit_sensors(bodies, bullet, sensors_on, from.swept(leg.dir, leg.length), |sensor| {
                if sensor.body.senses_hurtboxes() {
                    self.note(
                        Leg { from, ..leg },
                        &sensor.form,
                        sensor.id,
                        bullet,
                        leg.dir.opposite(),
                    );
                }
            });
        }
        // What the bullet sees.
        if bullet.kind() == BodyKind::Trigger || bodies.sensing_actors().len() > 0 {
            visit_seen(bodies, bullet, leg.from.swept(leg.dir, leg.length), |other| {
                self.note(leg, &other.form, bullet, other.id, leg.dir);
            });
        }
    }

    /// Notes where a leg first touches `target`, if it does. `side` is that of the sensor.
    fn note(&mut self, leg: Leg, target: &Form<'_>, sensor: BodyId, other: BodyId, side: Dir) {
        let Some(steps) = target.steps_to_touch(leg.from, leg.dir, leg.length) else { return };
        let came_from_outside = steps > 1 || leg.from.gap_to(target.bounds(), leg.dir) >= 0;
        let steps = leg.before.saturating_add(steps).unsigned_abs();
        let list = if sensor.kind() == BodyKind::Trigger {
            &mut self.of_triggers
        } else {
            &mut self.of_actors
        };
        list.push(Meeting { sensor, other, steps, side: came_from_outside.then_some(side) });
    }

    #[inline]
    fn sort(&mut self) {
        for list in
            [&mut self.of_triggers, &mut self.of_actors].into_iter().filter(|list| list.len() > 1)
        {
            // Sensors are often found in order, which the first sort then only has to check.
            list.sort_unstable_by_key(|meeting| meeting.sensor);
            list.chunk_by_mut(|a, b| a.sensor == b.sensor).for_each(<[_]>::sort_unstable);
            list.dedup_by_key(|meeting| meeting.pair());
        }
    }
}

/// Visits each sensor whose bounds overlap `area` and that can see the body `id`.
#[inline]
fn visit_sensors<'a>(
    bodies: &'a Bodies,
    id: BodyId,
    sensors_on: Option<Layers>,
    area: Bounds,
    mut visitor: impl FnMut(Candidate<'a>),
) {
    Mover::new(bodies, id, Options::default()).visit(IndexKind::Triggers, area, &mut visitor);
    let body = bodies.body(id);
    if bodies.sensing_actors().len() > 0 && id.kind() == BodyKind::Actor && body.is_enabled() {
        for kind in IndexKind::ACTORS {
            bodies.near(kind, area, sensors_on.map_or(LayerTest::ANY, LayerTest::on), |actor| {
                if actor.id != id && bodies.sensed_layers(actor.id).intersects(body.layer()) {
                    visitor(actor);
                }
            });
        }
    }
}

/// Visits each body that `sensor` can see whose bounds overlap `area`, in the form that it sees.
fn visit_seen<'a>(
    bodies: &'a Bodies,
    sensor: BodyId,
    area: Bounds,
    mut visitor: impl FnMut(Candidate<'a>),
) {
    let own = bodies.body(sensor);
    let is_trigger = sensor.kind() == BodyKind::Trigger;
    let layers = if is_trigger { own.mask() } else { bodies.sensed_layers(sensor) };
    if !own.is_enabled() || layers == Layers::NONE {
        return;
    }
    // An actor names the layers that it senses as a query does, so the other's mask is not asked.
    let test = if is_trigger { LayerTest::of(own) } else { LayerTest::on(layers) };
    let mut visit = |other: Candidate<'a>| {
        if other.id != sensor {
            visitor(other);
        }
    };
    for kind in IndexKind::ALL {
        let is_seen =
            if IndexKind::ACTORS.contains(&kind) { !own.senses_hurtboxes() } else { is_trigger };
        if is_seen {
            bodies.near(kind, area, test, &mut visit);
        }
    }
    if own.senses_hurtboxes() {
        bodies.near_hurtboxes(area, test, &mut visit);
    }
}
