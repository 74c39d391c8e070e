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
    /// The standard requires a diagnostic here.
    is_violation: bool,
    is_off_by_default: bool,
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
            is_violation: false,
            is_off_by_default: false,
        }
    }

    #[cold]
    pub fn warning(span: Span, message: impl Into<String>) -> Self {
        Diagnostic { is_error: false, ..Diagnostic::error(span, message) }
    }

    /// A warning that the standard requires, which `-pedantic-errors` makes an error.
    #[cold]
    pub fn violation(span: Span, option: &'static str, message: impl Into<String>) -> Self {
        Diagnostic { is_violation: true, ..Diagnostic::warning(span, message).option(option) }
    }

    /// The use of something that sprout has and ISO C lacks.
    #[cold]
    pub fn extension(span: Span, what: &str) -> Self {
        Diagnostic::violation(span, "pedantic", format!("ISO C does not allow {what}"))
            .off_by_default()
    }

    /// Shows a warning only under `-pedantic` or its own option.
    pub fn off_by_default(mut self) -> Self {
        self.is_off_by_default = true;
        self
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
    /// `-pedantic`, or as an error `-pedantic-errors`.
    pub pedantic: Option<Severity>,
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
        self.severity(option, true, self.fatal)
    }

    fn severity(
        &self,
        option: Option<&str>,
        is_on_by_default: bool,
        is_fatal: bool,
    ) -> Option<Severity> {
        let setting = |settings: &[(String, bool)]| {
            settings.iter().rfind(|(name, _)| Some(name.as_str()) == option).map(|&(_, on)| on)
        };
        let fatal_by_name = setting(&self.fatal_by_name);
        let is_wanted =
            setting(&self.enabled).unwrap_or(is_on_by_default || fatal_by_name == Some(true));
        let is_fatal = fatal_by_name.unwrap_or(is_fatal);
        (is_wanted && !self.silent).then_some(if is_fatal {
            Severity::Error
        } else {
            Severity::Warning
        })
    }
}

#[derive(Debug, Default)]
pub struct Diagnostics {
    policy: WarningPolicy,
    pub(crate) reported: Vec<Diagnostic>,
    errors: usize,
    pub(crate) warnings: usize,
    is_closed: bool,
}

impl Diagnostics {
    pub fn new(policy: WarningPolicy) -> Self {
        Diagnostics { policy, ..Diagnostics::default() }
    }

    fn severity(&self, warning: &Diagnostic) -> Option<Severity> {
        let policy = &self.policy;
        let is_on_by_default = !warning.is_off_by_default || policy.pedantic.is_some();
        let is_fatal =
            policy.fatal || warning.is_violation && policy.pedantic == Some(Severity::Error);
        policy.severity(warning.option, is_on_by_default, is_fatal)
    }

    pub fn shows(&self, warning: &Diagnostic) -> bool {
        self.severity(warning).is_some()
    }

    #[cold]
    pub fn report(&mut self, mut diagnostic: Diagnostic) -> Reported {
        if self.is_closed {
            return Reported;
        }
        if !diagnostic.is_error {
            let Some(severity) = self.severity(&diagnostic) else { return Reported };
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

    /// Ignores all that is reported from now on, which would only follow from an abrupt end.
    pub fn close(&mut self) {
        self.is_closed = true;
    }

    /// Adds those of a later phase.
    pub fn append(&mut self, later: Diagnostics) {
        let hidden_warnings = later.warnings.saturating_sub(limits::WARNINGS);
        later.reported.into_iter().for_each(|diagnostic| _ = self.report(diagnostic));
        self.warnings += hidden_warnings;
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
