//! Round pictures of players: an animal for each of the computer's levels, and an initial for a person.

use std::f32::consts::TAU;

use serde::{Deserialize, Serialize};

use crate::colour::Colour;
use crate::step::{Coord, Step};

/// Who is pictured.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum Portrait {
    /// One of the computer's levels.
    Rival {
        /// From 1 to 13.
        level: u8,
    },
    /// Someone who uses the device.
    Person {
        /// The first letter of their name, or nothing if they have none.
        initial: String,
        /// Chooses the colour.
        number: u32,
    },
}

const INK: u32 = 0xFF2B_2622;
const WHITE: u32 = 0xFFFF_FDF8;
const BLUSH: u32 = 0x66F0_6A5A;
const PINK: u32 = 0xFFF2_9CA3;
const GOLD: u32 = 0xFFF4_BE3C;

/// The steps that draw a portrait in a square with this side.
pub fn portrait(portrait: &Portrait, side: f32) -> Vec<Step> {
    const RIVALS: [fn(&mut Pen); 13] =
        [chick, rabbit, frog, cat, panda, monkey, fox, owl, tiger, wolf, eagle, lion, dragon];
    let mut pen = Pen { unit: side / 100.0, steps: Vec::new() };
    match portrait {
        Portrait::Rival { level } => RIVALS[usize::from(level.saturating_sub(1)) % RIVALS.len()](&mut pen),
        Portrait::Person { initial, number } => person(&mut pen, initial, *number),
    }
    pen.steps
}

/// A place on a grid of 100 by 100: how far to the right of the middle, and how far from the top.
type Place = (f32, f32);

/// Faces are symmetrical, so whatever it draws off the middle it draws on both sides.
struct Pen {
    unit: f32,
    steps: Vec<Step>,
}

impl Pen {
    fn both_sides(&mut self, is_central: bool, step: impl Fn(&dyn Fn(Place) -> Coord) -> Step) {
        for side in [1.0, -1.0].into_iter().take(if is_central { 1 } else { 2 }) {
            self.steps.push(step(&|(x, y)| Coord { x: (50.0 + side * x) * self.unit, y: y * self.unit }));
        }
    }

    fn disc(&mut self, centre: Place, radius: f32, colour: u32) {
        let radius = radius * self.unit;
        self.both_sides(centre.0 == 0.0, |at| Step::disc(at(centre), radius, Colour(colour)));
    }

    fn background(&mut self, colour: u32) {
        self.disc((0.0, 50.0), 50.0, colour);
    }

    fn oval(&mut self, (x, y): Place, (across, down): (f32, f32), colour: u32) {
        let angles = (0..40_u8).map(|step| f32::from(step) * TAU / 40.0);
        let corners: Vec<_> = angles.map(|angle| (x + across * angle.cos(), y + down * angle.sin())).collect();
        self.both_sides(x == 0.0, |at| polygon(&corners, at, colour));
    }

    fn shape(&mut self, corners: &[Place], colour: u32) {
        self.both_sides(corners.iter().any(|corner| corner.0 < 0.0), |at| polygon(corners, at, colour));
    }

    fn line(&mut self, from: Place, to: Place, width: f32, colour: u32) {
        let width = width * self.unit;
        self.both_sides(from.0 + to.0 == 0.0, |at| Step::round_line(at(from), at(to), width, Colour(colour)));
    }

    fn curve(&mut self, points: [Place; 4], width: f32, colour: u32) {
        let width = width * self.unit;
        self.both_sides(points[0].0 < 0.0, |at| {
            let [from, control1, control2, to] = points.map(at);
            Step::Curve { from, control1, control2, to, width, colour: Colour(colour) }
        });
    }

    fn eyes(&mut self, (x, y): Place, radius: f32) {
        self.disc((x, y), radius, INK);
        self.disc((x - 0.25 * radius, y - 0.35 * radius), 0.33 * radius, WHITE);
    }

    /// A nose, and the two curves of the lip below it.
    fn muzzle(&mut self, y: f32, colour: u32) {
        self.curve([(0.0, y + 3.0), (0.0, y + 9.0), (6.0, y + 10.0), (8.0, y + 6.0)], 1.8, INK);
        self.shape(&[(-4.2, y - 1.5), (4.2, y - 1.5), (0.0, y + 3.8)], colour);
    }

