use std::time::Duration;

use pixelstep::draw::Clock;
use pixelstep::prelude::*;

const SECOND: Duration = Duration::from_secs(1);

#[test]
fn every_display_rate_gives_sixty_steps_a_second() {
    for hertz in [10, 30, 50, 59, 60, 61, 75, 144, 500] {
        let mut clock = Clock::new();
        let steps: u32 = (0..10 * hertz).map(|_| clock.advance(SECOND / hertz)).sum();
        assert!((599..=600).contains(&steps), "{steps} steps in 10 s at {hertz} Hz");
    }
}

#[test]
fn jitter_at_sixty_hertz_gives_one_step_a_picture_whatever_the_phase() {
    for phase in (0..17_000).step_by(250) {
        let mut clock = Clock::new();
        let _ = clock.advance(Duration::from_micros(phase));
        let pictures = [15_667, 17_667, 18_167, 15_166].into_iter().cycle().take(600);
        let steps = pictures.map(|micros| clock.advance(Duration::from_micros(micros)));
        assert!(steps.filter(|&steps| steps != 1).count() <= 1, "at a phase of {phase} µs");
    }
}

#[test]
fn steps_and_progress_add_up_to_the_time_that_passed() {
    for hertz in [24, 30, 45, 75, 90, 144, 240] {
        let mut clock = Clock::new();
        let mut shown = clock.progress();
        for _ in 0..hertz {
            let steps = Fx::from_int(clock.advance(SECOND / hertz) as i32);
            let passed = steps + clock.progress() - std::mem::replace(&mut shown, clock.progress());
            assert!((passed - Fx::ratio(60, hertz as i32)).abs() < fx!(0.0001), "at {hertz} Hz");
        }
    }
}

#[test]
fn a_stall_is_skipped() {
    let mut clock = Clock::new();
    assert_eq!(clock.advance(Duration::MAX), 15);
    assert_eq!(clock.advance(SECOND / 60), 1);
}

#[test]
fn any_rate_can_be_chosen() {
    for (rate, steps) in [(0, 0), (30, 3), (u32::MAX, u32::MAX / 10)] {
        assert_eq!(Clock::new().with_rate(rate).advance(SECOND / 10), steps);
    }
}
