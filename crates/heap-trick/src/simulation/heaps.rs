//! The heaps on the table, between a deal and a gather.
//!
//! Seven cards, `a b c d e f g`, dealt face up into three heaps, are `a d g`, `b e` and `c f`.
//! Gathered with heap 3 in the middle, they are `a d g c f b e`.

use alloc::vec::{self, Vec};

use rand::{Rng, seq::SliceRandom};

use super::layout::Layout;
use crate::round::{check_enough_cards, check_heap_count, heap_index};
use crate::routine::check_deck;
use crate::{Card, Deal, Error, Gather};

/// Dealt heaps, numbered from 1, left to right. Where they are unequal, the left ones are longer.
///
/// ```
/// use heap_trick::{Deal, Gather, Heaps};
///
/// let heaps = Heaps::deal(b"abcdefg", 3, Deal::FaceUp)?;
/// assert!(heaps.iter().eq([&b"adg"[..], b"be", b"cf"]));
/// assert_eq!(heaps.find(&b'f'), Some(3));
/// assert_eq!([heaps.get(3), heaps.get(4)], [Some(&b"cf"[..]), None]);
/// assert_eq!(heaps.gather(3, Gather::Middle)?, b"adgcfbe");
/// # Ok::<(), heap_trick::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Heaps<T = Card> {
    /// All the cards, heap after heap.
    cards: Vec<T>,
    layout: Layout,
}

impl<T> Heaps<T> {
    /// The heaps from left to right, each top first.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &[T]> + DoubleEndedIterator + Clone {
        (0..self.layout.heaps).map(|index| &self.cards[self.layout.place(index)])
    }

    /// The heap with this number, top first. O(1).
    pub fn get(&self, heap: u64) -> Option<&[T]> {
        let index = heap_index(heap, self.layout.heaps as u64).ok()?;
        Some(&self.cards[self.layout.place(index as usize)])
    }

    /// The number of the heap that holds `card`. O(cards).
    pub fn find(&self, card: &T) -> Option<u64>
    where
        T: PartialEq,
    {
        self.iter().position(|heap| heap.contains(card)).map(|index| index as u64 + 1)
    }
}

impl<'a, T> IntoIterator for &'a Heaps<T> {
    type Item = &'a [T];
    type IntoIter = vec::IntoIter<&'a [T]>;

    fn into_iter(self) -> Self::IntoIter {
        Vec::from_iter(self.iter()).into_iter()
    }
}

impl<T: Clone> Heaps<T> {
    /// Deals `cards`, from the top, into `heaps` heaps. O(cards).
    ///
    /// # Errors
    /// [`Error::NoHeaps`], [`Error::NoCards`] or [`Error::MoreHeapsThanCards`].
    pub fn deal(cards: &[T], heaps: u64, deal: Deal) -> Result<Self, Error> {
        check_heap_count(heaps)?;
        check_deck(cards.len() as u64, &[])?;
        check_enough_cards(heaps, cards.len() as u64)?;
        let layout = Layout::left_to_right(cards.len(), heaps as usize);
        let mut dealt = Vec::with_capacity(cards.len());
        for index in 0..layout.heaps {
            let heap = cards[index..].iter().step_by(layout.heaps).cloned();
            match deal {
                Deal::FaceUp => dealt.extend(heap),
                Deal::FaceDown => dealt.extend(heap.rev()),
            }
        }
        Ok(Self { cards: dealt, layout })
    }

    /// Stacks the heaps, with number `heap` where `gather` says and the others in order. O(cards).
    ///
    /// # Errors
    /// [`Error::NoSuchHeap`], [`Error::NoMiddle`] or [`Error::TooManyAbove`].
    pub fn gather(&self, heap: u64, gather: Gather) -> Result<Vec<T>, Error> {
        self.stack(heap, gather, |_| {})
    }

    /// Stacks the heaps, with number `heap` where `gather` says and the others in random order.
    ///
    /// # Errors
    /// As [`Heaps::gather`], and [`Error::UnequalHeaps`], because shuffling unequal heaps would move
    /// the chosen card.
    pub fn gather_shuffled<R: Rng + ?Sized>(
        &self,
        heap: u64,
        gather: Gather,
        rng: &mut R,
    ) -> Result<Vec<T>, Error> {
        let cards = self.cards.len() as u64;
        let heaps = self.layout.heaps as u64;
        if !cards.is_multiple_of(heaps) {
            return Err(Error::UnequalHeaps { cards, heaps });
        }
        self.stack(heap, gather, |others| others.shuffle(rng))
    }

    fn stack(
        &self,
        heap: u64,
        gather: Gather,
        arrange: impl FnOnce(&mut [usize]),
    ) -> Result<Vec<T>, Error> {
        let heaps = self.layout.heaps as u64;
        let chosen = heap_index(heap, heaps)? as usize;
        let above = gather.above(heaps)? as usize;
        let mut order: Vec<usize> = (0..self.layout.heaps).collect();
        order.remove(chosen);
        arrange(&mut order);
        order.insert(above, chosen);

        let mut deck = Vec::with_capacity(self.cards.len());
        for index in order {
            deck.extend_from_slice(&self.cards[self.layout.place(index)]);
        }
        Ok(deck)
    }
}
