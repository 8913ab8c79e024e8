//! Why a question was refused, and which field the page should say so beside.

use std::error::Error;
use std::fmt::Display;

use cards_report::Setting;
use serde::Serialize;
use ts_rs::TS;

use crate::prose::{Line, field_of};

#[derive(Debug, Serialize, TS)]
pub struct Refusal {
    /// The `name` of the field, if one is at fault.
    field: Option<String>,
    sentence: Line,
}

impl Refusal {
    pub fn at(field: &str, cause: impl Display) -> Self {
        Self { field: Some(field.into()), sentence: Line::sentence(&cause.to_string()) }
    }

    /// Beside the field of the setting at fault, if there is one.
    pub fn at_setting(setting: Option<Setting>, cause: impl Display) -> Self {
        Self { field: setting.map(field_of), sentence: Line::sentence(&cause.to_string()) }
    }
}

/// So that `?` takes an error that is no field's fault.
impl<E: Error> From<E> for Refusal {
    fn from(error: E) -> Self {
        Self::at_setting(None, error)
    }
}

pub trait Blame<T> {
    /// Any error is the fault of this field.
    fn blame(self, field: &str) -> Result<T, Refusal>;
}

impl<T, E: Display> Blame<T> for Result<T, E> {
    fn blame(self, field: &str) -> Result<T, Refusal> {
        self.map_err(|error| Refusal::at(field, error))
    }
}
