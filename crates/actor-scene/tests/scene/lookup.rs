//! Finding behaviours by their type, while bodies come and go.

use actor_core::{Actor, Rect, Solid};
use actor_scene::{ActorBehavior, Scene, SolidBehavior};
use collision_system::BodyId;
use fastrand::Rng;

#[derive(Clone)]
struct Kind<const N: usize>;

impl<const N: usize> ActorBehavior for Kind<N> {}
impl<const N: usize> SolidBehavior for Kind<N> {}

fn spawn<const N: usize>(scene: &mut Scene, is_solid: bool) -> (BodyId, usize) {
    let rect = Rect::new(0, 0, 1, 1);
    let id = match is_solid {
        true => scene.spawn_solid(Solid::new(rect), Kind::<N>).unwrap().into(),
        false => scene.spawn_actor(Actor::new(rect), Kind::<N>).unwrap().into(),
    };
    (id, N)
}

fn found<const N: usize>(scene: &Scene) -> impl Iterator<Item = (BodyId, usize)> {
    scene.behaviors::<Kind<N>>().map(|(id, _)| (id, N))
}

#[test]
fn each_type_is_found_in_the_order_of_updates_after_any_history() {
    let (mut rng, mut scene, mut snapshot) = (Rng::with_seed(3), Scene::new(()), Scene::new(()));
    let mut live: Vec<(BodyId, usize)> = Vec::new();
    for step in 0..4000 {
        // The crowd grows and shrinks by turns, so that the lists are often compacted.
        let spawns = if step / 100 % 2 == 0 { 6 } else { 2 };
        match rng.u8(..10) {
            n if n < spawns => {
                live.push([spawn::<0>, spawn::<1>][rng.usize(..2)](&mut scene, rng.bool()))
            }
            7 => drop(scene.update().unwrap()),
            8 => {
                snapshot.clone_from(&scene);
                std::mem::swap(&mut scene, &mut snapshot);
            }
            _ if live.is_empty() => {}
            9 => scene.world_mut().remove(live.remove(rng.usize(..live.len())).0).unwrap(),
            _ => scene.despawn(live.remove(rng.usize(..live.len())).0).unwrap(),
        }
        live.sort_by_key(|&(id, kind)| (kind, id.as_solid().is_some(), id));
        assert_eq!(Vec::from_iter(found::<0>(&scene).chain(found::<1>(&scene))), live, "{step}");
    }
}