    fn smile(&mut self, (x, y): Place, depth: f32) {
        self.curve([(-x, y), (-x / 2.0, y + depth), (x / 2.0, y + depth), (x, y)], 2.2, INK);
    }
}

fn polygon(corners: &[Place], at: &dyn Fn(Place) -> Coord, colour: u32) -> Step {
    Step::Polygon { corners: corners.iter().copied().map(at).collect(), colour: Colour(colour) }
}

fn person(pen: &mut Pen, initial: &str, number: u32) {
    const COLOURS: [u32; 6] = [0xFF2F_7562, 0xFFB8_532F, 0xFF35_66A8, 0xFF8A_4E9E, 0xFF94_6A12, 0xFFB0_3E66];
    pen.background(COLOURS[number as usize % COLOURS.len()]);
    if initial.is_empty() {
        pen.disc((0.0, 38.0), 15.0, WHITE);
        pen.oval((0.0, 71.0), (25.0, 13.0), WHITE);
    } else {
        let (centre, height) = (Coord { x: 50.0 * pen.unit, y: 50.0 * pen.unit }, 48.0 * pen.unit);
        pen.steps.push(Step::Text { text: initial.to_owned(), centre, height, colour: Colour(WHITE) });
    }
}

fn chick(pen: &mut Pen) {
    const DOWN: u32 = 0xFFFF_D84D;
    pen.background(0xFFB5_DDF0);
    pen.line((0.0, 28.0), (0.0, 15.0), 5.0, DOWN);
    pen.line((1.0, 28.0), (8.0, 18.0), 5.0, DOWN);
    pen.disc((0.0, 56.0), 31.0, DOWN);
    pen.disc((20.0, 62.0), 5.0, BLUSH);
    pen.eyes((12.0, 52.0), 4.2);
    pen.shape(&[(0.0, 55.0), (8.0, 61.0), (0.0, 69.0), (-8.0, 61.0)], 0xFFF0_8A24);
}

fn rabbit(pen: &mut Pen) {
    pen.background(0xFFF3_B9C4);
    pen.oval((12.0, 28.0), (8.5, 20.0), WHITE);
    pen.oval((12.0, 28.0), (4.0, 14.0), PINK);
    pen.oval((0.0, 64.0), (29.0, 25.0), WHITE);
    pen.disc((19.0, 69.0), 4.5, BLUSH);
    pen.eyes((12.0, 60.0), 3.8);
    pen.muzzle(67.0, PINK);
}

fn frog(pen: &mut Pen) {
    const SKIN: u32 = 0xFF6C_B854;
    pen.background(0xFFF7_E7A4);
    pen.disc((17.0, 37.0), 13.0, SKIN);
    pen.oval((0.0, 60.0), (36.0, 24.0), SKIN);
    pen.disc((17.0, 37.0), 8.5, WHITE);
    pen.eyes((16.0, 38.0), 4.6);
    pen.disc((25.0, 61.0), 4.5, BLUSH);
    pen.disc((3.5, 53.0), 1.2, INK);
    pen.smile((17.0, 62.0), 12.0);
}

fn cat(pen: &mut Pen) {
    const FUR: u32 = 0xFF8E_949E;
    pen.background(0xFFD9_CDF0);
    pen.shape(&[(7.0, 34.0), (28.0, 17.0), (31.0, 50.0)], FUR);
    pen.shape(&[(14.0, 35.0), (25.5, 25.0), (27.0, 44.0)], PINK);
    pen.oval((0.0, 58.0), (33.0, 27.0), FUR);
    pen.oval((0.0, 70.0), (15.0, 11.0), WHITE);
    pen.disc((14.0, 54.0), 6.0, 0xFFD8_E86E);
    pen.oval((14.0, 54.0), (2.6, 5.0), INK);
    pen.muzzle(64.0, PINK);
    pen.line((19.0, 65.0), (39.0, 62.0), 1.5, INK);
    pen.line((19.0, 70.0), (37.0, 73.0), 1.5, INK);
}

fn panda(pen: &mut Pen) {
    pen.background(0xFFA6_D6A8);
    pen.disc((23.0, 30.0), 11.0, INK);
    pen.oval((0.0, 56.0), (33.0, 29.0), WHITE);
    pen.line((12.5, 51.0), (16.0, 56.0), 14.0, INK);
    pen.disc((13.0, 52.0), 3.6, WHITE);
    pen.disc((12.6, 52.3), 2.0, INK);
    pen.muzzle(65.0, INK);
}

