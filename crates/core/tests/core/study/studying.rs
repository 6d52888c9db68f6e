//! What a player does on the study board and in the notebook.

use serde_json::{Value, json};

use crate::player::{Player, setup};

impl Player {
    pub fn analyse(&self) -> Value {
        self.study(json!({"kind": "open-analysis", "rules": setup(None)["setup"]["rules"]}))
    }

    pub fn try_line(&self, turns: &str) {
        turns.split(' ').for_each(|turn| _ = self.study(json!({"kind": "play", "turn": turn})));
    }

    pub fn go_to(&self, turns: usize) -> Value {
        self.study(json!({"kind": "go-to", "turns": turns}))
    }

    pub fn edit(&self, edit: Value) -> Value {
        self.study(json!({"kind": "edit", "edit": edit}))
    }

    pub fn comment(&self, text: &str) -> Value {
        self.edit(json!({"kind": "comment", "text": text}))
    }

    pub fn open_text(&self, text: &str) -> Value {
        self.study(json!({"kind": "open-text", "text": text}))
    }

    pub fn noted_moves(&self) -> String {
        moves_of(&self.call("export", json!({"what": "notes"}))).remove(0)
    }

    pub fn search(&self, words: &str) -> Value {
        self.call("notebook", json!({"search": words, "skip": 0, "count": 50}))
    }

    pub fn open_found(&self, words: &str) -> Value {
        self.study(json!({"kind": "open-kept", "id": self.search(words)["rows"][0]["id"]}))
    }

    /// The moves of each entry, in the order in which they were added.
    pub fn notebook(&self) -> Vec<String> {
        moves_of(&self.call("export", json!({"what": "notebook"})))
    }

    pub fn keep_file(&self, text: &str) -> Value {
        self.open_text(text);
        self.call("keep_all_games", json!({}))
    }

    pub fn notices(&self) -> Vec<Value> {
        self.view()["notices"].as_array().unwrap().iter().map(|one| one["kind"].clone()).collect()
    }
}

fn moves_of(exported: &Value) -> Vec<String> {
    let parts = exported.as_str().unwrap().split("\n\n").skip(1).step_by(2);
    parts.map(|moves| moves.trim().replace('\n', " ")).collect()
}
