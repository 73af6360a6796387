//! What a bundle has in place of the crate `arrayvec`. A method that no bot calls costs no
//! characters.

use std::hash::{Hash, Hasher};
use std::mem::{self, MaybeUninit};
use std::ops::{Deref, DerefMut, Range, RangeBounds};
use std::{cmp::Ordering, fmt, ptr, slice};

/// A list of at most `N` items, held inline. The first `len` slots are initialised.
#[repr(C)]
pub struct ArrayVec<T, const N: usize> {
    len: u32,
    slots: [MaybeUninit<T>; N],
}

/// The item for which there was no room.
pub struct CapacityError<T = ()>(T);

impl<T> CapacityError<T> {
    pub fn element(self) -> T {
        self.0
    }
}

impl<T> fmt::Debug for CapacityError<T> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("the list is full")
    }
}

impl<T, const N: usize> ArrayVec<T, N> {
    pub const fn new() -> Self {
        Self { len: 0, slots: [const { MaybeUninit::uninit() }; N] }
    }

    pub const fn new_const() -> Self {
        Self::new()
    }

    pub const fn capacity(&self) -> usize {
        N
    }

    pub const fn remaining_capacity(&self) -> usize {
        N - self.len as usize
    }

    pub const fn is_full(&self) -> bool {
        self.len as usize == N
    }

    pub fn as_slice(&self) -> &[T] {
        self
    }

    pub fn as_mut_slice(&mut self) -> &mut [T] {
        self
    }

    pub fn push(&mut self, item: T) {
        self.slots[self.len as usize].write(item);
        self.len += 1;
    }

    pub fn try_push(&mut self, item: T) -> Result<(), CapacityError<T>> {
        if self.is_full() {
            return Err(CapacityError(item));
        }
        self.push(item);
        Ok(())
    }

    pub fn try_extend_from_slice(&mut self, items: &[T]) -> Result<(), CapacityError>
    where
        T: Copy,
    {
        (items.len() <= self.remaining_capacity())
            .then(|| self.extend(items.iter().copied()))
            .ok_or(CapacityError(()))
    }

    pub fn pop(&mut self) -> Option<T> {
        self.len = self.len.checked_sub(1)?;
        // SAFETY: the slot was initialised, and is no longer counted.
        Some(unsafe { self.slots.get_unchecked(self.len as usize).assume_init_read() })
    }

    pub fn insert(&mut self, index: usize, item: T) {
        self.push(item);
        self[index..].rotate_right(1);
    }

    pub fn remove(&mut self, index: usize) -> T {
        self[index..].rotate_left(1);
        self.pop().unwrap()
    }

    pub fn swap_remove(&mut self, index: usize) -> T {
        let last = self.len() - 1;
        self.swap(index, last);
        self.pop().unwrap()
    }

    pub fn truncate(&mut self, len: usize) {
        if len < self.len() {
            let old = mem::replace(&mut self.len, len as u32) as usize;
            // SAFETY: these slots were initialised, and are no longer counted.
            unsafe {
                ptr::drop_in_place(self.slots.get_unchecked_mut(len..old) as *mut [_] as *mut [T])
            }
        }
    }

    pub fn clear(&mut self) {
        self.truncate(0)
    }

    pub fn retain(&mut self, mut keep: impl FnMut(&mut T) -> bool) {
        let mut kept = 0;
        for index in 0..self.len() {
            if keep(&mut self[index]) {
                self.swap(kept, index);
                kept += 1;
            }
        }
        self.truncate(kept)
    }

    pub fn drain(&mut self, range: impl RangeBounds<usize>) -> IntoIter<T, N> {
        let mut drained = Self::new();
        for (index, item) in self.take().into_iter().enumerate() {
            if range.contains(&index) {
                drained.push(item)
            } else {
                self.push(item)
            }
        }
        drained.into_iter()
    }

    pub fn take(&mut self) -> Self {
        mem::take(self)
    }
}

