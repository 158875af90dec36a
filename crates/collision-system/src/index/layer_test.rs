use actor_core::{Body, Layers};

/// Which bodies a search is for, by their layer and their mask.
///
/// A test that accepts one body accepts the union of its layer and mask with any others, so an index
/// can skip a whole group by asking about their union.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LayerTest {
    /// The body must be on one of these layers.
    on: Option<Layers>,
    /// Its mask must have one of these.
    meets: Option<Layers>,
}

impl LayerTest {
    pub(crate) const ANY: Self = Self { on: None, meets: None };

    /// For the bodies on `layers`, whatever their masks.
    #[inline(always)]
    pub(crate) fn on(layers: Layers) -> Self {
        Self { on: Some(layers), meets: None }
    }

    /// For the bodies that interact with one that has this layer and this mask.
    #[inline(always)]
    pub(crate) fn mutual(layer: Layers, mask: Layers) -> Self {
        Self { on: Some(mask), meets: Some(layer) }
    }

    /// For the bodies that interact with `body`, if it is enabled.
    #[inline(always)]
    pub(crate) fn of(body: &Body) -> Self {
        Self::mutual(body.layer(), body.mask())
    }

    #[inline(always)]
    pub(crate) fn accepts(self, layer: Layers, mask: Layers) -> bool {
        self.on.is_none_or(|on| on.intersects(layer))
            && self.meets.is_none_or(|meets| meets.intersects(mask))
    }
}
