mod growth;
mod learning;
mod move_table;
mod notebook;
