//! Setting a position up.

use merels_core::Refusal;
use serde_json::{Value, json};

use crate::player::Player;

impl Player {
    fn set_up(&self, edit: Value) -> Value {
        self.call("set_up", json!({"edit": edit}))
    }

    fn tap_to_set_up(&self, points: &str) -> Value {
        let tap = |point| self.set_up(json!({"kind": "tap", "point": point}));
        points.split(' ').map(tap).fold(Value::Null, |_, view| view)
    }
}

fn hands(view: &Value) -> Value {
    json!([view["white"]["men"], view["black"]["men"]])
}

#[test]
fn the_hands_follow_the_men_and_the_men_outlast_a_change_of_variant() {
    let player = Player::new(1);
    assert_eq!(hands(&player.set_up(json!({"kind": "open"}))), json!([9, 9]));
    let nine = player.tap_to_set_up("a1 d2 c3 g7 g7 f6 f6 e5 e5 d7 d7 d7");
    assert_eq!(hands(&nine), json!([6, 6]));
    let variant = |variant| player.set_up(json!({"kind": "rules", "rules": {"variant": variant}}));
    let twelve = variant("twelve");
    assert_eq!((&twelve["men"], hands(&twelve)), (&nine["men"], json!([9, 9])));
    let six = variant("six");
    assert_eq!(six["men"], json!({"a1": "white", "c2": "white", "e5": "black", "d4": "black"}));
    assert_eq!(variant("nine"), nine);

    player.set_up(json!({"kind": "hand", "side": "white", "men": 2}));
    player.set_up(json!({"kind": "hand", "side": "black", "men": 0}));
    assert_eq!(hands(&player.tap_to_set_up("b4 g7")), json!([1, 0]));
}

#[test]
fn a_position_is_there_again_before_and_after_it_is_analysed() {
    let mut player = Player::two_people(1, "d6 f4");
    let open = json!({"kind": "open"});
    player.set_up(open.clone());
    let begun = player.tap_to_set_up("a1");
    let refused = player.attempt("study_board", json!({"action": {"kind": "open-set-up"}}));
    assert!(matches!(refused, Err(Refusal::Position(_))));
    player.reopen();
    assert_eq!(player.set_up(open.clone()), begun);

    let men = player.tap_to_set_up("g7 g7")["men"].take();
    assert_eq!(player.act("open-set-up")["study"]["notes"]["isKept"], true);
    player.puzzle("daily");
    player.reopen();
    assert_eq!(player.last_analysis()["game"]["men"], men);
    assert_eq!(player.set_up(open)["men"], player.game()["men"]);
    player.tap_to_set_up("a1");
    assert_eq!(player.set_up(json!({"kind": "restart"}))["men"], player.game()["men"]);
}

#[test]
fn dead_men_and_spent_lines_can_be_set_up() {
    let player = Player::new(1);
    player.set_up(json!({"kind": "open"}));
    let rules = json!({"variant": "russian", "house": ["placing-leaves-dead"]});
    player.set_up(json!({"kind": "rules", "rules": rules}));
    let traces = player.tap_to_set_up("a1 d1 g1 b2 b2 d2 d2 f2 f2 f2")["traces"].take();
    assert_eq!(traces, json!({"dead": ["f2"], "spent": [["white", ["g1", "d1", "a1"]]]}));
    let analyse = || player.attempt("study_board", json!({"action": {"kind": "open-set-up"}}));
    assert!(matches!(analyse(), Err(Refusal::Position(_))));
    player.set_up(json!({"kind": "hand", "side": "black", "men": 6}));
    assert_eq!(analyse().unwrap()["game"]["traces"], traces);
}
