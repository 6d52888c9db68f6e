//! The core as the page sees it, on a host that lives in memory and never waits.

mod bindings;
mod coach;
mod damage;
mod endings;
mod friends;
mod games;
mod host;
mod jobs;
mod learning;
mod link_fuzz;
mod link_reading;
mod links;
mod links_kept;
mod looking_back;
mod move_table;
mod notebook;
mod offers;
mod one_device;
mod player;
mod ratings;
mod restoring;
mod three_devices;
