mod link_fuzz;
mod link_reading;
mod links;
mod links_kept;
mod pair;
