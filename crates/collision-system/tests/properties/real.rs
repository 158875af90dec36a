//! Plays a script on the real world, through the public API.

use std::collections::BTreeMap;

use actor_core::{Actor, Axis, Body, Cell, Obstacle, Size, Solid, Trigger, Vec2};
use collision_system::{
    ActorId, ActorRef, BodyId, BodyKind, BodyRef, CollisionSystem, Error, Handle, Hit, PixelMask,
    PixelMaskId, SolidId, SolidRef, Tile, TileGrid, View,
};

use crate::script::{
    Amount, Answer, Fill, Name, Op, Options, Picture, Report, Spec, Squished, State, Tiles, Touch,
};

#[derive(Clone, Default)]
pub(crate) struct Real {
    pub(crate) world: CollisionSystem,
    ids: BTreeMap<Name, BodyId>,
    names: BTreeMap<BodyId, Name>,
}

impl Real {
    pub(crate) fn play(&mut self, op: &Op) -> Answer {
        let mut answer = Answer::default();
        match op.subject().map(|name| self.id(name)) {
            Some(None) => {}
            Some(Some(id)) => _ = self.play_on(id, op, &mut answer),
            None => self.play_on_world(op, &mut answer),
        }
        self.world.validate().unwrap();
        answer
    }

    fn play_on_world(&mut self, op: &Op, answer: &mut Answer) {
        match *op {
            Op::Rounding(rounding) => self.world = self.world.clone().with_rounding(rounding),
            Op::Wrap(axis, start, period) => self.world.set_wrap(axis, start, period).unwrap(),
            Op::Add(name, ref spec) => {
                let id = add(&mut self.world, spec);
                self.ids.insert(name, id);
                self.names.insert(id, name);
            }
            Op::EndFrame => {
                for contact in self.world.end_frame() {
                    let (trigger, other) = (self.name(contact.trigger), self.name(contact.other));
                    let (phase, distance) = (contact.phase, contact.distance);
                    answer.reports.push(Report { trigger, other, phase, distance });
                }
            }
            _ => unreachable!("{op:?} has a subject"),
        }
    }

    /// Gives `None` if the call does not suit the body.
    fn play_on(&mut self, id: BodyId, op: &Op, answer: &mut Answer) -> Option<()> {
        let world = &mut self.world;
        match *op {
            Op::Place(_, position) => world.body_mut(id).unwrap().place(position).unwrap(),
            Op::Remove(_) => world.remove(id).unwrap(),
            Op::Enable(_, is_on) => world.body_mut(id).unwrap().set_enabled(is_on),
            Op::Filter(_, layer, mask) => {
                world.body_mut(id).unwrap().set_layer(layer);
                world.body_mut(id).unwrap().set_mask(mask);
            }
            Op::Teleport(_, offset) => world.body_mut(id).unwrap().teleport_by(offset).unwrap(),
            Op::Face(..) | Op::Fill(..)
                if world.solid(id.as_solid()?).unwrap().to_grid().is_some() => {}
            Op::Face(_, face) => world.solid_mut(id.as_solid()?).unwrap().set_one_way_face(face),
            Op::Fill(_, area, is_filled) => {
                world.solid_mut(id.as_solid()?).unwrap().fill_pixels(area, is_filled).unwrap();
            }
            Op::SetTile(_, cell, ref fill) if id.kind() == BodyKind::Solid => {
                let mut grid = world.solid_mut(id.as_solid()?).unwrap();
                let tile = tile(fill, |mask| grid.add_pixel_mask(mask)).ok()?;
                grid.set_tile(cell, tile).ok()?;
            }
            Op::SetTile(_, cell, ref fill) => {
                let mut grid = world.grid_mut(id.as_grid()?).unwrap();
                let tile = tile(fill, |mask| grid.add_pixel_mask(mask)).unwrap();
                grid.set_tile(cell, tile).ok()?;
            }
            Op::Attach(_, parent) => world.attach(id, self.ids.get(&parent)?.as_solid()?).ok()?,
            Op::Detach(_) => world.detach(id).unwrap(),
            Op::Move(_, axis, amount, options) if id.kind() == BodyKind::Solid => {
                self.move_solid(id.as_solid()?, axis, amount, options, answer);
            }
            Op::Move(_, axis, amount, _) if id.kind() == BodyKind::Trigger => {
                let mut trigger = world.trigger_mut(id.as_trigger()?).unwrap();
                let hit = match amount {
                    Amount::Fraction(amount) => trigger.move_along(axis, amount),
                    Amount::Exact(pixels) => trigger.move_exact(axis, pixels),
                    Amount::Convey(_) => None,
                };
                answer.hit = self.named(hit);
            }
            _ => self.play_on_actor(id.as_actor()?, op, answer),
        }
        Some(())
    }

