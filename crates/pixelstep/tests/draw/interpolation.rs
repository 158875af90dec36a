use pixelstep::draw::Interpolation;
use pixelstep::prelude::*;

const PARTS: [Fx; 4] = [Fx::ZERO, fx!(0.25), fx!(0.5), Fx::ONE];

/// A world with one actor, and the interpolation that follows it.
struct Show {
    world: CollisionSystem,
    actor: ActorId,
    interpolation: Interpolation,
}

impl Show {
    fn of(mut world: CollisionSystem) -> Self {
        let actor = world.add_actor(Actor::new(Rect::new(0, 0, 8, 8))).unwrap();
        Self { interpolation: Interpolation::new(&world), world, actor }
    }

    fn new() -> Self {
        Self::of(CollisionSystem::new())
    }

    fn actor(&mut self) -> ActorMut<'_> {
        self.world.actor_mut(self.actor).unwrap()
    }

    /// Ends a step, and gives the x at which the actor is drawn at each of `PARTS`.
    fn drawn(&mut self) -> [i32; 4] {
        self.interpolation.after_step(&self.world);
        let actor = self.world.actor(self.actor).unwrap();
        PARTS.map(|part| self.interpolation.position(&actor, part).x.round())
    }

    fn step(&mut self, pixels: Pixels) -> [i32; 4] {
        self.actor().move_exact(Axis::X, pixels);
        self.world.end_frame();
        self.drawn()
    }
}

#[test]
fn a_body_glides_and_stands_still_in_a_freeze() {
    let mut show = Show::new();
    assert_eq!(show.step(4), [0, 1, 2, 4]);
    assert_eq!(show.drawn(), [4; 4]);
    assert_eq!(show.step(-8), [4, 2, 0, -4]);
    assert_eq!(show.step(0), [-4; 4]);
}

#[test]
fn a_teleport_does_not_smear() {
    let mut show = Show::new();
    show.actor().move_x(fx!(4));
    show.actor().place(Point::new(100, 0)).unwrap();
    assert_eq!(show.step(4), [100, 101, 102, 104]);

    // As a contact hook would, after the frame has ended.
    show.actor().move_x(fx!(4));
    show.world.end_frame();
    show.actor().place(Point::new(20, 0)).unwrap();
    assert_eq!(show.drawn(), [20; 4]);
}

#[test]
fn a_move_after_the_end_of_the_frame_is_shown_once() {
    let mut show = Show::new();
    show.world.end_frame();
    show.actor().move_x(fx!(4));
    assert_eq!(show.drawn(), [0; 4]);
    assert_eq!(show.step(4), [0, 2, 4, 8]);
}

#[test]
fn a_rider_keeps_its_place_on_a_lift() {
    let mut show = Show::new();
    let lift = show.world.add_solid(Solid::new(Rect::new(-8, 8, 32, 8))).unwrap();
    show.actor().move_x(fx!(0.4));
    for _ in 0..30 {
        show.world.solid_mut(lift).unwrap().move_by(Vec2::new(fx!(0.7), fx!(-1.3)));
        show.world.end_frame();
        show.interpolation.after_step(&show.world);
        let (rider, lift) =
            (show.world.actor(show.actor).unwrap(), show.world.solid(lift).unwrap());
        for part in PARTS {
            let between = show.interpolation;
            let gap = between.position(&rider, part) - between.position(&lift, part);
            assert_eq!(gap, Point::new(8, -8).into());
        }
    }
}

#[test]
fn a_body_glides_over_the_seam_on_both_sides() {
    let mut world = CollisionSystem::new();
    world.set_wrap(Axis::X, 0, 64).unwrap();
    let mut show = Show::of(world);
    show.actor().place(Point::new(56, 0)).unwrap();
    show.step(8);
    let actor = show.world.actor(show.actor).unwrap();
    let drawn = PARTS.map(|part| {
        let copies = show.interpolation.positions_in(&actor, part, Rect::new(0, 0, 64, 64));
        copies.map(|at| at.x.round()).collect::<Vec<_>>()
    });
    assert_eq!(drawn, [vec![56], vec![-6, 58], vec![-4, 60], vec![0]]);
}
