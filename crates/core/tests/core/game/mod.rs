mod draw_warnings;
mod earlier_boards;
mod games;
mod offers;
mod one_device;
mod rematch;
