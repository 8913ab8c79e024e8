//! Every word that the readers know. Letter case does not matter.

use std::sync::OnceLock;

use hashbrown::HashSet;

// Above a list of names, with the words of a heading run together.

pub static WHOLE_NAMES: Words = Words::new(
    "name names fullname yourname player players playername playernames playersname participant \
     participants members membername whatisyourname attendee attendees spieler teilnehmer nombre \
     jugador jugadores nom joueur joueurs naam speler nome",
);
pub static GIVEN_NAMES: Words = Words::new("firstname givenname forename vorname prénom voornaam");
pub static FAMILY_NAMES: Words =
    Words::new("lastname surname familyname nachname apellido apellidos achternaam cognome");

// In a list of names.

/// Headings, remarks and answers for those who have no place tonight.
pub static NOT_PLAYING: Words = Words::new(
    "reserve, reserves, reserve list, waiting, waiting list, wait list, waitlist, waitlisted, sub, \
     subs, substitute, substitutes, standby, stand by, on standby, backup, backups, maybe, maybes, \
     out, not coming, not playing, not attending, not available, can t come, can t make it, \
     cant make it, unavailable, absent, apologies, declined, cancelled, canceled, withdrawn, \
     dropped out, injured, warteliste, ersatz, reservas, suplentes, lista de espera, \
     liste d attente, remplaçants, riserve",
);
/// Headings over the answers to an invitation.
pub static INVITATION: Words = Words::new(
    "coming come attending attend attendance playing play available availability rsvp going \
     joining join confirmed present in status answer response reply",
);
/// Remarks that change nothing.
pub static SETTLED: Words = Words::new("paid unpaid confirmed yes in ok");
/// Words of titles and greetings.
pub static IN_TITLES: Words = Words::new(
    "club list night evening players names sign signup signups session social practice training \
     league ladder tournament americano doubles singles mixed men women ladies juniors beginners \
     badminton tennis padel pickleball squash chess darts bridge court courts hall week tomorrow \
     hello hey thanks cheers please everyone guys folks total",
);
/// Words that show a sentence, when they have no capital.
pub static IN_SENTENCES: Words =
    Words::new("the at to you your is are for we it on of this will be if who all me my so and");
/// Parts of names that have no capital.
pub static PARTICLES: Words = Words::new(
    "de del della degli dei di da das do dos du des la las le los van von vom der den ter ten te \
     het op af av zu al el ul bin binti bint ibn ben ap mac y e i",
);

// Beside a game, and in headings.

pub static ROUNDS: Words = Words::new(
    "round rd rnd week wk matchday gameweek session heat runde spieltag ronda ronde jornada \
     journée giornata rodada turno omgång",
);
/// Those of them that may have rounds inside.
pub static WEEKS: Words =
    Words::new("week wk matchday gameweek session spieltag jornada journée giornata");
/// With a number, these start the rounds again.
pub static EVENINGS: Words = Words::new("night evening day season woche abend semana semaine");
pub static COURTS: Words = Words::new(
    "court ct table board field pitch lane rink platz tisch brett feld pista cancha terrain \
     campo baan bana",
);
/// With a number, these count something that is neither a round nor a court.
pub static COUNTED: Words = Words::new("game match set leg spiel partido partida");
/// Rounds that have a name.
pub static STAGES: Words = Words::new(
    "final finals semi semis semifinal semifinals semi-final semi-finals quarterfinal \
     quarterfinals quarter-final quarter-finals playoff playoffs",
);
pub static OCCASIONS: Words =
    Words::new("friendly today tonight monday tuesday wednesday thursday friday saturday sunday");
pub static SHORT_WEEKDAYS: Words = Words::new("mon tue tues wed thu thur thurs fri sat sun");
pub static MONTHS: Words = Words::new(
    "jan feb mar apr may jun jul aug sep sept oct nov dec january february march april june july \
     august september october november december",
);
pub static RESTING: Words = Words::new(
    "bye byes rest rests resting sit sits sitting sit-out sit-outs sitout sitouts sitting-out \
     bench spielfrei descansa descansan",
);
/// Words that may stand beside those.
pub static BESIDE_RESTING: Words = Words::new("out this round the on player players");

// In a line.

pub static VERSUS: Words = Words::new("vs versus -vs-");
/// Other words that people put between two sides.
pub static VERBS: Words = Words::new(
    "x beat beats bt d. def def. defeat defeats defeated lost drew against play plays played \
     gegen contra contre mot tegen",
);
/// The second word of `lost to` and `drew with`.
pub static AFTER_VERBS: Words = Words::new("to with against");
/// Words that say who won. A player's name beside one is part of the remark.
pub static WINNING: Words = Words::new("won win wins winner winners lost");
/// Words that belong to a score.
pub static IN_SCORES: Words =
    Words::new("aet a.e.t. pen pen. pens agg agg. ht ft ot n.v. i.e. ret ret. retired tiebreak tb");
