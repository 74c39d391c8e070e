//! The heap: the C library's, with a clear error when it runs out, and in huge pages.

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
    huge_pages::advise(block);
    block
}

pub use huge_pages::{prepare, prepare_thread};

/// A compile touches most pages only once, so faults on small pages are a large part of its time.
/// docs/architecture.md has the measurement. Every step here is only advice.
#[cfg(all(target_os = "linux", target_env = "gnu", target_pointer_width = "64"))]
mod huge_pages {
    use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

    const HUGE_PAGE: usize = 2 << 20;
    /// glibc gives each thread its memory in aligned regions of this size.
    const REGION: usize = 64 << 20;

    /// Call it before any thread starts.
    pub fn prepare() {
        // SAFETY: these only make malloc map a region at once, and take large blocks from it too.
        unsafe {
            libc::mallopt(libc::M_TOP_PAD, REGION as i32);
            libc::mallopt(libc::M_MMAP_THRESHOLD, REGION as i32 / 2);
        }
    }

    /// malloc's own records have already split a thread's first huge page, so this skips the rest.
    pub fn prepare_thread() {
        std::mem::forget(std::hint::black_box(Vec::<u8>::with_capacity(HUGE_PAGE)));
    }

    /// Asks once for each region that a block lies in.
    #[inline]
    pub fn advise(block: *mut u8) {
        static IS_ADVISED: [AtomicBool; 1024] = [const { AtomicBool::new(false) }; _];
        let is_advised = &IS_ADVISED[block.addr() / REGION % IS_ADVISED.len()];
        if !is_advised.load(Relaxed) {
            is_advised.store(true, Relaxed);
            let region = block.map_addr(|address| address & !(REGION - 1));
            // SAFETY: this advice changes no contents, and skips what is not mapped.
            unsafe { libc::madvise(region.cast(), REGION, libc::MADV_HUGEPAGE) };
        }
    }
}

#[cfg(not(all(target_os = "linux", target_env = "gnu", target_pointer_width = "64")))]
mod huge_pages {
    pub fn prepare() {}

    pub fn prepare_thread() {}

    pub fn advise(_: *mut u8) {}
}
