use actor_core::Point;
use movement_trace::{Buttons, InputFile, InputProblem, Inputs, Letters, Search};

const FIRE: Buttons = Buttons::CUSTOM[0];

fn frames(text: &str) -> Vec<Buttons> {
    text.parse::<Inputs>().unwrap().iter().collect()
}

fn error(text: &str) -> String {
    text.parse::<Inputs>().unwrap_err().to_string()
}

#[test]
fn each_line_holds_its_buttons_for_its_frames() {
    let jump = Buttons::RIGHT | Buttons::JUMP;
    assert_eq!(frames("2,R,J\n1\n0,X\n1,G"), [jump, jump, Buttons::NONE, Buttons::GRAB]);
    assert_eq!(frames(""), []);
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    for text in [
        "   2,R,J\n\t1\n",
        "2,r,j\n1,",
        "\u{feff}2,R,J\r\n\r\n1\r\n",
        "# start\r2,R,J\r1",
        "2, J , R # jump, then wait\n   \n  # wait\n001",
        "\u{feff}2,R,J\n\u{feff}1",
        "2rj\n1",
        "2,R,,J\n,,\n1,,",
        "2 R J\n1",
        "2,RJ\n1",
    ] {
        assert_eq!(frames(text), frames("2,R,J\n1"), "{text:?}");
    }
}

#[test]
fn swapping_a_button_for_its_twin_is_a_fresh_press() {
    let held = frames("2,J,X\n1,K,X\n1,K,C");
    let presses = held.windows(2).map(|pair| pair[1].pressed_since(pair[0]));
    let presses: Vec<_> = presses.map(|pressed| (pressed.jump(), pressed.dash())).collect();
    assert_eq!(presses, [(false, false), (true, false), (false, true)]);
}

#[test]
fn opposite_directions_cancel() {
    let axes: Vec<_> = frames("1,L,U\n1,R,D\n1,L,R,U,D").iter().map(|b| (b.x(), b.y())).collect();
    assert_eq!(axes, [(-1, -1), (1, 1), (0, 0)]);
}

#[test]
fn an_error_names_its_line_and_cause() {
    for count in ["R", "-3", "+3", "1.5", "", "12;R", "Reed"] {
        let expected =
            format!("line 3: {count:?} is not a whole number of frames; a line looks like 12,R,J");
        assert_eq!(error(&format!("1\r\n\r\n{count},J")), expected);
    }
    for button in ["Y", "4", "é", ";"] {
        let expected = format!("line 2: {button:?} is not a button");
        assert!(error(&format!("#\n1,{button},J")).starts_with(&expected), "{button}");
    }
    assert!(error(&"x".repeat(9999)).len() < 120);
}

#[test]
fn utf_16_reads_and_other_encodings_may_stand_in_comments() {
    for bytes in [&b"1,R # caf\xe9\n"[..], b"\xff\xfe1\0,\0R\0", b"\xfe\xff\x001\0,\0R"] {
        assert_eq!(Inputs::from_bytes(bytes), "1,R".parse());
    }
    for (bytes, line) in [(&b"1,R\n2,\xe9\n"[..], 2), (b"1\0,\0R\0", 1)] {
        let error = Inputs::from_bytes(bytes).unwrap_err();
        assert_eq!((error.line, error.problem), (line, InputProblem::NotUtf8));
    }
}

#[test]
fn crouch_dash_and_grab_have_two_letters_each() {
    let held = [Buttons::CROUCH_DASH, Buttons::CROUCH_DASH_2, Buttons::GRAB, Buttons::GRAB_2];
    assert_eq!(frames("1,Z\n1,V\n1,G\n1,H"), held);
    assert!(frames("4,G\n4,H").iter().all(|held| held.grab()));
}

#[test]
fn lines_that_carry_no_input_are_skipped_and_listed() {
    let text = "RecordCount: 12\nconsole load 1\n1\n#Start\n***S\n5,R\nSet,Player.Speed,\u{1b}\n\
                ChapterTime: 0:00.085(5)";
    let inputs: Inputs = text.parse().unwrap();
    assert_eq!(inputs, "1\n5,R".parse().unwrap());
    let skipped: Vec<_> = inputs.skipped().iter().map(ToString::to_string).collect();
    let expected = [
        "line 1: RecordCount: 12",
        "line 2: console load 1",
        "line 5: ***S",
        "line 7: Set,Player.Speed,\\u{1b}",
        "line 8: ChapterTime: 0:00.085(5)",
    ];
    assert_eq!(skipped, expected);
}

#[test]
fn input_that_cannot_be_played_is_an_error() {
    for (line, cause) in [
        ("Read,1A,Start", "the command \"Read\" carries input"),
        ("play lvl_2", "the command \"play\" carries input"),
        ("StunPause", "the command \"StunPause\" carries input"),
        ("5,F,90", "\"F\" is not a button here; speedrunners use it for an analogue angle"),
        ("15,X,ALU", "\"A\" is not a button here"),
        ("1,S", "\"S\" is not a button here; speedrunners use it for pause"),
        ("1,R|L", "\"|\" starts the buttons of another player, but the game has only 1"),
    ] {
        assert!(error(&format!("1\n{line}")).starts_with(&format!("line 2: {cause}")), "{line}");
    }
}

