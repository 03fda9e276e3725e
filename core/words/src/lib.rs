//! Translated text, for the app and the server alike. All of it is in Fluent files, in the `locales` folder of whichever
//! part says it.

mod language;

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;
pub use fluent_bundle::{FluentArgs, FluentValue};
pub use language::language_for;

/// The messages of one language. They are plain text, which a page has to escape.
pub struct Words {
    /// The language's tag, like `zh-Hans`.
    pub tag: &'static str,
    bundle: FluentBundle<FluentResource>,
}

impl Words {
    /// `sources` are the contents of the language's Fluent files.
    pub fn new(tag: &'static str, sources: &[&str]) -> Self {
        let mut bundle = FluentBundle::new_concurrent(tag.parse().into_iter().collect());
        // Every language here runs left to right, and invisible direction marks would be printed or copied.
        bundle.set_use_isolating(false);
        for &source in sources {
            let resource = FluentResource::try_new(source.to_owned()).unwrap_or_else(|(sound_part, _)| sound_part);
            bundle.add_resource_overriding(resource);
        }
        Self { tag, bundle }
    }

    /// A message that has no arguments.
    pub fn say(&self, id: &str) -> String {
        self.format(id, None)
    }

    /// A message with its one argument filled in.
    pub fn say_with<'a>(&self, id: &str, name: &'a str, value: impl Into<FluentValue<'a>>) -> String {
        self.format(id, Some(&FluentArgs::from_iter([(name, value)])))
    }

    /// A fault in a message is a failure in tests. A reader gets as much of it as there is.
    pub fn format(&self, id: &str, arguments: Option<&FluentArgs>) -> String {
        let pattern = self.bundle.get_message(id).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "{} has no message {id}", self.tag);
        let mut errors = Vec::new();
        let text = pattern.map_or(id.into(), |pattern| self.bundle.format_pattern(pattern, arguments, &mut errors));
        debug_assert!(errors.is_empty(), "{id} in {}: {errors:?}", self.tag);
        text.into_owned()
    }
}