/// Words that lead up to a score, a time or a court.
pub static LEADING: Words = Words::new("at on score result");
/// Other remarks that leave a game as it is.
pub static REMARKS: Words = Words::new("draw drawn tie tied played singles doubles mixed am pm");
/// Endings that are no part of a name.
pub static ENDINGS: Words = Words::new("won win wins lost retired forfeit walkover");
static CALLING_OFF: Words = Words::new(
    "cancelled canceled postponed abandoned annulled unplayed ppd abgesagt ausgefallen verschoben \
     annulé reporté aplazado cancelado suspendido rinviata annullata adiado afgelast inställd",
);
const CALLING_OFF_IN_TWO: [(&str, &str); 7] = [
    ("called", "off"),
    ("rained", "off"),
    ("rained", "out"),
    ("not", "played"),
    ("not", "play"),
    ("never", "played"),
    ("no", "show"),
];

// Whether a game was played.

pub const TICKS: [char; 5] = ['✅', '✔', '✓', '☑', '☒'];
/// Words for a win and for a draw, and those that leave it open what a score means.
pub static BEATING: Words = Words::new("beat beats bt d. def def. defeat defeated defeats");
pub static DRAWS: Words = Words::new("drew draw drawn tie tied");
pub static CLOUDING: Words = Words::new("pen pen. pens agg agg. ht i.e. ret ret. retired");
pub static HALF_TIME: Words = Words::new("half ht halftime halbzeit");
/// Headings over a result, and over figures that may be one.
pub static SCORES: Words = Words::new(
    "score scores result results goal goals set sets frames legs ft ftr fthg ftag tore ergebnis \
     resultado résultat risultato uitslag resultat",
);
pub static POINTS: Words = Words::new("point points pts games punkte puntos");
/// Headings and answers that say a game was played, and answers that say it was not.
pub static DONE: Words = Words::new(
    "played done finished completed complete final ended closed ft gespielt jugado joué",
);
pub static TO_DO: Words = Words::new(
    "scheduled, pending, upcoming, planned, open, timed, live, ongoing, in progress, in_progress, \
     not started, not yet, to play, to be played, to do, todo, offen, geplant, pendiente",
);

// In place of a name.

static PLACEHOLDERS: Words = Words::new(
    "bye, tbd, tba, tbc, n/a, none, nobody, spielfrei, freilos, bye week, free week, rest week, \
     week off, no game, no match, no fixture, no opponent",
);
/// Words for a bye that could be names too, and the words that stand beside them.
static LIKE_A_BYE: Words = Words::new(
    "free off dummy ghost phantom blank spare vacant empty idle walkover frei pause libre descanso \
     exempt repos riposo vrij folga",
);
static BESIDE_A_BYE: Words =
    Words::new("no not a week round day date night game match team player opponent playing out");
/// What tells one team of a club from another.
pub static TEAM_LETTERS: Words = Words::new("a b c d e 1 2 3 4 5 i ii iii iv 1st 2nd 3rd");
/// Words that are no name until a number follows them.
pub static NUMBERED: Words =
    Words::new("player team pair guest side couple group seed spieler jugador joueur");
/// The errors of spreadsheets that have no sign after the `#` to tell them by.
static FAILED_FORMULAS: Words = Words::new("nv yok brak hiányzik");

// In the headings of sides.

pub static HOME: Words = Words::new(
    "home hometeam us host hosts heim heimteam heimmannschaft local domicile thuis casa mandante hemma hemmalag",
);
pub static AWAY: Words = Words::new(
    "away awayteam them visitor visitors visiting guest guests gast gastteam gastmannschaft \
     auswärts visitante extérieur uit ospite borta bortalag",
);
pub static WINNERS: Words = Words::new("winner winners winning sieger gewinner ganador gagnant");
pub static LOSERS: Words = Words::new("loser losers losing verlierer perdedor perdant");
pub static OPPONENTS: Words = Words::new("opponent opponents opposition opp gegner rival");
pub static CHESS_COLOURS: Words =
    Words::new("white black weiß weiss schwarz blancas negras blancs noirs wit zwart");
pub static COLOURS: Words = Words::new("red blue green yellow orange purple rot blau");
pub static TEAMS: Words =
    Words::new("team teams side pair couple duo t equipo pareja equipe équipe mannschaft lag");
pub static PLAYERS: Words = Words::new("player players p spieler jugador joueur speler");
pub static PARTNERS: Words = Words::new("partner teammate mate compañero");
pub static POSITIONS: Words = Words::new(
    "captain defense defence defender offense offence attack attacker front back forward goalie \
     keeper striker left right drive def off att gk",
);
pub static ORDINALS: Words = Words::new("a b c d e f one two");
pub static NAMES: Words = Words::new("name names username nickname displayname");
pub static FILLERS: Words = Words::new("s the of no nr num number");

