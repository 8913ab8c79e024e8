//! Workbooks. The zipped ones are made here, with no more parts than a reader needs.

use std::io::{Cursor, Write};

use club_files::{ListOptions, Options, Remedy, outline, read, read_names};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::check::{DOUBLES, check_with, options};
use crate::list_doubts;

const GAMES: &str = "Darts\n\n,Home,Away\n1,Kim + Lou,Max + Noa";

#[track_caller]
fn check(file: &[u8], expected: Result<&str, &str>) {
    check_with(&Options::default(), file, expected);
}

fn zipped(parts: &[(String, String)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        zip.start_file(name.as_str(), SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Each sheet is a name and its rows, with commas between the cells. One named `Old` is hidden.
/// A cell after `~` is struck out, and a last line such as `A2:A3` merges those cells.
fn xlsx(sheets: &[(&str, &str)]) -> Vec<u8> {
    const KINDS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let cell = |text: &str| match text {
        "" => "<c/>".to_owned(),
        _ if text.starts_with('#') => format!(r#"<c t="e"><v>{text}</v></c>"#),
        _ if text.starts_with('=') => format!("<c><f>{}</f></c>", &text[1..]),
        _ if text.starts_with('~') => {
            format!(r#"<c s="1" t="inlineStr"><is><t>{}</t></is></c>"#, &text[1..])
        }
        _ if text.parse::<u32>().is_ok() => format!("<c><v>{text}</v></c>"),
        _ => format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#),
    };
    let row =
        |line: &str| ["<row>", &line.split(',').map(cell).collect::<String>(), "</row>"].concat();
    let mut parts = Vec::new();
    let mut list = Vec::new();
    let mut links = Vec::new();
    for (id, (name, text)) in (1..).zip(sheets) {
        let (merged, rows): (Vec<&str>, Vec<&str>) =
            text.lines().partition(|line| line.contains(':'));
        let rows: String = rows.into_iter().map(row).collect();
        let merged = merged.first().map_or(String::new(), |cells| {
            format!(r#"<mergeCells><mergeCell ref="{cells}"/></mergeCells>"#)
        });
        let state = if *name == "Old" { "hidden" } else { "visible" };
        parts.push((
            format!("xl/worksheets/{id}.xml"),
            format!("<worksheet><sheetData>{rows}</sheetData>{merged}</worksheet>"),
        ));
        list.push(format!(r#"<sheet name="{name}" state="{state}" r:id="r{id}"/>"#));
        links.push(format!(
            r#"<Relationship Id="r{id}" Type="{KINDS}/worksheet" Target="worksheets/{id}.xml"/>"#
        ));
    }
    let root =
        format!(r#"<Relationship Id="r" Type="{KINDS}/officeDocument" Target="xl/workbook.xml"/>"#);
    parts.push(("_rels/.rels".into(), format!("<Relationships>{root}</Relationships>")));
    parts.push((
        "xl/workbook.xml".into(),
        format!(r#"<workbook xmlns:r="{KINDS}"><sheets>{}</sheets></workbook>"#, list.concat()),
    ));
    parts.push((
        "xl/_rels/workbook.xml.rels".into(),
        format!("<Relationships>{}</Relationships>", links.concat()),
    ));
    let fonts = "<fonts><font/><font><strike/></font></fonts>";
    let styles = r#"<cellXfs><xf fontId="0"/><xf fontId="1" applyFont="1"/></cellXfs>"#;
    parts.push(("xl/styles.xml".into(), format!("<styleSheet>{fonts}{styles}</styleSheet>")));
    zipped(&parts)
}

/// A header, and one game that is repeated down and across.
fn ods(down: u32, across: u32) -> Vec<u8> {
    let cell = |text: &str, copies: u32| {
        let repeat = format!(r#"table:number-columns-repeated="{copies}""#);
        format!(
            r#"<table:table-cell office:value-type="string" {repeat}>{text}</table:table-cell>"#
        )
    };
    let header = cell("<text:p>Home</text:p>", 1) + &cell("<text:p>Away</text:p>", 1);
    let game = cell("<text:p>Kim</text:p><text:p>Lou</text:p>", 1)
        + &cell("<text:p>Max + Noa</text:p>", across);
    let repeat = format!(r#"table:number-rows-repeated="{down}""#);
    let rows = format!(
        "<table:table-row>{header}</table:table-row><table:table-row {repeat}>{game}</table:table-row>"
    );
    zipped(&[
        ("mimetype".into(), "application/vnd.oasis.opendocument.spreadsheet".into()),
        ("META-INF/manifest.xml".into(), "<manifest:manifest/>".into()),
        ("content.xml".into(), format!(r#"<table:table table:name="Games">{rows}</table:table>"#)),
    ])
}

#[test]
fn each_format_is_read() {
    check(&xlsx(&[("Games", GAMES)]), DOUBLES);
    check(&xlsx(&[("Lines", "Kim + Lou vs Max + Noa")]), DOUBLES);
    check(&ods(1, 1), DOUBLES);
    check(include_bytes!("night.xls"), DOUBLES);
}

#[test]
fn the_one_sheet_with_games_is_found() {
    let file = xlsx(&[
        ("Notes", "Bring darts"),
        ("Old", "Oz v Pia"),
        ("May", "Kim v Max"),
        ("Table", "Name,Points\nKim,3"),
    ]);
    let reading = read(&file, &Options::default()).unwrap();
    assert_eq!((reading.source.sheet.as_deref(), reading.doubt_count()), (Some("May"), 0));
    check_with(&options(|options| options.sheet = Some("old".into())), &file, Ok("Oz/Pia"));
    check_with(
        &options(|options| options.sheet = Some("June".into())),
        &file,
        Err("Notes, Old, May"),
    );
}

#[test]
fn among_several_the_user_chooses() {
    let error = read(xlsx(&[("May", GAMES), ("June", "Oz v")]), &Options::default()).unwrap_err();
    assert_eq!(error.remedies(), [Remedy::ChooseSheet(vec!["May".into(), "June".into()])]);
    let reading =
        read(xlsx(&[("May", "Kim v Max"), ("June", "X,Y\nOz,Pia\nPia,Rex")]), &Options::default())
            .unwrap();
    assert_eq!(reading.doubts()[0].remedies(), [Remedy::ChooseSheet(vec!["June".into()])]);
}

#[test]
fn an_error_names_the_sheet_and_the_row() {
    check(&xlsx(&[("May", &format!("{GAMES}\n2,Kim,#N/A"))]), Err("sheet `May`: line 5: `#N/A`"));
}

fn sheet(rows: &str) -> Vec<u8> {
    xlsx(&[("May", rows)])
}

#[test]
fn a_formula_that_failed_or_has_no_value_is_no_name() {
    for (cell, fault) in [("#Busy", "spreadsheet's error"), ("=A2", "no stored value")] {
        for rows in ["Home,Away\nKim,Max\nX,X", "Home,Away\nKim,Max\nX", "Kim v Max\nX"] {
            check(&sheet(&rows.replace('X', cell)), Err(fault));
        }
        check(&sheet(&format!("Home,Away,Points\nKim,Max,{cell}")), Ok("Kim/Max"));
        let list =
            read_names(sheet(&format!("Name,Level\nKim,1\n{cell},2")), &ListOptions::default());
        assert!(list.unwrap_err().to_string().contains(fault));
    }
}

#[test]
fn a_game_that_is_struck_out_is_left_out_with_a_doubt() {
    for rows in [
        "Home,Away\nKim,Max\n~Oz,~Pia",
        "Week,Match\n1,Kim v Max\n2,~Oz v Pia",
        "Darts\nKim v Max\n~Oz v Pia",
    ] {
        let reading = read(sheet(rows), &Options::default()).unwrap();
        assert!(reading.doubts()[0].to_string().ends_with("calls it off"), "{rows}");
        check(&sheet(rows), Ok("Kim/Max"));
    }
    let new_venue = sheet("Venue,Home,Away\n~Hall,Kim,Max");
    assert_eq!(read(new_venue, &Options::default()).unwrap().doubt_count(), 0);
    list_doubts::check_with(&ListOptions::default(), sheet("Kim\n~Oz\nMax"), "Kim|Max", &[2]);
}

#[test]
fn a_merged_cell_holds_for_each_game_beside_it() {
    let reading = read(sheet("Round,Home,Away\n1,Kim,Max\n,Kim,Oz\nA2:A3"), &Options::default());
    assert_eq!(reading.unwrap().clashes().len(), 1);
    check(&sheet("Home,Away\nKim,Max\n,Oz\nA2:A3"), Ok("Kim/Max; Kim/Oz"));
    check(&sheet("Home,Away,Set,Score\nKim,Max,1,6-2\n,,2,6-3\nA2:A3"), Ok("Kim/Max"));
}

#[test]
fn the_cells_beside_a_game_are_never_part_of_it() {
    let games = "Hall,Kim v Max,Oz + Pia\nField,Kim v Lou,Oz + Rex";
    check(&sheet(games), Err("line 1"));
    check(&sheet(&format!("Venue,Match,Umpire\nHall,Warm-up\n{games}")), Ok("Kim/Max; Kim/Lou"));
    check(&sheet("Court 1,Kim,vs,Max,6-2"), Ok("Kim/Max"));
}

#[test]
fn a_list_is_taken_from_the_one_sheet_with_a_column_of_names() {
    let file = xlsx(&[("Notes", "Bring darts"), ("May", "Name\nKim\nMax"), ("Old", "Oz")]);
    list_doubts::check_with(&ListOptions::default(), &file, "Kim|Max", &[1]);
    assert_eq!(outline(&file, &Options::default()).unwrap().sheets, ["Notes", "May", "Old"]);
}

#[test]
fn a_damaged_or_swollen_workbook_is_refused() {
    check(&xlsx(&[("Games", GAMES)])[..200], Err("not a readable"));
    check(&zipped(&[("word/document.xml".into(), String::new())]), Err("not a readable"));
    // This is night.xls, with a list of strings that ends in the middle of its first one.
    check(include_bytes!("damaged.xls"), Err("it is damaged"));
    check(&ods(1_000_000, 90), Err("limit of 3000000 cells"));

    // The directory at the end of the archive declares each part's size, 24 bytes into its entry.
    let mut file = xlsx(&[("Games", GAMES)]);
    let entry = file.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    file[entry + 24..entry + 28].copy_from_slice(&(300_u32 << 20).to_le_bytes());
    check(&file, Err("limit of 128 MiB"));
}
