//! Errors and warnings as data. They are collected here and rendered when the unit is done.

use crate::limits;
use crate::token::Span;

#[derive(Clone, Debug)]
pub struct Diagnostic {
    pub(crate) is_error: bool,
    pub(crate) span: Span,
    pub(crate) message: String,
    pub(crate) labels: Vec<(Span, String)>,
    pub(crate) help: Option<String>,
    pub(crate) option: Option<&'static str>,
}

impl Diagnostic {
    #[cold]
    pub fn error(span: Span, message: impl Into<String>) -> Self {
        Diagnostic {
            is_error: true,
            span,
            message: message.into(),
            labels: Vec::new(),
            help: None,
            option: None,
        }
    }

    #[cold]
    pub fn warning(span: Span, message: impl Into<String>) -> Self {
        Diagnostic { is_error: false, ..Diagnostic::error(span, message) }
    }

    pub fn label(mut self, span: Span, message: impl Into<String>) -> Self {
        self.labels.push((span, message.into()));
        self
    }

    pub fn help(mut self, message: impl Into<String>) -> Self {
        self.help = Some(message.into());
        self
    }

    /// Names a warning as gcc does, so that `-Wno-NAME` and `-Werror=NAME` reach it.
    pub fn option(mut self, name: &'static str) -> Self {
        self.option = Some(name);
        self
    }

    pub fn message(&self) -> &str {
        &self.message
    }
}

/// Proof that a problem has been reported, so that callers only need to unwind.
#[derive(Clone, Copy, Debug)]
pub struct Reported;

/// What becomes of warnings.
#[derive(Clone, Debug, Default)]
pub struct WarningPolicy {
    /// `-w`.
    pub silent: bool,
    /// `-Werror`.
    pub fatal: bool,
    /// `-WNAME` and `-Wno-NAME`; the last one wins.
    pub enabled: Vec<(String, bool)>,
    /// `-Werror=NAME` and `-Wno-error=NAME`; the last one wins.
    pub fatal_by_name: Vec<(String, bool)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Warning,
    Error,
}

impl WarningPolicy {
    /// How a warning is shown, if at all. `option` is its name in `-W` options.
    pub fn severity_of(&self, option: Option<&str>) -> Option<Severity> {
        let setting = |settings: &[(String, bool)]| {
            settings.iter().rfind(|(name, _)| Some(name.as_str()) == option).map(|&(_, on)| on)
        };
        let is_shown = !self.silent && setting(&self.enabled) != Some(false);
        let is_fatal = setting(&self.fatal_by_name).unwrap_or(self.fatal);
        is_shown.then_some(if is_fatal { Severity::Error } else { Severity::Warning })
    }
}

#[derive(Debug, Default)]
pub struct Diagnostics {
    policy: WarningPolicy,
    pub(crate) reported: Vec<Diagnostic>,
    errors: usize,
    pub(crate) warnings: usize,
}

impl Diagnostics {
    pub fn new(policy: WarningPolicy) -> Self {
        Diagnostics { policy, ..Diagnostics::default() }
    }

    #[cold]
    pub fn report(&mut self, mut diagnostic: Diagnostic) -> Reported {
        if !diagnostic.is_error {
            let Some(severity) = self.policy.severity_of(diagnostic.option) else {
                return Reported;
            };
            diagnostic.is_error = severity == Severity::Error;
        }
        let (count, limit) = match diagnostic.is_error {
            true => (&mut self.errors, limits::ERRORS),
            false => (&mut self.warnings, limits::WARNINGS),
        };
        *count += 1;
        if *count <= limit {
            self.reported.push(diagnostic);
        }
        Reported
    }

    pub fn has_errors(&self) -> bool {
        self.errors > 0
    }

    /// So many errors that the compiler should stop.
    pub fn is_full(&self) -> bool {
        self.errors >= limits::ERRORS
    }

    pub fn iter(&self) -> impl Iterator<Item = &Diagnostic> {
        self.reported.iter()
    }
}
