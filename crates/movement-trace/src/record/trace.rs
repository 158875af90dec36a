use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;

use actor_core::{Anchor, Frames, Rect};
use collision_system::{BodyId, CollisionSystem, Handle};

use super::log::{Bookmark, News};
use super::names::Names;
use super::timeline::Timeline;
use super::track::Pose;
use super::{TraceError, Track};
use crate::scenery::Scenery;

/// Up to this many tracks, each new one takes frame 0 afresh from the whole world.
const FEW_TRACKS: usize = 64;

/// A recording of chosen bodies, frame by frame, and of the room around them.
///
/// [`follow`](Self::follow) the bodies, and [`record`](Self::record) after each frame. Both take a
/// world or a scene. [`assert_trace!`](crate::assert_trace) makes the trace a snapshot test. Its
/// `Display` is the default [text](Self::text), and [`parse`](str::parse) reads that back. See the
/// [crate's example](crate).
#[derive(Clone, Debug, Default)]
#[doc(alias = "recording")]
pub struct Trace {
    anchor: Option<Anchor>,
    frames: Frames,
    tracks: Vec<Track>,
    /// The index of each track.
    by_name: BTreeMap<String, usize>,
    /// For each track, the handles followed since the last record. The last is its present body.
    handles: Vec<Vec<BodyId>>,
    names: Names,
    bookmark: Option<Bookmark>,
    /// Tells the world that the handles belong to, and its copies, from every other; 0 if unknown.
    origin: usize,
    pub(crate) scenery: Scenery,
    pub(crate) camera: Timeline<Option<Rect>>,
}

impl Trace {
    /// Returns an empty trace that reports the top left of each hitbox.
    pub fn new() -> Self {
        Self::default()
    }

    /// Returns an empty trace that reports this point of each hitbox. For example,
    /// [`Anchor::Bottom`] reports the feet, which stay put when a player ducks.
    pub fn anchored(anchor: Anchor) -> Self {
        Self { anchor: Some(anchor), ..Self::default() }
    }

    /// A trace that knows no room, from tracks with different names that end on `frames`.
    pub(crate) fn from_tracks(tracks: Vec<Track>, frames: Frames) -> Self {
        let names = tracks.iter().map(|track| track.name().to_owned());
        let (by_name, handles) = (names.zip(0..).collect(), vec![Vec::new(); tracks.len()]);
        Self { frames, tracks, by_name, handles, ..Self::default() }
    }

    /// Records this body under `name` from now on, and makes the world log its hits.
    ///
    /// If `name` is already followed, its track continues with the new body, as after a respawn.
    /// Following the same body again is harmless, and is needed if the world was restored from an
    /// earlier copy.
    ///
    /// # Errors
    /// Returns [`TraceError::NotInWorld`] if the handle is stale.
    pub fn follow(
        &mut self,
        world: &mut impl AsMut<CollisionSystem>,
        name: &str,
        id: impl Handle,
    ) -> Result<(), TraceError> {
        let (world, id) = (world.as_mut(), id.into());
        world.watch(id).map_err(|_| TraceError::NotInWorld(name.to_owned()))?;
        self.enter(world);
        self.names.give(id, name);
        if let Some(index) = self.index_of(name) {
            self.handles[index].retain(|&other| other != id);
            self.handles[index].push(id);
            return Ok(());
        }
        // Only frame 0 is captured on the spot.
        let first = if self.frames == 0 { 0 } else { self.frames.saturating_add(1) };
        self.by_name.insert(name.to_owned(), self.tracks.len());
        self.tracks.push(Track::new(name, self.anchor(), first, self.frames));
        self.handles.push(vec![id]);
        if self.frames == 0 {
            self.bookmark.get_or_insert(Bookmark::at_end(world));
            self.capture_start(world, id);
        }
        Ok(())
    }

    /// Gives a body a name without following it. The events of followed bodies then use the name,
    /// as in `hit down floor`.
    pub fn name(&mut self, name: &str, id: impl Handle) {
        self.names.give(id.into(), name);
    }

    /// Forgets the handle of every followed and named body. Call it when the game moves to a new
    /// world, where the same handles mean other bodies, and then follow and name the new bodies.
    ///
    /// A trace forgets its handles by itself when it is given a world that is not a copy of the
    /// last one, and shows each body as gone until it is followed again. It cannot recognise a
    /// world that was loaded from a save, or tell apart two clones of one world, so call this in
    /// those cases.
    pub fn forget_handles(&mut self) {
        self.handles.iter_mut().for_each(Vec::clear);
        (self.names, self.bookmark, self.origin) = (Names::default(), None, 0);
    }

