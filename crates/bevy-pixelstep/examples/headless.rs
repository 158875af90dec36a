//! A player that runs into a wall, with no window and only two of Bevy's crates, as on a server.

use bevy_app::App;
use bevy_pixelstep::prelude::*;
use bevy_time::{TimePlugin, TimeUpdateStrategy};

fn main() -> Result<(), px::Error> {
    let mut app = App::new();
    app.add_plugins((TimePlugin, PixelstepPlugin::default()))
        .insert_resource(TimeUpdateStrategy::FixedTimesteps(1));

    let rows = ["#....#", "#....#", "######"];
    let room = TileGrid::from_rows(px::Point::ZERO, px::Size::new(8, 8), rows)?;
    let mut player = Platformer::default();
    player.input = Buttons::RIGHT;
    let body = player.controller.actor(px::Point::new(12, 16));
    app.world_mut().spawn(PixelBody::from(room));
    app.world_mut().spawn((PixelBody::from(body), player));

    for _ in 0..60 {
        app.update();
    }
    let world = app.world().resource::<PixelWorld>();
    let stop = world.actors().next().map(|player| player.rect().right());
    assert_eq!(stop, Some(40), "the wall begins there");
    println!("The player ran to the wall and stands there.");
    Ok(())
}
