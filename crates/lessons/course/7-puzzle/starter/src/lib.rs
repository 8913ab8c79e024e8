//! The Josephus problem: who is last to leave the circle?