    /// Records one frame: where the bodies are now, and what has happened to them since the
    /// previous frame.
    ///
    /// Call it after the world's `end_frame` or the scene's `update`. Call it on frozen frames too;
    /// no event is reported twice.
    pub fn record(&mut self, world: &impl AsRef<CollisionSystem>) {
        let world = world.as_ref();
        self.enter(world);
        self.names.settle();
        let news = News::since(self.bookmark.replace(Bookmark::at_end(world)), world);
        let followed: BTreeSet<_> = self.handles.iter().flatten().copied().collect();
        let events = news.by_body(&self.names, |id| followed.contains(&id));
        self.frames = self.frames.saturating_add(1);
        for (track, handles) in self.tracks.iter_mut().zip(&mut self.handles) {
            let own = handles.iter().filter_map(|id| events.get(id)).flatten();
            track.events.set(self.frames, own.cloned().collect());
            track.last = self.frames;
            handles.drain(..handles.len().saturating_sub(1));
        }
        self.capture(world);
    }

    /// Sets one of the game's own columns, such as a speed or a state, for the frame that was
    /// recorded last. It keeps that value until it is set again.
    ///
    /// # Errors
    /// Fails if no body is followed as `body`, or `column` is one of [the fixed
    /// ones](Track::to_csv).
    pub fn set(&mut self, body: &str, column: &str, value: impl Display) -> Result<(), TraceError> {
        let index = self.index_of(body).ok_or_else(|| TraceError::NotFollowed(body.to_owned()))?;
        self.tracks[index].set(column, value.to_string())
    }

    /// Makes pictures show this area, such as the room that the player is in, starting at the frame
    /// that was recorded last. If the rectangle has no pixel inside the world, the picture chooses
    /// its own area.
    pub fn look_at(&mut self, area: Rect) {
        self.camera.set(self.frames, area.overlap(Rect::WORLD));
    }

    /// Returns the number of recorded frames, which is also the number of the last frame.
    pub fn frames(&self) -> Frames {
        self.frames
    }

    /// Returns the track of the body that is followed under `name`, if there is one.
    pub fn track(&self, name: &str) -> Option<&Track> {
        self.index_of(name).map(|index| &self.tracks[index])
    }

    /// Returns the tracks of the followed bodies, in the order in which they were first followed.
    pub fn tracks(&self) -> &[Track] {
        &self.tracks
    }

    pub(crate) fn anchor(&self) -> Anchor {
        self.anchor.unwrap_or(Anchor::TopLeft)
    }

    /// Drops the handles of the last world if `world` is another.
    fn enter(&mut self, world: &CollisionSystem) {
        let (before, now) = (self.origin, world.origin());
        if now != 0 {
            self.origin = now;
        }
        if before != 0 && now != 0 && now != before {
            self.handles.iter_mut().for_each(Vec::clear);
            self.names.forget_settled();
            self.bookmark = None;
        }
    }

    fn index_of(&self, name: &str) -> Option<usize> {
        self.by_name.get(name).copied()
    }

    /// Brings frame 0 up to date after the body `id` got the last track.
    fn capture_start(&mut self, world: &CollisionSystem, id: BodyId) {
        // A capture looks at every body. In a crowd it is taken ever more rarely, so that following
        // n bodies does not cost n times n.
        if self.tracks.len() <= FEW_TRACKS || self.tracks.len().is_power_of_two() {
            self.capture(world);
        } else if let (Some(track), Ok(body)) = (self.tracks.last_mut(), world.body(id)) {
            track.poses.set(0, Some(Pose::of(&body, track.anchor)));
            self.scenery.hide(id);
        }
    }

    fn capture(&mut self, world: &CollisionSystem) {
        for (track, handles) in self.tracks.iter_mut().zip(&self.handles) {
            let body = handles.last().and_then(|&id| world.body(id).ok());
            track.poses.set(self.frames, body.map(|body| Pose::of(&body, track.anchor)));
        }
        let tracks = (0..).zip(&self.handles).filter_map(|(index, ids)| Some((ids.last()?, index)));
        let tracks: BTreeMap<_, _> = tracks.collect();
        self.scenery.capture(self.frames, world, |id| tracks.get(&id).copied());
    }
}
