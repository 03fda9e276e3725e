use gomoku_events::{BadResult, Score, TypedResult};

#[test]
fn a_result_is_read_as_people_write_it() {
    let ways: [(Option<Score>, &[&str]); 7] = [
        (
            Some(Score::FirstWon),
            &["3 1-0", " 3  1 : 0 ", "3 1", "3 10", "3 1 0", "3: 1–0", "3.1-0", "3,1", "#3 2:0", "３　１－０", "3黑勝"],
        ),
        (
            Some(Score::Drawn),
            &[
                "3 ½",
                "3½",
                "3 ½-½",
                "3 1/2",
                "3 1/2-1/2",
                "3 0.5:0.5",
                "3 .5",
                "3=",
                "Board 3 draw",
                "第3台 和",
                "3 1:1",
            ],
        ),
        (Some(Score::SecondWon), &["3 0-1", "3 0", "3) 01", "第３台 ０：１", "3号 0比2", "3 white", "3. 0", "3-0-1"]),
        (Some(Score::OnlyFirstCame), &["3 +-", "3 + : −", "3 +/-", "3 1-0F", "3+-"]),
        (Some(Score::OnlySecondCame), &["3 -+", "3 -:+", "3 0f-1f", "3-+"]),
        (Some(Score::NeitherCame), &["3 --", "3 -:-", "3 0-0"]),
        (None, &["3 ?", "3？", "3 clear", "3 清除"]),
    ];
    for (score, texts) in ways {
        for text in texts {
            assert_eq!(TypedResult::read(text, true), Ok(TypedResult { board: 3, score }), "{text}");
        }
    }
    for (text, score) in [("1 0", Score::SecondWon), ("1 1", Score::FirstWon), ("1 1-0", Score::FirstWon)] {
        assert_eq!(TypedResult::read(text, true), Ok(TypedResult { board: 1, score: Some(score) }), "{text}");
    }
}

#[test]
fn a_slip_of_the_fingers_is_never_taken_for_another_result() {
    let slips = [
        ("", BadResult::NoBoard),
        ("1-0", BadResult::NoBoard),
        ("1 : 0", BadResult::NoBoard),
        ("1/2", BadResult::NoBoard),
        ("½", BadResult::NoBoard),
        ("Ann 1-0", BadResult::NoBoard),
        ("99999999999999999999999 1-0", BadResult::NoBoard),
        ("12", BadResult::NoScore(12)),
        ("31-0", BadResult::UnknownScore(31)),
        ("31/2", BadResult::UnknownScore(31)),
        ("3 1-", BadResult::UnknownScore(3)),
        ("3 1-½", BadResult::UnknownScore(3)),
        ("3 1-0 4 0-1", BadResult::UnknownScore(3)),
    ];
    for (text, bad) in slips {
        assert_eq!(TypedResult::read(text, true), Err(bad), "{text}");
    }
    assert_eq!(TypedResult::read("3 black", false), Err(BadResult::UnknownScore(3)), "the colours may be swapped");
}
