mod draw_warnings;
mod earlier_boards;
mod games;
mod house_rules;
mod offers;
mod one_device;
mod rematch;
