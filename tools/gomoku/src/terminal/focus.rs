//! Where the focus is, and where Tab and the arrows take it.

use gomoku_app::frame::Role;

use super::display::Display;
use super::region::Part;
use super::target::{Target, TargetId};

/// How far an arrow scrolls through text that has nothing to stop at.
const SCROLL_LINES: i16 = 3;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Focus {
    Board,
    Target(TargetId),
}

/// Where a target is in the arrangement that was last drawn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot {
    pub region: usize,
    pub index: usize,
}

impl Display {
    pub fn target(&self, at: Slot) -> &Target {
        &self.arrangement.regions[at.region].sheet.targets[at.index]
    }

    /// Every target that takes input, in order.
    pub fn targets(&self) -> impl Iterator<Item = (Slot, &Target)> {
        self.live_regions().flat_map(|(region, each)| {
            each.sheet.targets.iter().enumerate().map(move |(index, target)| (Slot { region, index }, target))
        })
    }

    fn find(&self, id: &TargetId) -> Option<Slot> {
        self.targets().find(|(_, target)| target.id == *id).map(|(at, _)| at)
    }

    /// The target that has the focus, unless the board has it.
    pub fn focused(&self) -> Option<Slot> {
        if let Some(Focus::Target(id)) = &self.focus { self.find(id) } else { None }
    }

    pub fn set_focus(&mut self, focus: Focus) {
        self.memory().focus = Some(focus.clone());
        self.focus = Some(focus);
        self.follows_focus = true;
    }

    pub fn focus_on(&mut self, at: Slot) {
        self.set_focus(Focus::Target(self.target(at).id.clone()));
    }

    /// The focus stays where the player put it for as long as that is on the screen.
    pub fn settle_focus(&mut self) {
        let chosen = self.memory().focus.take().filter(|focus| match focus {
            Focus::Board => self.board_takes_keys(),
            Focus::Target(id) => self.find(id).is_some(),
        });
        self.focus = chosen.clone().or_else(|| self.default_focus());
        self.memory().focus = chosen;
    }

    /// What the frame names, or else the board, a page's main control, or the first thing that can be used.
    fn default_focus(&self) -> Option<Focus> {
        let enabled = || self.targets().filter(|(_, target)| target.is_enabled());
        let named = enabled().filter(|(_, target)| target.id.name == self.frame.focus);
        let named = named.min_by_key(|(_, target)| !target.selected);
        if named.is_none() && self.board_takes_keys() {
            return Some(Focus::Board);
        }
        let is_main = |(at, target): &(Slot, &Target)| {
            let region = &self.arrangement.regions[at.region];
            region.part == Part::Footer && (target.role == Role::Primary || region.sheet.targets.len() == 1)
        };
        let (_, target) = named.or_else(|| enabled().find(is_main)).or_else(|| enabled().next())?;
        Some(Focus::Target(target.id.clone()))
    }

    /// Tab goes round the board, if it takes keys, each control that is enabled, and the pick of each group.
    pub fn cycle(&mut self, forwards: bool) {
        let targets: Vec<&Target> = self.targets().map(|(_, target)| target).collect();
        let mut stops = Vec::new();
        for group in targets.chunk_by(|_, next| next.continues_group) {
            let has_focus = |target: &Target| matches!(&self.focus, Some(Focus::Target(id)) if *id == target.id);
            let usable = group.iter().filter(|target| target.is_enabled() || has_focus(target));
            let stop = usable.min_by_key(|target| (!has_focus(target), !target.selected));
            stops.extend(stop.map(|target| Focus::Target(target.id.clone())));
        }
        stops.extend(self.board_takes_keys().then_some(Focus::Board));
        if !forwards {
            stops.reverse();
        }
        let after = stops.iter().position(|stop| Some(stop) == self.focus.as_ref()).map_or(0, |at| at + 1);
        if let Some(stop) = stops.get(after).or(stops.first()) {
            self.set_focus(stop.clone());
        }
    }

    /// Left and Right go through the targets in their order.
    pub fn move_across(&mut self, from: Slot, forwards: bool) {
        let slots = self.targets().map(|(at, _)| at);
        let next = if forwards { slots.filter(|&at| at > from).min() } else { slots.filter(|&at| at < from).max() };
        if let Some(next) = next {
            self.focus_on(next);
        }
    }

    /// Up and Down go from line to line, and then on to the next region. Text is scrolled through, not jumped over.
    pub fn move_vertically(&mut self, from: Slot, down: bool) {
        let lines = if down { SCROLL_LINES } else { -SCROLL_LINES };
        let region = &self.arrangement.regions[from.region];
        let next = self.vertical_neighbour(from, down);
        if let Some(next) = next.filter(|&next| region.shows(self.target(next), SCROLL_LINES.unsigned_abs())) {
            return self.focus_on(next);
        }
        if self.scroll(from.region, lines) {
            return;
        }
        if let Some(next) = next {
            return self.focus_on(next);
        }
        for index in self.regions_beyond(from.region, down) {
            let region = &self.arrangement.regions[index];
            let visible = self.targets().filter(|(at, target)| at.region == index && region.shows(target, 0));
            let nearest = visible.min_by_key(|(_, target)| {
                let line = i32::from(target.area.y);
                (if down { line } else { -line }, !target.selected)
            });
            if let Some((at, _)) = nearest {
                return self.focus_on(at);
            }
            if self.scroll(index, lines) {
                return;
            }
        }
    }

    /// The target on the next line that has any: the pick of another group, or else the one most nearly in line.
    fn vertical_neighbour(&self, from: Slot, down: bool) -> Option<Slot> {
        let targets = &self.arrangement.regions[from.region].sheet.targets;
        let start = &targets[from.index];
        let beyond: Vec<usize> =
            if down { (from.index..targets.len()).collect() } else { (0..=from.index).rev().collect() };
        let line = beyond.chunk_by(|&one, &next| targets[one].area.y == targets[next].area.y).nth(1)?;
        let index = line.iter().copied().min_by_key(|&index| {
            let target = &targets[index];
            (!target.selected || target.id.name == start.id.name, target.area.x.abs_diff(start.area.x))
        })?;
        Some(Slot { index, ..from })
    }

    /// The regions above or below one, nearest first. Down from a page's footer leads into the page.
    fn regions_beyond(&self, from: usize, down: bool) -> Vec<usize> {
        let start = &self.arrangement.regions[from];
        let mut beyond: Vec<_> = self.live_regions().filter(|(index, _)| *index != from).collect();
        if down && start.part == Part::Footer {
            beyond.retain(|(index, _)| *index < from);
        } else {
            beyond.retain(|(_, region)| {
                let is_in_line = region.area.left() < start.area.right() && start.area.left() < region.area.right();
                is_in_line && if down { region.area.y > start.area.y } else { region.area.y < start.area.y }
            });
            beyond.sort_by_key(|(_, region)| region.area.y.abs_diff(start.area.y));
        }
        beyond.into_iter().map(|(index, _)| index).collect()
    }
}