fn monkey(pen: &mut Pen) {
    const FUR: u32 = 0xFF8C_5A34;
    const FACE: u32 = 0xFFF7_D6AC;
    pen.background(0xFF9E_D4D0);
    pen.disc((31.0, 54.0), 10.0, FUR);
    pen.disc((32.0, 54.0), 5.5, FACE);
    pen.disc((0.0, 52.0), 30.0, FUR);
    pen.disc((10.0, 49.0), 12.0, FACE);
    pen.oval((0.0, 65.0), (21.0, 14.5), FACE);
    pen.eyes((10.0, 49.0), 3.8);
    pen.disc((2.6, 59.0), 1.3, INK);
    pen.smile((11.0, 66.0), 8.0);
}

fn fox(pen: &mut Pen) {
    const FUR: u32 = 0xFFE2_6F2A;
    pen.background(0xFF2F_6F73);
    pen.shape(&[(6.0, 36.0), (27.0, 13.0), (31.0, 50.0)], FUR);
    pen.shape(&[(14.0, 35.0), (25.0, 22.0), (27.0, 42.0)], INK);
    pen.oval((0.0, 52.0), (31.0, 21.0), FUR);
    pen.shape(&[(-38.0, 56.0), (38.0, 56.0), (23.0, 73.0), (0.0, 85.0), (-23.0, 73.0)], WHITE);
    pen.shape(
        &[(-29.0, 50.0), (29.0, 50.0), (38.0, 56.0), (13.0, 62.0), (0.0, 80.0), (-13.0, 62.0), (-38.0, 56.0)],
        FUR,
    );
    pen.eyes((13.0, 53.0), 3.6);
    pen.line((8.0, 47.0), (18.0, 44.5), 1.8, INK);
    pen.disc((0.0, 78.0), 4.6, INK);
}

fn owl(pen: &mut Pen) {
    const FEATHERS: u32 = 0xFFA8_7F58;
    pen.background(0xFF2C_3A63);
    pen.shape(&[(6.0, 30.0), (30.0, 17.0), (30.0, 46.0)], FEATHERS);
    pen.oval((0.0, 56.0), (33.0, 31.0), FEATHERS);
    pen.disc((14.0, 52.0), 15.0, 0xFFF3_E4C8);
    pen.disc((14.0, 52.0), 9.0, GOLD);
    pen.eyes((14.0, 52.0), 5.2);
    pen.line((2.0, 42.0), (26.0, 33.0), 3.4, 0xFF5E_422A);
    pen.shape(&[(0.0, 57.0), (5.5, 63.0), (0.0, 75.0), (-5.5, 63.0)], 0xFFE8_8C28);
}

fn tiger(pen: &mut Pen) {
    const FUR: u32 = 0xFFF2_962C;
    pen.background(0xFF3D_6B3F);
    pen.disc((23.0, 29.0), 10.0, FUR);
    pen.disc((23.0, 29.0), 5.0, INK);
    pen.oval((0.0, 56.0), (34.0, 30.0), FUR);
    pen.oval((0.0, 71.0), (18.0, 13.0), WHITE);
    // The stripes on its forehead are the character 王, for king.
    for (half, y) in [(7.0, 32.0), (5.0, 37.5), (8.0, 43.0)] {
        pen.line((-half, y), (half, y), 2.4, INK);
    }
    pen.line((0.0, 32.0), (0.0, 43.0), 2.4, INK);
    pen.shape(&[(33.0, 50.0), (22.0, 55.0), (34.0, 57.0)], INK);
    pen.shape(&[(33.0, 62.0), (22.0, 63.0), (30.5, 69.0)], INK);
    pen.eyes((13.0, 54.0), 3.9);
    pen.muzzle(65.0, 0xFFB8_4A3C);
}

