//! The `josephus` command.

use josephus::Error;

fn main() {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let answer = match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["order", people, step] => josephus::order(number(people), number(step)),
        ["survivor", people] => josephus::survivor(number(people)).map(|last| vec![last]),
        _ => refuse("give `order PEOPLE STEP` or `survivor PEOPLE`"),
    };
    match answer {
        Ok(list) => println!("{}", list.iter().map(u64::to_string).collect::<Vec<_>>().join(" ")),
        Err(Error::People(people)) => refuse(&format!("{people} people are too few or too many")),
        Err(Error::Step(step)) => refuse(&format!("the step is {step}, and must be 1 to 1000")),
    }
}

fn number(word: &str) -> u64 {
    word.parse().unwrap_or_else(|_| refuse(&format!("{word} is not a whole number")))
}

fn refuse(reason: &str) -> ! {
    eprintln!("error: {reason}");
    std::process::exit(2)
}
