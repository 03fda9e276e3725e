//! The pages and the operator's endpoints.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use gomoku_protocol::{LONGEST_REQUEST, Link, Refusal, Request};

use super::accounts::recovery_code;
use super::events::{Member, plan};
use super::past_games::past_games;
use crate::harness::client::{BLACK_FIVE, Client, Pair};
use crate::harness::database::Database;
use crate::harness::programs::program;
use crate::harness::server::{Server, eventually, operate};

#[test]
fn the_leaderboard_keeps_names_as_text_and_links_to_the_app() {
    let database = Database::sqlite();
    let server = Server::start(&database, "--public-url https://gomoku.example.org");
    let mut pair = Pair::after(&server, BLACK_FIVE);
    pair.0.ask(Request::Rename { name: "<img src=x>\"&".into() }).unwrap();
    let page = server.get("/?order=streak");
    assert!(page.contains("&lt;img src=x&gt;&quot;&amp;") && !page.contains("<img"), "{page}");
    assert!(page.contains("<b>1662</b>?") && page.contains("content-security-policy: default-src 'none'"));
    assert!(page.contains(r#"href="gomoku://join?server=https%3A%2F%2Fgomoku.example.org""#));
    assert!(server.get("/?rule=renju").contains("No game has counted"));
    assert!(server.get("/?rule=go").starts_with("HTTP/1.1 400"));
    assert!(server.get("/join/k7m2qx").contains("&amp;code=K7M2QX"));
    assert!(server.get("/join/%3Cb%3E").starts_with("HTTP/1.1 404"));
    assert!(server.http("GET /privacy", "Accept-Language: fr, zh-HK;q=0.9, en;q=0.8\r\n", "").contains("私隱"));
    assert!(server.get("/healthz").starts_with("HTTP/1.1 200"));
    let metrics = server.get("/metrics");
    assert!(metrics.contains("gomoku_moves_total 9") && metrics.contains("gomoku_players_online 2"), "{metrics}");
}

#[test]
fn the_home_page_leads_with_the_way_to_play() {
    let database = Database::sqlite();
    let page = Server::start(&database, "").get("/");
    assert!(page.find("Open in the app").unwrap() < page.find("Leaderboard").unwrap(), "{page}");
    assert!(page.contains(">Renju<") && !page.contains("Tournament rules"), "{page}");
}

#[test]
fn every_error_is_a_page_that_names_its_cause_and_leads_somewhere() {
    let database = Database::sqlite();
    let server = Server::start(&database, "");
    let mut pair = Pair::after(&server, BLACK_FIVE);
    let game = format!("/game/{}", past_games(&mut pair.0, None).games[0].token);
    let event = format!("/event/{}", Member::organiser(&server, plan()).view().address);
    let too_long = format!("code={}", "A".repeat(LONGEST_REQUEST));
    for (request, body, status, cause, way_on) in [
        ("GET /join/abc", "", 404, "“abc” is not an invitation’s code", "/"),
        ("GET /join/%3Cb%3Ecall-this-number-at-once", "", 404, "“&lt;b&gt;call-this-number-at-o…”", "/"),
        ("GET /join/%FF", "", 400, "could not understand the link", "/"),
        ("GET /?rule=go", "", 400, "no leaderboard for “rule=go”", "/"),
        ("GET /game/1", "", 404, "no game at this address", "/"),
        (&format!("GET {game}?move=x"), "", 400, "“x” is not the number of a move", &game),
        (&format!("GET {game}?move=-1"), "", 400, "“-1” is not the number of a move", &game),
        ("GET /event/none/1", "", 404, "no event at this address", "/"),
        (&format!("GET {event}/6"), "", 404, "no such round", &event),
        (&format!("GET {event}/photos"), "", 404, "no such round, game or page", &event),
        ("GET /nowhere", "", 404, "no page at this address", "/"),
        ("POST /privacy", "", 405, "cannot be opened in that way", "/"),
        ("POST /delete", "name=Ann", 422, "missing field", "/"),
        ("POST /delete", &too_long, 413, "More was sent than the server takes", "/"),
    ] {
        let page = server.http(request, "", body);
        assert!(page.starts_with(&format!("HTTP/1.1 {status}")) && page.contains(cause), "{request}: {page}");
        assert!(page.contains("content-type: text/html") && page.contains("content-security-policy"), "{page}");
        assert!(page.contains(&format!(r#"<a class="button" href="{way_on}">"#)), "{request}: {page}");
    }
    assert!(server.http("GET /nowhere", "Accept-Language: zh-HK\r\n", "").contains("這個網址沒有網頁"));
    // What programs read is a page only for a browser.
    assert!(!server.get("/ws").contains("<html"));
    assert!(server.http("GET /ws", "Accept: text/html\r\n", "").contains("<html"));
}

#[test]
fn a_server_without_the_browser_app_says_how_to_get_it() {
    let database = Database::sqlite();
    let server = Server::start(&database, "");
    let page = server.get("/play/");
    assert!(page.starts_with("HTTP/1.1 404") && page.contains("cargo xtask dist"), "{page}");
    assert!(!server.get("/join/K7M2QX").contains("/play/"));
}

#[test]
fn metrics_are_not_for_whoever_comes_through_a_proxy() {
    let database = Database::sqlite();
    let server = Server::start(&database, "--metrics-token sesame");
    for (token, status) in
        [("", 403), ("Authorization: Bearer sesam\r\n", 403), ("Authorization: Bearer sesame\r\n", 200)]
    {
        let response = server.http("GET /metrics", &format!("X-Forwarded-For: 127.0.0.1\r\n{token}"), "");
        assert!(response.starts_with(&format!("HTTP/1.1 {status}")), "{response}");
    }
}

#[test]
fn a_proxy_that_is_set_up_wrongly_is_complained_of() {
    let database = Database::sqlite();
    assert!(operate(&database, &["--public-url", "https://example.org/gomoku"]).unwrap_err().contains("no path"));
    let server = Server::start_after("export GOMOKU_BEHIND_PROXY=1", &database, "");
    assert!(server.http("POST /delete", "", "code=x").starts_with("HTTP/1.1 400"));
    eventually("both were logged", || {
        ["--public-url", "X-Forwarded-For"].iter().all(|word| server.log().contains(word))
    });
}

#[test]
fn the_pages_are_in_the_browser_s_language() {
    let database = Database::sqlite();
    let server = Server::start(&database, "--contact <b>{$club}&");
    for (tag, privacy, browsers) in [
        ("en", "Privacy", ["en-HK,zh-HK;q=0.9", "de", "*", "", "fr, en;q=0.5"]),
        ("zh-Hant-HK", "私隱", ["zh-TW,zh;q=0.9", "zh-MO", "yue", "zh-Hant-CN", "fr, zh-hk ;q=0.5"]),
        ("zh-Hans", "隐私", ["zh-CN,zh;q=0.9", "zh-SG", "yue-Hans", "zh-Hans-HK", "zh"]),
    ] {
        for (path, browser) in ["/", "/join/K7M2QX", "/privacy", "/delete", "/?rule=renju"].into_iter().zip(browsers) {
            let page = server.http(&format!("GET {path}"), &format!("Accept-Language: {browser}\r\n"), "");
            assert!(page.contains(&format!("<html lang=\"{tag}\">")) && page.contains(privacy), "{browser}: {page}");
            assert_eq!(page.contains("&lt;b&gt;{$club}&amp;</p>"), matches!(path, "/privacy" | "/delete"), "{page}");
        }
    }
}

#[test]
fn an_account_can_be_deleted_on_the_web_with_its_recovery_code() {
    let database = Database::sqlite();
    let server = Server::start(&database, "");
    let mut ann = Client::new(&server, "ann");
    let code = recovery_code(&mut ann).to_string().to_lowercase();
    assert!(server.http("POST /delete", "", "code=AAAA-AAAA-AAAA-AAAA").contains("Nothing was deleted"));
    assert!(server.http("POST /delete", "", &format!("code={code}")).contains("has been deleted"));
    assert_eq!(ann.socket.last_word(), Some(Refusal::UnknownAccount));
}

#[test]
fn it_makes_its_own_database_reads_the_environment_and_prints_a_code_to_scan() {
    let dir = tempfile::tempdir().unwrap();
    let mut command = Command::new(program("gomoku-server"));
    command
        .current_dir(&dir)
        .env_clear()
        .env("GOMOKU_LISTEN", "127.0.0.1:0")
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    let mut child = command.spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    let address = lines.next().unwrap().replace("Listening on ", "");
    let (mut blocks, mut scanned) = (0, None);
    while scanned.is_none() {
        let line = lines.next().unwrap();
        blocks += usize::from(line.contains('█'));
        scanned = line.starts_with("gomoku://").then(|| line.parse::<Link>().unwrap());
    }
    let second =
        Command::new(program("gomoku-server")).current_dir(&dir).args(["--listen", &address]).output().unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(blocks > 12 && scanned.unwrap().server.short() == address && dir.path().join("gomoku.db").exists());
    assert!(String::from_utf8_lossy(&second.stderr).contains(&format!("cannot listen on {address}")));
}