#[test]
fn repeats_are_written_out() {
    assert_eq!(frames("Repeat 3\n2,J\n2\nEndRepeat"), frames("2,J\n2\n2,J\n2\n2,J\n2"));
    assert_eq!(frames("4,J\nrepeat, 2\n1,J\n1\nendrepeat"), frames("5,J\n1\n1,J\n1"));
    assert_eq!(
        frames("Repeat 2\nRepeat 3\n1,L\nEndRepeat\n1\nEndRepeat"),
        frames("3,L\n1\n3,L\n1")
    );
    assert_eq!(frames("Repeat 99999999999999999999\nEndRepeat"), []);
    for (text, expected) in [
        ("1\nRepeat 2\n1", "line 2: this Repeat has no EndRepeat"),
        ("1\nEndRepeat", "line 2: this EndRepeat has no Repeat before it"),
        ("Repeat 0", "line 1: Repeat needs a whole number from 1 up, not \"0\""),
        ("Repeat", "line 1: Repeat needs a whole number from 1 up, not \"\""),
        (
            "Repeat 4000000000\nRepeat 9\n2\nEndRepeat\nEndRepeat",
            "line 1: the total is above the limit of 1000000 frames",
        ),
    ] {
        assert_eq!(error(text), expected);
    }
}

#[test]
fn a_button_with_no_letter_is_refused_instead_of_lost() {
    let mut inputs = Inputs::new();
    let refusal = inputs.push(Buttons::RIGHT | FIRE).unwrap_err();
    assert_eq!(refusal.to_string(), "an input file has no letter for CUSTOM[0]");
    assert!(inputs.is_empty());
}

#[test]
fn a_game_can_change_add_and_mute_letters() {
    let letters = Letters::STANDARD.with('x', FIRE).unwrap().with('S', Buttons::NONE).unwrap();
    let mut file = InputFile::<1>::from_bytes(letters, b"2,X,S,R").unwrap();
    assert_eq!(file.get(0), Some([Buttons::RIGHT | FIRE]));
    assert_eq!(file.to_string(), "   2,R,X\n");
    assert_eq!(file.push([Buttons::DASH]), Err(InputProblem::NoLetter(Buttons::DASH)));
    assert_eq!(letters.with('4', FIRE), Err(InputProblem::NotALetter('4')));
}

#[test]
fn a_route_for_two_players_is_saved_and_replayed() {
    // The first player walks only while the second fires.
    let step = |x: &mut i32, [one, two]: [Buttons; 2]| *x += one.x() * i32::from(two == FIRE);
    let choices = [Buttons::NONE, Buttons::RIGHT].map(|one| [[one, Buttons::NONE], [one, FIRE]]);
    let mut search = Search::new(choices.concat(), step, |&x| Point::new(x, 0));
    let route = search.find(&0, |&x| x == 20).unwrap();

    let letters = Letters::STANDARD.with('F', FIRE).unwrap();
    let text = InputFile::from_frames(letters, route.inputs).unwrap().to_string();
    assert_eq!(text, "  20,R|F\n");
    let mut x = 0;
    InputFile::from_bytes(letters, text.as_bytes())
        .unwrap()
        .iter()
        .for_each(|held| step(&mut x, held));
    assert_eq!(x, 20);
}

#[test]
fn any_mix_of_lines_gives_inputs_that_read_back_or_an_error() {
    let words =
        ["\n", "\n", "\n3", "\n1,", "R", "z", "|", ",", "#", "\nRepeat 2\n", "\nEndRepeat\n", "é"];
    let mut rng = fastrand::Rng::with_seed(5);
    let mut read = 0;
    for _ in 0..2000 {
        let text: String = (0..rng.usize(..9)).map(|_| words[rng.usize(..words.len())]).collect();
        match InputFile::<2>::from_bytes(Letters::STANDARD, text.as_bytes()) {
            Ok(file) => {
                read += 1;
                assert_eq!(
                    InputFile::from_bytes(Letters::STANDARD, file.to_string().as_bytes()),
                    Ok(file)
                );
            }
            Err(error) => assert!(error.line <= text.split('\n').count(), "{text:?}"),
        }
    }
    assert!(read > 300);
}

#[test]
fn the_total_has_a_limit() {
    let mut full: Inputs = "999999,R\n1".parse().unwrap();
    assert_eq!(full.push(Buttons::NONE), Err(InputProblem::TooLong));
    assert_eq!(full.len(), Inputs::MAX_FRAMES);
    for count in ["2", "4294967295", "99999999999999999999999"] {
        let expected = "line 2: the total is above the limit of 1000000 frames";
        assert_eq!(error(&format!("999999,R\n{count}")), expected);
    }
}

#[test]
fn what_is_written_reads_back_and_acts_as_a_list_of_frames() {
    let mut rng = fastrand::Rng::with_seed(4);
    let palette = frames("1\n1,L,U,J,X,Z,H\n1,R,D,K,C,G,V\n1,K");
    for _ in 0..300 {
        let mut list: Vec<_> = (0..rng.usize(..30)).map(|_| palette[rng.usize(..4)]).collect();
        let mut inputs = Inputs::from_frames(list.clone()).unwrap();
        let keep = rng.u32(..35);
        inputs.truncate(keep);
        list.truncate(keep as usize);
        assert_eq!(inputs.iter().collect::<Vec<_>>(), list);
        assert!((0..35).all(|frame| inputs.get(frame) == list.get(frame as usize).copied()));
        assert_eq!(Inputs::from_bytes(inputs.to_string().as_bytes()), Ok(inputs));
    }
}