// In other headings, and in JSON keys.

pub static DAYS: Words =
    Words::new("date day datum fecha season event tournament tourney division div league group");
pub static TIMES: Words = Words::new("time start end timestamp created updated duration zeit hora");
/// Figures about a game or a player.
pub static FIGURES: Words = Words::new(
    "score scores point points pts goal goals set sets games result rating elo rank ranking pos \
     seed id won wins win lost losses total handicap hcp age odds punkte tore puntos ergebnis \
     resultado stats statistics standings",
);
/// Facts about a game or a player that are not figures.
pub static DETAILS: Words = Words::new(
    "email phone color colour country nationality ioc hand venue location stadium city surface \
     level stage type category status url logo referee umpire attendance",
);
/// Free text, in which a `vs` is no game.
pub static NOTES: Words = Words::new("note notes comment comments remark remarks skipped");
pub static TOTALS: Words = Words::new("total totals subtotal sum average mean count");
pub static YES: Words = Words::new("yes y true ja oui sí si");
pub static NO: Words = Words::new("no n false 0 - null nein non nee");
pub static GAME_LISTS: Words =
    Words::new("games matches rounds schedule fixtures results pairings courts");
pub static SIDE_LISTS: Words = Words::new("teams sides");
pub static PLAYER_LISTS: Words = Words::new("players roster members");
/// Keys under which a side or a player is wrapped in another object.
pub static WRAPPERS: Words = Words::new("user player team");
pub static STATUS: Words = Words::new("status state termination");

/// A set of words.
pub struct Words {
    /// In lower case, with spaces between them, or with commas if any is a phrase.
    list: &'static str,
    set: OnceLock<HashSet<&'static [u8]>>,
}

impl Words {
    const LONGEST: usize = 16;

    const fn new(list: &'static str) -> Self {
        Self { list, set: OnceLock::new() }
    }

    pub fn has(&self, word: &str) -> bool {
        if word.len() > Self::LONGEST {
            return false;
        }
        let set = self.set.get_or_init(|| {
            let between = if self.list.contains(',') { ", " } else { " " };
            self.list.split(between).map(str::as_bytes).collect()
        });
        if !word.is_ascii() {
            return set.contains(word.to_lowercase().as_bytes());
        }
        let mut buffer = [0; Self::LONGEST];
        let lower = &mut buffer[..word.len()];
        lower.copy_from_slice(word.as_bytes());
        lower.make_ascii_lowercase();
        set.contains(&*lower)
    }
}

/// Whether the text says "nobody": `BYE`, `TBD`, `-`, `?` and the like.
pub fn is_placeholder(text: &str) -> bool {
    text.chars().all(|c| matches!(c, '-' | '–' | '—' | '?')) || PLACEHOLDERS.has(text)
}

/// Whether a name may be a club's own word for a bye: `Dummy`, `Not playing`, `BYE 2`.
pub fn may_be_bye(name: &str) -> bool {
    let words = || name.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let is_bye = |word: &str| LIKE_A_BYE.has(word) || RESTING.has(word) || PLACEHOLDERS.has(word);
    let is_denial = name.split_once(' ').is_some_and(|(first, rest)| {
        ["no", "not"].contains(&&*first.to_lowercase()) && BESIDE_A_BYE.has(rest)
    });
    is_denial || (words().any(is_bye) && words().all(|word| is_bye(word) || BESIDE_A_BYE.has(word)))
}

/// Whether the text has a spreadsheet's error in it. In every language that is a `#` and a word in
/// capitals, which nearly always has a sign as well: `#REF!`, `#NAAM?`, `#Н/Д`, `#GETTING_DATA`.
pub fn has_failed_formula(text: &str) -> bool {
    let is_error = |after: &str| {
        let word = after.split([' ', ',', '&', ';', '\t']).next().unwrap_or("");
        let has_capitals = word.contains(char::is_uppercase);
        let has_sign = word.ends_with(['!', '?'])
            || word.contains('/')
            || (has_capitals && word.contains('_'));
        let is_one_case = !has_capitals || !word.contains(char::is_lowercase);
        FAILED_FORMULAS.has(word) || (has_sign && is_one_case && word.contains(char::is_alphabetic))
    };
    ["Err:5", "Fehler:5", "Fout:5"].iter().any(|start| text.starts_with(start))
        || text.split('#').skip(1).any(is_error)
}

/// Whether the text may say that a game was not played. Markdown strikes one out with `~~`.
pub fn calls_off(text: &str) -> bool {
    let mut previous = "";
    for word in text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()) {
        let is_pair = |(first, second): &(&str, &str)| {
            previous.eq_ignore_ascii_case(first) && word.eq_ignore_ascii_case(second)
        };
        if CALLING_OFF.has(word) || CALLING_OFF_IN_TWO.iter().any(is_pair) {
            return true;
        }
        previous = word;
    }
    text.contains("~~")
}
