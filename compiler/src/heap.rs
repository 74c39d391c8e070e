//! The heap: the C library's, asked for in huge pages, and with a clear error when it runs out.

use std::alloc::{GlobalAlloc, Layout, System};

use crate::failure::show;

/// The system's allocator, except that a failure ends the process with status 1 and not an abort.
pub struct Allocator;

// SAFETY: each method passes its arguments to `System`, and returns what that gives.
unsafe impl GlobalAlloc for Allocator {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        checked(unsafe { System.alloc(layout) })
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        checked(unsafe { System.alloc_zeroed(layout) })
    }

    #[inline]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        checked(unsafe { System.realloc(block, layout, size) })
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { System.dealloc(block, layout) }
    }
}

#[inline]
fn checked(block: *mut u8) -> *mut u8 {
    if block.is_null() {
        show("sprout: error: out of memory\n");
        std::process::exit(1);
    }
    block
}

/// Prepares the first part of the calling thread's heap. Every step is only advice.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
pub fn prepare() {
    const HUGE_PAGE: usize = 2 << 20;
    /// Just under the largest block that glibc can be told to take from its heap.
    const PREPARED: usize = 30 << 20;

    // SAFETY: these settings only make malloc grow its heap for large blocks, and keep it grown.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, (PREPARED + HUGE_PAGE) as i32);
        libc::mallopt(libc::M_TRIM_THRESHOLD, 2 * PREPARED as i32);
    }
    let mut block = Vec::<u8>::with_capacity(PREPARED);
    let start = block.as_ptr().align_offset(HUGE_PAGE);
    let pages = &mut block.spare_capacity_mut()[start..][..PREPARED - HUGE_PAGE];
    // SAFETY: the pages are the block's own, and the advice changes no contents.
    unsafe { libc::madvise(pages.as_mut_ptr().cast(), pages.len(), libc::MADV_HUGEPAGE) };
    // Keeping the small pages before them makes the next allocation start in a huge one.
    block.shrink_to(start);
    std::mem::forget(block);
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub fn prepare() {}
