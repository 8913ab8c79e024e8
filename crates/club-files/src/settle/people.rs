//! The people whom each distinct side names.
//!
//! A *person* here is a number for a name's key. Players get their own numbers later, since a name
//! may be only in a bad game, or be half of a name that is kept whole.

use hashbrown::HashSet;

use crate::error::ErrorKind;
use crate::grammar::{self, Holds, Name};
use crate::lists::Lists;
use crate::options::Names;
use crate::strings::Strings;
use user_text::key;

pub struct People<'d> {
    pub texts: &'d Strings<Holds>,
    pub keys: Strings,
    /// The people in each text.
    lists: Lists,
    /// Whether each text is at fault.
    faulty: Vec<bool>,
    rule: Names,
    /// The texts that are one name, whatever they hold.
    whole: HashSet<u32>,
}

impl<'d> People<'d> {
    pub fn new(
        texts: &'d Strings<Holds>,
        rule: Names,
        whole: impl IntoIterator<Item = u32>,
    ) -> Self {
        let whole = whole.into_iter().collect();
        let mut people = Self {
            texts,
            keys: Strings::default(),
            lists: Lists::default(),
            faulty: Vec::new(),
            rule,
            whole,
        };
        for text in 0..texts.len() as u32 {
            let names = people.names(text);
            people.faulty.push(names.is_err());
            for name in names.unwrap_or_default() {
                people.lists.push(people.keys.add(&key(&name.text), ()));
            }
            people.lists.end_list();
        }
        people
    }

    #[inline]
    pub fn in_text(&self, text: u32) -> &[u32] {
        self.lists.get(text as usize)
    }

    #[inline]
    pub fn is_faulty(&self, text: u32) -> bool {
        self.faulty[text as usize]
    }

    /// Whether the text holds a joiner, and the whole file showed it to be one name. Under
    /// `White`, the heading shows that of a comma.
    pub fn is_kept_whole(&self, text: u32) -> bool {
        let has_comma = self.texts.tag(text) == Holds::PersonOrTeam && self.rule == Names::FromFile;
        self.whole.contains(&text) || (has_comma && self.texts.get(text).contains(','))
    }

    /// The names as the text spells them. It is parsed anew.
    pub fn names(&self, text: u32) -> Result<Vec<Name<'d>>, ErrorKind> {
        let rule = if self.whole.contains(&text) { Names::Whole } else { self.rule };
        let names = grammar::names(self.texts.get(text), self.texts.tag(text), rule)?;
        let is_blank = |name: &Name| {
            !name.text.starts_with(char::is_alphanumeric) && key(&name.text).is_empty()
        };
        if names.iter().any(is_blank) { Err(ErrorKind::BlankName) } else { Ok(names) }
    }
}
