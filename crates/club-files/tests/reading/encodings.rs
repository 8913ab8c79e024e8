//! Text in the encodings that spreadsheets save.

use club_files::{Options, append, read};
use encoding_rs::{EUC_KR, Encoding, SHIFT_JIS};
use encoding_rs::{WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253, WINDOWS_1254};

use crate::check::{check_with, everyone, options, reading};

fn saved(encoding: &'static Encoding, names: &str) -> Vec<u8> {
    let names: Vec<&str> = names.split('|').collect();
    let rows: Vec<String> = names.chunks(2).map(|game| game.join(";")).collect();
    encoding.encode(&format!("Home;Away\r\n{}\r\n", rows.join("\r\n"))).0.into_owned()
}

fn named(label: &str) -> Options {
    options(|options| options.encoding = Some(label.into()))
}

#[test]
fn the_encoding_is_found_and_named() {
    for (encoding, names) in [
        (WINDOWS_1251, "Дмитрий Волков|Елена Соколова|Николай Морозов|Татьяна Лебедева"),
        (WINDOWS_1253, "Γιώργος Νικολάου|Μαρία Παππά|Δημήτρης Βλάχος|Ελένη Γεωργίου"),
        (SHIFT_JIS, "佐藤 さくら|鈴木 太郎|高橋 ひろし|田中 花子"),
        (EUC_KR, "김민준|이서연|박지훈|최수빈"),
        (WINDOWS_1252, "Søren|Zoë|João|Þóra"),
    ] {
        let sheet = read(saved(encoding, names), &Options::default()).unwrap();
        assert_eq!(everyone(&sheet).join("|"), names);
        assert_eq!((sheet.encoding(), sheet.doubt_count()), (Some(encoding.name()), 0));
    }
    assert_eq!(reading("Zoë vs Bo").encoding(), None);
}

#[test]
fn a_named_encoding_is_used_for_reading_and_for_adding() {
    let file = saved(WINDOWS_1250, "Paweł|Bożena");
    check_with(&named("cp1250"), &file, Ok("Paweł/Bożena"));
    let added = append(&file, &[[vec!["Łucja"], vec!["Paweł"]]], &named("cp1250")).unwrap();
    assert_eq!(added, b"\xA3ucja;Pawe\xB3\r\n");

    check_with(&named("cp1250"), "\u{feff}Paweł vs Bo", Ok("Paweł/Bo"));
    check_with(&named("utf-8"), &file, Err("not valid UTF-8"));
    check_with(&named("polish"), &file, Err("there is no encoding `polish`"));
}

#[test]
fn the_users_region_settles_a_close_guess() {
    for (locale, encoding, names) in [
        ("pl-PL", WINDOWS_1250, "Paweł|Bożena"),
        ("cs-CZ", WINDOWS_1250, "Jiří|Zdeněk"),
        ("tr-TR", WINDOWS_1254, "Ayşe|Çağrı"),
    ] {
        let at_home = options(|options| options.locale = Some(locale.into()));
        check_with(&at_home, saved(encoding, names), Ok(&names.replace('|', "/")));
    }
}
