mod damage;
mod restoring;
mod three_devices;
