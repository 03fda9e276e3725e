use serde::{Deserialize, Serialize};

/// The pictures on controls. A shell draws their outlines, or its platform's own symbols.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Glyph {
    Account,
    Add,
    Back,
    Block,
    Bookmark,
    Branch,
    Chart,
    Close,
    Coach,
    Computer,
    Confirm,
    Delete,
    Devices,
    Draw,
    Edit,
    File,
    First,
    Friends,
    Guide,
    Hint,
    History,
    Key,
    Last,
    Leaderboard,
    LevelDown,
    LevelUp,
    MarksOff,
    MarksOn,
    More,
    Next,
    Online,
    Pass,
    Paste,
    Pause,
    Picture,
    Play,
    Previous,
    Problem,
    Rematch,
    Report,
    Resign,
    Review,
    Settings,
    Shapes,
    Share,
    Study,
    Swap,
    Tournament,
    Undo,
}

impl Glyph {
    /// An SVG path in a square of 24 units, to be drawn with a round pen 1.8 wide.
    pub fn outline(self) -> String {
        let (lines, circles) = self.parts();
        let circle =
            |(x, y, r): &(f32, f32, f32)| format!("M{x},{y}m-{r},0a{r},{r} 0 1 0 {0},0a{r},{r} 0 1 0 -{0},0", 2.0 * r);
        circles.iter().map(circle).fold(lines.to_owned(), |path, next| path + &next)
    }

