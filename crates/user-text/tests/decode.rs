//! Bytes become the text that was saved, or are refused.

use encoding_rs::{UTF_8, WINDOWS_1250, WINDOWS_1252, WINDOWS_1254};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use user_text::{NotText, decode, encoding_of};

fn text(bytes: &[u8], locale: Option<&str>) -> Result<String, NotText> {
    decode(bytes, encoding_of(bytes, locale))
}

#[test]
fn a_list_is_read_in_the_code_page_of_its_owners_region() {
    for (locale, encoding, names) in [
        (Some("pl-PL"), WINDOWS_1250, "Paweł\nBożena\nMichał\nJoanna Bąk"),
        (Some("cs_CZ"), WINDOWS_1250, "Jiří\nZdeněk\nLucie Černá"),
        (Some("tr"), WINDOWS_1254, "Ayşe\nOğuz\nIşıl"),
        (Some("en-GB"), WINDOWS_1252, "Zoë\nSøren\nJoão"),
        (Some("日本.X"), WINDOWS_1252, "Jürgen – O’Hara"),
        (None, WINDOWS_1252, "„Spaß“, «café»"),
    ] {
        assert_eq!(text(&encoding.encode(names).0, locale).as_deref(), Ok(names));
    }
}

#[test]
fn binary_data_and_damaged_text_are_refused() {
    assert_eq!(text(b"\x89PNG\r\n\x1A\n", None), Err(NotText));
    assert_eq!(text(b"plenty of text, then a \0", None), Err(NotText));
    assert_eq!(decode(b"J\xFCrgen", UTF_8), Err(NotText));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn unicode_comes_back_whatever_its_mark_and_line_ends(
        lines in prop::collection::vec("\\PC{1,8}", 1..4),
        line_end in "\r\n|\r|\n",
    ) {
        let saved = lines.join(&line_end);
        let marked = format!("\u{feff}{saved}");
        let utf_16 = |order: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(order).collect();
        let forms: [Vec<u8>; 4] =
            [saved.into(), marked.clone().into(), utf_16(u16::to_le_bytes), utf_16(u16::to_be_bytes)];
        for bytes in forms {
            prop_assert_eq!(text(&bytes, None), Ok(lines.join("\n")));
        }
    }
}
