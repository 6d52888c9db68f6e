mod bookmarks;
mod growth;
mod learning;
mod limits;
mod move_table;
mod notebook;
mod set_up;
mod studying;
