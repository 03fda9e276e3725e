//! The player's record on the server, and the games behind it.

use gomoku_protocol::{Address, PastGame, Standing};

use super::{Intent, rows};
use crate::api::frame::{Control, Glyph, Page, PageRow, PageSection, RankLine};
use crate::saved::{Confirmed, SavedGame};
use crate::screens::parts;
use crate::state::{Context, Destination};
use crate::text::online::rating;
use crate::text::{Language, narration, say};

pub(super) fn page(is_first: bool, context: &Context) -> Page {
    let (language, online) = (context.language(), &context.online);
    let mut sections = rows::trouble_sections(online, language);
    if let Some(profile) = online.profile.as_ref().filter(|profile| is_first && !profile.standings.is_empty()) {
        let records = profile.standings.iter().map(|standing| record(language, standing));
        sections.push(PageSection::titled(profile.name.clone(), records.collect()));
    }
    let mut footer = Vec::new();
    if let Some(page) = &online.past_games {
        let card = |past| Some(parts::game_card(language, &as_played(past, context)?, Intent::PastGame(past.game.id)));
        let mut rows: Vec<_> = page.games.iter().filter_map(card).map(PageRow::from).collect();
        if rows.is_empty() {
            let [headline, detail] = ["history-empty", "profile-empty"].map(|id| say!(language, id));
            rows.push(PageRow::Empty { glyph: Glyph::History, headline, detail });
        }
        sections.push(PageSection::untitled(rows));
        if !is_first || page.older.is_some() {
            let turn = |label, glyph, before| Control::new(say!(language, label), glyph, Intent::PastGames(before));
            footer.push(turn("profile-latest", Glyph::First, None).only_if(!is_first));
            footer.push(turn("history-older", Glyph::Next, page.older).only_if(page.older.is_some()));
        }
    }
    Page::new(say!(language, "profile-title"), sections, footer)
}

fn record(language: Language, standing: &Standing) -> PageRow {
    let tally = say!(language, "rank-tally", wins = standing.wins, losses = standing.losses);
    let streaks = say!(language, "rank-streaks", streak = standing.streak, best = standing.best_streak);
    let line = RankLine {
        place: String::new(),
        name: narration::rule(language, standing.rule),
        detail: say!(language, "two-facts", first = tally, second = streaks),
        figure: rating(standing),
        is_own: false,
    };
    PageRow::from(line)
}

fn as_played(past: &PastGame, context: &Context) -> Option<SavedGame> {
    let near = past.game.colour_of(context.online.profile.as_ref()?.id)?;
    Some(Confirmed::from(past.game.clone()).seen_by(near, context.local_time(past.started.unsigned_abs())))
}

/// Where a game on the page is stepped through.
pub(super) fn replay(id: i64, server: &Address, context: &Context) -> Option<Destination> {
    let past = context.online.past_games.as_ref()?.games.iter().find(|past| past.game.id == id)?;
    Some(Destination::PastGame(as_played(past, context)?, format!("{server}/game/{}", past.token)))
}
