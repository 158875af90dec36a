//! Delivers the world's contacts and touches as hooks, so that every beginning gets exactly one end.
//!
//! The world reports the end of a removed body's contacts a frame later, when a despawned trigger
//! can no longer hear of it. So a despawn *closes* them: the scene gives each its end at once, and
//! passes over whatever the world still reports about that pair.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use actor_core::Layers;
use collision_system::{BodyId, CollisionSystem, Contact, Contacts, Phase, Touch};

use crate::SceneError;
use crate::erased::Hook;
use crate::runtime::Runtime;

/// The body whose hook runs, and the body that it touches.
pub(crate) type Pair = (BodyId, BodyId);

/// What the world says about one pair in one frame.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Report {
    Contact(Contact),
    Touch(Touch),
}

impl Report {
    /// The last frame's reports are numbered in the order of their delivery.
    fn numbered(world: &CollisionSystem, number: usize) -> Option<Self> {
        match number.checked_sub(world.contacts().len()) {
            None => Some(Self::Contact(world.contacts()[number])),
            Some(index) => world.touches().get(index).copied().map(Self::Touch),
        }
    }

    /// The last frame's report on a pair, with its number.
    fn find(world: &CollisionSystem, pair: Pair) -> Option<(usize, Self)> {
        let (contacts, touches) = (world.contacts(), world.touches());
        let number = match pair.0.as_trigger() {
            Some(_) => contacts.binary_search_by_key(&pair, |&it| Self::Contact(it).pair()).ok()?,
            None => {
                let index = touches.binary_search_by_key(&pair, |&it| Self::Touch(it).pair());
                contacts.len() + index.ok()?
            }
        };
        Some((number, Self::numbered(world, number)?))
    }

    /// What the bullet's path in this frame touches so far.
    pub(crate) fn on_path(world: &CollisionSystem, bullet: BodyId) -> impl Iterator<Item = Self> {
        let (contacts, touches) = world.reports_on_path(bullet);
        contacts.into_iter().map(Self::Contact).chain(touches.into_iter().map(Self::Touch))
    }

    pub(crate) fn pair(self) -> Pair {
        match self {
            Self::Contact(contact) => (contact.trigger.into(), contact.other),
            Self::Touch(touch) => (touch.actor.into(), touch.other.into()),
        }
    }

    fn phase(self) -> Phase {
        match self {
            Self::Contact(contact) => contact.phase,
            Self::Touch(touch) => touch.phase,
        }
    }

    /// The same pair's report in a later phase, with nothing about a path.
    fn in_phase(mut self, phase: Phase) -> Self {
        match &mut self {
            Self::Contact(it) => (it.phase, it.distance) = (phase, None),
            Self::Touch(it) => (it.phase, it.distance) = (phase, None),
        }
        self
    }
}

/// What the scene knows about pairs, beyond what the world does.
#[derive(Default)]
pub(crate) struct Pairs {
    /// Those that a despawn has closed, and whose end the world has yet to report.
    pub(crate) closed: BTreeSet<Pair>,
    // The rest is working memory.
    /// While the reports are being delivered, the number of the next one.
    next: Option<usize>,
    /// Both bodies of each report with its number, sorted. It is made when a despawn needs it.
    by_body: Vec<(BodyId, usize)>,
    /// The frame for which that was made.
    indexed_frame: Option<u64>,
    /// The contacts of despawned bullets in this call, which the world never saw.
    pub(crate) last_contacts: Vec<Contact>,
}

impl Clone for Pairs {
    fn clone(&self) -> Self {
        Self { closed: self.closed.clone(), ..Self::default() }
    }

    fn clone_from(&mut self, source: &Self) {
        if self.closed != source.closed {
            self.closed.clone_from(&source.closed);
        }
        (self.next, self.indexed_frame) = (None, None);
    }
}

impl Pairs {
    /// Stops delivering a former world's reports.
    pub(crate) fn forget_world(&mut self, is_kept: impl Fn(BodyId) -> bool) {
        self.closed.retain(|&(receiver, other)| is_kept(receiver) && is_kept(other));
        (self.next, self.indexed_frame) = (None, None);
    }

    /// Whether the pair of this report has had the hook for its beginning, and none for its end.
    fn is_open(&self, number: usize, report: Report) -> bool {
        let is_delivered = self.next.is_none_or(|next| number < next);
        report.phase() != if is_delivered { Phase::End } else { Phase::Begin }
            && !self.closed.contains(&report.pair())
    }

