//! How a club's file was understood, so that a misreading cannot go unseen.

use club_files::{Reading, Remedy, Source};
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use cards_report::text::wording::{counted, joined};
use user_text::{excerpt, listing, printable};

/// The text lists at most this many doubts, or lines passed over.
const MOST_LISTED: usize = 20;
const MOST_IN_JSON: usize = 1000;

/// A front end's own words for the controls that settle a doubt about a file.
#[derive(Clone, Copy, Debug)]
pub struct Settling {
    /// Gives the name of the control for a remedy, such as `--side`. It goes into the JSON.
    pub flag: fn(&Remedy) -> String,
    /// Gives a sentence that tells a person how to apply a remedy.
    pub advice: fn(&Remedy) -> String,
}

/// The account of each of a club's files. In JSON, `read` is the first and `reads` has them all.
#[derive(Debug)]
pub(crate) struct Accounts(pub Vec<Account>);

/// How a file was understood.
#[derive(Clone, Debug, Serialize)]
pub struct Account {
    file: Option<String>,
    #[serde(flatten)]
    source: Source,
    #[serde(skip)]
    settling: Settling,
    sides: Vec<String>,
    passed_over: Vec<u32>,
    skipped: Vec<String>,
    kept_whole: Vec<String>,
    doubt_count: usize,
    doubts: Vec<Doubt>,
    player_count: u32,
    game_count: usize,
}

#[derive(Clone, Debug, Serialize)]
struct Doubt {
    line: u32,
    reason: String,
    flags: Vec<String>,
    advice: Vec<String>,
}

impl Accounts {
    /// Some lines about each file, under its name if there are several.
    pub fn each(&self, lines_of: impl Fn(&Account) -> Vec<String>) -> Vec<String> {
        let mut all = Vec::new();
        for account in &self.0 {
            let lines = lines_of(account);
            if let Some(file) =
                account.file.as_ref().filter(|_| self.0.len() > 1 && !lines.is_empty())
            {
                all.push(format!("In {}:", printable(file)));
            }
            all.extend(lines);
        }
        all
    }
}

impl Serialize for Accounts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_map(Some(2))?;
        fields.serialize_entry("read", &self.0.first())?;
        fields.serialize_entry("reads", &self.0)?;
        fields.end()
    }
}

impl Account {
    fn of(source: Source, players: u32, doubts: &[club_files::Doubt], settling: Settling) -> Self {
        let described = doubts.iter().take(MOST_IN_JSON).map(|doubt| Doubt {
            line: doubt.line(),
            reason: doubt.reason(),
            flags: doubt.remedies().iter().map(settling.flag).collect(),
            advice: doubt.remedies().iter().map(settling.advice).collect(),
        });
        Self {
            file: None,
            source,
            settling,
            sides: Vec::new(),
            passed_over: Vec::new(),
            skipped: Vec::new(),
            kept_whole: Vec::new(),
            doubt_count: doubts.len(),
            doubts: described.collect(),
            player_count: players,
            game_count: 0,
        }
    }

    pub(crate) fn new(reading: &Reading, file: Option<String>, settling: Settling) -> Self {
        let roster = reading.roster();
        Self {
            file,
            sides: reading.side_columns().to_vec(),
            passed_over: reading.passed_over.clone(),
            skipped: reading.skipped().map(ToString::to_string).collect(),
            kept_whole: reading.kept_whole.iter().map(|&it| roster.name(it).into()).collect(),
            game_count: reading.all_games().len(),
            ..Self::of(reading.source.clone(), roster.len(), reading.doubts(), settling)
        }
    }

    /// How a list of names was understood. It uses the words of `settling` to say how to settle a doubt.
    pub fn of_list(list: &club_files::NameList, settling: Settling) -> Self {
        Self::of(list.source.clone(), list.roster().len(), list.doubts(), settling)
    }

    pub(crate) fn of_our_json(players: u32, game_count: usize, settling: Settling) -> Self {
        Self { game_count, ..Self::of(Source::JSON, players, &[], settling) }
    }

    /// What had to be guessed, in sentences.
    pub(crate) fn doubts(&self) -> Vec<String> {
        let Self { doubts, doubt_count, .. } = self;
        let mut lines = Vec::new();
        for Doubt { line, reason, advice, .. } in doubts.iter().take(MOST_LISTED) {
            lines.push(format!("In doubt, line {line}: {reason}."));
            lines.extend(advice.iter().map(|sentence| format!("  {sentence}")));
        }
        if *doubt_count > MOST_LISTED {
            lines.push(format!("… and {}.", counted(doubt_count - MOST_LISTED, "more doubt")));
        }
        lines
    }

    /// Says in sentences what had to be guessed about the file, its encoding included.
    pub fn guesses(&self) -> Vec<String> {
        self.doubts().into_iter().chain(self.encoding()).collect()
    }

    fn encoding(&self) -> Option<String> {
        let advice = (self.settling.advice)(&Remedy::ChooseEncoding);
        Some(format!("Read the text as {}. {advice}", self.source.encoding?))
    }

    /// The rest of the account, in sentences.
    pub(crate) fn what_was_read(&self) -> Vec<String> {
        let Source { layout, sheet, .. } = &self.source;
        let Self { sides, passed_over, skipped, kept_whole, .. } = self;
        let players = counted(self.player_count, "player");
        let games = counted(self.game_count, "game");
        let source = match sheet {
            Some(sheet) => format!("sheet {} of {layout}", excerpt(sheet)),
            None => layout.to_string(),
        };
        let mut lines = vec![format!("Read {players} and {games} ({source}).")];
        lines.extend(self.encoding());
        if !sides.is_empty() {
            let sides = joined(sides.iter().map(|side| format!("[{side}]")), " ");
            lines.push(format!("Columns taken as sides: {sides}."));
        }
        if !kept_whole.is_empty() {
            let names = listing(kept_whole.iter().map(|name| format!("`{name}`")));
            lines.push(format!("Read as one name, and not as partners: {names}."));
        }
        if !passed_over.is_empty() {
            let count = counted(passed_over.len(), "line");
            let more = if passed_over.len() > MOST_LISTED { ", …" } else { "." };
            let listed = joined(passed_over.iter().take(MOST_LISTED), ", ");
            lines.push(format!("Passed over {count} with no game: {listed}{more}"));
        }
        if !skipped.is_empty() {
            lines.push(format!("Skipped {}.", counted(skipped.len(), "bad game")));
        }
        lines
    }
}