impl<T, const N: usize> Drop for ArrayVec<T, N> {
    fn drop(&mut self) {
        self.clear()
    }
}

impl<T, const N: usize> Deref for ArrayVec<T, N> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        // SAFETY: the first `len` slots are initialised.
        unsafe { slice::from_raw_parts(self.slots.as_ptr().cast(), self.len as usize) }
    }
}

impl<T, const N: usize> DerefMut for ArrayVec<T, N> {
    fn deref_mut(&mut self) -> &mut [T] {
        // SAFETY: the first `len` slots are initialised.
        unsafe { slice::from_raw_parts_mut(self.slots.as_mut_ptr().cast(), self.len as usize) }
    }
}

impl<T, const N: usize> Default for ArrayVec<T, N> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T: Clone, const N: usize> Clone for ArrayVec<T, N> {
    fn clone(&self) -> Self {
        self.iter().cloned().collect()
    }
}

impl<T: fmt::Debug, const N: usize> fmt::Debug for ArrayVec<T, N> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        (**self).fmt(out)
    }
}

impl<T: PartialEq, const N: usize> PartialEq for ArrayVec<T, N> {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl<T: Eq, const N: usize> Eq for ArrayVec<T, N> {}

impl<T: PartialOrd, const N: usize> PartialOrd for ArrayVec<T, N> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        (**self).partial_cmp(other)
    }
}

impl<T: Ord, const N: usize> Ord for ArrayVec<T, N> {
    fn cmp(&self, other: &Self) -> Ordering {
        (**self).cmp(other)
    }
}

impl<T: Hash, const N: usize> Hash for ArrayVec<T, N> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (**self).hash(hasher)
    }
}

impl<T, const N: usize> Extend<T> for ArrayVec<T, N> {
    fn extend<I: IntoIterator<Item = T>>(&mut self, items: I) {
        // The length stays in a register; should the iterator panic, the new items merely leak.
        self.len = items.into_iter().fold(self.len as usize, |len, item| {
            self.slots[len].write(item);
            len + 1
        }) as u32;
    }
}

impl<T, const N: usize> FromIterator<T> for ArrayVec<T, N> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut list = Self::new();
        list.extend(items);
        list
    }
}

impl<T, const N: usize> From<[T; N]> for ArrayVec<T, N> {
    fn from(items: [T; N]) -> Self {
        Self::from_iter(items)
    }
}

impl<'a, T, const N: usize> IntoIterator for &'a ArrayVec<T, N> {
    type Item = &'a T;
    type IntoIter = slice::Iter<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<'a, T, const N: usize> IntoIterator for &'a mut ArrayVec<T, N> {
    type Item = &'a mut T;
    type IntoIter = slice::IterMut<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter_mut()
    }
}

/// The items of a list, by value. It owns the slots in the range; the list itself counts none.
pub struct IntoIter<T, const N: usize>(Range<usize>, ArrayVec<T, N>);

impl<T, const N: usize> IntoIterator for ArrayVec<T, N> {
    type Item = T;
    type IntoIter = IntoIter<T, N>;

    fn into_iter(mut self) -> Self::IntoIter {
        IntoIter(0..mem::take(&mut self.len) as usize, self)
    }
}

impl<T, const N: usize> Iterator for IntoIter<T, N> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        // SAFETY: the range gives each initialised slot once.
        Some(unsafe { self.1.slots.get_unchecked(self.0.next()?).assume_init_read() })
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl<T, const N: usize> DoubleEndedIterator for IntoIter<T, N> {
    fn next_back(&mut self) -> Option<T> {
        // SAFETY: the range gives each initialised slot once.
        Some(unsafe { self.1.slots.get_unchecked(self.0.next_back()?).assume_init_read() })
    }
}

impl<T, const N: usize> ExactSizeIterator for IntoIter<T, N> {}

impl<T, const N: usize> Drop for IntoIter<T, N> {
    fn drop(&mut self) {
        self.for_each(drop)
    }
}
