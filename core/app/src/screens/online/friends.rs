//! The player's friends: who is online, the score against each, and a challenge with one tap.

use gomoku_events::TablePage;
use gomoku_protocol::{Friend, Person};
use serde::{Deserialize, Serialize};

use super::{offers, tables};
use crate::api::frame::{Alternative, Cell, Control, DataRow, DataTable, Glyph, Page, PageRow, PageSection, Role};
use crate::api::{self, Command, OnlineRoute, Route};
use crate::online::{Act, FriendAct};
use crate::screens::parts::PAGE;
use crate::screens::{Screen, View, parts};
use crate::state::{Context, Update};
use crate::text::online::player_name;
use crate::text::{say, social};

#[derive(Debug, Serialize, Deserialize)]
struct TurnTo(usize);

impl api::Intent for TurnTo {}

#[derive(Debug)]
pub(crate) struct FriendList {
    pub page: usize,
}

impl Screen for FriendList {
    fn route(&self) -> Route {
        OnlineRoute::Friends(self.page).into()
    }

    fn view(&self, context: &Context) -> View {
        let language = context.language();
        let mut sections = Vec::new();
        let challenges: Vec<_> = parts::challenge_cards(context).into_iter().map(PageRow::from).collect();
        sections.extend((!challenges.is_empty()).then(|| PageSection::untitled(challenges)));
        if context.online.membership().befriending.is_some() {
            let pending = PageRow::Paragraph { text: say!(language, "friend-pending") };
            sections.push(PageSection::untitled(vec![pending]).with_id("pending"));
        }
        if let Some(list) = &context.online.circle.list {
            sections.extend(requests("friends-asking", &list.asking, true, context));
            sections.push(PageSection::untitled(self.rows(&list.friends, context)).with_id("friends"));
            sections.extend(requests("friends-asked", &list.asked, false, context));
        }
        let add = Control::new(say!(language, "friend-add-title"), Glyph::Add, OnlineRoute::AddFriend);
        let page = Page::new(say!(language, "friends-title"), sections, vec![add.with_role(Role::Primary)]);
        View { leaf: self.page, ..View::page(Page { is_prose: true, ..page }) }
    }

    fn press(&mut self, command: &Command, _: &mut Update<'_>) {
        if let Some(TurnTo(page)) = command.intent() {
            self.page = page;
        }
    }
}

impl FriendList {
    fn rows(&self, friends: &[Friend], context: &Context) -> Vec<PageRow> {
        let language = context.language();
        if friends.is_empty() {
            let headline = say!(language, "friends-none");
            return vec![PageRow::Empty {
                glyph: Glyph::Friends,
                headline,
                detail: say!(language, "friends-none-detail"),
            }];
        }
        let mut page = TablePage::of(friends, self.page, None, |_, friend| friend_row(friend, context));
        let columns = vec![
            tables::words(language, "entry-name"),
            tables::centred(language, "friends-score"),
            tables::centred(language, "challenge-send"),
        ];
        let table = DataTable { label: say!(language, "friends-title"), columns, rows: std::mem::take(&mut page.rows) };
        tables::paged(language, table, &page, TurnTo)
    }
}

fn friend_row(friend: &Friend, context: &Context) -> DataRow {
    let language = context.language();
    let name = player_name(language, &friend.name);
    let challenge = |is_slow, label, spoken| {
        let act = Act::Host(offers::terms(is_slow, Some(friend.id), context));
        Alternative::new(say!(language, label), false, act).explained(say!(language, spoken, name = name.as_str()))
    };
    let alternatives = vec![
        challenge(false, "pace-live", "challenge-live-spoken"),
        challenge(true, "pace-slow", "challenge-slow-spoken"),
    ];
    let cells = vec![
        Cell::Text { text: name, detail: social::presence(language, friend) },
        Cell::text(format!("{}–{}", friend.wins, friend.losses)),
        Cell::Choices { alternatives },
    ];
    let command = Some(OnlineRoute::Profile(Some(friend.id)).into());
    DataRow { command, ..DataRow::new(format!("friend {}", friend.id), cells) }
}

/// The first page of those who have asked the player, or whom the player has asked.
fn requests(title: &str, people: &[Person], are_asking: bool, context: &Context) -> Option<PageSection> {
    let language = context.language();
    let row = |person: &Person| {
        let choice = |label, act| Alternative::new(say!(language, label), false, Act::Friend(act));
        let remove = FriendAct::Remove(person.id);
        let alternatives = if are_asking {
            vec![choice("challenge-accept", FriendAct::Accept(person.id)), choice("challenge-decline", remove)]
        } else {
            vec![choice("slow-withdraw", remove)]
        };
        let cells = vec![Cell::text(player_name(language, &person.name)), Cell::Choices { alternatives }];
        DataRow::new(format!("request {}", person.id), cells)
    };
    let title = say!(language, title);
    let columns = vec![tables::untitled_words(), tables::untitled()];
    let table = DataTable { label: title.clone(), columns, rows: people.iter().take(PAGE).map(row).collect() };
    (!people.is_empty()).then(|| PageSection::titled(title, vec![table.into()]))
}