    fn play_on_actor(&mut self, id: ActorId, op: &Op, answer: &mut Answer) {
        let mut actor = self.world.actor_mut(id).unwrap();
        let mut hit = None;
        match *op {
            Op::Move(_, axis, Amount::Fraction(amount), options) => {
                let mut actor = with_options(actor, options, &self.ids);
                let foreseen = actor.dry_run(axis, amount);
                hit = actor.move_along(axis, amount);
                assert_eq!(foreseen, hit, "a dry run gives the hit of the move");
            }
            Op::Move(_, axis, Amount::Exact(pixels), options) => {
                hit = with_options(actor, options, &self.ids).move_exact(axis, pixels);
            }
            Op::Snap(_, dir, limit) => hit = actor.snap(dir, limit),
            Op::Probe(_, dir, distance) => hit = actor.probe(dir, distance),
            Op::Nudge(_, limit) => answer.offset = actor.nudge(limit).ok(),
            Op::Drop(_, dropping) => actor.set_dropping(dropping),
            Op::Ride(_, riding) => actor.set_riding(riding),
            Op::Gravity(_, down) => actor.set_gravity(down),
            Op::Follow(_, climb, stick) => {
                actor.set_climb(climb);
                actor.set_stick(stick);
            }
            Op::Surface(_, side, reach) => answer.offset = actor.surface(side, reach),
            Op::Ground(_) => answer.on_ground = actor.on_ground(),
            Op::Detect(_, offset) => {
                answer.touch = actor.collision_detect(offset).map(|overlap| Touch {
                    other: self.name(overlap.other),
                    tile: overlap.tile,
                    rect: overlap.rect,
                });
            }
            _ => {}
        }
        answer.hit = self.named(hit);
    }

    fn move_solid(
        &mut self,
        id: SolidId,
        axis: Axis,
        amount: Amount,
        options: Options,
        answer: &mut Answer,
    ) {
        let rule = |_: ActorRef<'_>, _: SolidRef<'_>| options.everyone_rides == Some(true);
        let mut solid = with_options(self.world.solid_mut(id).unwrap(), options, &self.ids);
        if options.stopping {
            solid = solid.stopping();
        }
        if options.everyone_rides.is_some() {
            solid = solid.riding_by(&rule);
        }
        let outcome = match amount {
            Amount::Fraction(amount) => solid.move_along(axis, amount),
            Amount::Exact(pixels) => solid.move_exact(axis, pixels),
            Amount::Convey(amount) => return solid.convey(axis, amount),
        };
        answer.hit = self.named(outcome.hit);
        answer.squishes.extend(outcome.squishes.iter().map(|squish| Squished {
            actor: self.name(squish.actor),
            pusher: self.name(squish.pusher),
            blocker: squish.blocker.map(|blocker| self.name(blocker)),
            dir: squish.dir,
            target: squish.target,
        }));
    }

