mod catching_up;
mod damage;
mod keeping;
mod merging;
mod restoring;
mod three_devices;
