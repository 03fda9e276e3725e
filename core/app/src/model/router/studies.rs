//! The screens at the routes of studies and the database.

use crate::api::studies::Source;
use crate::api::{File, StudyRoute};
use crate::saved::{self, SavedLibrary, SavedStudy, Shelved};
use crate::screens::Screen;
use crate::screens::share::Share;
use crate::screens::study::{
    Study, arrange::Arranging, collection::Collection, collections::Collections, library::Library,
};
use crate::state::{Context, Update};
use crate::text::records;

pub(super) fn build(route: &StudyRoute, contents: Option<Shelved>, update: &mut Update<'_>) -> Option<Box<dyn Screen>> {
    match (route, contents) {
        (&StudyRoute::List(page), _) => Some(Box::new(Library::list(page))),
        (StudyRoute::Database, _) => Some(Box::new(Study::of_database(update))),
        (&StudyRoute::Collections(page), _) => Some(Box::new(Collections::new(page))),
        (StudyRoute::File { name, page, is_added, games }, _) => {
            Some(Box::new(Collection::carried(name, games, *page, *is_added)?))
        }
        (StudyRoute::Library { route, outline }, Some(library)) => {
            let outline: SavedStudy = saved::decode(outline.as_bytes()).ok()?;
            if records::stands_in_for_lost_study(update.language(), &outline) {
                return recover(route, outline, library, update);
            }
            with_study(route, with_library(outline, library), update)
        }
        // The model makes such a stand-in for any study that has no file.
        (_, Some(Shelved::Study(study))) if records::stands_in_for_lost_study(update.language(), &study) => None,
        (_, Some(Shelved::Study(study))) if study.edits.is_some() => {
            update.visit(StudyRoute::Library { route: Box::new(route.clone()), outline: saved::encode(&study) });
            None
        }
        (_, Some(Shelved::Study(study))) => with_study(route, study, update),
        _ => with_study(route, SavedStudy::new(update.now(), route.source()?.record()?), update),
    }
}

/// A study that has lost its library becomes an ordinary study of what is left, so that later changes are kept.
fn with_library(outline: SavedStudy, library: Shelved) -> SavedStudy {
    if let Shelved::Library(library) = library {
        return outline.with(library);
    }
    let main_line = SavedLibrary { tree: outline.record.tree.clone() };
    SavedStudy { edits: None, ..outline.with(main_line) }
}

/// Gives a library that has lost its study a new one, so that its route opens it from now on.
fn recover(
    route: &StudyRoute,
    stand_in: SavedStudy,
    library: Shelved,
    update: &mut Update<'_>,
) -> Option<Box<dyn Screen>> {
    let StudyRoute::Board(route) = route else { return None };
    let mut study = Study::at(route, with_library(stand_in, library), update);
    study.changed(update);
    Some(Box::new(study))
}

fn with_study(route: &StudyRoute, study: SavedStudy, update: &mut Update<'_>) -> Option<Box<dyn Screen>> {
    Some(match route {
        StudyRoute::Board(route) => Box::new(Study::at(route, study, update)),
        StudyRoute::Share { source, end, depth } => Box::new(Share::at(source.clone(), study, end, *depth)),
        StudyRoute::Arranging { source, brush, is_editing } if study.edits.is_none() => {
            Box::new(Arranging::of_study(source.clone(), study, *brush, *is_editing))
        }
        _ => return None,
    })
}

pub(super) fn file(route: &StudyRoute, context: &Context) -> Option<File> {
    let &Source::Saved(number) = route.source()? else { return None };
    let id = context.own_id(number);
    Some(if matches!(route, StudyRoute::Library { .. }) { File::Library(id) } else { File::Study(id) })
}
