use actor_core::{Dir, Layers, Tag};
use collision_system::Tile;
use level_import::{LoadErrorKind, Rules, Slope};

#[test]
fn a_file_can_say_all_that_the_methods_can() {
    let text = r#"
        defaults = false
        collision_layer = 4
        tag = 7
        pixel_masks = true
        rules = [
          { layer = "Cliffs", is = "solid" },
          { layer = "Cliffs", value = 3, is = "one-way" },
          { tileset = "forest", tile = 17, is = "One_Way_Left" },
          { named = "secret", is = "empty" },
          { flag = "blocks", is = "solid" },
          { painted = "Plank", is = "one-way-down" },
          { named = "ramp", slope = "rising" },
          { named = "roof", slope = [0, 4], facing = "down" },
          { has = "a", is = "one-way", slope = ["a", "b"], from_top = true },
          { layer = "Props", is = "as-guessed" },
        ]"#;
    let expected = Rules::none()
        .with_collision_layer(Layers(4))
        .with_tag(Tag(7))
        .layer("Cliffs", Tile::Solid)
        .value("Cliffs", 3, Tile::OneWay(Dir::Up))
        .tile("forest", 17, Tile::OneWay(Dir::Left))
        .named("secret", Tile::Empty)
        .flag("blocks", Tile::Solid)
        .painted("Plank", Tile::OneWay(Dir::Down))
        .named("ramp", Tile::SLOPE_UP)
        .named("roof", Tile::Solid)
        .sloped(Slope::new(0, 4).facing(Dir::Down))
        .has("a", Tile::OneWay(Dir::Up))
        .sloped(Slope::from_properties("a", "b").measured_from_top())
        .with_pixel_masks()
        .confirm("Props");
    assert_eq!(Rules::from_toml(text).unwrap(), expected);
    assert_eq!(
        Rules::from_toml(&format!("\u{feff}{}", text.replace('\n', "\r\n"))).unwrap(),
        expected
    );
}

#[test]
fn rules_may_be_tables_and_a_file_may_be_empty() {
    let rules = Rules::from_toml("[[rules]]\nnamed = 'ice'\nis = 'solid'").unwrap();
    assert_eq!(rules, Rules::new().named("ice", Tile::Solid));
    assert_eq!(Rules::from_toml("").unwrap(), Rules::new());
}

#[test]
fn a_mistake_is_located_and_explained() {
    for (rule, words) in [
        ("{ layr = 'a', is = 'solid' }", "unknown field `layr`"),
        ("{ layer = 'a', is = 'hard' }", r#"rule 1: `is` cannot be "hard"; use solid, empty"#),
        ("{ layer = 'a' }", "`is` is missing"),
        ("{ layer = 'a', named = 'b', is = 'solid' }", "exactly one of"),
        ("{ layer = 'a', tile = 1, is = 'solid' }", "exactly one of"),
        ("{ named = 'a', is = 'as-guessed' }", "for a whole layer"),
        ("{ named = 'a', slope = [1] }", "two heights"),
        ("{ named = 'a', slope = 'up' }", "use rising or falling"),
        ("{ named = 'a', is = 'solid', facing = 'up' }", "need a `slope`"),
        ("{ layer = Walls }", "quoted"),
    ] {
        let error = Rules::from_toml(&format!("rules = [\n{rule}]")).unwrap_err();
        assert!(error.to_string().contains(words), "{error}");
        assert_eq!(error.line_column().map(|(line, _)| line), Some(2), "{error}");
    }
    assert_eq!(Rules::from_toml(&"#".repeat(2 << 20)).unwrap_err().kind(), LoadErrorKind::TooLarge);
    assert_eq!(Rules::load("no-rules.toml").unwrap_err().kind(), LoadErrorKind::Io);
}