fn wolf(pen: &mut Pen) {
    const FUR: u32 = 0xFF6F_7F94;
    const BROW: u32 = 0xFF3E_4A5C;
    pen.background(0xFFCF_E4F2);
    pen.shape(&[(7.0, 32.0), (24.0, 11.0), (30.0, 46.0)], FUR);
    pen.shape(&[(14.0, 32.0), (22.5, 21.0), (25.0, 39.0)], BROW);
    pen.shape(&[(20.0, 38.0), (39.0, 56.0), (32.0, 58.0), (37.0, 68.0), (27.0, 68.0), (27.0, 77.0), (6.0, 76.0)], FUR);
    pen.oval((0.0, 52.0), (30.0, 25.0), FUR);
    pen.shape(
        &[(-6.0, 54.0), (6.0, 54.0), (27.0, 62.0), (14.0, 80.0), (0.0, 87.0), (-14.0, 80.0), (-27.0, 62.0)],
        WHITE,
    );
    pen.shape(&[(-7.0, 48.0), (7.0, 48.0), (5.0, 68.0), (-5.0, 68.0)], FUR);
    pen.disc((14.0, 50.0), 4.8, GOLD);
    pen.eyes((13.6, 50.0), 2.8);
    pen.line((7.0, 46.0), (21.0, 42.0), 3.0, BROW);
    pen.muzzle(71.0, INK);
    pen.oval((0.0, 69.5), (6.0, 4.0), INK);
}

fn eagle(pen: &mut Pen) {
    const FEATHERS: u32 = 0xFF5A_3A24;
    pen.background(0xFF4F_93CC);
    pen.shape(
        &[(-28.0, 62.0), (28.0, 62.0), (35.0, 80.0), (20.0, 92.0), (0.0, 97.0), (-20.0, 92.0), (-35.0, 80.0)],
        FEATHERS,
    );
    pen.shape(&[(0.0, 46.0), (27.0, 44.0), (33.0, 72.0), (22.0, 68.0), (19.0, 82.0), (9.0, 75.0), (0.0, 88.0)], WHITE);
    pen.oval((0.0, 46.0), (27.0, 28.0), WHITE);
    pen.disc((14.0, 47.0), 5.4, GOLD);
    pen.eyes((13.6, 47.0), 3.2);
    pen.line((6.0, 45.0), (22.0, 38.5), 3.2, FEATHERS);
    pen.oval((0.0, 59.0), (9.5, 8.0), GOLD);
    pen.shape(&[(-8.6, 62.0), (8.6, 62.0), (0.0, 77.0)], GOLD);
    pen.disc((3.5, 56.5), 1.1, INK);
}

fn lion(pen: &mut Pen) {
    const FUR: u32 = 0xFFF5_C45A;
    const MANE: u32 = 0xFFB5_5A1E;
    pen.background(0xFF57_3F82);
    for tuft in 0..=6_u8 {
        let (across, up) = (f32::from(tuft) * TAU / 12.0).sin_cos();
        pen.disc((31.0 * across, 51.0 - 31.0 * up), 11.0, MANE);
    }
    pen.disc((0.0, 51.0), 32.0, MANE);
    pen.disc((19.0, 32.0), 7.0, FUR);
    pen.disc((19.0, 32.0), 3.4, MANE);
    pen.oval((0.0, 54.0), (25.0, 26.0), FUR);
    pen.oval((0.0, 67.0), (14.0, 11.0), WHITE);
    pen.eyes((11.0, 50.0), 3.6);
    pen.line((6.0, 44.0), (16.0, 42.0), 2.0, MANE);
    pen.muzzle(61.0, INK);
}

fn dragon(pen: &mut Pen) {
    const SCALES: u32 = 0xFF35_A383;
    const MANE: u32 = 0xFF1B_6B58;
    pen.background(0xFF9E_2A22);
    pen.line((11.0, 34.0), (20.0, 13.0), 5.0, GOLD);
    pen.line((16.0, 23.0), (27.0, 21.0), 4.0, GOLD);
    pen.shape(
        &[(18.0, 34.0), (40.0, 33.0), (31.0, 44.0), (43.0, 50.0), (30.0, 55.0), (37.0, 64.0), (16.0, 64.0)],
        MANE,
    );
    pen.shape(&[(-10.0, 78.0), (10.0, 78.0), (0.0, 94.0)], WHITE);
    pen.oval((0.0, 50.0), (26.0, 22.0), SCALES);
    pen.oval((0.0, 69.0), (21.0, 14.0), 0xFF7F_CFAE);
    pen.disc((12.0, 49.0), 6.0, GOLD);
    pen.oval((11.5, 49.0), (2.2, 4.6), INK);
    pen.line((5.0, 44.0), (20.0, 39.0), 3.6, WHITE);
    pen.disc((6.5, 64.0), 2.0, MANE);
    pen.smile((12.0, 73.0), 5.0);
    pen.curve([(17.0, 67.0), (30.0, 62.0), (24.0, 80.0), (36.0, 77.0)], 2.2, GOLD);
}
