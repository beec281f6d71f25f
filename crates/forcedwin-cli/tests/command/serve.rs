//! The server, over plain HTTP. `.ci/test-page` drives the page itself in a browser.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::Child;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::{command, run};

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(30);
const TREE: &str = "root=[1,2,3,4,5,6,7,8,9,10,11] x=3";
/// To explain this takes far longer than that, in little memory.
const HARD: &str = "max=60 total=1000";

struct Server {
    child: Child,
    host: String,
}

struct Response {
    status: u16,
    head: String,
    body: String,
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl Server {
    fn start(options: &str) -> Self {
        let child = command(&format!("serve --port 0 --no-open {options}")).spawn().unwrap();
        let (mut server, mut line) = (Self { child, host: String::new() }, String::new());
        BufReader::new(server.child.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let port = line.strip_prefix("http://127.0.0.1:").unwrap().strip_suffix("/\n").unwrap();
        server.host = format!("127.0.0.1:{port}");
        server
    }

    /// OURS stands for the server's own host and port.
    fn send(&self, request: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        let request = request.replace("OURS", &self.host).replace('\n', "\r\n");
        stream.write_all(request.as_bytes()).unwrap();
        stream
    }

    fn get(&self, path: &str) -> Response {
        receive(self.send(&format!("GET {path} HTTP/1.1\nHost: OURS\n\n")))
    }

    fn post(&self, headers: &str, body: &str) -> TcpStream {
        let length = body.len();
        self.send(&format!(
            "POST /ask HTTP/1.1\nHost: OURS\nContent-Length: {length}\n{headers}\n{body}"
        ))
    }

    fn pose(&self, question: &Value) -> TcpStream {
        self.post("Content-Type: application/json\n", &question.to_string())
    }

    fn ask(&self, question: Value) -> Value {
        let response = receive(self.pose(&question));
        assert_eq!(response.status, 200, "{}", response.body);
        serde_json::from_str(&response.body).unwrap()
    }

    fn want(&self, want: &str, text: &str) -> Value {
        self.ask(json!({"want": want, "text": text}))
    }
}

fn receive(mut stream: TcpStream) -> Response {
    let mut text = String::new();
    stream.read_to_string(&mut text).unwrap();
    let (head, body) = text.split_once("\r\n\r\n").unwrap();
    Response { status: head[9..12].parse().unwrap(), head: head.into(), body: body.into() }
}

fn column(list: &Value, name: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[name].clone()).collect()
}

fn is_error_with(answer: &Value, words: &str) -> bool {
    answer["error"].as_str().is_some_and(|error| error.contains(words))
}

#[test]
fn serves_every_file_of_the_page_under_a_strict_policy_and_no_other() {
    let server = Server::start("");
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../web/page")).unwrap() {
        let file = file.unwrap();
        let name = file.file_name().into_string().unwrap();
        if !name.ends_with(".d.ts") {
            let response = server.get(&format!("/{name}"));
            assert_eq!(response.body, std::fs::read_to_string(file.path()).unwrap(), "{name}");
        }
    }
    let head = server.get("/").head;
    assert!(head.contains("text/html") && head.contains("x-content-type-options: nosniff"));
    assert!(head.contains("default-src 'none'; script-src 'self' 'wasm-unsafe-eval';"));
    assert_eq!(head.matches("unsafe").count(), 1);
    for path in ["/Cargo.toml", "/../Cargo.toml", "/%2e%2e/Cargo.toml", "/page/main.js", "/ask"] {
        assert_eq!(server.get(path).status, 404, "{path}");
    }
    let named = server.ask(json!({"want": "board", "game": "Cargo.toml", "text": "4 6"}));
    assert!(is_error_with(&named, "there is no game"), "{named}");
}

#[test]
fn refuses_other_hosts_and_sites() {
    let server = Server::start("");
    let local = format!("Host: {}", server.host.replace("127.0.0.1", "localhost"));
    let foreign = format!("Host: {}", server.host.replace("127.0.0.1", "localhost.example"));
    let link = "Host: OURS\nSec-Fetch-Site: cross-site\nSec-Fetch-Dest: document";
    for (target, headers, status) in [
        ("/", local.as_str(), 200),
        ("/", link, 200),
        ("/games", "Host: OURS\nOrigin: http://OURS\nSec-Fetch-Site: same-origin", 200),
        ("/games", link, 403),
        ("/", &foreign, 403),
        ("/", "Host: 127.0.0.1:1", 403),
        ("/", "Accept: */*", 403),
        ("/", "Host: OURS\nHost: site.example", 403),
        ("http://site.example/", "Host: OURS", 403),
        ("/", "Host: OURS\nOrigin: http://site.example", 403),
        ("/", "Host: OURS\nOrigin: http://127.0.0.1:1", 403),
        ("/", "Host: OURS\nOrigin: null", 403),
        ("/", "Host: OURS\nSec-Fetch-Site: cross-site\nSec-Fetch-Dest: iframe", 403),
        ("/main.js", "Host: OURS\nSec-Fetch-Site: same-site", 403),
    ] {
        let response = receive(server.send(&format!("GET {target} HTTP/1.1\n{headers}\n\n")));
        assert_eq!(response.status, status, "{target} {headers}");
    }
    let from_afar = "Content-Type: application/json\nOrigin: http://site.example\n";
    assert_eq!(receive(server.post(from_afar, "")).status, 403);
    assert_eq!(receive(server.post("Content-Type: text/plain\n", "")).status, 415);
}

