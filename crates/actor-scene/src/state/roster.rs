//! The list of a game's behaviour types.
//!
//! The list is a function that is called with each job to be done, so every type meets each serde
//! format directly: there is no registry to build, and no intermediate form to lose anything in.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::any::{Any, TypeId};

use collision_system::BodyKind;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::erased::{AsActor, AsSolid, AsTrigger, Erased};
use crate::{ActorBehavior, SolidBehavior, StateError, TriggerBehavior};

/// A game's shared state that can be saved, and that lists the game's behaviour types.
///
/// A [`Scene`](crate::Scene) with such a state has a [`checksum`](crate::Scene::checksum), and
/// implements `Serialize` and `Deserialize`.
///
/// ```
/// use pixelstep::prelude::*;
/// use serde::{Deserialize, Serialize};
///
/// #[derive(Serialize, Deserialize)]
/// struct Game { coins: u32 }
///
/// #[derive(Clone, Serialize, Deserialize)]
/// struct Crate { speed: Fx }
///
/// impl ActorBehavior<Game> for Crate {}
///
/// impl SavedGame for Game {
///     fn behaviors(roster: &mut impl Roster<Self>) {
///         roster.actor::<Crate>("crate");
///     }
/// }
///
/// let mut scene = Scene::new(Game { coins: 3 });
/// scene.spawn_actor(Actor::new(Rect::new(0, 0, 8, 8)), Crate { speed: Fx::ONE })?;
///
/// let loaded: Scene<Game> = serde_json::from_str(&serde_json::to_string(&scene)?)?;
/// assert_eq!(loaded.checksum()?, scene.checksum()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait SavedGame: Serialize + DeserializeOwned {
    /// Lists each behaviour type under a name of its own. Saves hold the names, so keep them when
    /// a type is renamed or moved; the order does not matter.
    ///
    /// A type that is listed twice is saved under its first name, and loaded from either. List
    /// `Enemy<Bat>` and `Enemy<Rat>` separately. `()` needs no listing.
    fn behaviors(roster: &mut impl Roster<Self>);
}

/// The list to which [`SavedGame::behaviors`] adds the game's behaviour types. This trait cannot be
/// implemented outside pixelstep.
pub trait Roster<G>: sealed::Sealed {
    /// Adds the actor behaviour `B` to the list, under `name`.
    fn actor<B>(&mut self, name: &'static str) -> &mut Self
    where
        B: ActorBehavior<G> + Serialize + DeserializeOwned;

    /// Adds the solid behaviour `B` to the list, under `name`.
    fn solid<B>(&mut self, name: &'static str) -> &mut Self
    where
        B: SolidBehavior<G> + Serialize + DeserializeOwned;

    /// Adds the trigger behaviour `B` to the list, under `name`.
    fn trigger<B>(&mut self, name: &'static str) -> &mut Self
    where
        B: TriggerBehavior<G> + Serialize + DeserializeOwned;
}

mod sealed {
    pub trait Sealed {}
}

/// One line of the list.
pub(super) struct Listing<G, B> {
    pub(super) name: &'static str,
    pub(super) kind: BodyKind,
    pub(super) erase: fn(B) -> Box<dyn Erased<G>>,
}

/// Something to be done with the listed types, each of which it is offered in turn.
pub(super) trait Job<G>: Sized {
    fn offer<B: Any + Serialize + DeserializeOwned>(&mut self, listing: Listing<G, B>);

    #[inline]
    fn run(self) -> Self
    where
        G: SavedGame,
    {
        let mut roster = Running(self);
        G::behaviors(&mut roster);
        roster.0
    }
}

struct Running<J>(J);

impl<J> sealed::Sealed for Running<J> {}

macro_rules! listing {
    ($method:ident, $behavior:ident, $kind:ident, $role:ident) => {
        #[inline]
        fn $method<B>(&mut self, name: &'static str) -> &mut Self
        where
            B: $behavior<G> + Serialize + DeserializeOwned,
        {
            let erase = |behavior: B| Box::new($role(behavior)) as _;
            self.0.offer(Listing { name, kind: BodyKind::$kind, erase });
            self
        }
    };
}

impl<G, J: Job<G>> Roster<G> for Running<J> {
    listing!(actor, ActorBehavior, Actor, AsActor);
    listing!(solid, SolidBehavior, Solid, AsSolid);
    listing!(trigger, TriggerBehavior, Trigger, AsTrigger);
}

/// Checks that no name stands for two things, one of which would be loaded as the other.
pub(super) fn check_names<G: SavedGame>() -> Result<(), StateError> {
    struct Names(Vec<(&'static str, BodyKind, TypeId)>);

    impl<G> Job<G> for Names {
        fn offer<B: Any>(&mut self, listing: Listing<G, B>) {
            self.0.push((listing.name, listing.kind, TypeId::of::<B>()));
        }
    }

    let Names(mut names) = Job::<G>::run(Names(Vec::new()));
    names.sort_unstable_by_key(|&(name, ..)| name);
    let clash = names.windows(2).find(|pair| pair[0].0 == pair[1].0 && pair[0] != pair[1]);
    clash.map_or(Ok(()), |pair| Err(StateError::SharedName(pair[0].0)))
}
