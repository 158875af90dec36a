//! The simulation. It draws nothing, so a test can play it.

use pixelstep::level::{Room, Rules};
use pixelstep::{controller::Controller, prelude::*};

pub const LEVEL: &str = include_str!("../assets/level.ldtk");
pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// What every behaviour sees as `cx.game`.
#[derive(Clone, Default)]
pub struct Game {
    pub buttons: Buttons,
    pub coins: u32,
}

#[derive(Clone, Default)]
pub struct Player(pub Controller);

impl ActorBehavior<Game> for Player {
    fn update(&mut self, cx: &mut ActorCx<Game>) {
        self.0.update(cx.game.buttons, cx.body());
    }
}

/// A platform that turns round every three seconds.
#[derive(Clone)]
pub struct Ferry;

impl SolidBehavior<Game> for Ferry {
    fn update(&mut self, cx: &mut SolidCx<Game>) {
        cx.move_x(if cx.world().frame() % 360 < 180 { fx!(0.5) } else { fx!(-0.5) });
    }
}

#[derive(Clone)]
pub struct Coin;

impl TriggerBehavior<Game> for Coin {
    fn on_enter(&mut self, cx: &mut TriggerCx<Game>, contact: Contact) {
        if cx.behavior::<Player>(contact.other).is_some() {
            cx.game.coins += 1;
            cx.despawn();
        }
    }
}

/// Sets out a room. A body's tag says how far down `tiles.png` its picture starts.
pub fn start(room: &Room) -> Result<(Scene<Game>, ActorId)> {
    let mut scene = Scene::new(Game::default());
    room.spawn(&mut scene, &Rules::new())?;
    let boxes = |name| room.entities().filter(move |e| e.is(name)).map(|e| e.rect());
    for rect in boxes("Ferry") {
        scene.spawn_solid(Solid::new(rect).one_way(Dir::Up).with_tag(Tag(24)), Ferry)?;
    }
    for rect in boxes("Coin") {
        scene.spawn_trigger(Trigger::new(rect).with_tag(Tag(16)), Coin)?;
    }
    let feet = boxes("Player").next().ok_or("the level has no Player")?.point(Anchor::Bottom);
    let body = Controller::default().actor(feet).with_tag(Tag(37));
    let player = scene.spawn_actor(body, Player::default())?;
    Ok((scene, player))
}

#[test]
fn the_ferry_carries_the_player_to_a_coin() -> Result<()> {
    let (mut scene, player) = start(&crate::Level::from_ldtk(LEVEL)?.rooms()[0])?;
    let mut trace = pixelstep::trace::Trace::new();
    trace.follow(&mut scene, "player", player)?;
    for frame in 0..180 {
        scene.game.buttons = Buttons::RIGHT.when(frame < 118) | Buttons::JUMP.when(frame > 84);
        scene.update()?;
        trace.record(&scene);
    }
    assert_eq!(scene.game.coins, 1);
    pixelstep::trace::assert_trace!(trace);
    Ok(())
}
