//! The notebook and the settings of one device, beside a plain model of what happened to them.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::{Value, json};

use crate::player::Player;

#[derive(Clone, Debug)]
pub enum Action {
    Keep,
    Edit(Index),
    Promote(Index),
    Look(Index),
    Delete(Index),
    DeleteAndUndo(Index),
    ChooseLanguage,
    ToggleSound,
}

pub fn action() -> impl Strategy<Value = Action> {
    prop_oneof![
        1 => Just(Action::Keep),
        3 => any::<Index>().prop_map(Action::Edit),
        1 => any::<Index>().prop_map(Action::Promote),
        2 => any::<Index>().prop_map(Action::Look),
        1 => any::<Index>().prop_map(Action::Delete),
        1 => any::<Index>().prop_map(Action::DeleteAndUndo),
        1 => Just(Action::ChooseLanguage),
        1 => Just(Action::ToggleSound),
    ]
}

/// The numbers of the edits that led to something.
type History = BTreeSet<usize>;

#[derive(Clone, Default)]
pub struct Model {
    /// By the comment that tells one version from another.
    entries: BTreeMap<String, History>,
    deleted: BTreeSet<History>,
    settings: BTreeMap<&'static str, (Value, History)>,
}

/// Each is part of every earlier one, so that no comparison of texts finds the later.
fn comment(edit: usize) -> String {
    "x".repeat(120 - edit)
}

fn rows(player: &Player) -> BTreeMap<String, Value> {
    let mut page = player.search("");
    let rows = page["rows"].as_array_mut().unwrap().iter_mut();
    let by_comment: BTreeMap<_, _> =
        rows.map(|row| (row["excerpt"].as_str().unwrap().to_owned(), row["id"].take())).collect();
    assert_eq!(page["kept"], by_comment.len(), "an entry is doubled");
    by_comment
}

impl Model {
    /// `edit` is a number that no device has used.
    pub fn act(&mut self, player: &Player, action: &Action, edit: usize) {
        let rows: Vec<_> = rows(player).into_iter().collect();
        let open = |id: &Value| player.study(json!({"kind": "open-kept", "id": id}));
        match action {
            Action::Keep => {
                player.keep_file(&format!("{{{}}} 1. d6 (1. b4) *", comment(edit)));
                self.entries.insert(comment(edit), [edit].into());
            }
            Action::ChooseLanguage => self.set(player, "language", json!(format!("l{edit}")), edit),
            Action::ToggleSound => {
                self.set(player, "sound", json!(player.view()["settings"]["sound"] == false), edit)
            }
            _ if rows.is_empty() => {}
            Action::Edit(index) | Action::Promote(index) => {
                let (before, id) = index.get(&rows);
                let lines = open(id)["study"]["notes"]["lines"].take();
                if matches!(action, Action::Promote(_)) {
                    player.study(json!({"kind": "go-to-move", "id": lines[1]["moves"][0]["id"]}));
                    player.edit(json!({"kind": "promote"}));
                }
                player.go_to(0);
                player.comment(&comment(edit));
                let mut history = self.entries.remove(before).unwrap();
                history.insert(edit);
                self.entries.insert(comment(edit), history);
            }
            Action::Look(index) => {
                open(&index.get(&rows).1);
                player.go_to(0);
                player.go_to(1);
            }
            Action::Delete(index) | Action::DeleteAndUndo(index) => {
                let (comment, id) = index.get(&rows);
                player.call("delete_from_notebook", json!({"id": id}));
                self.deleted.insert(self.entries[comment].clone());
                match action {
                    Action::Delete(_) => drop(self.entries.remove(comment)),
                    _ => drop(player.call("restore_to_notebook", json!({}))),
                }
            }
        }
    }

    fn set(&mut self, player: &Player, name: &'static str, value: Value, edit: usize) {
        player.call("set_settings", json!({"settings": {name: value}}));
        let (own, history) = self.settings.entry(name).or_default();
        *own = value;
        history.insert(edit);
    }

    pub fn restore(&mut self, file: &Self, brings_back: bool, defaults: &Value) {
        for (comment, history) in &file.entries {
            let deleted = self.deleted.iter().filter(|_| !brings_back);
            if !self.entries.values().chain(deleted).any(|known| known.is_superset(history)) {
                self.entries.retain(|_, older| !history.is_superset(older));
                self.entries.insert(comment.clone(), history.clone());
            }
        }
        self.deleted.extend(file.deleted.iter().cloned());
        for (&name, (value, history)) in &file.settings {
            let untouched = || (defaults[name].clone(), History::new());
            let (own, known) = self.settings.entry(name).or_insert_with(untouched);
            if own == value || history.is_superset(known) {
                own.clone_from(value);
                known.extend(history);
            }
        }
    }

    pub fn check(&self, player: &Player) {
        assert!(rows(player).keys().eq(self.entries.keys()), "the notebook is not as it should be");
        let settings = player.view()["settings"].take();
        for (&name, (value, _)) in &self.settings {
            assert_eq!(&settings[name], value, "{name}");
        }
    }

    pub fn comments(&self) -> Vec<String> {
        self.entries.keys().cloned().collect()
    }
}