    /// Every body, oldest first.
    pub(crate) fn states(&self) -> Vec<State> {
        let state = |body: BodyRef<'_>| State {
            name: self.name(body.id()),
            body: *body,
            parent: body.parent().map(|parent| self.name(parent)),
            travel: body.travel(),
            lift_speed: match (body.id().as_actor(), body.id().as_solid()) {
                (Some(actor), _) => self.world.actor(actor).unwrap().lift_speed(),
                (_, Some(solid)) => self.world.solid(solid).unwrap().lift_speed(),
                _ => Vec2::ZERO,
            },
        };
        self.world.bodies().map(state).collect()
    }

    /// The handle of a body that is still there.
    pub(crate) fn id(&self, name: Name) -> Option<BodyId> {
        self.ids.get(&name).copied().filter(|&id| self.world.contains(id))
    }

    pub(crate) fn body(&self, name: Name) -> Option<Body> {
        self.id(name).map(|id| *self.world.body(id).unwrap())
    }

    /// The tiles of a grid, moving or not.
    pub(crate) fn grid(&self, name: Name) -> Option<TileGrid> {
        let id = self.id(name)?;
        match id.as_grid() {
            Some(id) => Some(self.world.grid(id).unwrap().to_grid()),
            None => self.world.solid(id.as_solid()?).unwrap().to_grid(),
        }
    }

    pub(crate) fn name(&self, id: impl Handle) -> Name {
        self.names[&id.into()]
    }

    fn named(&self, hit: Option<Hit>) -> Option<actor_core::Hit<Name>> {
        let hit = hit?;
        let obstacle = hit.other.map(|other| {
            let mut obstacle = Obstacle::new(self.name(other)).with_tag(hit.tag);
            obstacle.tile = hit.tile;
            obstacle
        });
        Some(actor_core::Hit::new(obstacle, hit.dir, hit.moved, hit.left))
    }
}

fn with_options<'a, I: Handle>(
    mut view: View<'a, &'a mut CollisionSystem, I>,
    options: Options,
    ids: &BTreeMap<Name, BodyId>,
) -> View<'a, &'a mut CollisionSystem, I> {
    if let Some(mask) = options.mask {
        view = view.with_mask(mask);
    }
    if let Some(&other) = options.ignoring.and_then(|other| ids.get(&other)) {
        view = view.ignoring(other);
    }
    view
}

pub(crate) fn pixel_mask(picture: &Picture) -> PixelMask {
    let size = Size::new(picture[0].len() as i32, picture.len() as i32);
    PixelMask::from_fn(size, |at| picture[at.y as usize][at.x as usize]).unwrap()
}

/// `add` gives a pixel mask to the tile's grid.
fn tile(
    fill: &Option<Fill>,
    add: impl FnOnce(PixelMask) -> Result<PixelMaskId, Error>,
) -> Result<Tile, Error> {
    let Some(Fill { picture, face }) = fill else { return Ok(Tile::Empty) };
    let Some(picture) = picture else { return Ok(face.map_or(Tile::Solid, Tile::OneWay)) };
    let id = add(pixel_mask(picture))?;
    Ok(face.map_or(Tile::Shaped(id), |face| Tile::ShapedOneWay(id, face)))
}

fn tile_grid(body: Body, tiles: &Tiles) -> Result<TileGrid, Error> {
    let (columns, rows) = (tiles.rows[0].len() as u32, tiles.rows.len() as u32);
    let mut grid = TileGrid::new(body.position(), tiles.cell, columns, rows)?;
    for (row, fills) in (0..).zip(&tiles.rows) {
        for (column, fill) in (0..).zip(fills) {
            let tile = tile(fill, |mask| grid.add_pixel_mask(mask))?;
            grid.set_tile(Cell::new(column, row), tile)?;
        }
    }
    Ok(grid.with_layer(body.layer()).with_mask(body.mask()).with_tag(body.tag()))
}

fn add(world: &mut CollisionSystem, spec: &Spec) -> BodyId {
    let body = spec.body;
    macro_rules! as_kind {
        ($kind:ident) => {{
            let mut new = $kind::new(body.rect());
            *new = body;
            new
        }};
    }
    let grid = spec.tiles.as_ref().map(|tiles| tile_grid(body, tiles).unwrap());
    match (spec.kind, grid, &spec.picture) {
        (BodyKind::Actor, ..) => {
            let actor = spec.hurtbox.into_iter().fold(as_kind!(Actor), Actor::with_hurtbox);
            world.add_actor(actor).unwrap().into()
        }
        (BodyKind::Trigger, ..) => world.add_trigger(as_kind!(Trigger)).unwrap().into(),
        (BodyKind::Solid, Some(grid), _) => world.add_moving_grid(grid).unwrap().into(),
        (_, Some(grid), _) => world.add_grid(grid).unwrap().into(),
        (_, _, Some(picture)) => {
            world.add_shaped_solid(as_kind!(Solid), pixel_mask(picture)).unwrap().into()
        }
        _ => world.add_solid(as_kind!(Solid)).unwrap().into(),
    }
}
