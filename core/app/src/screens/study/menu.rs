//! The page of what a record says of itself, and of the less common things to do with a study.

use gomoku_records::Ending;
use gomoku_rules::{Move, Procedure, RuleSet, Stone};

use super::{Fact, Intent, Study};
use crate::api::frame::{Alternative, Card, Control, Field, FieldKind, Glyph, Page, PageRow, PageSection, Picker};
use crate::screens::parts;
use crate::text::{Language, narration, records, say};

impl Study {
    pub(super) fn menu(&self, language: Language) -> Page {
        let info = &self.saved.record.info;
        let tree = self.tree();
        let node = self.node();
        let link = |title, glyph, intent| PageRow::from(Card::new(say!(language, title), String::new(), glyph, intent));
        let procedure = (info.procedure != Procedure::Free).then(|| narration::procedure(language, info.procedure));
        let facts = [&info.event, &info.date].map(|fact| Some(records::brief(fact)));
        let result = self.saved.record.stated_result_at(self.end());
        let said_result = result.map(|ending| records::stated_result(language, ending));
        let about = narration::spoken(facts.into_iter().chain([procedure, said_result]));
        let typed = [
            ("study-name", &info.title, Fact::Title),
            ("study-black", &info.black, Fact::Black),
            ("study-white", &info.white, Fact::White),
        ];
        let typed = typed.map(|(label, value, fact)| {
            let save = Control::new(say!(language, "name-save"), Glyph::Confirm, Intent::Describe(fact));
            PageRow::Field {
                field: Field::single(say!(language, label), records::brief(value), FieldKind::Words, save),
            }
        });

        let mut rules = vec![parts::rule_segments(language, &RuleSet::ALL, self.rule, Intent::Rule)];
        rules.extend(self.is_rule_guessed().then(|| PageRow::Paragraph { text: say!(language, "study-rule-guessed") }));

        let save = Control::new(say!(language, "name-save"), Glyph::Confirm, Intent::Comment);
        let comment = match self.comment() {
            (whole, true) => PageRow::Field {
                field: Field::single(say!(language, "study-comment"), whole.to_owned(), FieldKind::Prose, save),
            },
            (_, false) => PageRow::Paragraph { text: say!(language, "study-comment-too-long") },
        };
        let is_main = tree.path(self.main_end()).contains(&node);
        let review = if self.end() == self.main_end() { "review-start" } else { "review-variation" };
        let here = [
            Some(comment),
            Some(link(
                if self.shows_book { "study-book-hide" } else { "study-book" },
                Glyph::Guide,
                Intent::Book(!self.shows_book),
            )),
            Some(link("explorer-open", Glyph::Leaderboard, Intent::Explore)),
            self.here.is_open().then(|| link("homework-add-position", Glyph::Coach, Intent::AddToHomework)),
            Some(link("study-arrange", Glyph::Edit, Intent::Arrange)),
            self.can_play(Move::Pass).then(|| link("table-pass", Glyph::Pass, Intent::Pass)),
            (!is_main).then(|| link("study-promote", Glyph::LevelUp, Intent::Promote)),
            (self.index > 0).then(|| link("study-prune", Glyph::Branch, Intent::AskToPrune)),
        ];
        let sections = [
            (!about.is_empty()).then(|| PageSection::untitled(vec![PageRow::Paragraph { text: about }])),
            Some(PageSection::titled(say!(language, "setup-rules"), rules)),
            (self.line.len() > 1).then(|| PageSection::untitled(vec![link(review, Glyph::Chart, Intent::Review)])),
            Some(PageSection::titled(say!(language, "study-here"), here.into_iter().flatten().collect())),
            (self.line.len() > 1 || result.is_some()).then(|| self.result_section(language)),
            Some(PageSection::titled(say!(language, "study-about"), typed.into())),
            Some(PageSection::untitled(vec![link("study-delete", Glyph::Delete, Intent::AskToDelete)])),
        ];
        Page::new(records::title(language, info), sections.into_iter().flatten().collect(), Vec::new())
    }

    fn result_section(&self, language: Language) -> PageSection {
        let record = &self.saved.record;
        let node = self.result_node();
        let title = say!(language, if node == self.end() { "study-line-result" } else { "study-move-result" });
        let stated = record.stated_result_at(node);
        let Some(refereed) = record.refereed_result_at(node, self.rule) else {
            return PageSection::titled(title, vec![result_picker(language, stated)]);
        };
        let mut rows = vec![PageRow::Paragraph { text: records::stated_result(language, refereed) }];
        // A file may say otherwise, as when a five went unnoticed.
        if stated.is_some_and(|stated| stated.winner != refereed.winner) {
            let label = say!(language, "study-remove-result");
            rows.push(Card::new(label, String::new(), Glyph::Delete, Intent::Result(None)).into());
        }
        PageSection::titled(title, rows)
    }
}

fn result_picker(language: Language, stated: Option<Ending>) -> PageRow {
    let mut alternatives =
        vec![Alternative::new(say!(language, "study-no-result"), stated.is_none(), Intent::Result(None))];
    for winner in [Some(Stone::Black), None, Some(Stone::White)] {
        // Choosing the same winner again keeps how the game was won.
        let same = stated.filter(|ending| ending.winner == winner);
        let ending = same.unwrap_or(Ending { winner, by: None });
        alternatives.push(Alternative::new(
            narration::result(language, winner),
            same.is_some(),
            Intent::Result(Some(ending)),
        ));
    }
    PageRow::from(Picker::list(alternatives))
}
