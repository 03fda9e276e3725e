//! Rows and lists that several screens have.

mod axes;
mod cards;
mod choices;
mod games;
mod overflow;
mod paging;
mod rung;
mod stepping;
mod tokens;

pub(super) use axes::ticks;
pub(super) use cards::{
    beaten_on_path, face_card, next_card, own_card, player_card, player_name, rated_card, remedy, remedy_section,
    share, stage_card,
};
pub(super) use choices::{rule_segments, switches};
pub(super) use games::game_card;
pub(super) use overflow::overflow_menu;
pub(super) use paging::{PAGE, PageRange, Pager};
pub(super) use rung::{open_stage, rung_rows};
pub(super) use stepping::Stepper;
pub(super) use tokens::TokenLine;
