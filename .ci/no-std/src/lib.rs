//! Fails to compile if any dependency links `std`, whose panic handler would clash with this one.
#![no_std]

extern crate cube_net;
extern crate dice_roll;
extern crate unlock_pattern;

#[panic_handler]
fn halt(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {
        core::hint::spin_loop();
    }
}
