use alloc::vec::Vec;
use core::ops::Deref;

use super::Contact;
use crate::memory::Shared;

/// The contacts of one frame. The list dereferences to a slice, and does not borrow the world.
///
/// Holding it past the next [`end_frame`](crate::CollisionSystem::end_frame), or the next
/// [`step`](crate::shapes::Space::step) of shapes, costs an allocation.
#[derive(Clone, Debug)]
pub struct Contacts<C = Contact>(
    // Most frames have none, and then nothing is shared, which would take atomic operations.
    Option<Shared<Vec<C>>>,
);

impl<C> Default for Contacts<C> {
    fn default() -> Self {
        Self(None)
    }
}

impl<C: Clone> Contacts<C> {
    /// Only for `actor-scene`, which adds the last contacts of despawned bullets.
    #[doc(hidden)]
    pub fn from_vec(contacts: Vec<C>) -> Self {
        Self((!contacts.is_empty()).then(|| Shared::new(contacts)))
    }

    /// A copy that shares the list, unless that is empty.
    #[inline]
    pub(crate) fn share(&self) -> Self {
        Self(self.0.as_ref().filter(|list| !list.is_empty()).cloned())
    }

    /// The list, which is copied first if it is shared.
    pub(crate) fn make_mut(&mut self) -> &mut Vec<C> {
        self.0.get_or_insert_default().make_mut()
    }
}

impl<C> Deref for Contacts<C> {
    type Target = [C];

    #[inline]
    fn deref(&self) -> &[C] {
        self.0.as_ref().map_or(&[], |list| list)
    }
}

impl<C: PartialEq> PartialEq for Contacts<C> {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl<C: Eq> Eq for Contacts<C> {}

impl<C: Copy> IntoIterator for Contacts<C> {
    type Item = C;
    type IntoIter = ContactsIter<C>;

    fn into_iter(self) -> ContactsIter<C> {
        ContactsIter { contacts: self, next: 0 }
    }
}

impl<'a, C> IntoIterator for &'a Contacts<C> {
    type Item = &'a C;
    type IntoIter = core::slice::Iter<'a, C>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

/// An iterator that consumes [`Contacts`].
#[derive(Clone, Debug)]
pub struct ContactsIter<C = Contact> {
    contacts: Contacts<C>,
    next: usize,
}

impl<C: Copy> Iterator for ContactsIter<C> {
    type Item = C;

    #[inline]
    fn next(&mut self) -> Option<C> {
        let contact = *self.contacts.get(self.next)?;
        self.next += 1;
        Some(contact)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.contacts.len() - self.next;
        (left, Some(left))
    }
}

impl<C: Copy> ExactSizeIterator for ContactsIter<C> {}
