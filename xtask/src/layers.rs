//! Who may depend on whom: only downwards, and only on libraries. The manifests declare the layers.

use anyhow::{Result, ensure};

use crate::workspace::{Member, Workspace};

/// The only crates outside the club's wing that may use it.
const SERVE_THE_CLUB: [&str; 2] = ["cards-cli", "cards-web"];

pub fn run(workspace: &Workspace) -> Result<()> {
    print!("{}", diagram(workspace));
    check_arrows(workspace)
}

/// The crates of this workspace that `user` names, even if only for its tests or as an option.
fn used_by<'a>(user: &Member, workspace: &'a Workspace) -> Vec<&'a Member> {
    let is_named = |other: &&Member| {
        user.package.dependencies.iter().any(|dependency| dependency.name == *other.package.name)
    };
    workspace.members.iter().filter(is_named).collect()
}

fn check_arrows(workspace: &Workspace) -> Result<()> {
    for user in &workspace.members {
        for other in used_by(user, workspace) {
            ensure!(
                other.depth > user.depth && workspace.layers[other.depth].libraries,
                "{} must not depend on {}: a crate may use only libraries in the layers below it",
                user.package.name,
                other.package.name
            );
            ensure!(
                !is_club(other) || is_club(user) || SERVE_THE_CLUB.contains(&&**user.package.name),
                "{} must not depend on {}: the four puzzles stand without the club",
                user.package.name,
                other.package.name
            );
        }
    }
    Ok(())
}

fn is_club(member: &Member) -> bool {
    member.package.name.starts_with("club-")
}

/// A box for each layer, with its crates and their arrows.
fn diagram(workspace: &Workspace) -> String {
    let mut lines = Vec::new();
    for (depth, layer) in workspace.layers.iter().enumerate() {
        let corner = if depth == 0 { '┌' } else { '├' };
        lines.push(format!("{corner}{:─<88}", format!("─ {} ", layer.name)));
        for member in workspace.members.iter().filter(|member| member.depth == depth) {
            let name = member.package.name.as_str();
            let below: Vec<&str> = used_by(member, workspace)
                .iter()
                .map(|other| other.package.name.as_str())
                .collect();
            if below.is_empty() {
                lines.push(format!("│  {name}"));
            } else {
                lines.push(format!("│  {name:<14}──▶ {}", below.join(", ")));
            }
        }
    }
    lines.push(format!("└{}\n", "─".repeat(88)));
    lines.join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The verdict on the real workspace with one more arrow.
    fn with_arrow(from: &str, to: &str) -> Result<()> {
        let mut workspace = Workspace::open()?;
        let user = workspace.members.iter_mut().find(|member| member.package.name == from).unwrap();
        let mut arrow = user.package.dependencies[0].clone();
        arrow.name = to.into();
        user.package.dependencies.push(arrow);
        check_arrows(&workspace)
    }

    #[test]
    fn an_arrow_sideways_upwards_to_a_program_or_into_the_club_is_forbidden() {
        let arrows = [
            ("puzzles", "heap-trick"),
            ("deck-types", "cards-core"),
            ("heap-trick", "club-files"),
            ("club-files", "cards-report"),
            ("cards-report", "club-files"),
            ("cards-py", "club-plan"),
            ("cards-report", "cards-cli"),
            ("cards-cli", "benches"),
            ("xtask", "benches"),
            ("xtask", "lessons"),
            ("benches", "cards-cli"),
        ];
        for (from, to) in arrows {
            let error = with_arrow(from, to).unwrap_err().to_string();
            assert!(error.starts_with(&format!("{from} must not depend on {to}")), "{error}");
        }
    }

    #[test]
    fn an_arrow_down_to_a_library_is_allowed() {
        with_arrow("xtask", "heap-trick").unwrap();
    }
}
