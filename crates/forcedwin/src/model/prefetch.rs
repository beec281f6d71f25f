//! Asks the processor to fetch memory that will soon be read.
#![allow(unsafe_code, reason = "no safe interface gives this hint")]

/// Any address will do. Where the processor takes no such hint, work is only slower.
#[inline(always)]
pub fn prefetch<T>(item: *const T) {
    let address = item.cast::<i8>();
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has this instruction, and it changes nothing.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(address);
    }
    #[cfg(target_arch = "aarch64")]
    // SAFETY: every AArch64 processor has this instruction, and it changes nothing.
    unsafe {
        std::arch::asm!("prfm pldl1keep, [{}]", in(reg) address, options(nostack, readonly, preserves_flags));
    }
    let _ = address;
}