    /// Closes each pair that any of `bodies` is in. Gives the ends that are due, in order.
    pub(crate) fn close(&mut self, world: &CollisionSystem, bodies: &[BodyId]) -> Vec<Report> {
        let mut ends = Vec::new();
        for number in self.numbers_with(world, bodies) {
            let Some(report) = Report::numbered(world, number) else { continue };
            let pair = report.pair();
            // The index cannot tell if the world was swapped for a copy in the same frame.
            if [pair.0, pair.1].iter().any(|body| bodies.binary_search(body).is_ok()) {
                ends.extend(self.is_open(number, report).then(|| report.in_phase(Phase::End)));
                self.closed.insert(pair);
            }
        }
        ends
    }

    fn numbers_with(&mut self, world: &CollisionSystem, bodies: &[BodyId]) -> Vec<usize> {
        let index = &mut self.by_body;
        if self.indexed_frame.replace(world.frame()) != Some(world.frame()) {
            let pairs = (0..).map_while(|number| Some(Report::numbered(world, number)?.pair()));
            index.clear();
            index.extend(pairs.zip(0..).flat_map(|((a, b), number)| [(a, number), (b, number)]));
            index.sort_unstable();
        }
        let own = |&body: &BodyId| {
            let from_first = &index[index.partition_point(|&(id, _)| id < body)..];
            from_first.iter().take_while(move |&&(id, _)| id == body).map(|&(_, number)| number)
        };
        let mut numbers = Vec::from_iter(bodies.iter().flat_map(own));
        numbers.sort_unstable();
        numbers
    }

    /// The frame's contacts, with those of the bullets that were despawned in it.
    pub(crate) fn with_last_contacts(&self, contacts: Contacts) -> Contacts {
        if self.last_contacts.is_empty() {
            return contacts;
        }
        let mut all = [&contacts[..], &self.last_contacts].concat();
        all.sort_by_key(|contact| (contact.trigger, contact.other));
        Contacts::from_vec(all)
    }
}

impl<G> Runtime<G> {
    /// Runs the hooks for the reports of the frame that has just ended.
    pub(crate) fn deliver(
        &mut self,
        game: &mut G,
        layers: Option<Layers>,
    ) -> Result<(), SceneError> {
        let mut outcome = Ok(());
        self.pairs.next = Some(0);
        while let Some(number) = self.pairs.next
            && let Some(report) = Report::numbered(&self.world, number)
            && outcome.is_ok()
        {
            self.pairs.next = Some(number + 1);
            if self.admit(report, layers) {
                self.run_report(game, report);
                outcome = self.drain(game);
            }
        }
        self.pairs.next = None;
        let goes_on = |(_, report): (usize, Report)| report.phase() != Phase::End;
        if !self.pairs.closed.is_empty() {
            self.pairs.closed.retain(|&pair| Report::find(&self.world, pair).is_some_and(goes_on));
        }
        outcome
    }

    /// Whether the report's hook is to run.
    fn admit(&mut self, report: Report, layers: Option<Layers>) -> bool {
        let (receiver, other) = report.pair();
        match report.phase() {
            _ if self.pairs.closed.contains(&(receiver, other)) => false,
            // An earlier hook has removed it through `world_mut`. What never began has no end.
            Phase::Begin if !self.world.contains(other) => {
                self.pairs.closed.insert((receiver, other));
                false
            }
            Phase::Stay => self.world.contains(other) && self.is_on(receiver, layers),
            Phase::Begin | Phase::End => true,
        }
    }

    /// Delivers what a despawned bullet touched. It ends at once, unless the despawn will end it.
    pub(crate) fn deliver_last(&mut self, game: &mut G, begin: Report) {
        let known = Report::find(&self.world, begin.pair());
        if let Some((_, report)) = known.filter(|&(n, report)| self.pairs.is_open(n, report)) {
            return self.run_report(game, report.in_phase(Phase::Stay));
        }
        for report in [begin, begin.in_phase(Phase::End)] {
            self.run_report(game, report);
            if let Report::Contact(contact) = report
                && known.is_none_or(|(_, known)| known.phase() == Phase::End)
            {
                self.pairs.last_contacts.push(contact);
            }
        }
    }

    fn run_report(&mut self, game: &mut G, report: Report) {
        self.run_hook(game, report.pair().0, Hook::Report(report));
    }
}
