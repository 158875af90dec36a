use alloc::vec::Vec;
use core::iter;

use crate::id::BodyId;

const BATCH: usize = 64;
/// A search that finds more than this is sorted on the heap, instead of being repeated for each batch.
const MOST_WITHOUT_ALLOCATING: usize = 1024;

/// Gives once each, in registration order, the bodies that `search` visits in any order. It keeps
/// the oldest batch on the stack, and searches again if that was full.
pub(crate) fn oldest_first(
    search: impl Fn(&mut dyn FnMut(BodyId)),
) -> impl Iterator<Item = BodyId> {
    let mut batch = [None; BATCH];
    let (mut next, mut len, mut count) = (BATCH, BATCH, 0);
    let mut rest: Option<Vec<BodyId>> = None;
    iter::from_fn(move || {
        if next == BATCH {
            let given = batch[BATCH - 1];
            if count > MOST_WITHOUT_ALLOCATING {
                return rest.get_or_insert_with(|| newest_first(&search, given, count)).pop();
            }
            (next, len, count) = (0, 0, 0);
            search(&mut |id| {
                let id = Some(id);
                count += 1;
                if id > given
                    && (len < BATCH || id < batch[BATCH - 1])
                    && let Err(at) = batch[..len].binary_search(&id)
                {
                    len = BATCH.min(len + 1);
                    batch.copy_within(at..len - 1, at + 1);
                    batch[at] = id;
                }
            });
        }
        let id = (*batch[..len].get(next)?)?;
        next += 1;
        Some(id)
    })
}

/// All that are newer than `given`.
fn newest_first(
    search: &impl Fn(&mut dyn FnMut(BodyId)),
    given: Option<BodyId>,
    count: usize,
) -> Vec<BodyId> {
    let mut ids = Vec::with_capacity(count);
    search(&mut |id| ids.extend(Some(id).filter(|&id| Some(id) > given)));
    ids.sort_unstable_by(|a, b| b.cmp(a));
    ids.dedup();
    ids
}
