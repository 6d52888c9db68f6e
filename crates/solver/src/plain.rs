//! A plain retrograde solver: one byte for each position, no symmetry, and every turn from the
//! rules crate. It solves Six, and is the independent check of the fast solver.

use std::collections::HashMap;

use merels_rules::{Point, PointSet, Position};
use merels_tables::{Cell, Material, Solved, Value};

/// Marks a position that a mill saves from loss, in place of its count of open turns.
const SAVED: u8 = u8::MAX;

/// `CHOOSE[n][k]` is the number of ways to pick `k` of `n`.
static CHOOSE: [[usize; 13]; Point::COUNT + 1] = {
    let mut choose = [[0; 13]; Point::COUNT + 1];
    let mut n = 0;
    while n <= Point::COUNT {
        choose[n][0] = 1;
        let mut k = 1;
        while n > 0 && k < 13 {
            choose[n][k] = choose[n - 1][k - 1] + choose[n - 1][k];
            k += 1;
        }
        n += 1;
    }
    choose
};

fn sets_of(game: Solved, men: u8) -> usize {
    CHOOSE[game.rules().board().points().len() as usize][usize::from(men)]
}

fn index(game: Solved, position: &Position) -> usize {
    let rank = |men: PointSet| {
        (1..).zip(men.iter()).map(|(k, point)| CHOOSE[point.index()][k]).sum::<usize>()
    };
    let (mover, waiting) =
        (position.men(position.to_move()), position.men(position.to_move().opponent()));
    rank(mover) * sets_of(game, waiting.len() as u8) + rank(waiting)
}

/// Every position of a table.
pub fn positions(material: Material) -> impl Iterator<Item = Position> {
    let sets = |men: u8| -> Vec<PointSet> {
        let all = 0..=material.game.rules().board().points().bits();
        all.filter(|bits| bits.count_ones() == u32::from(men)).map(PointSet::from_bits).collect()
    };
    let (movers, waitings) = (sets(material.mover.board), sets(material.waiting.board));
    let pairs = (0..movers.len() * waitings.len())
        .map(move |pair| [waitings[pair % waitings.len()], movers[pair / waitings.len()]]);
    pairs
        .filter(|[waiting, mover]| (*waiting & *mover).is_empty())
        .filter_map(move |men| material.position(men))
}

/// One table of an ending while it is being solved.
struct Open {
    material: Material,
    cells: Vec<Cell>,
    /// Quiet turns not yet known to lose.
    open_turns: Vec<u8>,
}

pub struct PlainSolver {
    game: Solved,
    tables: HashMap<Material, Vec<Cell>>,
}

impl PlainSolver {
    pub fn new(game: Solved) -> Self {
        Self { game, tables: HashMap::new() }
    }

    /// Solves a table, and first all that it leads to.
    pub fn solve(&mut self, material: Material) {
        if self.tables.contains_key(&material) {
            return;
        }
        let next = material.after_turn();
        material.after_mill().into_iter().for_each(|smaller| self.solve(smaller));
        if material.in_hand() > 0 {
            self.solve(next);
            self.solve_placing(material);
        } else {
            next.after_mill().into_iter().for_each(|smaller| self.solve(smaller));
            self.solve_ending(material);
        }
    }

    /// Looks up positions of one solved table, or of none if the mover has too few men.
    pub fn cells(&self, material: Option<Material>) -> impl Fn(&Position) -> Cell + Sync {
        let cells = material.map(|material| &self.tables[&material]);
        move |position| cells.map_or(Cell::LOSS, |cells| cells[index(self.game, position)])
    }

    /// How many positions of a solved table `other` was asked about, and the first where it differs.
    pub fn compare(
        &self,
        material: Material,
        other: &dyn Fn(&Position) -> Cell,
    ) -> (u64, Option<Position>) {
        let (own, mut compared) = (self.cells(Some(material)), 0);
        let difference = positions(material)
            .inspect(|_| compared += 1)
            .find(|position| own(position) != other(position));
        (compared, difference)
    }

