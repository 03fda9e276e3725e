//! Choosing a point: preview, adjust, confirm.

use gomoku_rules::{Board, Direction, Point};

use crate::context::Context;
use crate::frame::Occasion;
use crate::geometry::Position;
use crate::{BoardKey, TouchPhase};

/// A finger has to move this many pitches from its point to leave it. More than half, so that one
/// resting between two points does not flicker.
const GRIP: f32 = 0.7;

#[derive(Debug)]
pub(crate) struct Aim {
    /// Where the crosshair is, or would reappear.
    point: Point,
    shown: bool,
    finger: Option<Finger>,
}

#[derive(Debug, Clone, Copy)]
struct Finger {
    /// `None` while it is off the board.
    over: Option<Point>,
    /// It came down on the previewed point and has stayed there.
    confirms: bool,
}

impl Default for Aim {
    fn default() -> Self {
        Self::resting_on(Point::CENTRE)
    }
}

impl Aim {
    pub fn resting_on(point: Point) -> Self {
        Self { point, shown: false, finger: None }
    }

    pub fn shown(&self) -> Option<Point> {
        self.shown.then_some(self.point)
    }

    pub fn hide(&mut self) {
        *self = Self::resting_on(self.point);
    }

    /// Follows a finger. Gives the point to play once the player has committed to one.
    pub fn follow(
        &mut self,
        phase: TouchPhase,
        at: Option<Position>,
        board: &Board,
        context: &mut Context,
    ) -> Option<Point> {
        let before = self.shown();
        let chosen = self.touch(phase, at, board, context.settings.one_tap);
        if self.shown().is_some_and(|point| Some(point) != before) {
            context.haptic(Occasion::Aim);
        }
        chosen
    }

    fn touch(&mut self, phase: TouchPhase, at: Option<Position>, board: &Board, one_tap: bool) -> Option<Point> {
        let finger = if phase == TouchPhase::Down {
            let over = at.map(Position::nearest);
            Finger { over, confirms: over == self.shown() }
        } else {
            let Finger { over: before, confirms } = self.finger?;
            let over = at.map(|at| before.filter(|&point| at.distance(point) < GRIP).unwrap_or_else(|| at.nearest()));
            Finger { over, confirms: confirms && over == before }
        };
        let target = finger.over.filter(|&point| phase != TouchPhase::Cancel && board.get(point).is_none());
        match target {
            Some(point) => (self.point, self.shown) = (point, true),
            None if one_tap => self.shown = false,
            None => {}
        }
        self.finger = matches!(phase, TouchPhase::Down | TouchPhase::Drag).then_some(finger);
        let chosen = target.filter(|_| phase == TouchPhase::Up && (one_tap || finger.confirms))?;
        self.hide();
        Some(chosen)
    }

    /// Follows a key. The crosshair crosses stones, and stays up after a move.
    pub fn key(&mut self, key: BoardKey) -> Option<Point> {
        let was_shown = self.shown();
        self.shown = true;
        let (direction, steps) = match key {
            BoardKey::Left => (Direction::Horizontal, -1),
            BoardKey::Right => (Direction::Horizontal, 1),
            BoardKey::Up => (Direction::Vertical, 1),
            BoardKey::Down => (Direction::Vertical, -1),
            BoardKey::Enter => return was_shown,
        };
        self.point = self.point.step(direction, steps).unwrap_or(self.point);
        None
    }
}
