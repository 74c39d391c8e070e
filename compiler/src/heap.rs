//! Asks for the heap in huge pages. A compile touches each page about once, so with small pages
//! the faults take a sixth of its time.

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