#[test]
fn refuses_requests_that_are_malformed_large_or_slow() {
    let server = Server::start("");
    let head = "POST /ask HTTP/1.1\nHost: OURS\nContent-Type: application/json\n";
    let mut slow_head = server.send(head);
    let slow_body = server.send(&format!("{head}Content-Length: 10\n\n{{"));
    assert_eq!(receive(server.send(&format!("{head}Content-Length: 4194305\n\n"))).status, 413);
    let chunk = format!("{head}Transfer-Encoding: chunked\n\n400001\n{}", " ".repeat(0x40_0001));
    assert_eq!(receive(server.send(&chunk)).status, 413);
    for question in [
        json!(7),
        json!({"want": "all", "text": ""}),
        json!({"want": "board"}),
        json!({"want": "board", "text": "", "source": "return {}"}),
    ] {
        assert_eq!(receive(server.pose(&question)).status, 400, "{question}");
    }
    assert_eq!(receive(slow_body).status, 408);
    assert_eq!(slow_head.read(&mut [0]).unwrap(), 0);
}

#[test]
fn a_request_reaches_a_game_file_by_its_name_alone() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(&crate::lua::save(
        folder.path(),
        "nim.lua",
        &run("games kayles --source").out,
    ));
    let games: Value = serde_json::from_str(&server.get("/games").body).unwrap();
    let names = column(&games["games"], "name");
    assert_eq!((&names[0], names.as_array().unwrap().len()), (&json!("nim"), 30));
    let ask = |game: &str| server.ask(json!({"want": "verdict", "game": game, "text": "n=5"}));
    assert_eq!(ask("nim")["grundy"], 4);
    let refusal = ask(folder.path().join("nim.lua").to_str().unwrap());
    assert!(refusal["error"].as_str().unwrap().contains("there is no game"));
}

#[test]
fn an_edited_file_is_never_played_by_its_old_rules() {
    let folder = tempfile::tempdir().unwrap();
    let save = |source: &str| crate::lua::save(folder.path(), "my.lua", source);
    let server = Server::start(&save(&run("games kayles --source").out));
    let ask = |game: &str| server.ask(json!({"want": "verdict", "game": game, "text": "n=5"}));
    assert_eq!(ask("my")["grundy"], 4);
    save("return +");
    assert!(
        is_error_with(&ask("my"), "my.lua:1:")
            && is_error_with(&server.want("verdict", "my n=5"), "my.lua:1:")
    );
    assert_eq!(ask("kayles")["grundy"], 4);
    save(&run("games nim-game --source").out);
    assert_eq!(
        (&ask("my")["grundy"], server.get("/revision").body.as_str()),
        (&json!(1), r#"{"revision":2}"#)
    );
}

#[test]
fn a_site_of_another_version_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let refusal = || run(&format!("serve --no-open --site '{}'", folder.path().display())).errors;
    assert!(refusal().contains("solver.js"));
    for name in ["solver.js", "solver.wasm", "address.js"] {
        std::fs::write(folder.path().join(name), "").unwrap();
    }
    assert!(refusal().contains("another version of the page; run web/build again"));
}

#[test]
fn an_answer_too_large_for_javascript_goes_as_text() {
    let folder = tempfile::tempdir().unwrap();
    let source = "return { start = function() return 0 end, moves = function() return {} end,
        play = function() end, answer = function() return (1 << 53) + 1 end }";
    let server = Server::start(&crate::lua::save(folder.path(), "large.lua", source));
    let verdict = server.ask(json!({"want": "verdict", "game": "large", "text": ""}));
    assert_eq!(verdict["result"], "9007199254740993");
}

#[test]
fn answers_agree_with_the_command() {
    let server = Server::start("");
    let games: Value = serde_json::from_str(&server.get("/games").body).unwrap();
    for game in &games["games"].as_array().unwrap()[..2] {
        let languages = column(&game["solutions"], "language");
        assert_eq!(languages, json!(["Python", "JavaScript", "Java", "C++", "Rust"]));
        for text in column(&game["examples"], "text").as_array().unwrap() {
            let text = text.as_str().unwrap();
            let told =
                &run(&format!("explain '{text}' --trace --steps 2000 --format json")).json()[0];
            let valued = &run(&format!("solve '{text}' --all-moves --format json")).json()[0];
            // The place that the address keeps must lead back to the same position.
            let place = &server.want("board", text)["place"];
            let ask = |want| {
                server
                    .ask(json!({"want": want, "text": place["position"], "moves": place["moves"]}))
            };
            assert_eq!(ask("verdict")["winner"], told["winner"], "{text}");
            assert_eq!(ask("explanation")["best_line"], told["best_line"], "{text}");
            assert_eq!(ask("trace")["trace"], told["trace"], "{text}");
            let winners = |answer: &Value| column(&answer["moves"], "winner");
            assert_eq!(winners(&ask("moves")), winners(valued), "{text}");
        }
    }
}