    fn blank(&self, material: Material) -> Vec<Cell> {
        vec![
            Cell::DRAW;
            sets_of(self.game, material.mover.board) * sets_of(self.game, material.waiting.board)
        ]
    }

    fn solve_placing(&mut self, material: Material) {
        let mut cells = self.blank(material);
        let (after_turn, after_mill) =
            (self.cells(Some(material.after_turn())), self.cells(material.after_mill()));
        for position in positions(material) {
            let mut best = Value::Loss;
            position.for_each_turn(self.game.rules(), |turn| {
                let next = position.after(self.game.rules(), turn);
                let cell = if turn.takes() { after_mill(&next) } else { after_turn(&next) };
                best = best.max(cell.value().reversed());
            });
            cells[index(self.game, &position)] = best.into();
        }
        drop((after_turn, after_mill));
        self.tables.insert(material, cells);
    }

    /// Settles what mills and blockades decide at once, adding those positions to the two lists.
    fn open(&self, material: Material, won: &mut Vec<Position>, lost: &mut Vec<Position>) -> Open {
        let mut cells = self.blank(material);
        let mut open_turns = vec![0; cells.len()];
        let after_mill = self.cells(material.after_mill());
        for position in positions(material) {
            let (mut by_mill, mut quiet_turns) = (Value::Loss, 0);
            position.for_each_turn(self.game.rules(), |turn| {
                if turn.takes() {
                    let next = position.after(self.game.rules(), turn);
                    by_mill = by_mill.max(after_mill(&next).value().reversed());
                } else {
                    quiet_turns += 1;
                }
            });
            let index = index(self.game, &position);
            open_turns[index] = if by_mill == Value::Loss { quiet_turns } else { SAVED };
            if by_mill == Value::Win {
                cells[index] = Cell::WIN;
                won.push(position);
            } else if open_turns[index] == 0 {
                cells[index] = Cell::loss(0);
                lost.push(position);
            }
        }
        Open { material, cells, open_turns }
    }

    /// Visits each position from which a quiet turn leads to `position`, with its table.
    fn for_each_before(
        &self,
        tables: &mut [Open],
        position: Position,
        mut visit: impl FnMut(&mut Open, usize, Position),
    ) {
        let (rules, side) = (self.game.rules(), position.to_move());
        let (moved, still) = (position.men(side.opponent()), position.men(side));
        let material = Material::of(self.game, &position).after_turn();
        let table = tables.iter_mut().find(|table| table.material == material);
        let (Some(table), Some(reversed)) = (table, material.position([still, moved])) else {
            return;
        };
        // A man that stands in a mill would have removed one on arriving.
        for to in (moved - rules.board().in_mills(moved)).iter() {
            for from in reversed.destinations(rules, to).iter() {
                if let Some(before) = material.position([still, moved.without(to).with(from)]) {
                    visit(table, index(self.game, &before), before);
                }
            }
        }
    }

    fn solve_ending(&mut self, material: Material) {
        let (mut won, mut lost) = (Vec::new(), Vec::new());
        let mut tables = vec![self.open(material, &mut won, &mut lost)];
        if material.after_turn() != material {
            tables.push(self.open(material.after_turn(), &mut won, &mut lost));
        }
        let mut resistance = 0;
        while !(won.is_empty() && lost.is_empty()) {
            for position in lost.drain(..) {
                self.for_each_before(&mut tables, position, |table, index, before| {
                    if table.cells[index] == Cell::DRAW {
                        table.cells[index] = Cell::WIN;
                        won.push(before);
                    }
                });
            }
            resistance += 1;
            for position in won.drain(..) {
                self.for_each_before(&mut tables, position, |table, index, before| {
                    if table.cells[index] == Cell::DRAW && table.open_turns[index] != SAVED {
                        table.open_turns[index] -= 1;
                        if table.open_turns[index] == 0 {
                            table.cells[index] = Cell::loss(resistance);
                            lost.push(before);
                        }
                    }
                });
            }
        }
        self.tables.extend(tables.into_iter().map(|table| (table.material, table.cells)));
    }
}
