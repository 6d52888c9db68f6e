mod draw_warnings;
mod games;
mod offers;
mod one_device;
mod rematch;