#[test]
fn a_board_tells_its_regions_its_passes_and_its_faults() {
    let server = Server::start("");
    let board = server.want("board", TREE);
    assert_eq!(column(&board["picture"]["regions"], "nodes"), json!([1, 1, 8]));
    assert_eq!((&board["choice"]["name"], &board["more_moves"]), (&json!("x"), &json!(false)));
    let after = |moves| server.ask(json!({"want": "board", "text": TREE, "moves": moves}));
    let players = column(&after(json!(["6", "1", "2"]))["recent"], "player");
    assert_eq!(players, json!(["first", "second", "first", "first"]));
    assert!(is_error_with(&after(json!(["1", "8"]))["refused"], "touches no red node"));
    assert_eq!(after(json!(["1", "8", "6"]))["place"]["moves"], json!(["1"]));

    let cases =
        &server.want("cases", "Input: max=4 total=6\nOutput: false\nInput: max=4 totl=6")["cases"];
    assert_eq!((&cases[0]["expected"], &cases[1]["line"]), (&json!("false"), &json!(3)));
    assert!(is_error_with(&server.want("board", "4 6\n4 7"), "exactly one position"));
}

#[test]
fn answers_stay_small_on_a_huge_board() {
    let server = Server::start("");
    let text = format!("root={} x=77", json!(Vec::from_iter(1..=100_000)));
    let board = server.want("board", &text);
    assert_eq!(board["more_moves"], true);
    assert_eq!(column(&server.want("moves", &text)["moves"], "move"), board["moves"]);
    assert!(server.want("explanation", &text).to_string().len() < 50_000);
    let long = json!({"want": "board", "text": "max=1 copies=20000 total=20000", "moves": vec!["1"; 10_001]});
    assert!(is_error_with(&server.ask(long), "at most 10000 moves"));
    let many = server.want("cases", &"4 6\n".repeat(1000));
    assert_eq!((many["cases"].as_array().unwrap().len(), &many["more"]), (100, &json!(true)));
}

#[test]
fn a_spent_budget_is_unknown_and_the_board_still_shows() {
    for (options, cause) in [
        ("--time 200ms --memory 1GiB", "within 200ms"),
        ("--time 200ms --memory 16MiB", "limit is 6.0 MiB"),
    ] {
        let server = Server::start(options);
        let verdict = server.want("verdict", HARD);
        assert!(verdict["unknown"] == true && is_error_with(&verdict, cause), "{verdict}");
        assert_eq!(server.want("board", HARD)["moves"][59], "60");
    }
}

#[test]
fn hard_searches_are_limited_leave_room_for_easy_ones_and_stop_when_abandoned() {
    let server = Server::start("--time none --memory 1GiB --threads 1");
    let hard = json!({"want": "explanation", "text": HARD});
    // Two run and two wait, so exactly one of five is turned away.
    let mut waiting: Vec<TcpStream> = (0..5).map(|_| server.pose(&hard)).collect();
    let deadline = Instant::now() + PATIENCE;
    let refused = (0..5).cycle().find(|&index| {
        assert!(Instant::now() < deadline);
        waiting[index].set_read_timeout(Some(Duration::from_millis(20))).unwrap();
        waiting[index].peek(&mut [0]).is_ok()
    });
    let refused = waiting.remove(refused.unwrap());
    refused.set_read_timeout(Some(PATIENCE)).unwrap();
    assert_eq!(receive(refused).status, 503);
    assert_eq!(server.want("verdict", "10 40")["answer"], false);
    assert_eq!(server.get("/").status, 200);

    // This needs too much memory for a brief try, so it runs only once a hard search has stopped.
    let middling = json!({"want": "verdict", "text": "33 400"});
    assert_eq!(receive(server.pose(&middling)).status, 503);
    drop(waiting);
    let mut answers = std::iter::repeat_with(|| receive(server.pose(&middling)));
    let answer = answers.find(|answer| answer.status != 503 || Instant::now() > deadline).unwrap();
    assert!(answer.body.contains(r#""status":"solved""#), "{}", answer.body);
}

#[test]
fn a_port_in_use_is_named() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port();
    let ran = run(&format!("serve --no-open --port {port}"));
    assert_eq!((ran.status, ran.out.as_str()), (2, ""));
    assert!(
        ran.errors.contains(&format!("port {port} is in use")) && ran.errors.contains("--port 0")
    );
}
