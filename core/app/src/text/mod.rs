//! All user-facing text, from the Fluent files in `locales`.

pub(crate) mod advice;
pub(crate) mod narration;
pub(crate) mod online;
pub(crate) mod records;

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};
use once_cell::sync::OnceCell;

pub(crate) use crate::api::Language;

type Bundle = FluentBundle<FluentResource>;

/// `say!(language, id, name = value, ...)` gives a message with its arguments filled in.
macro_rules! say {
    ($language:expr, $id:expr) => {
        $language.format($id, None)
    };
    ($language:expr, $id:expr, $($name:ident = $value:expr),+ $(,)?) => {
        $language.format(
            $id,
            Some(&[$((stringify!($name), fluent_bundle::FluentValue::from($value))),+].into_iter().collect()),
        )
    };
}
pub(crate) use say;

/// The files of one language.
macro_rules! sources {
    ($tag:literal) => {
        [
            include_str!(concat!("../../locales/", $tag, ".ftl")),
            include_str!(concat!("../../locales/coach/", $tag, ".ftl")),
            include_str!(concat!("../../locales/database/", $tag, ".ftl")),
            include_str!(concat!("../../locales/events/", $tag, ".ftl")),
            include_str!(concat!("../../locales/homework/", $tag, ".ftl")),
            include_str!(concat!("../../locales/lessons/", $tag, ".ftl")),
            include_str!(concat!("../../locales/online/", $tag, ".ftl")),
            include_str!(concat!("../../locales/path/", $tag, ".ftl")),
            include_str!(concat!("../../locales/study/", $tag, ".ftl")),
            include_str!(concat!("../../locales/tournament/", $tag, ".ftl")),
        ]
    };
}

impl Language {
    /// A fault in a message is a failure in tests. A player gets as much of it as there is.
    pub fn format(self, id: &str, arguments: Option<&FluentArgs<'_>>) -> String {
        let bundle = self.bundle();
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "{} has no message {id}", self.tag());
        let mut errors = Vec::new();
        let text = pattern.map_or(id.into(), |pattern| bundle.format_pattern(pattern, arguments, &mut errors));
        debug_assert!(errors.is_empty(), "{id} in {}: {errors:?}", self.tag());
        text.into_owned()
    }

    fn bundle(self) -> &'static Bundle {
        static BUNDLES: [OnceCell<Bundle>; Language::ALL.len()] = [const { OnceCell::new() }; _];
        BUNDLES[self as usize].get_or_init(|| self.parse())
    }

    fn parse(self) -> Bundle {
        let sources = match self {
            Self::English => sources!("en"),
            Self::Traditional => sources!("zh-Hant-HK"),
            Self::Simplified => sources!("zh-Hans"),
        };
        let mut bundle = Bundle::new_concurrent(self.tag().parse().into_iter().collect());
        // Every language here runs left to right, and terminals print the isolation marks.
        bundle.set_use_isolating(false);
        for source in sources {
            bundle.add_resource_overriding(FluentResource::try_new(source.to_owned()).unwrap_or_else(|(rest, _)| rest));
        }
        bundle
    }
}
