//! The workspace as Cargo sees it, and a shell at its root.

use std::path::PathBuf;

use anyhow::{Context, Result};
use cargo_metadata::{Artifact, Message, MetadataCommand, Package};
use serde::Deserialize;
use xshell::{Cmd, Shell};

pub struct Workspace {
    pub shell: Shell,
    pub target: PathBuf,
    /// From the top down.
    pub layers: Vec<Layer>,
    /// By layer from the top down, and then by name.
    pub members: Vec<Member>,
}

/// As the workspace's manifest declares it.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Layer {
    pub name: String,
    /// May other crates depend on those in this layer?
    #[serde(default)]
    pub libraries: bool,
    /// Must they build without `std`?
    #[serde(default)]
    pub no_std: bool,
}

pub struct Member {
    pub package: Package,
    /// The index of its layer, from 0 at the top.
    pub depth: usize,
}

impl Workspace {
    pub fn open() -> Result<Self> {
        let metadata = MetadataCommand::new().no_deps().exec()?;
        let shell = Shell::new()?;
        shell.change_dir(&metadata.workspace_root);
        let layers: Vec<Layer> =
            serde_json::from_value(metadata.workspace_metadata["layers"].clone())
                .context("the layers in the workspace's Cargo.toml")?;
        let mut members = Vec::new();
        for package in metadata.packages {
            members.push(Member { depth: depth_of(&package, &layers)?, package });
        }
        members.sort_by_key(|member| (member.depth, member.package.name.clone()));
        Ok(Self { shell, target: metadata.target_directory.into(), layers, members })
    }

    pub fn published(&self) -> impl Iterator<Item = &Package> {
        self.members
            .iter()
            .map(|member| &member.package)
            .filter(|package| package.publish.is_none())
    }

    pub fn libraries(&self) -> impl Iterator<Item = &Package> {
        self.in_layers(|layer| layer.libraries)
    }

    /// The libraries that hold the mathematics.
    pub fn no_std_libraries(&self) -> impl Iterator<Item = &Package> {
        let is_excused = |package: &Package| package.metadata["workspace"]["needs_std"] == true;
        self.in_layers(|layer| layer.no_std).filter(move |package| !is_excused(package))
    }

    fn in_layers(&self, is_wanted: fn(&Layer) -> bool) -> impl Iterator<Item = &Package> {
        let wanted =
            self.members.iter().filter(move |member| is_wanted(&self.layers[member.depth]));
        wanted.map(|member| &member.package)
    }
}

fn depth_of(package: &Package, layers: &[Layer]) -> Result<usize> {
    let declared = &package.metadata["workspace"]["layer"];
    layers.iter().position(|layer| declared == &layer.name).with_context(|| {
        let names: Vec<&str> = layers.iter().map(|layer| layer.name.as_str()).collect();
        format!(
            "{} needs `layer = ...` under [package.metadata.workspace], one of {names:?}",
            package.name
        )
    })
}

/// Runs a `cargo build`, and returns the path of the program.
pub fn build_program(cargo_build: Cmd<'_>) -> Result<PathBuf> {
    let program = built(cargo_build)?.into_iter().rev().find_map(|artifact| artifact.executable);
    Ok(program.context("cargo built no program")?.into())
}

/// Runs a `cargo build`, and returns the path of the built file that has this extension.
pub fn build_file(cargo_build: Cmd<'_>, extension: &str) -> Result<PathBuf> {
    let mut files = built(cargo_build)?.into_iter().flat_map(|artifact| artifact.filenames);
    let file = files.rfind(|file| file.extension() == Some(extension));
    Ok(file.with_context(|| format!("cargo built no .{extension} file"))?.into())
}

/// Cargo is asked where things are, since that depends on settings such as `CARGO_BUILD_TARGET`.
fn built(cargo_build: Cmd<'_>) -> Result<Vec<Artifact>> {
    let messages = cargo_build.arg("--message-format=json-render-diagnostics").read()?;
    let mut artifacts = Vec::new();
    for message in Message::parse_stream(messages.as_bytes()) {
        if let Message::CompilerArtifact(artifact) = message? {
            artifacts.push(artifact);
        }
    }
    Ok(artifacts)
}
