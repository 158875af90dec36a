use actor_core::Layers;

use crate::bodies::{Bodies, Candidate, IndexKind};
use crate::form::Counted;
use crate::geometry::Bounds;
use crate::id::{BodyId, Handle};
use crate::index::LayerTest;

/// The choice of which bodies a query finds.
///
/// A query never finds a disabled body, and the bodies' own layer masks do not matter.
///
/// ```
/// use pixelstep::{Filter, Layers};
///
/// const ENEMIES: Layers = Layers(1 << 2);
/// let targets = Filter::ACTORS.with_mask(ENEMIES);
/// let arrow_stoppers = Filter::SOLIDS.and_actors();
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
#[doc(alias = "ContactFilter2D", alias = "QueryFilter")]
pub struct Filter {
    mask: Layers,
    ignored: Option<BodyId>,
    also_ignored: [Option<BodyId>; 4],
    hurtboxes: bool,
    actors: bool,
    solids: bool,
    one_ways: bool,
    triggers: bool,
}

impl Filter {
    const NOTHING: Self = Self {
        mask: Layers::ALL,
        ignored: None,
        also_ignored: [None; 4],
        hurtboxes: false,
        actors: false,
        solids: false,
        one_ways: false,
        triggers: false,
    };
    /// Finds every kind of body.
    pub const ALL: Self = Self::SOLIDS.and_one_ways().and_actors().and_triggers();
    /// Finds solids and solid tiles, but no one-ways.
    pub const SOLIDS: Self = Self { solids: true, ..Self::NOTHING };
    /// Finds only one-way solids and one-way tiles.
    pub const ONE_WAYS: Self = Self::NOTHING.and_one_ways();
    /// Finds only actors.
    pub const ACTORS: Self = Self::NOTHING.and_actors();
    /// Finds only triggers.
    pub const TRIGGERS: Self = Self::NOTHING.and_triggers();

    /// Finds one-way solids and tiles too.
    pub const fn and_one_ways(self) -> Self {
        Self { one_ways: true, ..self }
    }

    /// Finds actors too.
    pub const fn and_actors(self) -> Self {
        Self { actors: true, ..self }
    }

    /// Finds triggers too.
    pub const fn and_triggers(self) -> Self {
        Self { triggers: true, ..self }
    }

    /// Finds only bodies on these layers.
    pub const fn with_mask(self, mask: Layers) -> Self {
        Self { mask, ..self }
    }

    /// Tests actors' hurtboxes instead of their hitboxes. For an actor that has no hurtbox, the
    /// query still tests the hitbox.
    pub const fn with_hurtboxes(self) -> Self {
        Self { hurtboxes: true, ..self }
    }

    /// Leaves one body out of the results.
    ///
    /// A second call replaces the first. To leave out several bodies, use
    /// [`ignoring_all`](Self::ignoring_all).
    pub fn ignoring(self, id: impl Handle) -> Self {
        Self { ignored: Some(id.into()), ..self }
    }

    /// Leaves up to four bodies out of the results, as well as the one that
    /// [`ignoring`](Self::ignoring) names.
    ///
    /// A second call replaces the list. A longer list does not compile: put those bodies on a
    /// layer, and use [`with_mask`](Self::with_mask).
    pub fn ignoring_all<const N: usize>(self, ids: &[BodyId; N]) -> Self {
        const { assert!(N <= 4, "a filter leaves out at most four bodies by `ignoring_all`") };
        Self { also_ignored: core::array::from_fn(|at| ids.get(at).copied()), ..self }
    }

    /// The same filter, for actors alone.
    pub(crate) const fn only_actors(self) -> Self {
        Self { actors: true, solids: false, one_ways: false, triggers: false, ..self }
    }

    /// Which blocks of grids and solids count.
    pub(super) fn terrain(self) -> Counted {
        Counted { solid: self.solids, one_ways: self.one_ways }
    }

    /// Visits each copy of a body that it finds whose bounds overlap `area`, with which of its
    /// blocks count. A copy may come more than once.
    #[inline(always)]
    pub(super) fn visit<'a>(
        self,
        bodies: &'a Bodies,
        area: Bounds,
        mut visitor: impl FnMut(Candidate<'a>, Counted),
    ) {
        let test = LayerTest::on(self.mask);
        let mut visit = |found: Candidate<'a>, counted| {
            if self.ignored != Some(found.id) && !self.also_ignored.contains(&Some(found.id)) {
                visitor(found, counted);
            }
        };
        if self.solids || self.one_ways {
            bodies.near(IndexKind::Grids, area, test, |found| visit(found, self.terrain()));
            bodies.near(IndexKind::Solids, area, test, |found| visit(found, self.terrain()));
        }
        let mut visit = |found| visit(found, Counted::ALL);
        if self.triggers {
            bodies.near(IndexKind::Triggers, area, test, &mut visit);
        }
        if self.actors && self.hurtboxes {
            bodies.near_hurtboxes(area, test, &mut visit);
        } else if self.actors {
            bodies.near(IndexKind::Actors, area, test, &mut visit);
            bodies.near(IndexKind::Crates, area, test, &mut visit);
        }
    }
}
