use crate::read::encoding::decode;
use crate::read::other_formats::{refuse_documents, refuse_json};
use crate::read::plain::plain;
use crate::read::reader::{Opened, play};
use crate::read::transcript::{Transcript, transcribe};
use crate::read::variations::grow;
use crate::tree::annotated::Annotated;
use crate::{MOST_BYTES, Record, RecordError, RecordFault};

/// More faulty games than this are counted, but not named.
const MOST_NAMED_FAULTS: usize = 100;

/// The games of one input, all checked. It keeps the text and reads a game again when asked, so
/// that a file of very many games takes little more memory than its size.
#[derive(Clone, Debug)]
pub struct Collection {
    text: String,
    starts: Vec<usize>,
}

/// The sound games of an input with their notes, and what is wrong with the others.
#[derive(Clone, Debug)]
pub struct Salvaged {
    games: Collection,
    /// Those of the first hundred faulty games.
    pub faults: Vec<RecordError>,
    pub faulty: usize,
}

fn open(written: &mut Transcript) -> Result<Opened<Annotated>, RecordError> {
    let Opened { game: record, is_guess, ends_on_a_mill } = play(written)?;
    let game = Annotated { tree: grow(&record.game, written)?, record };
    game.check()?;
    Ok(Opened { game, is_guess, ends_on_a_mill })
}

/// The first game of a text, with its notes.
///
/// # Errors
///
/// If there is none, or it is faulty.
pub fn read_annotated(text: &str) -> Result<Annotated, RecordError> {
    Ok(open(&mut transcribe(text).ok_or(RecordFault::Empty)?.0)?.game)
}

impl Collection {
    /// Reads at least one game or position. The tag of the reader's `language`, such as `hu`, helps
    /// to tell the older encodings apart.
    ///
    /// # Errors
    ///
    /// If the input is empty or too large, or any game in it is faulty: none is kept then.
    pub fn read(bytes: &[u8], language: Option<&str>) -> Result<Self, RecordError> {
        let games = Self::sift(bytes, language, |game| play(game).map(drop), Err)?;
        if games.starts.is_empty() { Err(RecordFault::Empty.into()) } else { Ok(games) }
    }

    /// Keeps the games that pass `check`, until `on_fault` refuses to go on.
    fn sift(
        bytes: &[u8],
        language: Option<&str>,
        check: impl Fn(&mut Transcript) -> Result<(), RecordError>,
        mut on_fault: impl FnMut(RecordError) -> Result<(), RecordError>,
    ) -> Result<Self, RecordError> {
        if bytes.len() > MOST_BYTES {
            return Err(RecordFault::TooLarge.into());
        }
        refuse_documents(bytes)?;
        let text = decode(bytes, language)?;
        refuse_json(&text)?;
        let (text, mut starts) = (plain(text), Vec::new());
        let (mut rest, mut count) = (text.as_str(), 0);
        while let Some((mut game, after)) = transcribe(rest) {
            count += 1;
            match check(&mut game) {
                Ok(()) => starts.push(text.len() - rest.len()),
                Err(error) => on_fault(RecordError { game: count, ..error })?,
            }
            // Only a faulty game can stop where it began, and nothing after it is sure then.
            rest = if after.len() < rest.len() { after } else { "" };
        }
        Ok(Self { text, starts })
    }

    fn written(&self, index: usize) -> Option<Transcript> {
        Some(transcribe(&self.text[*self.starts.get(index)?..])?.0)
    }

    pub fn count(&self) -> usize {
        self.starts.len()
    }

    pub fn get(&self, index: usize) -> Option<Opened<Record>> {
        play(&mut self.written(index)?).ok()
    }

    pub fn iter(&self) -> impl Iterator<Item = Record> + '_ {
        (0..self.count()).filter_map(|index| Some(self.get(index)?.game))
    }
}

impl Salvaged {
    /// # Errors
    ///
    /// If the input is too large or has no sound game. The error is then its first game's.
    pub fn read(bytes: &[u8], language: Option<&str>) -> Result<Self, RecordError> {
        let (mut faults, mut faulty) = (Vec::new(), 0);
        let note = |fault| {
            faulty += 1;
            faults.extend(Some(fault).filter(|_| faulty <= MOST_NAMED_FAULTS));
            Ok(())
        };
        let games = Collection::sift(bytes, language, |game| open(game).map(drop), note)?;
        if games.count() == 0 {
            return Err(faults.into_iter().next().unwrap_or(RecordFault::Empty.into()));
        }
        Ok(Self { games, faults, faulty })
    }

    pub fn count(&self) -> usize {
        self.games.count()
    }

    /// The whole input, decoded.
    pub fn text(&self) -> &str {
        &self.games.text
    }

    pub fn get(&self, index: usize) -> Option<Opened<Annotated>> {
        open(&mut self.games.written(index)?).ok()
    }

    pub fn iter(&self) -> impl Iterator<Item = Annotated> + '_ {
        (0..self.count()).filter_map(|index| Some(self.get(index)?.game))
    }
}
