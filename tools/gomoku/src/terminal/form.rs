//! Fields, pickers and switches.

use gomoku_app::frame::{Field, FieldKind, Picker, PickerStyle, Toggle};

use super::board;
use super::sheet::{BOLD, DIM, GUTTER, PLAIN, Sheet, width_of, wrap};
use super::target::Target;

/// The columns that a tick or a radio button takes, with its gap.
const MARK_WIDTH: u16 = 4;
/// An empty field is this wide, where there is room.
const BLANK_WIDTH: u16 = 22;
/// A field of several lines shows its last few, where the typing is.
const PROSE_LINES: usize = 6;

pub fn picker(sheet: &mut Sheet, picker: &Picker) {
    sheet.text(&picker.label, BOLD);
    sheet.group(|sheet| {
        for (index, alternative) in picker.alternatives.iter().enumerate() {
            let mark = if alternative.selected { "(•)" } else { "( )" };
            let stones: String = alternative.stones.iter().map(|&stone| board::symbol(stone)).collect();
            let text = format!("{mark} {} {stones}", alternative.label);
            let target = Target::new(&picker.id, Some(alternative.command.clone())).with_part(index);
            let style = if alternative.selected { BOLD } else { PLAIN };
            sheet.button(text.trim_end(), style, Target { selected: alternative.selected, ..target });
            if picker.style == PickerStyle::List {
                sheet.indented(MARK_WIDTH, alternative.detail.as_deref().unwrap_or_default(), DIM);
                sheet.extend_button();
            }
        }
    });
    if picker.style == PickerStyle::Chips {
        let chosen = picker.alternatives.iter().find(|alternative| alternative.selected);
        sheet.text(chosen.and_then(|chosen| chosen.detail.as_deref()).unwrap_or_default(), DIM);
    }
}

pub fn toggle(sheet: &mut Sheet, toggle: &Toggle) {
    let text = format!("[{}] {}", if toggle.on { 'x' } else { ' ' }, toggle.label);
    sheet.button(&text, PLAIN, Target::new(&toggle.id, Some(toggle.command.clone())));
    sheet.indented(MARK_WIDTH, &toggle.detail, DIM);
    sheet.extend_button();
}

pub fn field(sheet: &mut Sheet, field: &Field) {
    let target = Target { field: Some(field.clone()), ..Target::new(&field.id, None) };
    let room = sheet.width().saturating_sub(GUTTER);
    if field.kind == FieldKind::Prose {
        sheet.button(&format!("{}:", field.label), PLAIN, target);
        let lines = wrap(&format!("{}_", field.value), room.saturating_sub(2));
        for line in &lines[lines.len().saturating_sub(PROSE_LINES)..] {
            sheet.line(format!("│ {line}"));
        }
        sheet.extend_button();
    } else {
        let beside = room.saturating_sub(width_of(&field.label) + 2);
        if beside >= BLANK_WIDTH {
            sheet.button(&format!("{}: {}", field.label, blank(&field.value, beside)), PLAIN, target);
        } else {
            sheet.text(&format!("{}:", field.label), PLAIN);
            sheet.button(&blank(&field.value, room), PLAIN, target);
        }
    }
    if let Some(button) = &field.button {
        sheet.control(button);
    }
    if let Some(remark) = &field.remark {
        if field.is_wrong {
            sheet.text(&format!("! {remark}"), PLAIN.red());
            sheet.landmark(format!("{} {remark}", field.id));
        } else {
            sheet.text(remark, DIM);
        }
    }
}

/// As much of the end of `text` as fits in `room`, and then a rule to type on.
fn blank(text: &str, room: u16) -> String {
    let text = text.replace(char::is_control, " ");
    let ends = text.char_indices().rev().map(|(start, _)| &text[start..]);
    let shown = ends.take_while(|end| width_of(end) < room).last().unwrap_or_default();
    let rule = BLANK_WIDTH.min(room).saturating_sub(width_of(shown)).max(1);
    format!("{shown}{}", "_".repeat(rule.into()))
}
