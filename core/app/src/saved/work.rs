//! Merges two copies of one of a player's games, studies or sets of homework. The result depends on neither their order
//! nor the device, so all of a player's devices come to the same.

use super::{FormatError, Homework, Revision, SavedGame, SavedStudy, decode, encode, fingerprint};
use crate::api::{File, GameId};

/// A copy's number is at most this far after its original's, so the two are listed together.
const FURTHEST_COPY: u64 = 997;

/// One copy of a file.
#[derive(Debug)]
pub(crate) struct Work {
    text: String,
    revision: Revision,
    contents: Contents,
}

#[derive(Debug)]
#[expect(clippy::large_enum_variant, reason = "only two exist at a time")]
enum Contents {
    Game(SavedGame),
    Study(SavedStudy),
    Homework(Homework),
    /// A library or a collection, which never changes and is too large to read here.
    Fixed,
}

/// What two copies come to.
#[derive(Debug, Default)]
pub(crate) struct Merged {
    /// What the file should hold, unless it has been deleted.
    pub text: Option<String>,
    /// Where both were changed, the one that was changed earlier.
    pub fork: Option<Fork>,
}

/// A copy that has to become a file of its own.
#[derive(Debug)]
pub(crate) struct Fork {
    pub id: GameId,
    pub text: String,
    pub revision: Revision,
    /// It is a large study, and needs a copy of the library too.
    pub has_library: bool,
}

impl Work {
    pub fn read(file: File, text: String) -> Result<Self, FormatError> {
        let bytes = text.as_bytes();
        let (revision, contents) = match file {
            File::Game(_) => decode::<SavedGame>(bytes).map(|it| (it.revision.clone(), Contents::Game(it)))?,
            File::Study(_) => decode::<SavedStudy>(bytes).map(|it| (it.revision.clone(), Contents::Study(it)))?,
            File::Homework(_) => decode::<Homework>(bytes).map(|it| (it.revision.clone(), Contents::Homework(it)))?,
            _ => (Revision::default(), Contents::Fixed),
        };
        Ok(Self { text, revision, contents })
    }

    /// Whether it has no change that a deletion of this revision had not seen.
    pub fn is_deleted(&self, deletion: Option<&Revision>) -> bool {
        deletion.is_some_and(|deleted| match self.contents {
            // It is as its latest change left it. Any change that clashed with that one has a file of its own.
            Contents::Game(_) | Contents::Study(_) => deleted.covers_latest(&self.revision),
            Contents::Homework(_) | Contents::Fixed => deleted.covers(&self.revision),
        })
    }

    /// Neither copy may have been deleted.
    pub fn merge(id: GameId, own: Option<Self>, other: Option<Self>) -> Merged {
        let whole = |work: Option<Self>| Merged { text: work.map(|work| work.text), fork: None };
        let (own, other) = match (own, other) {
            (Some(own), Some(other)) if !matches!(own.contents, Contents::Fixed) => (own, other),
            (own, other) => return whole(own.or(other)),
        };
        let is_own_later = (own.revision.latest(), &own.text) > (other.revision.latest(), &other.text);
        let (later, earlier) = if is_own_later { (own, other) } else { (other, own) };
        if later.revision.covers(&earlier.revision) {
            return whole(Some(later));
        }
        if earlier.revision.covers(&later.revision) {
            return whole(Some(earlier));
        }
        let mut revision = later.revision;
        revision.join(&earlier.revision);
        let (text, forked) = match (later.contents, earlier.contents) {
            (Contents::Homework(mut homework), Contents::Homework(other)) => {
                homework.absorb(other);
                (encode(&homework), None)
            }
            (Contents::Game(game), Contents::Game(other)) => {
                let forked = (!game.includes(&other)).then(|| (encode(&SavedGame { is_fork: true, ..other }), false));
                (encode(&SavedGame { revision, ..game }), forked)
            }
            (Contents::Study(study), Contents::Study(other)) => {
                let has_library = other.edits.is_some();
                let fork = (!study.has_same_contents(&other)).then_some(SavedStudy { is_fork: true, ..other });
                (encode(&SavedStudy { revision, ..study }), fork.map(|fork| (encode(&fork), has_library)))
            }
            _ => (later.text, None),
        };
        // It is named after its writer, so that a later state of the same work goes to the same file.
        let step = 1 + fingerprint(earlier.revision.latest().1.to_le_bytes()) % FURTHEST_COPY;
        let id = GameId { number: id.number.wrapping_add(step), ..id };
        let fork = forked.map(|(text, has_library)| Fork { id, text, revision: earlier.revision, has_library });
        Merged { text: Some(text), fork }
    }
}
