mod games;
mod offers;
mod one_device;
