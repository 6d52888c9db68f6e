mod catching_up;
mod damage;
mod merging;
mod restoring;
mod three_devices;
