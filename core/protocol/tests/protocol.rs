//! The wire format, and the text that people type.

use gomoku_protocol::{
    Address, BadAddress, BadName, FriendLink, InviteCode, Link, Name, Numbered, Reason, Refusal, Reply, Request,
};

const REQUESTS: &str = include_str!("../../../tests/frozen/0.1.0/requests-1.jsonl");
const REPLIES: &str = include_str!("../../../tests/frozen/0.1.0/replies-1.jsonl");

/// Installed apps keep sending and expecting these. Add samples; never change one.
#[test]
fn frozen_messages_are_read_and_written_unchanged() {
    for line in REQUESTS.lines() {
        assert_eq!(serde_json::to_string(&serde_json::from_str::<Request>(line).unwrap()).unwrap(), line);
    }
    for line in REPLIES.lines() {
        assert_eq!(serde_json::to_string(&serde_json::from_str::<Reply>(line).unwrap()).unwrap(), line);
    }
    let reasons = r#"["five","forbidden","time","resignation","agreement","full_board","two_passes","void"]"#;
    assert_eq!(serde_json::to_string(&serde_json::from_str::<Vec<Reason>>(reasons).unwrap()).unwrap(), reasons);
}

#[test]
fn numbered_messages_are_read_and_written_unchanged() {
    for line in [
        r#"{"type":"seek","rule":"exact-five","pool":"fast","bots":true,"after":null,"request_id":1}"#,
        r#"{"type":"host","rule":"renju","rated":true,"clock":{"kind":"days","days":3},"ticket":7,"friend":2,"after":null}"#,
        r#"{"type":"add_friend","game":8,"request_id":2}"#,
        r#"{"type":"add_friend","code":"K7M2-QXK7-M2"}"#,
        r#"{"type":"say","game":8,"phrase":"good_game"}"#,
        r#"{"type":"ping","request_id":18446744073709551615}"#,
    ] {
        assert_eq!(serde_json::to_string(&serde_json::from_str::<Numbered<Request>>(line).unwrap()).unwrap(), line);
    }
    for line in [r#"{"type":"done","request_id":2}"#, r#"{"type":"befriended","id":3,"name":"Ann","request_id":2}"#]
        .into_iter()
        .chain(REPLIES.lines())
    {
        assert_eq!(serde_json::to_string(&serde_json::from_str::<Numbered<Reply>>(line).unwrap()).unwrap(), line);
    }
}

#[test]
fn a_slow_game_has_one_to_seven_days_a_move() {
    for (days, is_allowed) in [(0, false), (1, true), (7, true), (8, false)] {
        let host = format!(r#"{{"type":"host","rule":"renju","rated":true,"clock":{{"kind":"days","days":{days}}}}}"#);
        assert_eq!(serde_json::from_str::<Request>(&host).is_ok(), is_allowed, "{days} days");
    }
}

#[test]
fn a_friend_link_is_read_in_either_form_and_from_a_message() {
    let link = FriendLink { server: "example.org".parse().unwrap(), code: "K7M2QXK7M2".parse().unwrap() };
    for text in [link.for_web(), link.for_app(), format!("加我：{}。謝謝", link.for_web())] {
        assert_eq!(text.parse(), Ok(link.clone()), "{text}");
    }
    for text in ["https://example.org/join/K7M2QX", "https://example.org/friend/K7M2QX"] {
        assert_eq!(text.parse::<FriendLink>(), Err(BadAddress::Malformed), "{text}");
    }
}

#[test]
fn what_a_later_server_adds_is_tolerated() {
    let read = |line| serde_json::from_str::<Reply>(line).unwrap();
    assert_eq!(read(r#"{"type":"tournament","round":2}"#), Reply::Unknown);
    assert_eq!(read(r#"{"type":"pong","online":3,"load":0.5}"#), Reply::Pong { online: 3 });
    let refusal = read(r#"{"type":"refused","reason":"full_moon","message":"not tonight"}"#);
    assert_eq!(refusal, Reply::Refused { reason: Refusal::Other, message: "not tonight".into() });
}

#[test]
fn secrets_stay_out_of_debug_output() {
    let requests = REQUESTS.lines().map(|line| serde_json::from_str(line).unwrap());
    let printed = format!("{:?}", requests.collect::<Vec<Request>>());
    assert!(!printed.contains("0123456789") && !printed.contains("K7M2"), "{printed}");
}

#[test]
fn names_are_tidied_or_refused() {
    for (text, name) in [("  陳\u{3000} 大文 ", "陳 大文"), ("Zoe\u{308}", "Zoë"), ("<b>&", "<b>&"), ("𠮷 🙂", "𠮷 🙂")]
    {
        assert_eq!(Name::new(text).unwrap().as_str(), name);
    }
    assert!(Name::new(&"棋".repeat(20)).is_ok());
    assert_eq!(Name::new(&"棋".repeat(21)), Err(BadName::TooLong));
    assert_eq!(Name::new(" \n"), Err(BadName::Empty));
    for bad in "\0\n\t\u{1b}\u{85}\u{61c}\u{200b}\u{200f}\u{2028}\u{202e}\u{2066}\u{3164}\u{e000}\u{feff}".chars() {
        assert_eq!(Name::new(&format!("a{bad}b")), Err(BadName::Character(bad)));
    }
    assert!(Name::new("\u{fe0f}").is_err() && Name::new(&format!("x{}", "\u{316}".repeat(4))).is_err());
}

#[test]
fn real_names_in_any_script_are_accepted_and_blank_or_huge_ones_are_not() {
    for name in [
        "ကျော်",
        "မျိုး",
        "علی\u{200c}رضا",
        "ශ්\u{200d}රී",
        "น้ำฝน",
        "ᠪᠠᠲᠤ",
        "葛\u{e0100}城",
        "Nguyễn",
        "O’Neil",
        "ジョン・スミス",
        "👩\u{200d}🚀 ★",
        "❤\u{fe0f}",
    ] {
        assert_eq!(Name::new(name).map(|kept| kept.as_str() == name), Ok(true), "{name}");
    }
    for name in
        ["a\u{34f}", "\u{fdfd}", "\u{fdfa}", "\u{2800}", "a\u{200d}b", "\u{200d}", "\u{12419}", "\u{2e3b}", "\u{115f}"]
    {
        assert!(matches!(Name::new(name), Err(BadName::Character(_))), "{name:?}");
    }
}

#[test]
fn a_code_is_read_as_people_type_it() {
    for text in ["K7M2QX", " k7m 2qx\n", "K7M-2QX", "Ｋ７Ｍ２ＱＸ"] {
        assert_eq!(text.parse::<InviteCode>().unwrap().to_string(), "K7M2QX");
    }
    for text in ["", "K7M2Q", "K7M2QXX", "K7M2Q0", "棋棋"] {
        assert!(text.parse::<InviteCode>().is_err(), "{text}");
    }
}

#[test]
fn only_private_addresses_go_without_tls() {
    for (text, socket) in [
        ("192.168.1.5:7878", "ws://192.168.1.5:7878/ws"),
        (" １０.0.0.2：7878 ", "ws://10.0.0.2:7878/ws"),
        ("localhost:7878", "ws://localhost:7878/ws"),
        ("ws://[::1]:7878/ws", "ws://[::1]:7878/ws"),
        ("HTTP://Club.local:7878/", "ws://club.local:7878/ws"),
        ("example.org", "wss://example.org/ws"),
        ("203.0.113.9:8443", "wss://203.0.113.9:8443/ws"),
        ("https://192.168.1.5", "wss://192.168.1.5/ws"),
    ] {
        assert_eq!(text.parse::<Address>().unwrap().socket(), socket);
    }
    for text in ["ws://example.org", "http://203.0.113.9", "ws://172.32.0.1", "ws://10.0.0.1.example.org"] {
        assert_eq!(text.parse::<Address>(), Err(BadAddress::Unencrypted), "{text}");
    }
    for text in ["", "two words", "ftp://example.org", "ws://10.0.0.1@example.org", "gomoku://join", "a:b"] {
        assert_eq!(text.parse::<Address>(), Err(BadAddress::Malformed), "{text}");
    }
}

#[test]
fn a_page_s_own_server_is_taken_as_it_is() {
    let server = Address::of_page("http://club.test:7878/play/#join").unwrap();
    assert_eq!(server.socket(), "ws://club.test:7878/ws");
    assert_eq!(serde_json::from_value::<Address>(serde_json::to_value(&server).unwrap()).unwrap(), server);
    assert_eq!(server.invitation_in("http://club.test:7878/join/k7m2qx"), "K7M2QX".parse().ok());
    assert_eq!(server.invitation_in("http://club.test:7879/join/K7M2QX"), None);
    assert_eq!(Address::of_page("file:///play/"), Err(BadAddress::Malformed));
}

#[test]
fn links_round_trip_even_inside_a_message() {
    for code in [None, "K7M2QX".parse().ok()] {
        let link = Link { server: "192.168.1.5:7878".parse().unwrap(), code };
        for text in [link.for_app(), link.for_web(), format!("Play with me: {} (code inside)", link.for_web())] {
            assert_eq!(text.parse(), Ok(link.clone()), "{text}");
        }
    }
}

#[test]
fn a_link_is_found_in_unspaced_text() {
    for server in ["http://127.0.0.1:7878", "http://[::1]:7878", "http://club.local", "https://example.org"] {
        for code in [None, "K7M2QX".parse().ok()] {
            let link = Link { server: server.parse().unwrap(), code };
            for after in
                ["", "快來", "。", "。快來", "，8點見", "今晚8點", "！", "？", "）", "」", "（今晚）", ".", "🙂"]
            {
                for written in [link.for_web(), link.for_app()] {
                    let text = format!("來下棋：{written}{after}");
                    assert_eq!(text.parse(), Ok(link.clone()), "{text}");
                }
            }
        }
    }
}

#[test]
fn a_host_name_is_not_cut_short() {
    for (text, host) in [
        ("https://www.例子.com", "www.xn--fsqu00a.com"),
        ("Play at https://café.example.org tonight", "xn--caf-dma.example.org"),
        ("https://example.中国", "example.xn--fiqs8s"),
        ("https://example。org", "example.org"),
        ("http://club_pc:7878", "club_pc:7878"),
    ] {
        assert_eq!(text.parse::<Address>().unwrap().short(), host);
    }
}

#[test]
fn a_link_cannot_hold_another() {
    let nested = format!("gomoku://join?server={}http://a", "gomoku:?server=".repeat(50_000));
    assert_eq!(nested.parse::<Link>(), Err(BadAddress::Malformed));
}

#[test]
fn every_request_that_names_a_rule_set_takes_freestyle() {
    for fields in [r#""seek","after":null"#, r#""host","rated":true,"after":null"#, r#""leaderboard","order":"rating""#]
    {
        let read = |rule| serde_json::from_str::<Request>(&format!(r#"{{"type":{fields},"rule":"{rule}"}}"#));
        assert!(read("renju").is_ok());
        assert!(read("freestyle").is_ok());
    }
}

#[test]
fn an_events_objection_is_written_like_any_other_reason() {
    use gomoku_protocol::Refusal;
    let reasons = [
        (Refusal::Event(gomoku_events::Objection::EventFull), "event_full"),
        (Refusal::Event(gomoku_events::Objection::OutOfDate), "out_of_date"),
        (Refusal::NotOrganiser, "not_organiser"),
        (Refusal::Other, "other"),
    ];
    for (reason, word) in reasons {
        assert_eq!(serde_json::to_value(reason).unwrap(), word);
        assert_eq!(serde_json::from_value::<Refusal>(word.into()).unwrap(), reason);
    }
    assert_eq!(serde_json::from_value::<Refusal>("from_the_future".into()).unwrap(), Refusal::Other);
}
