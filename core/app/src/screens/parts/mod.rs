//! Rows and lists that several screens have.

mod axes;
mod cards;
mod choices;
mod games;
mod online;
mod overflow;
mod paging;
mod rung;
mod stepping;
mod sync;
mod tokens;

pub(super) use axes::{rating_plot, ticks};
pub(super) use cards::{
    beaten_on_path, face_card, next_card, own_card, player_card, rated_card, remedy, remedy_section, share, stage_card,
};
pub(super) use choices::{rule_segments, switch, switches};
pub(super) use games::game_card;
pub(super) use online::{SLOW_GAMES_ACROSS, challenge_cards, slow_game_card, slow_game_tiles};
pub(super) use overflow::overflow_menu;
pub(super) use paging::{PAGE, PageRange, Pager};
pub(super) use rung::{open_stage, rung_rows};
pub(super) use stepping::Stepper;
pub(super) use sync::sync_summary;
pub(super) use tokens::TokenLine;
