use std::time::Duration;

use pixelstep::Buttons;
use pixelstep::draw::{Clock, Latch};

const JUMP: Buttons = Buttons::JUMP;
const NONE: Buttons = Buttons::NONE;

fn tap(latch: &mut Latch<char>, key: char) {
    latch.press(key, JUMP);
    latch.release(key);
}

#[test]
fn two_taps_between_steps_are_two_presses_also_on_two_keys() {
    for keys in [['c', 'c'], ['c', ' ']] {
        let mut latch = Latch::new();
        latch.press('r', Buttons::RIGHT);
        keys.into_iter().for_each(|key| tap(&mut latch, key));
        let (run, jump) = (Buttons::RIGHT, Buttons::RIGHT | JUMP);
        assert_eq!([(); 5].map(|()| latch.next_step()), [jump, run, jump, run, run]);
    }
}

#[test]
fn a_button_is_held_until_its_last_key_is_released() {
    let mut latch = Latch::new();
    ['a', '<', 'a'].into_iter().for_each(|key| latch.press(key, Buttons::LEFT));
    latch.release('a');
    assert_eq!([(); 2].map(|()| latch.next_step()), [Buttons::LEFT; 2]);
    latch.release('<');
    assert_eq!(latch.next_step(), NONE);
}

#[test]
fn no_tap_is_lost_at_any_display_rate() {
    for hertz in [15, 30, 60, 144, 500] {
        let (mut clock, mut latch, mut steps) = (Clock::new(), Latch::new(), vec![NONE]);
        for picture in 0..21 * hertz {
            if picture % (hertz / 5) == 0 && picture / (hertz / 5) < 100 {
                tap(&mut latch, 'c');
            }
            let due = clock.advance(Duration::from_secs(1) / hertz);
            steps.extend((0..due).map(|_| latch.next_step()));
        }
        assert_eq!(steps.windows(2).filter(|&pair| pair == [NONE, JUMP]).count(), 100);
    }
}

#[test]
fn settling_drops_taps_and_keeps_what_is_held() {
    let mut latch = Latch::new();
    tap(&mut latch, 'c');
    latch.press('z', Buttons::GRAB);
    latch.settle();
    assert_eq!(latch.next_step(), Buttons::GRAB);
    latch.release_all();
    assert_eq!(latch.next_step(), NONE);
}

#[test]
fn a_flood_of_taps_ends_soon_and_leaves_nothing_stuck() {
    let mut latch = Latch::new();
    (0..10_000).for_each(|_| tap(&mut latch, 'c'));
    assert_eq!((0..1000).filter(|_| latch.next_step() == JUMP).count(), 32);
}
