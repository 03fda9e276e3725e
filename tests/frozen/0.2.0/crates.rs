//! The examples at the top of the crates of release 0.2.0.

#[test]
fn rules() -> Result<(), gomoku_rules::Error> {
    use gomoku_rules::{Game, RuleSet, Stone};

    let game = Game::parse(RuleSet::ExactFive, "h8 a1 i8 a2 j8 a3 k8 a4 l8")?;
    assert_eq!(game.outcome().and_then(|outcome| outcome.winner()), Some(Stone::Black));
    Ok(())
}

#[test]
fn engine() -> Result<(), gomoku_rules::Error> {
    use std::sync::atomic::AtomicBool;

    use gomoku_engine::{Engine, Level};
    use gomoku_rules::{Game, RuleSet};

    let game = Game::parse(RuleSet::ExactFive, "h8 g8 i8 a1 j8 a3 k8")?;
    let level = Level::new(5).expect("there are ten");
    let block = Engine::new().choose(&game, level, 0, &AtomicBool::new(false));
    assert_eq!(block, Some("l8".parse()?));
    Ok(())
}

#[test]
fn records() -> Result<(), gomoku_records::Error> {
    use gomoku_records::{Format, read, write};

    let records = read("１．Ｈ８，２．Ｉ９".as_bytes())?;
    assert_eq!(write(&records, Format::Moves)?, "h8 i9\n");
    assert!(write(&records, Format::Sgf)?.contains(";B[hh];W[ig]"));
    Ok(())
}