    /// A path, and the centres and radii of some circles.
    #[rustfmt::skip]
    const fn parts(self) -> (&'static str, &'static [(f32, f32, f32)]) {
        match self {
            Self::Account => ("M4.5,20.5Q4.5,14 12,14T19.5,20.5", &[(12.0, 7.5, 3.7)]),
            Self::Add => ("M12,5V19M5,12H19", &[]),
            Self::Back => ("M19,12H5M11,6L5,12L11,18", &[]),
            Self::Block => ("M6,6L18,18", &[(12.0, 12.0, 8.5)]),
            Self::Bookmark => ("M6.5,4H17.5V20.5L12,16.3L6.5,20.5Z", &[]),
            Self::Branch => ("M7,7V17M7,14Q17,14 17,10", &[(7.0, 5.0, 2.0), (7.0, 19.0, 2.0), (17.0, 8.0, 2.0)]),
            Self::Chart => ("M4,4V20H20M7.5,15.5L11.5,10.5L14.5,13.5L19.5,7", &[]),
            Self::Close => ("M6,6L18,18M18,6L6,18", &[]),
            Self::Coach => ("M2.5,9.5L12,5L21.5,9.5L12,14ZM6.5,11.6V16.5Q12,21 17.5,16.5V11.6M21.5,9.5V15", &[]),
            Self::Computer => ("M7,8H17Q20,8 20,11V17Q20,20 17,20H7Q4,20 4,17V11Q4,8 7,8ZM12,8V5M9,13V15M15,13V15M1.5,13V15M22.5,13V15", &[(12.0, 3.8, 1.1)]),
            Self::Confirm => ("M5,12.5L10,17.5L19,7", &[]),
            Self::Delete => ("M4.5,7H19.5M9.5,7V4H14.5V7M6.5,7L7.5,20H16.5L17.5,7M10.3,11V16M13.7,11V16", &[]),
            Self::Devices => ("M12,17H3V5H19V7M7,20.5H12M15,10H21.5V20.5H15Z", &[]),
            Self::Draw => ("M8.5,10H15.5M8.5,14H15.5", &[(12.0, 12.0, 8.5)]),
            Self::Edit => ("M4,20L5,15.5L16,4.5L19.5,8L8.5,19ZM13.5,7L17,10.5", &[]),
            Self::File => ("M6,3.5H14L18.5,8V20.5H6ZM13.5,3.5V8.5H18.5M9,13H15.5M9,16.5H15.5", &[]),
            Self::First => ("M7,6V18M17,6L11,12L17,18", &[]),
            Self::Friends => ("M2.5,20Q2.5,14 9,14T15.5,20M18,14.4Q21.5,15.4 21.5,20M15.6,4.4a3.4,3.4 0 0 1 0,6.2", &[(9.0, 7.5, 3.4)]),
            Self::Guide => ("M12,7Q8.5,4 3,5V18.5Q8.5,17.5 12,20Q15.5,17.5 21,18.5V5Q15.5,4 12,7V20", &[]),
            Self::Hint => ("M9,17.5V15A6.2,6.2 0 1 1 15,15V17.5ZM10,20.8H14", &[]),
            Self::History => ("M12,7.5V12L15.2,14", &[(12.0, 12.0, 8.5)]),
            Self::Key => ("M11,13L20,4M16.5,7.5L19.5,10.5", &[(8.0, 16.0, 4.2)]),
            Self::Last => ("M17,6V18M7,6L13,12L7,18", &[]),
            Self::Leaderboard => ("M9,20V5H15V20M9,11H3V20H21V14H15", &[]),
            Self::LevelDown => ("M6,6L12,12L18,6M6,12.5L12,18.5L18,12.5", &[]),
            Self::LevelUp => ("M6,18L12,12L18,18M6,11.5L12,5.5L18,11.5", &[]),
            Self::MarksOff => ("M2.5,12Q6,5.5 12,5.5T21.5,12Q18,18.5 12,18.5T2.5,12ZM4.5,20L19.5,4", &[]),
            Self::MarksOn => ("M2.5,12Q6,5.5 12,5.5T21.5,12Q18,18.5 12,18.5T2.5,12ZM9.8,9.8L14.2,14.2M14.2,9.8L9.8,14.2", &[]),
            Self::More => ("", &[(12.0, 5.5, 0.8), (12.0, 12.0, 0.8), (12.0, 18.5, 0.8)]),
            Self::Next => ("M9,6L15,12L9,18", &[]),
            Self::Online => ("M3,12H21M12,3Q4.5,12 12,21Q19.5,12 12,3", &[(12.0, 12.0, 9.0)]),
            Self::Pass => ("M3.5,15Q6,7 12,7T20,14M20.8,9L20,14L15.2,12.6", &[(11.5, 16.5, 2.0)]),
            Self::Paste => ("M9,5.2H5.5V20.5H18.5V5.2H15M9,3.5H15V7H9ZM9,12H15M9,16H13", &[]),
            Self::Pause => ("M8.5,5.5V18.5M15.5,5.5V18.5", &[]),
            Self::Picture => ("M3.5,5H20.5V19H3.5ZM3.5,16.5L9,11.5L14,16L17,13.5L20.5,16.5", &[(15.5, 9.0, 1.1)]),
            Self::Play => ("M8,5L19,12L8,19Z", &[]),
            Self::Previous => ("M15,6L9,12L15,18", &[]),
            Self::Problem => ("M9.3,9.8A2.7,2.7 0 1 1 13,12.3Q12,12.8 12,13.8M12,16.8V16.9", &[(12.0, 12.0, 8.8)]),
            Self::Rematch => ("M19.5,13A7.6,7.6 0 1 1 18.6,8.2M19.5,3.8V8.6H14.7", &[]),
            Self::Report => ("M12,3.5L21.5,20H2.5ZM12,10V14M12,17V17.1", &[]),
            Self::Resign => ("M6,21V4M6,5Q9.5,3 12.5,5T19,5V13.5Q15.5,15.5 12.5,13.5T6,13.5", &[]),
            Self::Review => ("M10.2,8.5L15.6,12L10.2,15.5Z", &[(12.0, 12.0, 8.5)]),
            Self::Settings => ("M4,7.5H12.5M17.5,7.5H20M4,16.5H6.5M11.5,16.5H20", &[(15.0, 7.5, 2.5), (9.0, 16.5, 2.5)]),
            Self::Shapes => ("", &[(5.8, 18.2, 2.8), (12.0, 12.0, 2.8), (18.2, 5.8, 2.8)]),
            Self::Share => ("M12,15V3.5M8,7.5L12,3.5L16,7.5M5,12V20H19V12", &[]),
            Self::Study => ("M4,4H20V20H4ZM4,12H9.4M14.6,12H20M12,4V9.4M12,14.6V20", &[(12.0, 12.0, 2.6)]),
            Self::Swap => ("M4,8H19.5M15.5,4L19.5,8L15.5,12M20,16H4.5M8.5,12L4.5,16L8.5,20", &[]),
            Self::Tournament => ("M7,4H17V9.5a5,5 0 0 1 -10,0ZM7,6H3.5Q3.5,11 7.3,11.3M17,6H20.5Q20.5,11 16.7,11.3M12,14.5V20M8,20H16", &[]),
            Self::Undo => ("M8.5,4.5L4,9L8.5,13.5M4,9H14.5a5.2,5.2 0 0 1 0,10.4H9", &[]),
        }
    }
}
