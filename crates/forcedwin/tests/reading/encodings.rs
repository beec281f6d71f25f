//! Encodings, line endings and look-alike characters.

use std::io::Read;

use forcedwin::Cases;

use crate::{check_all, summary};

#[test]
fn every_encoding_and_line_ending() {
    for ending in ["\n", "\r\n", "\r"] {
        for mark in ["", "\u{feff}"] {
            let text = format!(
                "{mark}输入：max = 10, total = 11{ending}输出：false{ending}Input: 4 six{ending}"
            );
            let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
            assert!(summary("", &little[2..]).starts_with("error"));
            for bytes in [text.as_bytes(), &little, &big].into_iter().take(if mark.is_empty() {
                1
            } else {
                3
            }) {
                assert_eq!(summary("", bytes), "10 11 -> false | error 3", "{bytes:?}");
            }
        }
    }
}

#[test]
fn the_encoding_does_not_depend_on_the_size_of_the_first_read() {
    let text = "\u{feff}输入：max = 10, total = 11\n".encode_utf16().flat_map(u16::to_le_bytes);
    let bytes = Vec::from_iter(text);
    for split in 1..bytes.len() {
        let case = Cases::new(bytes[..split].chain(&bytes[split..])).next().unwrap().unwrap();
        assert_eq!(case.position.to_string(), "can-i-win max=10 total=11", "{split}");
    }
}

#[test]
fn a_western_code_page() {
    assert_eq!(summary("", b"Donn\xe9es;\ntotal;max\n\xa01000;50"), "50 1000");
}

#[test]
fn look_alikes() {
    check_all(
        "",
        "10 -40",
        &[
            "max\u{a0}=\u{2009}10,\u{3000}total\u{202f}=\u{200b}−40",
            "ｍａｘ＝１０、ｔｏｔａｌ：－４０。",
            "“max”: ١٠; “total”: –𝟒𝟎",
            "\u{200e}10\u{2028}-40\u{1a}",
        ],
    );
}
