mod bookmarks;
mod growth;
mod learning;
mod move_table;
mod notebook;
mod set_up;
