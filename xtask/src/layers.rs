//! Who may depend on whom. A crate's layer follows from what it is, so a new puzzle needs no new
//! rule: any published library but `deck-types` is a puzzle.

use std::fmt::Write;

use anyhow::{Result, ensure};
use cargo_metadata::Package;

use crate::workspace::{Workspace, is_library, is_published};

const TOUR: &str = "crates/README.md";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Layer {
    Tools,
    Command,
    Puzzles,
    Vocabulary,
}

impl Layer {
    fn of(package: &Package) -> Self {
        match package.name.as_str() {
            "deck-types" => Self::Vocabulary,
            _ if !is_published(package) => Self::Tools,
            _ if is_library(package) => Self::Puzzles,
            _ => Self::Command,
        }
    }

    /// Only downwards, and only on libraries.
    fn may_use(self, other: Self) -> bool {
        other > self && other >= Self::Puzzles
    }

    fn name(self) -> &'static str {
        match self {
            Self::Tools => "tools",
            Self::Command => "command",
            Self::Puzzles => "puzzles",
            Self::Vocabulary => "vocabulary",
        }
    }
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Crate {
    layer: Layer,
    name: String,
    /// The crates of this workspace that it names, even if only for its tests or as an option.
    uses: Vec<String>,
}

pub fn run(workspace: &Workspace) -> Result<()> {
    let graph = graph(&workspace.packages);
    print!("{}", diagram(&graph));
    check(&graph, &workspace.shell.read_file(TOUR)?)
}

fn graph(packages: &[Package]) -> Vec<Crate> {
    let describe = |package: &Package| {
        let named =
            |other: &&Package| package.dependencies.iter().any(|used| used.name == *other.name);
        let mut uses =
            Vec::from_iter(packages.iter().filter(named).map(|other| other.name.to_string()));
        uses.sort();
        Crate { layer: Layer::of(package), name: package.name.to_string(), uses }
    };
    let mut graph = Vec::from_iter(packages.iter().map(describe));
    graph.sort();
    graph
}

fn check(graph: &[Crate], tour: &str) -> Result<()> {
    for user in graph {
        for used in graph.iter().filter(|other| user.uses.contains(&other.name)) {
            ensure!(
                user.layer.may_use(used.layer),
                "{} must not depend on {}: a crate may use only libraries in the layers below it",
                user.name,
                used.name
            );
        }
    }
    let fenced = format!("```text\n{}```", diagram(graph));
    ensure!(
        tour.contains(&fenced),
        "the diagram in {TOUR} is not the real one; paste in the one above"
    );
    Ok(())
}

/// A box for each layer. It is open on the right, so that a new crate changes few lines.
fn diagram(graph: &[Crate]) -> String {
    let mut text = String::new();
    for layer in graph.chunk_by(|a, b| a.layer == b.layer) {
        let corner = if text.is_empty() { '┌' } else { '├' };
        let _ = writeln!(text, "{corner}{:─<72}", format!("─ {} ", layer[0].layer.name()));
        for Crate { name, uses, .. } in layer {
            let arrow = if uses.is_empty() { "" } else { "──▶" };
            let _ = writeln!(
                text,
                "{}",
                format!("│  {name:<12}{arrow} {}", uses.join(", ")).trim_end()
            );
        }
    }
    text + "└" + &"─".repeat(72) + "\n"
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The verdict on the real workspace with one more edge, and a tour that shows that edge.
    fn with_edge(user: &str, dependency: &str) -> Result<()> {
        let mut packages = Workspace::open()?.packages;
        let mut edge =
            packages.iter().flat_map(|package| &package.dependencies).next().unwrap().clone();
        edge.name = dependency.into();
        packages.iter_mut().find(|package| package.name == user).unwrap().dependencies.push(edge);
        let graph = graph(&packages);
        check(&graph, &format!("```text\n{}```", diagram(&graph)))
    }

    #[test]
    fn an_edge_sideways_upwards_or_to_a_program_is_forbidden() {
        let edges = [
            ("puzzles", "heap-trick"),
            ("deck-types", "cards-core"),
            ("heap-trick", "cards-cli"),
            ("cards-cli", "benches"),
            ("xtask", "benches"),
            ("benches", "cards-cli"),
        ];
        for (user, used) in edges {
            let error = with_edge(user, used).unwrap_err().to_string();
            assert!(error.starts_with(&format!("{user} must not depend on {used}")), "{error}");
        }
    }

    #[test]
    fn an_edge_down_to_a_library_is_allowed() {
        with_edge("xtask", "heap-trick").unwrap();
    }

    #[test]
    fn a_tour_that_draws_another_graph_fails() {
        let graph = graph(&Workspace::open().unwrap().packages);
        let tour = format!("```text\n{}```", diagram(&graph[1..]));
        assert!(check(&graph, &tour).unwrap_err().to_string().contains("not the real one"));
    }
}
